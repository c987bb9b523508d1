#pragma once

#include <functional>
#include <string_view>

#include "core/submarine/model/rooms.h"
#include "core/submarine/model/submarine.h"

namespace slipway::submarine {

/// What is wrong with where a part stands.
enum class Misplacement { None, InWall, InSea, InRoom, Adrift, NoBulkhead };

Misplacement misplacementOf(Surroundings surroundings, const TileRect& rect, const RoomMap& rooms);

/// The same, for a search that has a quicker way to find a wall in an area than to look at each tile.
Misplacement misplacementOf(Surroundings surroundings, const TileRect& rect, const RoomMap& rooms,
                            const std::function<bool(const TileRect&)>& hasWall);

/// For a sentence about the part: "stands in a wall".
std::string_view predicateOf(Misplacement fault);

/// The step along which a door on that tile leads from one room to another. None where it would not.
std::optional<Tile> passageThrough(Tile tile, const RoomMap& rooms);

enum class Mounting { Sound, WrongSide, OnNoRoom };

/// Whether the walls right on the inner side of a part have a dry room behind them.
Mounting mountingOf(Mount mount, const TileRect& rect, const RoomMap& rooms);

}  // namespace slipway::submarine
