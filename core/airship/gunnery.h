#pragma once

#include <array>
#include <vector>

#include "core/airship/occupancy.h"
#include "core/base/job.h"
#include "core/geometry/polygon.h"

namespace slipway::airship {

/// What one gun can reach past the ship's own modules.
struct FieldOfFire {
    std::size_t module = 0;
    Polygon outline;                    ///< Starts at the muzzle.
    double openShare = 0;               ///< Of its arc, from 0 to 1, that is clear to the full range.
    std::vector<int> openDegrees;       ///< The whole degrees that are.
    std::vector<std::size_t> blockers;  ///< The modules in the way, in ascending order.
};

/// `gun` is the module of that index, or what it would be if it were changed.
FieldOfFire fieldOfFire(const Occupancy& ship, std::size_t module, const PlacedModule& gun);

/// True if `point` is within the weapon's range and arc, and the line to it passes through no other module.
bool bears(const Occupancy& ship, std::size_t module, Vec2 point);

/// All the guns of a ship.
struct Battery {
    explicit Battery(const Occupancy& ship, const Job& job = {});

    /// The share of all directions, from 0 to 1, in which a gun has a clear shot.
    double coverage() const;

    /// The arcs in which none has.
    std::vector<Arc> blindSectors() const;

    std::vector<FieldOfFire> guns;  ///< In file order.
    std::array<int, 360> rose{};    ///< How many have a clear shot at each whole degree.
};

}  // namespace slipway::airship
