#pragma once

#include <span>
#include <vector>

#include "core/submarine/model/hull.h"

namespace slipway::submarine {

inline constexpr double seaDensity = 1025;                        ///< kg/m³
inline constexpr double gravity = 9.81;                           ///< m/s²
inline constexpr double pressurePerMeter = seaDensity * gravity;  ///< Pa for each meter of depth.
inline constexpr double deepestSea = 20'000;                      ///< m

/// N on each node, at `depth` meters: a beam takes the difference of the pressures on its two sides, along
/// its normal, and passes half to each end.
std::vector<Vec2> pressureForces(const Hull& hull, double depth, const Flooding& flooding = {});

/// The same with the nodes at `places`.
std::vector<Vec2> pressureForces(const Hull& hull, std::span<const Vec2> places, double depth,
                                 const Flooding& flooding);

struct Resultant {
    Vec2 force;         ///< N
    double torque = 0;  ///< N m about the grid's origin, clockwise on screen.
};

/// The sum of forces on the nodes. That of the sea's pressure is zero, whatever the hull.
Resultant resultantOf(const Hull& hull, std::span<const Vec2> forces);

}  // namespace slipway::submarine
