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

/// Lower case, without the separators in which naming styles differ.
std::string folded(std::string_view text) {
    std::string result;
    for (const char c : text) {
        if (c == '_' || c == '-' || c == ' ') continue;
        result += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return result;
}

/// Insertions, deletions, replacements and swaps of neighbors; anything over `most` gives `most + 1`.
std::size_t slipsBetween(std::string_view a, std::string_view b, std::size_t most) {
    while (!a.empty() && !b.empty() && a.front() == b.front()) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    if (a.empty() || b.empty()) return std::min(a.size() + b.size(), most + 1);
    if (most == 0) return 1;
    const auto after = [&](std::size_t inA, std::size_t inB) {
        return 1 + slipsBetween(a.substr(inA), b.substr(inB), most - 1);
    };
    const bool swapped = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
    return std::min({after(1, 0), after(0, 1), after(1, 1), swapped ? after(2, 2) : most + 1});
}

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

bool looksLike(std::string_view typed, std::string_view meant) {
    const std::size_t allowed = meant.size() >= 4 ? 1 : 0;
    return slipsBetween(folded(typed), folded(meant), allowed) <= allowed;
}

std::optional<std::string> nearestName(std::string_view typed, std::span<const std::string> candidates) {
    const std::string wanted = folded(typed);
    std::size_t fewest = std::min<std::size_t>(wanted.size() / 4 + 1, 3) + 1;
    std::optional<std::string> nearest;
    for (const std::string& candidate : candidates) {
        const std::size_t slips = slipsBetween(wanted, folded(candidate), fewest - 1);
        if (slips == 0) return candidate;
        if (slips < fewest) {
            fewest = slips;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string suggestion(std::string_view typed, std::span<const std::string> candidates) {
    const auto meant = nearestName(typed, candidates);
    return meant ? " Was " + quote(*meant) + " meant?" : "";
}

std::string freeName(const std::string& stem, const std::function<bool(const std::string&)>& isTaken,
                     const std::string& separator) {
    const std::string start = stem + (separator.empty() && stemOf(stem) != stem ? "_" : separator);
    std::string name = stem;
    for (int number = 2; isTaken(name); ++number) name = start + std::to_string(number);
    return name;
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
