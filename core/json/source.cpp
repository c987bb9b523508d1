#include "core/json/source.h"

#include <algorithm>

namespace slipway::json {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr std::size_t blockBytes = 256;

std::size_t charactersIn(std::string_view text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

}  // namespace

Source::Source(std::string bytes)
    : text(std::move(bytes)),
      lineStarts{text.starts_with(byteOrderMark) ? 3U : 0U},
      charactersBeforeBlock_{0} {
    const std::string_view all = text;
    for (std::uint32_t i = 0; i < all.size(); ++i) {
        if (all[i] == '\n' || (all[i] == '\r' && all.substr(i + 1, 1) != "\n")) lineStarts.push_back(i + 1);
    }
    for (std::size_t start = 0; start < all.size(); start += blockBytes)
        charactersBeforeBlock_.push_back(charactersBeforeBlock_.back() +
                                         charactersIn(all.substr(start, blockBytes)));
}

std::size_t Source::charactersBefore(std::size_t offset) const {
    const std::size_t rest = offset % blockBytes;
    return charactersBeforeBlock_[offset / blockBytes] +
           charactersIn(std::string_view(text).substr(offset - rest, rest));
}

TextPosition Source::positionOf(std::size_t offset) const {
    offset = std::clamp<std::size_t>(offset, lineStarts.front(), text.size());
    const auto next = std::ranges::upper_bound(lineStarts, offset);
    const std::size_t characters = charactersBefore(offset) - charactersBefore(*(next - 1));
    return {static_cast<int>(next - lineStarts.begin()), static_cast<int>(characters) + 1};
}

std::size_t skipComment(std::string_view text, std::size_t offset) {
    const std::string_view opener = text.substr(offset, 2);
    if (opener == "//") return std::min(text.find_first_of("\r\n", offset), text.size());
    if (opener == "/*") return std::min(text.find("*/", offset + 2), text.size() - 2) + 2;
    return offset;
}

std::size_t skipBlanks(std::string_view text, std::size_t offset) {
    while (offset < text.size()) {
        const char c = text[offset];
        const bool space = c == ' ' || c == '\n' || c == '\t' || c == '\r';
        const std::size_t next = space ? offset + 1 : skipComment(text, offset);
        if (next == offset) break;
        offset = next;
    }
    return offset;
}

}  // namespace slipway::json
