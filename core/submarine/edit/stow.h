#pragma once

#include <string>

#include "core/base/job.h"
#include "core/submarine/model/submarine.h"

namespace slipway::submarine {

struct Stowage {
    /// "moved 3 blocks, added 1 tank". Empty if nothing has changed.
    std::string changes;

    /// Where it falls short, and why, with no full stop at the end. Empty if the boat hovers level.
    std::string shortfall;

    double trim = 0;  ///< Degrees, either way.
};

/// Shifts, adds and removes as little ballast as it can until the boat hovers within a degree of level, with
/// its tanks neither nearly empty nor nearly full. A boat that could hover is never left further from level.
Stowage stow(Submarine& boat, const Job& job = {});

/// Whether it hovers within its limits on trim, with the reserve and the stability that its brief takes.
bool isWellStowed(const Submarine& boat);

}  // namespace slipway::submarine
