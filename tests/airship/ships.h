#pragma once

#include <random>

#include "core/airship/analysis/study.h"
#include "core/airship/kind.h"
#include "tests/support/designs.h"

namespace slipway::airship {

using Ship = std::shared_ptr<const Airship>;

/// On a grid of 40 x 20. `more` is any other members of the root, each with a comma after it.
Ship shipOf(std::initializer_list<PlacedItem> modules, const std::string& more = {});

/// A ship with no errors. On row 10: a bridge from 10 to 12, a corridor to 16, and quarters to 19.
Ship gondola();

Ship with(const Ship& ship, std::initializer_list<PlacedItem> modules);

/// Rooms with random sizes, paces, doors, walkable tiles and guns, none overlapping, on 14 x 9 tiles.
Ship randomShip(unsigned seed);

}  // namespace slipway::airship
