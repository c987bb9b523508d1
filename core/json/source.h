#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/limits.h"
#include "core/base/refusal.h"

namespace slipway::json {

enum class Type : std::uint8_t { Null, Boolean, Number, String, Array, Object };

/// A half-open range of offsets. The file limit keeps them within 32 bits.
struct Span {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    std::uint32_t size() const { return end - begin; }
    std::string_view in(std::string_view text) const { return text.substr(begin, size()); }
};

/// A text, and where each of its values starts. Read it through Node.
///
/// A value can be as short as two bytes, so it gets four here, and all else is read from the text when asked
/// for.
class Source {
public:
    struct Entry {
        /// The offset of its key, or without one of its value. For a container, its index in `containers`.
        std::uint32_t place : 26;
        std::uint32_t type : 3;
        std::uint32_t isMember : 1;
    };
    static_assert(limits::fileBytes <= 1U << 26);

    struct Container {
        Span extent;    ///< In `text`, from its key.
        Span children;  ///< In `entries`.
    };

    explicit Source(std::string bytes);

    /// The offset past the byte-order mark.
    std::uint32_t textStart() const;
    TextPosition positionOf(std::size_t offset) const;

    /// What the string says whose opening quote is at `offset`.
    std::string_view stringAt(std::uint32_t offset) const;
    /// For each string that has escapes, in the order of the text.
    void addEscapedString(std::uint32_t offset, std::string_view content);

    std::string text;
    std::vector<Entry> entries;  ///< A container's children lie side by side; the root is last.
    std::vector<Container> containers;

private:
    struct EscapedString {
        std::uint32_t offset;
        Span content;  ///< In `unescaped_`.
    };

    TextPosition advanced(TextPosition position, std::size_t from, std::size_t to) const;

    std::deque<EscapedString> escapedStrings_;
    std::string unescaped_;
    std::vector<TextPosition> blockStarts_;  ///< So that any position is found within one block of the text.
};

/// The offset past the string whose opening quote is at `offset`.
std::size_t skipString(std::string_view text, std::size_t offset);

/// The offset past the comment that starts at `offset`, or `offset` if none does.
std::size_t skipComment(std::string_view text, std::size_t offset);

/// The offset of the first byte from `offset` that is neither white space nor in a comment.
inline std::size_t skipBlanks(std::string_view text, std::size_t offset) {
    while (offset < text.size()) {
        const char c = text[offset];
        const bool space = c == ' ' || c == '\n' || c == '\t' || c == '\r';
        const std::size_t next = space ? offset + 1 : c == '/' ? skipComment(text, offset) : offset;
        if (next == offset) break;
        offset = next;
    }
    return offset;
}

}  // namespace slipway::json
