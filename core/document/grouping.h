#pragma once

#include <span>

#include "core/document/document.h"

namespace slipway {

/// The edits of a kind that shared code needs for groups and prefabs.
struct Handling {
    void (*erase)(Document& design, const Members& things);
    /// A prefab of the things. `frame` says where its anchor is in the design, and how it is turned there.
    Snapshot (*extract)(const Document& design, const Members& things, const Affine& frame);
    /// Puts `piece`, which is one group, in place of the things, so that the group gets that frame.
    void (*replace)(Document& design, const Members& things, const Document& piece, const Affine& frame);
    /// Gives items another type. Each keeps its anchor: the ground that it stands on, or the side that it is
    /// fixed by.
    void (*retype)(Document& design, std::span<const std::size_t> items, const std::string& type);
    Box (*boundsOf)(const Document& design, const Members& things);
    Members (*everything)(const Document& design);
    /// With all that cannot be parted from them.
    Members (*wholeOf)(const Document& design,
                       const Members& things) = [](const Document&, const Members& things) { return things; };
};

/// Without the records that are gone.
Members presentOf(const Document& design, Members things);

/// Makes a group, under a name that is free. The things leave the groups that they were in.
Group& addGroup(Document& design, const std::string& name, const Members& things);
/// Dissolves each group that has one of the things.
void ungroup(Document& design, const Members& things);
/// Has the markup follow some things that were moved or turned. A group's frame does if all of it has.
void followMove(Document& design, const Members& moved, const Affine& affine);

/// For a piece that is copied out of a design: all that it keeps of the markup is the groups that it has
/// whole.
void keepGroupsOf(Document& piece, const Document& design, const Members& things);
/// For a piece whose things are new records: its groups get those in place of the `originals`.
void followCopies(Document& piece, const std::vector<NamedRecord>& originals);
/// Gives a design the groups of a piece, all of whose things it has just got as records newer than `before`.
void adoptGroups(Document& design, const Document& piece, RecordRef before, Vec2 offset);

/// It is `design` itself if nothing is hidden.
Snapshot withoutHidden(const Snapshot& design);

}  // namespace slipway
