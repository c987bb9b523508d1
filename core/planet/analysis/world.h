#pragma once

#include "core/planet/model/level.h"

/// Where a level ends, for reach and flight alike.
namespace slipway::planet {

/// The way out.
struct Sky {
    explicit Sky(const Level& level);

    /// How much higher a point must be to count as escaped.
    double climbLeft(Vec2 point) const { return height - dot(point, up); }

    Vec2 up;            ///< Against gravity.
    double gravity;     ///< u/s², against `up`.
    double height = 0;  ///< Along `up`.
};

// These hold the ship's center, and are infinite on the sides that are open.

/// The bounds that the designer has set. A flight that leaves them is lost.
Box setLimitsOf(const Level& level);
/// The same, with the terrain's sides and bottom where none is set, but for a side that the way out leads
/// through.
Box worldOf(const Level& level);

}  // namespace slipway::planet
