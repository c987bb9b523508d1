#pragma once

#include <memory>
#include <string>

#include "core/base/job.h"
#include "core/submarine/model/submarine.h"

namespace slipway::submarine {

struct Reinforcement {
    std::shared_ptr<const Submarine> boat;
    double ratedDepth = 0;  ///< m. Less than was asked for if that is out of reach.
    double addedMass = 0;   ///< kg
    std::size_t addedStruts = 0;
    std::size_t changedStruts = 0;
    std::size_t changedTiles = 0;
};

/// Makes a boat rated for `depth`, or as deep as it can, with little added mass. It adds struts and changes
/// materials, so the outline stays as it is. The search is a heuristic, and always gives the same answer.
Reinforcement reinforce(const Submarine& boat, double depth, const Job& job = {});

}  // namespace slipway::submarine
