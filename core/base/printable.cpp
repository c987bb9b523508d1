#include "core/base/printable.h"

#include <fmt/format.h>

#include "core/base/text.h"

namespace slipway {
namespace {

/// Control characters, those that reorder the text after them, and the two that are no characters.
bool isUnsafe(char32_t c) {
    return c < 0x20 || (c >= 0x7f && c <= 0x9f) || (c >= 0x202a && c <= 0x202e) ||
           (c >= 0x2066 && c <= 0x2069) || c == 0xfffe || c == 0xffff;
}

}  // namespace

std::string printable(std::string_view text, LineBreaks lineBreaks) {
    std::u32string result;
    for (const char32_t c : toCodePoints(text)) {
        if (isUnsafe(c) && !(c == '\n' && lineBreaks == LineBreaks::Kept)) {
            result += toCodePoints(fmt::format("\\u{:04x}", static_cast<unsigned>(c)));
        } else {
            result += c;
        }
    }
    return toUtf8(result);
}

}  // namespace slipway
