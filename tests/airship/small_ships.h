#pragma once

#include <memory>
#include <optional>

#include "core/airship/model/airship.h"

namespace slipway::airship {

/// A box of armor with room of that size in it, a fire point in its corner, and three loose rooms that need
/// ammo within a random time.
std::shared_ptr<const Airship> looseRooms(unsigned seed, Size room);

/// The fewest tiles of corridor and ammo store that join all its rooms and supply them in time, by trying
/// every way to fill the box. None if that takes more than `most`.
std::optional<int> fewestTilesFor(const Airship& ship, int most);

}  // namespace slipway::airship
