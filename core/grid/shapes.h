#pragma once

#include <vector>

#include "core/geometry/tile.h"

namespace slipway {

/// From `from` to `to`, in steps to any of the eight neighbors.
std::vector<Tile> lineTiles(Tile from, Tile to);

// Outlines are one tile thick and closed against steps to the four neighbors, so they hold water.
std::vector<Tile> rectangleTiles(const TileRect& bounds);
std::vector<Tile> ellipseTiles(const TileRect& bounds);
/// One of those two outlines, with all that it encloses.
std::vector<Tile> withInside(const std::vector<Tile>& outline);

/// The nearest end to `to` that makes the line from `from` level, upright or diagonal.
Tile straightened(Tile from, Tile to);

/// The corner nearest to `to` that spans a square with `from`.
Tile squared(Tile from, Tile to);

}  // namespace slipway
