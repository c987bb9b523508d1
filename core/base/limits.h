#pragma once

#include <cstddef>

namespace slipway::limits {

inline constexpr std::size_t fileBytes = std::size_t{64} << 20;
inline constexpr std::size_t nesting = 200;
inline constexpr int gridSide = 1024;
inline constexpr std::size_t vertices = 200'000;
// Each of these takes far more memory than the few bytes that can spell it.
inline constexpr std::size_t records = 500'000;     ///< Each of components, points, entities and waivers.
inline constexpr std::size_t nodes = 1'000'000;     ///< Of all components together.
inline constexpr std::size_t definitions = 50'000;  ///< Of one sort, in one file.
inline constexpr std::size_t catalogLinks = 10'000;
inline constexpr std::size_t declaredProperties = 1000;
inline constexpr std::size_t projectStandards = 1000;  ///< Each of requirements, scripts and their rules.
inline constexpr std::size_t pictureBytes = std::size_t{16} << 20;
inline constexpr std::size_t picturePixels = std::size_t{4096} * 4096;
inline constexpr std::size_t svgElements = 100'000;  ///< With each `use` counted as what it draws.
inline constexpr std::size_t xmlTags = 2'000'000;
inline constexpr std::size_t guns = 100'000;  ///< A ship with more still opens, but is not analyzed.
// Of each ship in a duel.
inline constexpr std::size_t duelModules = 20'000;
inline constexpr std::size_t duelTiles = 65'536;
inline constexpr std::size_t duelCrew = 2000;
inline constexpr std::size_t duelResources = 100;
inline constexpr std::size_t arrangedTiles = 65'536;  ///< Within the bounds of an airship that is arranged.

/// An alert takes about a kilobyte, and a file can earn one with every few bytes.
inline constexpr std::size_t alertsOfRule = 50'000;
/// Of all the alerts of one rule. The evidence of each can lead across the whole design.
inline constexpr std::size_t evidencePoints = 2'000'000;

/// Bounds every coordinate and quantity, so that sums and products of them stay finite.
inline constexpr double magnitude = 1e9;

/// Bounds a tile's coordinates, so that sums of them fit an int.
inline constexpr int tileCoordinate = 100'000'000;

}  // namespace slipway::limits
