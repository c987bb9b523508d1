#include "core/json/syntax_error.h"

#include <algorithm>
#include <initializer_list>

namespace slipway::json {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

/// The parser's own reason, without its prefix and without the raw bytes that it quotes.
std::string parserReason(std::string_view message) {
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
    return std::string(message.substr(0, message.find("; last read")));
}

/// `rest` starts at the token that was not taken; `separator` is the comma or colon before it, if any.
std::string explainToken(std::string_view rest, char separator, const std::string& reason) {
    const auto says = [&](std::string_view words) { return reason.find(words) != std::string::npos; };
    if (says("missing closing '*/'")) return "A comment that starts with /* is never closed.";
    if (rest.empty() || says("missing closing quote"))
        return "The file ends too soon. Was it cut short, or is a closing bracket missing?";
    if (startsWithAny(rest, {"<<<<<<<", "=======", ">>>>>>>"}))
        return "This is a merge-conflict marker. Resolve the conflict first.";
    if (startsWithAny(rest, {"NaN", "nan", "Infinity", "-Infinity", "inf", "-inf"}))
        return "JSON has no NaN or Infinity. Write a number.";
    if (startsWithAny(rest, {"True", "False", "TRUE", "FALSE"})) return "Write true and false in lower case.";
    if (startsWithAny(rest, {"'", "“", "”", "„", "‘"})) return "Text needs straight double quotes (\").";
    if (startsWithAny(rest, {"\xC2\xA0", "\xE2\x80\x8B", "\xEF\xBB\xBF"}))
        return "An invisible character, such as a no-break space, is here. Delete it.";
    if (says("UTF-8")) return "This text is not UTF-8. Save the file as UTF-8.";
    if (says("U+000A") || says("U+000D"))
        return "This text runs past the end of its line. Is the closing quote missing?";
    if (says("after backslash")) return "A backslash in text must be doubled. In paths, write / instead.";
    if (says("overflow")) return "This number is too large.";
    if (separator == 0 && says("expected ':'")) return "A colon is missing before this value.";
    if (separator == 0 && startsWithAny(rest, {"\"", "{", "["}) &&
        (says("expected ']'") || says("expected '}'"))) {
        return "A comma is missing before this value.";
    }
    if (says("invalid literal")) return "This is not JSON. Keys and text need double quotes.";
    return "This is not valid JSON: " + reason + ".";
}

}  // namespace

Refusal explainSyntaxError(const Source& source, const ParseFailure& failure) {
    const std::string_view text = source.text;
    const auto at = [&](std::size_t offset, const std::string& message) {
        return Refusal(Refusal::Cause::Syntax, message, source.positionOf(offset));
    };
    if (startsWithAny(text, {"\xFF\xFE", "\xFE\xFF"}) ||
        text.substr(0, 2).find('\0') != std::string_view::npos) {
        return at(0, "The file is UTF-16 or not text at all. Save it as UTF-8.");
    }
    if (const std::size_t nul = text.find('\0'); nul != std::string_view::npos)
        return at(nul, "There is a NUL byte here, so the file is damaged or not text.");
    if (skipBlanks(text, source.textStart()) == text.size()) return at(0, "The file is empty.");

    const std::size_t end = failure.lastGoodEnd;
    if (end > 0 && end + 1 < text.size() && isDigit(text[end - 1]) && text[end] == ',' &&
        isDigit(text[end + 1])) {
        return at(end, "This looks like a decimal comma. Write decimals with a point, as in 2.5.");
    }
    std::size_t token = skipBlanks(text, end);
    const bool separated =
        token + 1 < failure.read && token < text.size() && (text[token] == ',' || text[token] == ':');
    const char separator = separated ? text[token] : '\0';
    if (separated) token = skipBlanks(text, token + 1);
    return at(token, explainToken(text.substr(token), separator, parserReason(failure.parserMessage)));
}

}  // namespace slipway::json
