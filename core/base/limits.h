#pragma once

#include <cstddef>

namespace slipway::limits {

inline constexpr std::size_t fileBytes = std::size_t{64} << 20;
inline constexpr std::size_t nesting = 200;
inline constexpr int gridSide = 1024;
inline constexpr std::size_t vertices = 200'000;

/// Bounds every coordinate and quantity, so that sums and products of them stay finite.
inline constexpr double magnitude = 1e9;

/// Bounds a tile's coordinates, so that sums of them fit an int.
inline constexpr int tileCoordinate = 100'000'000;

}  // namespace slipway::limits
