#include "core/document/grouping.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/document/kind.h"

namespace slipway {

namespace {

/// The two lists are in the same order.
std::vector<RecordRef> copiesOf(const Members& members, const std::vector<NamedRecord>& originals,
                                const std::vector<NamedRecord>& copies) {
    SLIPWAY_EXPECT(copies.size() == originals.size());
    std::vector<RecordRef> records;
    for (std::size_t i = 0; i < originals.size(); ++i) {
        if (members.has(originals[i].ref)) records.push_back(copies[i].ref);
    }
    std::sort(records.begin(), records.end());
    return records;
}

}  // namespace

Members presentOf(const Document& design, Members things) {
    std::erase_if(things.records, [&](RecordRef record) { return !design.find(record); });
    return things;
}

Group& addGroup(Document& design, const std::string& name, const Members& things) {
    std::vector<Group>& groups = design.markup.groups;
    for (Group& group : groups) group.members.remove(things);
    std::erase_if(groups, [&](const Group& group) {
        return group.members.strays.empty() && presentOf(design, group.members).isEmpty();
    });
    const auto isTaken = [&](const std::string& other) {
        return std::ranges::count(groups, other, &Group::name) > 0;
    };
    groups.push_back({freeName(name, isTaken, " "), things});
    return groups.back();
}

void ungroup(Document& design, const Members& things) {
    std::erase_if(design.markup.groups, [&](const Group& group) { return group.members.meets(things); });
}

void followMove(Document& design, const Members& moved, const Affine& affine) {
    for (Group& group : design.markup.groups) {
        if (!group.members.meets(moved)) continue;
        if (moved.includes(presentOf(design, group.members))) group.frame = group.frame.then(affine);
        group.members.follow(&moved, affine);
    }
    design.markup.locked.follow(&moved, affine);
    design.markup.hidden.follow(&moved, affine);
}

void keepGroupsOf(Document& piece, const Document& design, const Members& things) {
    piece.markup = {.isBlocked = design.markup.isBlocked};
    for (const Group& group : design.markup.groups) {
        if (group.members.meets(things) && things.includes(presentOf(design, group.members)))
            piece.markup.groups.push_back(group);
    }
}

void followCopies(Document& piece, const std::vector<NamedRecord>& originals) {
    for (Group& group : piece.markup.groups)
        group.members.records = copiesOf(group.members, originals, piece.things());
}

void adoptGroups(Document& design, const Document& piece, RecordRef before, Vec2 offset) {
    if (piece.markup.groups.empty() || design.markup.isBlocked) return;
    const std::vector<NamedRecord> originals = piece.things();
    std::vector<NamedRecord> copies = design.things();
    std::erase_if(copies, [&](const NamedRecord& thing) { return thing.ref < before; });

    for (const Group& original : piece.markup.groups) {
        Members members{copiesOf(original.members, originals, copies), original.members.tiles,
                        original.members.caves};
        members.follow(nullptr, Affine::moving(offset));
        Group& group = addGroup(design, original.name, members);
        group.prefab = original.prefab;
        group.revision = original.revision;
        group.frame = original.frame.then(Affine::moving(offset));
        group.origin = original.origin;
    }
}

Snapshot withoutHidden(const Snapshot& design) {
    const Members& hidden = design->markup.hidden;
    if (hidden.isEmpty()) return design;
    return edited(*design, [&](Document& shown) {
        shown.markup = {};
        design->kind().handling().erase(shown, {hidden.records, hidden.tiles});
    });
}

}  // namespace slipway
