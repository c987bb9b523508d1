#pragma once

#include <optional>

#include "core/base/job.h"
#include "core/submarine/strength/elastic.h"

namespace slipway::submarine {

struct Buckling {
    std::optional<double> depth;  ///< m. None if no depth buckles it.
    NodeVector mode;              ///< Of any size and sign.
};

/// The least depth at which the frame has lost its stiffness in some shape. `stiffness` is as
/// `solveElastic` left it. None if the search does not converge.
std::optional<Buckling> solveBuckling(const Frame& frame, const Elastic& elastic,
                                      const BlockSolver& stiffness, const Job& job = {});

}  // namespace slipway::submarine
