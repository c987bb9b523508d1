#include "core/json/parse.h"

#include <algorithm>
#include <deque>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/read_file.h"
#include "core/json/syntax_error.h"

namespace slipway::json {
namespace {

/// What a first pass over a text finds.
struct Preview {
    explicit Preview(const std::string& text) {
        char previous = '[';
        std::size_t comma = std::string::npos;
        for (std::size_t i = skipBlanks(text, 0); i < text.size(); i = skipBlanks(text, i)) {
            const char c = text[i];
            if (comma != std::string::npos && (c == ']' || c == '}'))
                (mended ? *mended : mended.emplace(text))[comma] = ' ';
            comma = c == ',' && previous != '[' && previous != '{' && previous != ',' ? i : std::string::npos;
            commas += c == ',' ? 1 : 0;
            containers += c == ']' || c == '}' ? 1 : 0;
            previous = c;
            i = c == '"' ? skipString(text, i) : i + 1;
        }
    }

    /// With spaces for its trailing commas, which the parser rejects. None if it has none.
    std::optional<std::string> mended;
    std::size_t commas = 0;
    std::size_t containers = 0;
};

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
    explicit Builder(Source& source) : source_(source), lastEnd_(source.textStart()) {}

    void run() {
        const Preview preview(source_.text);
        const std::string& text = preview.mended ? *preview.mended : source_.text;
        // Lists that grew would need up to three times their room. No value is shorter than two bytes.
        source_.containers.reserve(std::min(preview.containers, text.size() / 2));
        source_.entries.reserve(std::min(preview.commas + preview.containers, text.size() / 2) + 1);
        nlohmann::json::sax_parse(
            TellingIterator{text.data(), &consumed_}, TellingIterator{text.data() + text.size(), &consumed_},
            this, nlohmann::json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
        source_.entries.push_back(pending_.back());
    }

    bool null() override { return addScalar(Type::Null); }
    bool boolean(bool /*value*/) override { return addScalar(Type::Boolean); }
    bool number_integer(number_integer_t /*value*/) override { return addScalar(Type::Number); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return addScalar(Type::Number); }
    bool number_float(number_float_t /*value*/, const string_t& /*spelling*/) override {
        return addScalar(Type::Number);
    }
    bool string(string_t& value) override {
        add(Type::String, startOf(takeString(value)));
        return true;
    }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Type::Object); }
    bool start_array(std::size_t /*size*/) override { return open(Type::Array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        keyStart_ = takeString(name).begin;
        return true;
    }

    bool parse_error(std::size_t read, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        throw explainSyntaxError(source_,
                                 {.lastGoodEnd = lastEnd_, .read = read, .parserMessage = error.what()});
    }

private:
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

    Span takeString(std::string_view content) {
        const Span token = takeToken(Type::String);
        // Every escape is longer than what it stands for.
        if (token.size() != content.size() + 2) source_.addEscapedString(token.begin, content);
        return token;
    }

    bool isInObject() const {
        return !open_.empty() && static_cast<Type>(pending_[open_.back()].type) == Type::Object;
    }

    std::uint32_t startOf(Span value) const { return isInObject() ? keyStart_ : value.begin; }

    void add(Type type, std::uint32_t place) {
        pending_.push_back({place, static_cast<std::uint32_t>(type), isInObject()});
    }

    bool addScalar(Type type) {
        add(type, startOf(takeToken(type)));
        return true;
    }

    bool open(Type type) {
        if (open_.size() == limits::nesting) {
            throw Refusal(Refusal::Cause::Limit,
                          fmt::format("Values are nested past the limit of {} levels.", limits::nesting),
                          source_.positionOf(consumed_ - 1));
        }
        source_.containers.push_back({.extent = {startOf(takeToken(type))}});
        add(type, static_cast<std::uint32_t>(source_.containers.size() - 1));
        open_.push_back(pending_.size() - 1);
        return true;
    }

    bool close() {
        Source::Container& container = source_.containers[pending_[open_.back()].place];

        container.extent.end = lastEnd_ = consumed_;
        container.children.begin = static_cast<std::uint32_t>(source_.entries.size());
        // From the back, so that a long list gives up its memory here as it takes it there.
        for (; pending_.size() > open_.back() + 1; pending_.pop_back())
            source_.entries.push_back(pending_.back());
        std::reverse(source_.entries.begin() + container.children.begin, source_.entries.end());
        container.children.end = static_cast<std::uint32_t>(source_.entries.size());
        open_.pop_back();
        return true;
    }

    Source& source_;
    std::uint32_t consumed_ = 0;
    std::uint32_t lastEnd_;
    std::uint32_t keyStart_ = 0;
    std::deque<Source::Entry> pending_;  ///< Open containers, each followed by its children so far.
    std::vector<std::size_t> open_;      ///< Indices into `pending_`.
};

}  // namespace

Node parse(std::string text) {
    requireFileSize(text.size());
    auto source = std::make_shared<Source>(std::move(text));
    // The parser takes a NUL for the end of the text or of a comment, and would pass over what follows.
    if (source->text.find('\0') != std::string::npos) throw explainSyntaxError(*source, {});
    Builder(*source).run();
    return Node(std::move(source));
}

}  // namespace slipway::json
