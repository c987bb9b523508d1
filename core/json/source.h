#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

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

/// A parsed text, with the place of every value. Read it through Node.
struct Source {
    struct Entry {
        Type type = Type::Null;
        Span value;    ///< In `text`.
        Span key;      ///< In `text`, with its quotes. Empty, at the value's start, outside an object.
        Span name;     ///< In `strings`: the key, or for an item its array's key.
        Span content;  ///< A string's in `strings`; a container's in `entries`.
        double number = 0;
    };

    explicit Source(std::string bytes);

    TextPosition positionOf(std::size_t offset) const;

    std::string text;
    std::string strings;        ///< All keys and strings, unescaped.
    std::deque<Entry> entries;  ///< A container's children lie side by side; the root is last.
    std::vector<std::uint32_t> lineStarts;

private:
    std::size_t charactersBefore(std::size_t offset) const;

    /// For each block of the text, so that a column far along one long line is found quickly.
    std::vector<std::size_t> charactersBeforeBlock_;
};

/// The offset past the comment that starts at `offset`, or `offset` if none does.
std::size_t skipComment(std::string_view text, std::size_t offset);

/// The offset of the first byte from `offset` that is neither white space nor in a comment.
std::size_t skipBlanks(std::string_view text, std::size_t offset);

}  // namespace slipway::json
