#pragma once

#include <vector>

#include "core/grid/grid.h"
#include "core/submarine/model/walls.h"

namespace slipway::submarine {

/// What fills a place: the index of a room, or one of these two.
using Region = int;
inline constexpr Region sea = -1;
inline constexpr Region solid = -2;

inline bool isRoom(Region region) {
    return region >= 0;
}

struct Room {
    std::size_t tiles = 0;
    TileRect bounds;
    Vec2 centroid;
    Tile middle;  ///< The one of its tiles that is nearest to the centroid.
};

/// The empty tiles, flooded from neighbor to neighbor: what reaches the outside is sea, and the rest rooms.
class RoomMap {
public:
    explicit RoomMap(const Walls& walls);

    /// Sea beyond the grid.
    Region at(Tile tile) const { return regions_.valueOr(tile, sea); }
    /// The first tile from `start` on, along `step`, that is no wall.
    Tile pastWalls(Tile start, Tile step) const {
        while (at(start) == solid) start = start + step;
        return start;
    }

    TileRect tiles() const { return regions_.tiles(); }

    /// In the reading order of their first tiles.
    const std::vector<Room>& rooms() const { return rooms_; }

private:
    Grid<Region> regions_;
    std::vector<Room> rooms_;
};

/// The rooms that the sea has got into. The default is none.
class Flooding {
public:
    Flooding with(Region room) const;
    std::size_t count() const { return static_cast<std::size_t>(std::ranges::count(flooded_, true)); }

    bool isWet(Region region) const {
        return region == sea || (isRoom(region) && region < std::ssize(flooded_) && flooded_[region]);
    }

private:
    std::vector<bool> flooded_;
};

}  // namespace slipway::submarine
