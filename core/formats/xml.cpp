#include "core/formats/xml.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/limits.h"
#include "core/base/text.h"

namespace slipway {

bool isXml(std::string_view bytes) {
    using namespace std::string_view_literals;
    const std::size_t first = bytes.find_first_not_of("\xef\xbb\xbf\xff\xfe\0 \t\r\n"sv);
    return first != std::string_view::npos && bytes[first] == '<';
}

XmlFile::XmlFile(std::string_view bytes) : bytes_(bytes) {
    if (static_cast<std::size_t>(std::ranges::count(bytes, '<')) > limits::xmlTags)
        throw Refusal(Refusal::Cause::Limit,
                      fmt::format("The file is past the limit of {} XML tags.", limits::xmlTags));
    const pugi::xml_parse_result result = document_.load_buffer(bytes.data(), bytes.size());
    isUtf8_ = result.encoding == pugi::encoding_utf8;
    if (!result)
        throw Refusal(Refusal::Cause::Syntax, fmt::format("The XML is damaged: {}.", result.description()),
                      positionOf(result.offset));
}

void XmlFile::refuse(const pugi::xml_node& at, const std::string& message, Refusal::Cause cause) const {
    throw Refusal(cause, message, positionOf(at.offset_debug()));
}

std::optional<TextPosition> XmlFile::positionOf(std::ptrdiff_t offset) const {
    // An offset counts the bytes of UTF-8.
    if (!isUtf8_ || offset < 0) return std::nullopt;
    const std::string_view before = bytes_.substr(0, static_cast<std::size_t>(offset));
    return TextPosition{1 + static_cast<int>(std::ranges::count(before, '\n')),
                        1 + static_cast<int>(toCodePoints(before.substr(before.rfind('\n') + 1)).size())};
}

std::string_view localName(const pugi::xml_node& element) {
    const std::string_view name = element.name();
    return name.substr(name.find(':') + 1);
}

}  // namespace slipway
