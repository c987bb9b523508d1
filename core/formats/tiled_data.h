#pragma once

#include <cstdint>
#include <vector>

#include "core/grid/transform.h"
#include "core/json/node.h"

namespace slipway::tiled {

/// The `count` global ids in the `data` of a layer or a chunk, as a list, as CSV or as base64 with any of
/// Tiled's compressions. It never inflates more than they take. Throws Refusal.
std::vector<std::uint32_t> readTileIds(const json::Node& data, const json::Node& layer, std::size_t count);

/// One id, with its flags.
std::uint32_t readTileId(const json::Node& id);

// The flags in an id.
inline constexpr std::uint32_t flippedLeftRight = 0x8000'0000;
inline constexpr std::uint32_t flippedTopBottom = 0x4000'0000;
inline constexpr std::uint32_t flippedDiagonally = 0x2000'0000;
inline constexpr std::uint32_t allFlags = 0xf000'0000;

/// What the flags do to a tile.
Orientation orientationOfTile(std::uint32_t id);

}  // namespace slipway::tiled
