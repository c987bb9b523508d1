#pragma once

#include <span>
#include <vector>

#include "core/geometry/vec2.h"

namespace slipway {

/// A place that a path must pass within `leeway` of.
struct Waypoint {
    Vec2 position;
    double leeway = 0;
};

/// A short line of few points from the first waypoint to the last, which passes all the others.
std::vector<Vec2> tautPath(std::span<const Waypoint> waypoints);

}  // namespace slipway
