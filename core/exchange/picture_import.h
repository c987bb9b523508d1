#pragma once

#include "core/exchange/exchange.h"

namespace slipway {

// A bitmap or a drawing, as the sort of map that a kind takes. These throw Refusal.

/// With a tile layer for each layer.
Map sampledToTiles(const Map& picture, const ImportOptions& options);

/// With one shape for all the pixels that the options do not leave out.
Map tracedToShapes(const Map& bitmap, const ImportOptions& options);

/// Tiles or units. About the longer side of a design.
inline constexpr double usualExtent = 100;

/// What the pixels of a bitmap can become in a kind that takes no tiles.
inline const std::vector<std::string> terrainTargets{"rock"};

}  // namespace slipway
