#pragma once

#include <optional>
#include <vector>

#include "core/submarine/model/rooms.h"
#include "core/submarine/model/submarine.h"

namespace slipway::submarine {

/// Where water passes between two rooms, or from the sea into one.
struct Opening {
    Region from = sea;
    Region to = 0;
    Vec2 center;
    double area = 1;  ///< m²
};

/// One for each tile. Through a thick wall, every tile must be an open door.
std::vector<Opening> openDoorsOf(const Submarine& boat, const RoomMap& map);

/// `flooding` with that room, and all that open doors lead to from it.
Flooding spreadFrom(Region room, std::span<const Opening> doors, Flooding flooding = {});

/// The room that a hole in that wall tile lets the sea into. None unless there is sea on the other side.
std::optional<Region> roomBehind(const RoomMap& map, Tile wall);

}  // namespace slipway::submarine
