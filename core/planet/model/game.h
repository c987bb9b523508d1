#pragma once

#include "core/model/property_table.h"

namespace slipway::planet {

/// The game's numbers that belong to no class. The built-in catalog gives them.
struct Game {
    double shotSpeed = 0;         ///< u/s, on top of the ship's own.
    double shotSeconds = 0;       ///< How long a shot flies.
    double reloadSeconds = 0;     ///< Between the ship's shots.
    double sentryTurnRate = 0;    ///< Degrees a second.
    double attentionSeconds = 0;  ///< How long a sentry looks toward a noise.
    double refuelRate = 0;        ///< Seconds of thrust that the ship takes from a pod in a second.
    double doorSeconds = 0;       ///< How long a door takes to slide.
    double escapeHeight = 0;      ///< How far above the terrain and the orbs one must be carried.

    double shotRange() const { return shotSpeed * shotSeconds; }
};

PropertyTable<Game> gameTable();

}  // namespace slipway::planet
