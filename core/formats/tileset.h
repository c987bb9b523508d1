#pragma once

#include <filesystem>
#include <unordered_map>

#include "core/exchange/map.h"
#include "core/json/node.h"

namespace slipway::tiled {

/// The custom properties of a map, a layer, a tile or an object.
MapProperties readProperties(const json::Node& owner);
/// Tiled 1.9 alone calls it "class".
std::string classOf(const json::Node& owner);

/// What a tileset says of one tile.
struct TileFacts {
    Swatch swatch;             ///< With no key.
    std::optional<Vec2> size;  ///< Pixels. None if the tileset is not known.
    Vec2 offset;               ///< Pixels, from where it would be drawn.
    bool fitsGrid = false;     ///< In a layer it is drawn at the size of the map's tiles.
    /// The point by which an object is placed, as shares of its size from its top left. None leaves that to
    /// the map.
    std::optional<Vec2> alignment;
};

class Tileset {
public:
    /// `root` may be none. Its pictures are named from `folder`. Throws Refusal.
    Tileset(json::Node root, std::filesystem::path folder);

    /// Throws Refusal.
    TileFacts tile(std::uint32_t localId) const;

private:
    Artwork regionOfSheet(std::uint32_t localId, Vec2 size) const;

    json::Node root_;
    std::filesystem::path folder_;
    std::unordered_map<std::uint32_t, json::Node> tiles_;
    std::unordered_map<std::uint32_t, json::Node> oldProperties_;
};

}  // namespace slipway::tiled
