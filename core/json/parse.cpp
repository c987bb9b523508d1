#include "core/json/parse.h"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/json/syntax_error.h"

namespace slipway::json {
namespace {

std::size_t skipString(std::string_view text, std::size_t opening) {
    std::size_t i = opening + 1;
    while (i < text.size() && text[i] != '"') i += text[i] == '\\' ? 2 : 1;
    return std::min(i + 1, text.size());
}

/// The parser rejects trailing commas. A space in their place keeps every offset.
std::string withoutTrailingCommas(std::string text) {
    char previous = '[';
    std::optional<std::size_t> comma;
    for (std::size_t i = skipBlanks(text, 0); i < text.size(); i = skipBlanks(text, i)) {
        const char c = text[i];
        if (comma && (c == ']' || c == '}')) text[*comma] = ' ';
        comma = c == ',' && previous != '[' && previous != '{' && previous != ',' ? std::optional(i)
                                                                                  : std::nullopt;
        previous = c;
        i = c == '"' ? skipString(text, i) : i + 1;
    }
    return text;
}

/// Walks over bytes and notes how far the parser has read, which its events do not say.
struct TellingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    std::uint32_t* consumed;

    reference operator*() const { return *at; }
    TellingIterator& operator++() {
        ++at;
        ++*consumed;
        return *this;
    }
    bool operator==(const TellingIterator& other) const { return at == other.at; }
};

class Builder final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit Builder(Source& source) : source_(source), lastEnd_(source.lineStarts.front()) {}

    void run() {
        const std::string text = withoutTrailingCommas(source_.text);
        nlohmann::json::sax_parse(
            TellingIterator{text.data(), &consumed_}, TellingIterator{text.data() + text.size(), &consumed_},
            this, nlohmann::json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
        source_.entries.push_back(pending_.back());
    }

    bool null() override { return add({.type = Type::Null}); }
    bool boolean(bool value) override { return add({.type = Type::Boolean, .number = value ? 1.0 : 0.0}); }
    bool number_integer(number_integer_t value) override { return addNumber(static_cast<double>(value)); }
    bool number_unsigned(number_unsigned_t value) override { return addNumber(static_cast<double>(value)); }
    bool number_float(number_float_t value, const string_t& /*spelling*/) override {
        return addNumber(value);
    }
    bool string(string_t& value) override { return add({.type = Type::String, .content = store(value)}); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Type::Object); }
    bool start_array(std::size_t /*size*/) override { return open(Type::Array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        key_ = takeToken(Type::String);
        name_ = store(name);
        return true;
    }

    bool parse_error(std::size_t read, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        throw explainSyntaxError(source_,
                                 {.lastGoodEnd = lastEnd_, .read = read, .parserMessage = error.what()});
    }

private:
    Span store(const std::string& text) {
        const auto begin = static_cast<std::uint32_t>(source_.strings.size());
        source_.strings += text;
        return {begin, static_cast<std::uint32_t>(source_.strings.size())};
    }

    Span takeToken(Type type) {
        const std::string_view text = source_.text;
        std::size_t begin = skipBlanks(text, lastEnd_);
        if (text[begin] == ',' || text[begin] == ':') begin = skipBlanks(text, begin + 1);
        // The parser reads a byte past a number to find its end.
        const bool readPast =
            type == Type::Number && (text[consumed_ - 1] < '0' || text[consumed_ - 1] > '9');
        lastEnd_ = consumed_ - (readPast ? 1 : 0);
        return {static_cast<std::uint32_t>(begin), lastEnd_};
    }

    bool addNumber(double value) { return add({.type = Type::Number, .number = value}); }

    bool add(Source::Entry entry) {
        entry.value = takeToken(entry.type);
        const Source::Entry* parent = open_.empty() ? nullptr : &pending_[open_.back()];
        const bool isMember = parent && parent->type == Type::Object;
        entry.key = isMember ? key_ : Span{entry.value.begin, entry.value.begin};
        if (parent) entry.name = isMember ? name_ : parent->name;
        pending_.push_back(entry);
        return true;
    }

    bool open(Type type) {
        if (open_.size() == limits::nesting) {
            throw Refusal(Refusal::Cause::Limit,
                          fmt::format("Values are nested past the limit of {} levels.", limits::nesting),
                          source_.positionOf(consumed_ - 1));
        }
        add({.type = type});
        open_.push_back(pending_.size() - 1);
        return true;
    }

    bool close() {
        Source::Entry& container = pending_[open_.back()];
        const auto children = pending_.begin() + static_cast<std::ptrdiff_t>(open_.back()) + 1;
        container.value.end = lastEnd_ = consumed_;
        container.content.begin = static_cast<std::uint32_t>(source_.entries.size());
        source_.entries.insert(source_.entries.end(), children, pending_.end());
        container.content.end = static_cast<std::uint32_t>(source_.entries.size());
        pending_.erase(children, pending_.end());
        open_.pop_back();
        return true;
    }

    Source& source_;
    std::uint32_t consumed_ = 0;
    std::uint32_t lastEnd_;
    Span key_;
    Span name_;
    std::deque<Source::Entry> pending_;  ///< Open containers, each followed by its children so far.
    std::vector<std::size_t> open_;      ///< Indices into `pending_`.
};

}  // namespace

Node parse(std::string text) {
    if (text.size() > limits::fileBytes) {
        throw Refusal(Refusal::Cause::Limit,
                      fmt::format("The text is past the limit of {} MiB.", limits::fileBytes >> 20));
    }
    auto source = std::make_shared<Source>(std::move(text));
    // The parser takes a NUL for the end of the text or of a comment, and would pass over what follows.
    if (source->text.find('\0') != std::string::npos) throw explainSyntaxError(*source, {});
    Builder(*source).run();
    return {source, static_cast<std::uint32_t>(source->entries.size() - 1)};
}

}  // namespace slipway::json
