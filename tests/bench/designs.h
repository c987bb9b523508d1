#pragma once

#include "core/airship/model/airship.h"
#include "core/planet/model/planet.h"
#include "core/submarine/model/submarine.h"

namespace slipway::airship {

/// A full grid: a corridor on every third row and twelfth column, random rooms between, and guns at the ends.
/// Its first module is a fire point on (1, 1).
std::shared_ptr<const Airship> crowdedShip(Size size);

}  // namespace slipway::airship

namespace slipway::submarine {

/// A box with pointed ends, with a bulkhead every 10 tiles and a deck every 7. 60 x 14 has 241 wall tiles,
/// and 200 x 40 about 2,000.
std::shared_ptr<const Submarine> compartmentedBoat(Size size);

}  // namespace slipway::submarine

namespace slipway::planet {

/// One rough tunnel that is closed at its far end, with a door, and a turret for each 100 vertices.
Planet tunnel(int vertices);

/// Like the maps that players of such games share: 1,500 polygons with 7,000 edges, which overlap, and of
/// which one in ten crosses itself.
Planet communityMap();

}  // namespace slipway::planet

namespace slipway::bench {

/// Of one kind: at 1 its usual size, at 10 ten times that, and at `largest` 512 x 512 or 50,000 vertices.
Snapshot designOf(std::string_view kind, int scale);
inline constexpr int largest = 100;
/// The largest, with 50,000 things spread over it whose type is not known.
Snapshot withManyAlerts(std::string_view kind);

}  // namespace slipway::bench
