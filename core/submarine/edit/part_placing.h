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

/// Adds solid ballast, low and in balance, and tanks if need be, until the boat can hover. False if there
/// is no room for enough.
bool addBallast(Submarine& boat);

/// The same, but it first moves the pieces that are there, and removes those that are too many.
bool rebalanceBallast(Submarine& boat);

/// The parts that are there only for their weight.
std::vector<std::size_t> solidBallastOf(const Submarine& boat);

}  // namespace slipway::submarine
