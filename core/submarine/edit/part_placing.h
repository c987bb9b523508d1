#pragma once

#include <optional>
#include <vector>

#include "core/submarine/model/submarine.h"

/// Edits that find places for parts by themselves.
namespace slipway::submarine {

/// Adds a part where its kind usually goes: a propeller at the stern, a hatch on top. False if none is free.
bool addPart(Submarine& boat, const std::string& type);

/// Moves a part to the nearest place that suits it. False if none is free.
bool moveToFreePlace(Submarine& boat, std::size_t part);

/// Adds tanks about the center of buoyancy until all hold `capacity` kg, or there is no more room.
void addTanks(Submarine& boat, double capacity);

/// Puts the name on a plate in the room that `tile` is in, or with none removes the plate. Throws
/// std::runtime_error if the name is taken, or there is no place for it.
void nameRoom(Submarine& boat, Tile tile, const std::string& name);

}  // namespace slipway::submarine
