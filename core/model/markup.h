#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/base/record_ref.h"
#include "core/geometry/affine.h"
#include "core/geometry/polygon.h"
#include "core/geometry/tile.h"
#include "core/model/origin.h"

namespace slipway {

/// Some of the things in a design. Records stay members through all edits, until they are erased.
struct Members {
    bool operator==(const Members&) const = default;
    bool isEmpty() const { return records.empty() && tiles.empty() && caves.empty(); }
    bool has(RecordRef record) const;
    bool has(Tile tile) const;
    bool meets(const Members& other) const;
    bool includes(const Members& other) const;
    void add(const Members& other);
    void remove(const Members& other);
    /// Puts the lists in order, after they were filled in another.
    void sort();
    /// Has those of its tiles and caves that are among `moved` follow them. Null stands for all.
    void follow(const Members* moved, const Affine& affine);

    std::vector<RecordRef> records;  ///< Ascending.
    std::vector<Tile> tiles;         ///< Painted ones, ascending.
    std::vector<Polygon> caves;
    std::vector<std::string> strays;  ///< What the file names and the design lacks. They are written back.
};

/// Things that are selected as one. A copy of a prefab is a group too.
struct Group {
    std::string name;
    Members members;
    std::string prefab;    ///< Its file, from the design's folder. Empty for a plain group.
    std::string revision;  ///< A checksum of that file, as it was when the copy was made.
    Affine frame;          ///< From the prefab's coordinates, counted from its anchor, to the design's.
    Origin origin;
};

struct Note {
    std::string text;
    Vec2 at;
    Origin origin;
};

/// A picture to draw over.
struct Tracing {
    std::string file;  ///< From the design's folder.
    Vec2 center;
    double width = 1;
    double opacity = 0.5;
};

/// What a designer keeps with a design to work on it. No figure and no verdict depends on it.
struct Markup {
    /// What the tools must leave alone: all that is locked or hidden.
    bool guards(RecordRef record) const { return locked.has(record) || hidden.has(record); }
    bool guards(Tile tile) const { return locked.has(tile) || hidden.has(tile); }
    Members guarded() const;
    /// `things`, with the rest of each group that one of them is in.
    Members withGroups(Members things) const;
    /// For things that are gone, and whose places others may take.
    void forget(const Members& things);
    /// For when all of the design has been moved or turned.
    void followAll(const Affine& affine);

    std::vector<Group> groups;
    Members locked;
    Members hidden;
    std::vector<Note> notes;
    std::optional<Tracing> tracing;
    std::optional<Vec2> anchor;  ///< Only a prefab has one: the point by which its copies are placed.
    bool isBlocked = false;  ///< The file has something of the user's under its key, so none can be saved.
};

}  // namespace slipway
