#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/base/limits.h"
#include "core/json/source.h"

namespace slipway::json {

/// One step into a value: a key of an object, or an index of an array.
struct Step {
    Step(const char* name) : key(name) {}
    Step(std::string name) : key(std::move(name)) {}
    Step(std::size_t position) : index(position) {}

    std::string key;
    std::optional<std::size_t> index;
};
using Path = std::vector<Step>;

/// The values that a number may take, both ends included.
struct Range {
    double least = -limits::magnitude;
    double most = limits::magnitude;
};
inline constexpr Range notNegative{.least = 0};
inline constexpr Range positive{.least = 1e-6};

/// A value in a parsed text, which it keeps alive; or, like a null pointer, none.
///
/// The typed accessors throw a Refusal that names the key and its line when the value is something else.
class Node {
public:
    Node() = default;
    Node(std::shared_ptr<const Source> source, std::uint32_t index)
        : source_(std::move(source)), index_(index) {}

    explicit operator bool() const { return source_ != nullptr; }
    bool is(Type type) const { return source_ && entry().type == type; }

    bool boolean() const;
    double number(Range range = {}) const;
    int integer(Range range = {}) const;
    std::string text() const;
    std::vector<std::string> texts() const;

    /// The index of this string among `choices`.
    std::size_t choice(const std::vector<std::string_view>& choices) const;

    /// The items of an array. None has none.
    std::vector<Node> items() const;

    /// The items of an array that must hold exactly two.
    std::pair<Node, Node> pair() const;

    /// The members of an object that count: of those with one key, the last. None has none.
    std::vector<Node> members() const;

    /// An object's member, or none. None has none, so calls can be chained.
    Node find(std::string_view key) const;

    /// An object's member that must be there.
    Node get(std::string_view key) const;

    bool booleanOr(bool absent) const { return *this ? boolean() : absent; }
    double numberOr(double absent, Range range = {}) const { return *this ? number(range) : absent; }
    int integerOr(int absent, Range range = {}) const { return *this ? integer(range) : absent; }
    std::string textOr(std::string absent = {}) const { return *this ? text() : std::move(absent); }
    std::optional<double> optionalNumber(Range range = {}) const {
        return *this ? std::optional(number(range)) : std::nullopt;
    }

    /// `read` applied to each item of an array.
    template <class Read>
    auto readEach(const Read& read) const {
        std::vector<std::invoke_result_t<Read, const Node&>> values;
        for (const Node& item : items()) values.push_back(read(item));
        return values;
    }

    /// The value at `path`, or the last one on the way there that exists.
    Node nearest(const Path& path) const;

    [[noreturn]] void refuse(const std::string& message, Refusal::Cause cause = Refusal::Cause::Shape) const;

    // The text as it was typed, for the writer and for rules about the text.

    const Source& source() const { return *source_; }
    const Source::Entry& entry() const { return source_->entries[index_]; }
    std::string_view key() const { return entry().name.in(source_->strings); }
    std::string_view spelling() const { return entry().value.in(source_->text); }
    TextPosition position() const { return source_->positionOf(entry().key.begin); }

    /// Of a container, duplicate keys included; 0 for anything else.
    std::size_t childCount() const {
        return is(Type::Array) || is(Type::Object) ? entry().content.size() : 0;
    }
    Node child(std::size_t index) const {
        return {source_, entry().content.begin + static_cast<std::uint32_t>(index)};
    }
    std::optional<std::size_t> indexOf(const Node& child) const;

private:
    void require(Type type, std::string_view expected) const;
    std::string subject() const;

    std::shared_ptr<const Source> source_;
    std::uint32_t index_ = 0;
};

}  // namespace slipway::json
