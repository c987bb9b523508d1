#include "core/json/pairing.h"

#include <map>
#include <string_view>

namespace slipway::json {
namespace {

std::vector<Pairing> pairMembers(const Draft& draft, const Node& old) {
    struct Wanted {
        const Draft* draft;
        std::optional<std::size_t> lastSlot;
    };
    std::map<std::string_view, Wanted> wanted;
    for (const Draft& member : draft.children()) wanted[member.key()] = {&member};
    for (std::size_t slot = 0; slot < old.childCount(); ++slot) {
        if (const auto found = wanted.find(old.child(slot).key()); found != wanted.end())
            found->second.lastSlot = slot;
    }

    std::vector<Pairing> pairs;
    for (std::size_t slot = 0; slot < old.childCount(); ++slot) {
        const auto found = wanted.find(old.child(slot).key());
        if (found == wanted.end()) {
            if (draft.keepsOtherMembers()) pairs.push_back({nullptr, slot});
        } else if (found->second.draft->presence() != Draft::Presence::Never) {
            // Of duplicate keys the last counts, and the others stay as they are.
            pairs.push_back({found->second.lastSlot == slot ? found->second.draft : nullptr, slot});
        }
    }
    for (const Draft& member : draft.children()) {
        const Wanted& place = wanted[member.key()];
        if (place.draft == &member && !place.lastSlot && member.presence() == Draft::Presence::Always) {
            pairs.push_back({&member});
        }
    }
    return pairs;
}

/// A record knows its origin. Other items are told by their values, from both ends inward.
std::vector<Pairing> pairItems(const Draft& draft, const Node& old) {
    std::vector<Pairing> pairs;
    pairs.reserve(draft.children().size());
    for (const Draft& item : draft.children()) pairs.push_back({&item});
    if (old.childCount() == 0) return pairs;
    std::vector<bool> taken(old.childCount());
    const auto take = [&](std::size_t index, std::optional<std::size_t> slot) {
        if (!slot || taken[*slot]) return;
        pairs[index].slot = slot;
        taken[*slot] = true;
    };
    if (!pairs.empty() && pairs.front().draft->type() == Type::Object) {
        for (std::size_t i = 0; i < pairs.size(); ++i) take(i, old.indexOf(pairs[i].draft->origin()));
        return pairs;
    }

    std::size_t front = 0;
    std::size_t newEnd = pairs.size();
    std::size_t oldEnd = taken.size();
    const auto same = [&](std::size_t index, std::size_t slot) {
        return front < newEnd && front < oldEnd && saysTheSame(*pairs[index].draft, old.child(slot));
    };
    for (; same(front, front); ++front) take(front, front);
    for (; same(newEnd - 1, oldEnd - 1); --newEnd, --oldEnd) take(newEnd - 1, oldEnd - 1);

    // Between those, a name that stands once has moved, and whatever else is left has changed in place.
    std::map<std::string, std::optional<std::size_t>> names;
    for (std::size_t slot = front; slot < oldEnd; ++slot) {
        if (!old.child(slot).is(Type::String)) continue;
        const auto [name, isNew] = names.try_emplace(old.child(slot).text(), slot);
        if (!isNew) name->second.reset();
    }
    for (std::size_t i = front; i < newEnd; ++i) {
        if (const auto name = names.find(pairs[i].draft->text()); name != names.end()) take(i, name->second);
    }
    for (std::size_t i = front, slot = front; i < newEnd; ++i) {
        while (slot < oldEnd && taken[slot]) ++slot;
        if (!pairs[i].slot && slot < oldEnd) take(i, slot);
    }
    return pairs;
}

}  // namespace

std::size_t pairChildren(const Draft& draft, const Node& old, const PairingVisitor& visit) {
    if (const Draft::Deferred* children = draft.deferred()) {
        std::vector<bool> taken(old.childCount());
        for (std::size_t i = 0; i < children->count; ++i) {
            const Node* asRead = children->source ? children->source(i).asRead : nullptr;
            const Draft child = asRead && old.indexOf(*asRead) ? Draft::object(*asRead) : children->make(i);
            std::optional<std::size_t> slot = old.indexOf(child.origin());
            if (slot && taken[*slot]) slot.reset();
            if (slot) taken[*slot] = true;
            visit({&child, slot}, i == 0, i + 1 == children->count);
        }
        return children->count;
    }
    const std::vector<Pairing> pairs =
        draft.type() == Type::Object ? pairMembers(draft, old) : pairItems(draft, old);
    for (const Pairing& pair : pairs) visit(pair, &pair == &pairs.front(), &pair == &pairs.back());
    return pairs.size();
}

bool saysTheSame(const Draft& draft, const Node& old) {
    if (!old.is(draft.type()) || old.is(Type::Array) || old.is(Type::Object)) return false;
    if (old.is(Type::String)) return old.content() == draft.text();
    if (old.is(Type::Boolean)) return old.boolean() == (draft.number() != 0);
    return old.is(Type::Null) || old.unboundedNumber() == draft.number();
}

}  // namespace slipway::json
