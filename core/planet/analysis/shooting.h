#pragma once

#include <vector>

#include "core/planet/model/level.h"

/// What it takes to hit an entity, for reach and flight alike. A switch is thrown by a hit.
namespace slipway::planet {

/// From the center of a ship at rest, whose shots start at its rim.
inline double shotRange(const Level& level, const Settings& ship) {
    return *ship.radius + level.planet.game->shotRange();
}

/// The disc that a shot must touch.
struct Target {
    /// The entity stands somewhere.
    static Target of(const Level& level, std::size_t entity);

    bool isHitBy(const Segment& shot) const { return shot.distanceTo(center) <= radius; }
    /// Its center, and then points just inside its rim.
    std::vector<Vec2> aimPoints() const;

    std::size_t entity;
    Vec2 center;
    double radius;
};

}  // namespace slipway::planet
