#pragma once

#include <vector>

#include "core/planet/analysis/airspace.h"

namespace slipway::planet {

/// What a door does to the ship's ways. It goes by crossings: lines through the door between two places where
/// the ship fits, with no rock between them.
struct DoorUse {
    std::size_t door = 0;
    std::optional<Segment> stillBarred;  ///< A crossing that it bars, if it opens none of those that it bars.
    std::vector<Vec2> wayRound;          ///< From one side to the other, if it bars nothing, shut or open.
};

std::vector<DoorUse> doorUsesIn(const Airspace& airspace);

}  // namespace slipway::planet
