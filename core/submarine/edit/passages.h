#pragma once

#include "core/base/job.h"
#include "core/submarine/model/submarine.h"

namespace slipway::submarine {

struct Passages {
    std::size_t doors = 0;
    std::size_t ladders = 0;
    bool isEnough = false;  ///< The crew now get from every manned room, and every pump, to a hatch.
};

/// Adds few doors and ladders toward that. The doors are shut. Ballast that is in their way is stowed anew.
Passages addPassages(Submarine& boat, const Job& job = {});

}  // namespace slipway::submarine
