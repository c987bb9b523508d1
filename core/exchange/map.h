#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/refusal.h"
#include "core/geometry/polygon.h"
#include "core/grid/tile.h"

/// A level as other editors hold it: layers of tiles and of objects. Designs go in and out through this, so
/// that no kind knows a foreign format, and no foreign format knows a kind.
namespace slipway {

/// One sort of tile, or one color of a picture.
struct Swatch {
    std::string key;   ///< A tile's global id, or "#rrggbb".
    std::string name;  ///< What its tileset calls it. May be empty.
    Size size{1, 1};   ///< In tiles. Only an export has larger ones.
};

struct Cell {
    Tile at;
    std::uint32_t swatch = 0;
    bool flip = false;  ///< Left to right.
    Tile part;          ///< Which tile of its swatch it shows.
};

struct MapProperty {
    enum class Type { Text, Boolean, Whole, Real, Json };

    std::string text;  ///< Of all but a text, as JSON spells it.
    Type type = Type::Text;

    static MapProperty of(bool value) { return {value ? "true" : "false", Type::Boolean}; }
};

using MapProperties = std::map<std::string, MapProperty, std::less<>>;

struct MapObject {
    enum class Shape { Point, Rectangle, Polygon, Polyline, Ellipse, Text, Tile };

    Shape shape = Shape::Point;
    std::string name;
    std::string type;  ///< Tiled calls it the class.
    Polygon points;    ///< In the map's pixels, y down, with every offset and rotation applied. Never empty.
    MapProperties properties;

    /// Empty if it has none of that name.
    std::string property(std::string_view key) const;

    /// For a note: "ellipse".
    std::string_view noun() const;
};

struct Layer {
    std::string name;
    std::vector<std::string> groups;  ///< The names of those that it lies in.
    std::vector<Cell> cells;
    std::vector<MapObject> objects;
    bool holdsTiles = false;
    std::optional<Refusal>
        problem;  ///< Why its tiles cannot be read. It stops only an import that needs them.
    std::vector<std::string> notes;  ///< What was left out of it.
};

struct Map {
    std::string name;
    std::optional<Size> size;  ///< None for a map without bounds.
    Vec2 tilePixels{32, 32};
    std::vector<Swatch> swatches;
    std::vector<Layer> layers;  ///< From the bottom up.
    MapProperties properties;
    std::vector<std::string> notes;  ///< What was left out, on the way in or out.

    /// The index of the swatch of that name, which is added if need be.
    std::uint32_t swatchNamed(const std::string& swatchName, Size tiles = {1, 1});

    Vec2 toPixels(Vec2 tiles) const { return {tiles.x * tilePixels.x, tiles.y * tilePixels.y}; }
    Vec2 toTiles(Vec2 pixels) const { return {pixels.x / tilePixels.x, pixels.y / tilePixels.y}; }

    MapObject rectangle(const TileRect& tiles, std::string type, std::string objectName) const;
};

}  // namespace slipway
