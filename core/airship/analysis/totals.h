#pragma once

#include <optional>

#include "core/airship/model/occupancy.h"

namespace slipway::airship {

/// Sums over every module of a known type, wherever it stands.
struct Totals {
    explicit Totals(const Occupancy& ship) : Totals(ship.modules()) {}
    explicit Totals(const std::vector<PlacedModule>& modules);

    double mass = 0;
    double lift = 0;
    double thrust = 0;  ///< Toward the bow, less that of flipped modules.
    double cost = 0;
    double crew = 0;
    double berths = 0;
    std::optional<Vec2> centerOfMass;
    std::optional<Vec2> centerOfLift;

    /// How far the center of mass is ahead of the center of lift, in percent of the ship's length.
    std::optional<double> trimPercent;
};

/// For lift minus mass that was added up and taken apart again, and so may be a little off.
inline bool isShortOfLift(double spareLift) {
    return spareLift < -1e-6;
}

}  // namespace slipway::airship
