#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace slipway {

/// What some editors put at the start of a UTF-8 file.
inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// Bytes that are no UTF-8 become U+FFFD.
std::u32string toCodePoints(std::string_view text);
std::string toUtf8(std::u32string_view text);

/// A user's text in quotes for a message, cut short if it is long.
std::string quote(std::string_view text);

/// "1 room", "2 rooms".
std::string countOf(std::size_t count, std::string_view singular, std::string_view plural = {});

/// None unless all of `text` is one finite number, written with a point whatever the locale.
std::optional<double> numberIn(std::string_view text);

/// Rounded to at most `decimals` places, with no trailing zeros and no "-0".
std::string decimal(double value, int decimals = 2);

/// Like `decimal`, for a value that is held against `limit`: with more places where the two would read alike.
std::string decimalBeside(double value, double limit, int decimals = 2);

/// "1:05"
std::string clockOf(double seconds);

/// "215 m" or "40%", or "215" if there is no unit.
std::string withUnit(const std::string& number, std::string_view unit);

/// "long_gun" becomes "long gun".
std::string spaced(std::string_view name);
std::string capitalized(std::string text);
/// Whether a file's name has that ending, such as ".png", whatever its case.
bool hasEnding(std::string_view name, std::string_view ending);
/// With a full stop at its end, and just one.
std::string asSentence(std::string text);

/// "long_gun" becomes "Long gun".
std::string humanized(std::string_view name);

/// "a ladder", "an engine".
std::string withArticle(std::string_view noun);

/// Hands out many names as `freeName` does, without counting up from the start for each.
class FreeNames {
public:
    using IsTaken = std::function<bool(const std::string&)>;

    explicit FreeNames(IsTaken isTaken, std::string separator = {})
        : isTaken_(std::move(isTaken)), separator_(std::move(separator)) {}
    std::string like(const std::string& stem);

private:
    IsTaken isTaken_;
    std::string separator_;
    std::map<std::string, int> lastNumbers_;
};

/// `stem` if it is free, and otherwise `stem` followed by the first free number from 2. "floor2" gives
/// "floor2_2".
std::string freeName(const std::string& stem, const FreeNames::IsTaken& isTaken,
                     const std::string& separator = {});

/// "rock12" becomes "rock".
std::string stemOf(const std::string& name);

}  // namespace slipway
