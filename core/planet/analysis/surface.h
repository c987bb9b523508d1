#pragma once

#include "core/planet/model/level.h"

namespace slipway::planet {

/// A stretch of the surface, with the solid on its left.
struct Chain {
    std::vector<Vec2> points;
    bool isClosed = true;  ///< The last point joins the first.
};

/// All that a ship can touch of the terrain that is no door. It has no seams, and is open where the rock goes
/// on across the wrap.
std::vector<Chain> surfaceOf(const Level& level);

}  // namespace slipway::planet
