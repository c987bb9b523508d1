#include "core/json/source.h"

#include <algorithm>

#include "core/base/text.h"

namespace slipway::json {
namespace {

constexpr std::size_t blockBytes = 256;

}  // namespace

Source::Source(std::string bytes) : text(std::move(bytes)), blockStarts_(1) {
    for (std::size_t end = blockBytes; end <= text.size(); end += blockBytes)
        blockStarts_.push_back(advanced(blockStarts_.back(), end - blockBytes, end));
}

std::uint32_t Source::textStart() const {
    return text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
}

TextPosition Source::advanced(TextPosition position, std::size_t from, std::size_t to) const {
    for (std::size_t i = std::max<std::size_t>(from, textStart()); i < to; ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n')) {
            position = {position.line + 1, 1};
        } else if ((text[i] & 0xC0) != 0x80) {
            ++position.column;
        }
    }
    return position;
}

TextPosition Source::positionOf(std::size_t offset) const {
    offset = std::min(offset, text.size());
    return advanced(blockStarts_[offset / blockBytes], offset - offset % blockBytes, offset);
}

std::string_view Source::stringAt(std::uint32_t offset) const {
    std::uint32_t end = offset + 1;
    while (text[end] != '"' && text[end] != '\\') ++end;
    if (text[end] == '"') return Span{offset + 1, end}.in(text);
    return std::ranges::lower_bound(escapedStrings_, offset, {}, &EscapedString::offset)
        ->content.in(unescaped_);
}

void Source::addEscapedString(std::uint32_t offset, std::string_view content) {
    const auto begin = static_cast<std::uint32_t>(unescaped_.size());
    unescaped_ += content;
    escapedStrings_.push_back({offset, {begin, static_cast<std::uint32_t>(unescaped_.size())}});
}

std::size_t skipString(std::string_view text, std::size_t offset) {
    std::size_t i = offset + 1;
    while (i < text.size() && text[i] != '"') i += text[i] == '\\' ? 2 : 1;
    return std::min(i + 1, text.size());
}

std::size_t skipComment(std::string_view text, std::size_t offset) {
    const std::string_view opener = text.substr(offset, 2);
    if (opener == "//") return std::min(text.find_first_of("\r\n", offset), text.size());
    if (opener == "/*") return std::min(text.find("*/", offset + 2), text.size() - 2) + 2;
    return offset;
}

}  // namespace slipway::json
