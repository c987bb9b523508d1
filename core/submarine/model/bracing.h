#pragma once

#include <optional>

#include "core/submarine/model/submarine.h"

/// Where a strut can go.
namespace slipway::submarine {

/// True if it has a length, and a wall at each end. Any other strut carries nothing.
bool endsOnWalls(const Walls& walls, const Strut& strut);

/// The wall that an end at `point` snaps to, or else the tile under it.
Tile snappedToWall(const Walls& walls, Vec2 point);

/// From wall to wall through `start`, along `step`. On a wall, it starts there. It has no material yet.
std::optional<Strut> strutThrough(const Walls& walls, Tile start, Tile step);

}  // namespace slipway::submarine
