#include "core/json/draft.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/json/layout.h"

namespace slipway::json {

Draft Draft::object(const Node& origin) {
    Draft draft;
    draft.type_ = Type::Object;
    draft.origin_ = origin;
    return draft;
}

Draft Draft::dictionary() {
    Draft draft = object();
    draft.keepsOtherMembers_ = false;
    return draft;
}

Draft Draft::spelledNumber(std::string_view spelling) {
    Draft draft(spelling);
    draft.number_ = numberIn(spelling).value_or(0);
    draft.type_ = Type::Number;
    return draft;
}

Draft Draft::array(std::vector<Draft> items) {
    Draft draft;
    draft.type_ = Type::Array;
    draft.children_ = std::move(items);
    return draft;
}

Draft Draft::pair(Draft first, Draft second) {
    return array({std::move(first), std::move(second)});
}

Draft Draft::deferred(Type type, std::size_t count, std::function<Draft(std::size_t)> make,
                      std::function<Deferred::Source(std::size_t)> source) {
    Draft draft;
    draft.type_ = type;
    draft.deferred_ = std::make_shared<const Deferred>(Deferred{count, std::move(make), std::move(source)});
    return draft;
}

Draft Draft::copyOf(const Node& node, MemberTest isDropped) {
    if (node.is(Type::Boolean)) return node.boolean();
    if (node.is(Type::String)) return node.text();
    if (node.is(Type::Number)) return spelledNumber(node.spelling());
    if (node.is(Type::Array)) {
        Draft list = deferred(Type::Array, node.childCount(), [node, isDropped](std::size_t index) {
            return copyOf(node.child(index), isDropped);
        });
        // Items that had a line each, as a grid's rows do, keep it.
        list.wantsLines_ = node.childCount() > 1 && Layout(node).freshLead(false, "\n").starts_with('\n');
        return list;
    }
    if (!node.is(Type::Object)) return {};

    std::vector<Node> members = node.members();
    const bool isOfRecords =
        std::ranges::all_of(members, [](const Node& member) { return member.is(Type::Object); });
    std::erase_if(members, [&](const Node& member) { return isDropped && isDropped(node, member); });
    const std::size_t count = members.size();
    Draft object =
        deferred(Type::Object, count, [members = std::move(members), isDropped](std::size_t index) {
            Draft member = copyOf(members[index], isDropped);
            member.key_ = members[index].key();
            return member;
        });
    object.keepsOtherMembers_ = !isOfRecords;
    return object;
}

Draft& Draft::set(std::string_view key, Draft value) {
    return setMember(key, std::move(value), Presence::Always);
}

Draft& Draft::remove(std::string_view key) {
    return setMember(key, {}, Presence::Never);
}

Draft& Draft::setUnlessEmpty(std::string_view key, Draft value) {
    const bool isUsual = value.isEmpty();
    return setUnlessUsual(key, std::move(value), isUsual);
}

bool Draft::speaksOf(std::string_view key) const {
    return std::ranges::find(children_, key, &Draft::key_) != children_.end();
}

std::vector<Node> Draft::otherMembers() const {
    std::vector<Node> members = origin_.members();
    std::erase_if(members, [this](const Node& member) { return speaksOf(member.key()); });
    return members;
}

Draft& Draft::adopt(const std::vector<Node>& members) {
    for (const Node& member : members) {
        if (!speaksOf(member.key()) && !origin_.find(member.key())) set(member.key(), copyOf(member));
    }
    return *this;
}

Draft& Draft::onLines() {
    wantsLines_ = true;
    return *this;
}

bool Draft::isEmpty() const {
    if (deferred_) return deferred_->count == 0;
    return std::ranges::none_of(children_,
                                [](const Draft& child) { return child.presence_ == Presence::Always; });
}

bool Draft::isSameAs(const Draft& other) const {
    const auto plainParts = [](const Draft& draft) {
        return std::tie(draft.type_, draft.presence_, draft.number_, draft.text_, draft.key_);
    };
    const auto textOf = [](const Node& node) { return node ? node.spelling() : std::string_view(); };
    // Two texts that start at one address are the same text, however long.
    const std::string_view own = textOf(origin_);
    const std::string_view others = textOf(other.origin_);
    if (plainParts(*this) != plainParts(other) || (own.data() != others.data() && own != others))
        return false;
    if (!deferred_ || !other.deferred_)
        return deferred_ == other.deferred_ &&
               std::ranges::equal(children_, other.children_, &Draft::isSameAs);
    if (deferred_->count != other.deferred_->count) return false;
    const bool haveSources = deferred_->source && other.deferred_->source;
    for (std::size_t i = 0; i < deferred_->count; ++i) {
        if (haveSources) {
            const Deferred::Source ours = deferred_->source(i);
            const Deferred::Source theirs = other.deferred_->source(i);
            if (ours.run == theirs.run) i += ours.runLength - 1;
            if (ours.child == theirs.child) continue;
        }
        if (!deferred_->make(i).isSameAs(other.deferred_->make(i))) return false;
    }
    return true;
}

Draft& Draft::setMember(std::string_view key, Draft value, Presence presence) {
    value.key_ = key;
    value.presence_ = presence;
    children_.push_back(std::move(value));
    return *this;
}

}  // namespace slipway::json
