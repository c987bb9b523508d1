#include "core/base/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>
#include <utf8/cpp17.h>

namespace slipway {
namespace {

constexpr std::size_t longestQuote = 60;  // Bytes.

}  // namespace

// A path is the standard library's one converter between encodings that is not deprecated.
std::u32string toCodePoints(std::string_view text) {
    return utf8::utf8to32(utf8::replace_invalid(text));
}

std::string toUtf8(std::u32string_view text) {
    return utf8::utf32to8(text);
}

std::string quote(std::string_view text) {
    if (text.size() <= longestQuote) return fmt::format("\"{}\"", text);
    std::size_t end = longestQuote;
    while (end > 0 && (text[end] & 0xC0) == 0x80) --end;
    return fmt::format("\"{}…\"", text.substr(0, end));
}

std::string countOf(std::size_t count, std::string_view singular, std::string_view plural) {
    if (count == 1) return fmt::format("1 {}", singular);
    return plural.empty() ? fmt::format("{} {}s", count, singular) : fmt::format("{} {}", count, plural);
}

std::optional<double> numberIn(std::string_view text) {
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() && std::isfinite(value)
               ? std::optional(value)
               : std::nullopt;
}

std::string decimal(double value, int decimals) {
    std::string text = fmt::format("{:.{}f}", value, decimals);
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.back() == '.') text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

std::string decimalBeside(double value, double limit, int decimals) {
    constexpr int mostDecimals = 12;
    while (decimals < mostDecimals && decimal(value, decimals) == decimal(limit, decimals)) ++decimals;
    return decimal(value, decimals);
}

std::string clockOf(double seconds) {
    const int whole = static_cast<int>(seconds);
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string withUnit(const std::string& number, std::string_view unit) {
    if (unit.starts_with('%') || unit.starts_with("°")) return number + std::string(unit);
    return unit.empty() ? number : fmt::format("{} {}", number, unit);
}

std::string spaced(std::string_view name) {
    std::string text(name);
    std::ranges::replace(text, '_', ' ');
    return text;
}

std::string capitalized(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] += 'A' - 'a';
    return text;
}

std::string humanized(std::string_view name) {
    return capitalized(spaced(name));
}

std::string withArticle(std::string_view noun) {
    return fmt::format("{} {}", noun.find_first_of("aeiouAEIOU") == 0 ? "an" : "a", noun);
}

std::string FreeNames::like(const std::string& stem) {
    const std::string start = stem + (separator_.empty() && stemOf(stem) != stem ? "_" : separator_);
    for (int& number = lastNumbers_[stem];;) {
        std::string name = ++number == 1 ? stem : start + std::to_string(number);
        if (!isTaken_(name)) return name;
    }
}

std::string freeName(const std::string& stem, const FreeNames::IsTaken& isTaken,
                     const std::string& separator) {
    return FreeNames(isTaken, separator).like(stem);
}

std::string stemOf(const std::string& name) {
    return name.substr(0, name.find_last_not_of("0123456789") + 1);
}

bool hasEnding(std::string_view name, std::string_view ending) {
    return boost::iends_with(name, ending, std::locale::classic());
}

std::string asSentence(std::string text) {
    if (!text.ends_with('.') && !text.ends_with('?')) text += '.';
    return text;
}

}  // namespace slipway
