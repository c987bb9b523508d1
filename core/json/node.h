#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/base/expect.h"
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
    /// The root.
    explicit Node(std::shared_ptr<const Source> source);

    explicit operator bool() const { return source_ != nullptr; }
    bool is(Type type) const { return source_ && static_cast<Type>(entry().type) == type; }

    bool boolean() const;
    double number(Range range = {}) const;
    int integer(Range range = {}) const;
    std::string text() const;
    std::vector<std::string> texts() const;

    /// The index of this string among `choices`.
    std::size_t choice(const std::vector<std::string_view>& choices) const;

    /// The items of an array. Empty where there is no value.
    std::vector<Node> items() const;
    /// How many those are. It refuses anything but an array, or no value at all.
    std::size_t itemCount() const;

    /// The items of an array that must hold exactly two.
    std::pair<Node, Node> pair() const;

    /// The members of an object; of two with one key, the last. Empty where there is no value.
    std::vector<Node> members() const;

    /// An object's member, if it has one. It is safe to call on no value, so calls can be chained.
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
        values.reserve(itemCount());
        for (std::size_t i = 0; i < childCount(); ++i) values.push_back(read(child(i)));
        return values;
    }

    /// The value at `path`, or the last one on the way there that exists.
    Node nearest(const Path& path) const;

    [[noreturn]] void refuse(const std::string& message, Refusal::Cause cause = Refusal::Cause::Shape) const;
    /// Refuses `count` of `what`, such as "vertices", if that is past `limit`.
    void requireAtMost(std::size_t limit, std::size_t count, std::string_view what) const;

    /// Refuses a member whose key looks like one of `keys`, where it would be taken as absent without a word.
    /// `owner` is what the object is, such as "a replay".
    void refuseMisspellings(const std::vector<std::string_view>& keys, std::string_view owner) const;

    // The text as it was typed, for the writer and for rules about the text.

    const Source& source() const {
        SLIPWAY_EXPECT(source_);
        return *source_;
    }
    Node root() const { return Node(source_); }
    /// The container that holds it. None for the root.
    Node parent() const;
    /// For an item, that of its array.
    std::string_view key() const { return keyStart_ == noKey ? "" : source_->stringAt(keyStart_); }
    /// With its quotes. Empty, at the value's start, outside an object.
    Span keySpan() const;
    Span valueSpan() const;
    std::string_view spelling() const { return valueSpan().in(source_->text); }
    /// Of a number, however large.
    double unboundedNumber() const;
    /// Of a string.
    std::string_view content() const { return source_->stringAt(valueStart()); }
    TextPosition position() const { return source_->positionOf(startOf(entry())); }
    /// Just past the value.
    TextPosition endPosition() const { return source_->positionOf(valueSpan().end); }
    /// Of a container, duplicate keys included; 0 for anything else.
    std::size_t childCount() const { return children().size(); }
    Node child(std::size_t index) const;
    /// Of an object. It is quicker than the `key` of that child.
    std::string_view keyAt(std::size_t index) const;
    std::optional<std::size_t> indexOf(const Node& child) const;

private:
    static constexpr std::uint32_t noKey = 0xFFFFFFFF;

    Source::Entry entry() const {
        SLIPWAY_EXPECT(source_);
        return source_->entries[index_];
    }
    std::uint32_t startOf(Source::Entry value) const;
    std::uint32_t valueStart() const;
    Span children() const;

    void require(Type type, std::string_view expected) const;
    std::string subject() const;

    std::shared_ptr<const Source> source_;
    std::uint32_t index_ = 0;
    std::uint32_t keyStart_ = noKey;
};

}  // namespace slipway::json
