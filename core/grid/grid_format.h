#pragma once

#include <string_view>

#include "core/grid/grid_design.h"

/// The parts of their files that all grid designs have in common.
namespace slipway {

inline constexpr json::Range tileCoordinateRange{-limits::tileCoordinate, limits::tileCoordinate};
inline constexpr json::Range gridSideRange{1, limits::gridSide};

/// Reads the version, name, catalogs and waivers.
void readGridHeader(const json::Node& root, GridDesign& design);

/// The root's draft, with what `readGridHeader` reads.
json::Draft draftGridHeader(const GridDesign& design, std::string_view format);

/// Refuses, at `where`, a count of tiles that is past the limit.
void requireGridSide(double tiles, const json::Node& where);

/// A width or height.
int readGridSide(const json::Node& node);

/// From the keys `x` and `y`.
Tile readCorner(const json::Node& record);

/// From `[x, y]`.
Tile readTile(const json::Node& pair);
json::Draft draftTile(Tile tile);

}  // namespace slipway
