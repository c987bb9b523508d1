#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/shared_list.h"
#include "core/json/node.h"

namespace slipway::json {

using MemberTest = bool (*)(const Node& object, const Node& member);

/// What a JSON value should say. The writer lays it over the text that it came from, so whatever a draft
/// leaves unsaid (unknown keys, order, comments, spacing, the spelling of numbers) stays as it was.
class Draft {
public:
    Draft() = default;  ///< null
    Draft(bool value) : type_(Type::Boolean), number_(value ? 1 : 0) {}
    Draft(double value) : type_(Type::Number), number_(value) {}
    Draft(int value) : Draft(static_cast<double>(value)) {}
    Draft(std::size_t value) : Draft(static_cast<double>(value)) {}
    Draft(std::string value) : type_(Type::String), text_(std::move(value)) {}
    Draft(std::string_view value) : Draft(std::string(value)) {}
    Draft(const char* value) : Draft(std::string(value)) {}

    /// null where there is no value.
    template <class T>
    Draft(const std::optional<T>& value) : Draft(value ? Draft(*value) : Draft()) {}

    /// A record. Members that are not set stay as they are in `origin`; without one, as they are in
    /// whatever stood under the same key.
    static Draft object(const Node& origin = {});

    /// An object that has the members that are set, and no others.
    static Draft dictionary();

    /// A number that is written exactly so.
    static Draft spelledNumber(std::string_view spelling);

    static Draft array(std::vector<Draft> items = {});
    static Draft pair(Draft first, Draft second);

    template <class Items, class Write>
    static Draft arrayOf(const Items& items, const Write& write) {
        Draft list = array();
        for (const auto& item : items) list.push(write(item));
        return list;
    }

    template <class Items>
    static Draft arrayOf(const Items& items) {
        return arrayOf(items, [](const auto& item) { return Draft(item); });
    }

    /// A list of records, each drafted only while it is written: a draft is many times the size of its text.
    template <class Record, class Write>
    static Draft records(const SharedList<Record>& list, Write write) {
        const auto sourceOf = [list](std::size_t index) {
            Deferred::Source source{&list[index], list.runFrom(index).data(), list.runFrom(index).size()};
            if (list.isAsGenerated(index)) source.asRead = &list[index].origin.asRead();
            return source;
        };
        return deferred(
            Type::Array, list.size(), [list, write](std::size_t index) { return write(list[index]); },
            sourceOf);
    }
    /// The same for any long list. What `make` refers to must outlive the draft.
    static Draft generated(std::size_t count, std::function<Draft(std::size_t)> make) {
        return deferred(Type::Array, count, std::move(make));
    }
    /// What `node` says, without its comments, its duplicate keys and the members that `isDropped`.
    /// Numbers keep their spelling.
    static Draft copyOf(const Node& node, MemberTest isDropped = nullptr);

    void push(Draft item) { children_.push_back(std::move(item)); }
    Draft& set(std::string_view key, Draft value);
    Draft& remove(std::string_view key);

    /// Like `set`, but adds no key to say what its absence says already.
    template <class T>
    Draft& setUnless(std::string_view key, const T& value, const std::type_identity_t<T>& implied) {
        return setUnlessUsual(key, value, value == implied);
    }
    Draft& setUnlessUsual(std::string_view key, Draft value, bool isUsual) {
        return setMember(key, std::move(value), isUsual ? Presence::IfThere : Presence::Always);
    }

    /// Like `set`, but adds no key for an empty array or object.
    Draft& setUnlessEmpty(std::string_view key, Draft value);

    template <class T>
    Draft& setOrRemove(std::string_view key, const std::optional<T>& value) {
        return value ? set(key, *value) : remove(key);
    }

    /// The members of its origin that this record does not speak of: the user's own.
    std::vector<Node> otherMembers() const;
    /// Adds copies of those of `members` whose keys it neither speaks of nor has.
    Draft& adopt(const std::vector<Node>& members);
    bool speaksOf(std::string_view key) const;

    /// Asks for one child a line, if this container is new.
    Draft& onLines();

    /// True for a container that would add nothing to a text.
    bool isEmpty() const;

    /// True only if both would be written alike.
    bool isSameAs(const Draft& other) const;

    /// Whether a member is written.
    enum class Presence { Always, IfThere, Never };

    Type type() const { return type_; }
    double number() const { return number_; }
    const std::string& text() const { return text_; }
    const std::string& key() const { return key_; }
    Presence presence() const { return presence_; }
    const std::vector<Draft>& children() const { return children_; }

    /// Children that are made one at a time, in place of `children`. All are written.
    struct Deferred {
        std::size_t count;
        std::function<Draft(std::size_t)> make;
        /// What a child is made from, so that two of one source need not be made to be compared.
        struct Source {
            const void* child;
            const void* run;  ///< Of so many children from it on.
            std::size_t runLength;
            const Node* asRead = nullptr;  ///< Set if the child is known to say just what this does.
        };
        std::function<Source(std::size_t)> source;  ///< May be unset.
    };
    const Deferred* deferred() const { return deferred_.get(); }
    const Node& origin() const { return origin_; }
    bool keepsOtherMembers() const { return keepsOtherMembers_; }
    bool wantsLines() const { return wantsLines_; }

private:
    static Draft deferred(Type type, std::size_t count, std::function<Draft(std::size_t)> make,
                          std::function<Deferred::Source(std::size_t)> source = {});
    Draft& setMember(std::string_view key, Draft value, Presence presence);

    Type type_ = Type::Null;
    Presence presence_ = Presence::Always;
    bool keepsOtherMembers_ = true;
    bool wantsLines_ = false;
    double number_ = 0;
    std::string text_;
    std::string key_;
    std::vector<Draft> children_;
    std::shared_ptr<const Deferred> deferred_;
    Node origin_;
};

}  // namespace slipway::json
