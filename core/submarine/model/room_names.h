#pragma once

#include <string>
#include <vector>

#include "core/submarine/model/rooms.h"
#include "core/submarine/model/submarine.h"

namespace slipway::submarine {

/// For each room: what its name plate says, or else what its most costly part that names one calls it, or
/// else "Room 3". No two are alike.
std::vector<std::string> roomNamesOf(const Submarine& boat, const RoomMap& map);

/// The index of the first in that room.
std::optional<std::size_t> namePlateIn(const Submarine& boat, const RoomMap& map, Region room);

}  // namespace slipway::submarine
