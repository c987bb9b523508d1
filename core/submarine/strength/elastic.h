#pragma once

#include <vector>

#include "core/submarine/strength/frame.h"

namespace slipway::submarine {

/// How a frame answers the sea at a depth of 1 m. All of it grows in proportion to the depth.
struct Elastic {
    NodeVector motion;
    std::vector<Triple> forces;  ///< For each member.
    std::vector<double> usage;   ///< For each member: the share of its yield load that it carries.
    std::size_t weakest = 0;     ///< The member that yields first.

    double yieldDepth() const { return 1 / usage[weakest]; }
};

/// `frame` carries some load. Leaves its stiffness factorized in `solver`.
Elastic solveElastic(const Frame& frame, BlockSolver& solver);

}  // namespace slipway::submarine
