#pragma once

#include "core/planet/flight/course.h"

namespace slipway::planet {

/// The autopilot's numbers are for the built-in ship. These carry them over to one of any size and power.
struct Scale {
    explicit Scale(const Course& course)
        : length(2 * *course.ship.radius),
          seconds(std::sqrt(length * 6 / std::max(*course.ship.thrust, 1e-9))) {}

    double length;   ///< What 1 u is to the built-in ship.
    double seconds;  ///< What 1 s is to it.
    double speed = length / seconds;
};

}  // namespace slipway::planet
