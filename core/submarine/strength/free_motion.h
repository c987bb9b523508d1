#pragma once

#include "core/submarine/model/pieces.h"
#include "core/submarine/strength/block_solver.h"

namespace slipway::submarine {

/// A piece of plating that struts hold, but not so that it cannot move.
struct Pivoting {
    std::size_t piece = 0;
    std::size_t anchor = 0;  ///< The largest piece of those that its struts lead to.
};

/// `plating` is joined by walls alone.
std::vector<Pivoting> findPivoting(const Hull& hull, const Pieces& plating);

/// How far each node shifts in `motion`, less the drift and spin of the body that it belongs to.
std::vector<Vec2> shapeOf(const Hull& hull, const NodeVector& motion);

}  // namespace slipway::submarine
