#pragma once

#include <optional>
#include <vector>

#include "core/base/job.h"
#include "core/submarine/strength/frame.h"

namespace slipway::submarine {

/// The greatest depth that a frame carries with no member past yield, and how it folds there.
struct Plastic {
    double depth = 0;            ///< m. A lower bound: `forces` carry it.
    double upperBound = 0;       ///< m, at which `mechanism` moves.
    std::vector<Triple> forces;  ///< For each member.
    NodeVector mechanism;        ///< Scaled so that the loads of 1 m of depth do unit work on it.
};

/// Reports the two bounds as they close. `roughDepth` need only be of the right order, as first yield is.
/// None if they do not close.
std::optional<Plastic> solvePlastic(const Frame& frame, BlockSolver& solver, double roughDepth,
                                    const Job& job = {});

}  // namespace slipway::submarine
