#pragma once

#include <vector>

#include "core/base/job.h"
#include "core/submarine/model/hull.h"

namespace slipway::submarine {

/// The mirrorings that leave a boat's outline as it is. The first changes nothing.
std::vector<TileTransform> symmetriesOf(const Submarine& boat);

/// The sets of new struts that one bay and its mirror images can take, by growing number. They have no
/// material.
using StrutPatterns = std::vector<std::vector<Bar>>;

/// A bay is a room, as far as its struts. Each takes upright struts, and level ones, at even distances.
std::vector<StrutPatterns> strutPatternsOf(const Submarine& boat, const Hull& hull,
                                           const std::vector<TileTransform>& symmetries, const Job& job);

}  // namespace slipway::submarine
