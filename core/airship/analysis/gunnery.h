#pragma once

#include <array>
#include <vector>

#include "core/airship/model/occupancy.h"
#include "core/base/job.h"
#include "core/geometry/polygon.h"

namespace slipway::airship {

/// What one gun can reach past the ship's own modules.
struct FieldOfFire {
    std::size_t module = 0;
    Polygon outline;                    ///< Starts at the muzzle.
    double openShare = 0;               ///< Of its arc, from 0 to 1, that is clear to the full range.
    std::vector<std::size_t> blockers;  ///< The modules in the way, in ascending order.
};

/// `gun` is the module of that index, or what it would be if it were changed.
FieldOfFire fieldOfFire(const Occupancy& ship, std::size_t module, const PlacedModule& gun);

/// True if `point` is within the weapon's range and arc, and the line to it passes through no other module.
bool bears(const Occupancy& ship, std::size_t module, Vec2 point);

struct Impact {
    std::size_t module;
    double reach;  ///< Tiles.
};
/// The first module but `gun` on a line, within `range`. `heading` is a unit vector.
std::optional<Impact> firstInLine(const Occupancy& ship, Vec2 start, Vec2 heading, double range,
                                  std::optional<std::size_t> gun = std::nullopt);

/// Where coverage is measured: on the bounds of the modules, grown by a few tiles.
Box coverageRingOf(const Occupancy& ship);
/// Where a ray from the ring's center leaves it.
Vec2 pointOnRing(const Box& ring, double degrees);

/// All the guns of a ship.
struct Armament {
    explicit Armament(const Occupancy& ship, const Job& job = {});

    /// The share of the ring's points, from 0 to 1, on which a gun bears.
    double coverage() const;

    /// The arcs in which none does.
    std::vector<Arc> blindSectors() const;

    std::vector<FieldOfFire> guns;  ///< In file order.
    std::array<int, 360> rose{};    ///< How many bear on the ring's point for each whole degree.
};

}  // namespace slipway::airship
