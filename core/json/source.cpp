#include "core/json/source.h"

#include <algorithm>

namespace slipway::json {

TextPosition Source::positionOf(std::size_t offset) const {
    offset = std::clamp<std::size_t>(offset, lineStarts.front(), text.size());
    const auto next = std::ranges::upper_bound(lineStarts, offset);
    const auto before = std::string_view(text).substr(*(next - 1), offset - *(next - 1));
    const auto characters = std::ranges::count_if(before, [](char byte) { return (byte & 0xC0) != 0x80; });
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
