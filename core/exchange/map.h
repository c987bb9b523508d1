#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/refusal.h"
#include "core/geometry/fill.h"
#include "core/grid/grid.h"
#include "core/grid/transform.h"
#include "core/project/artwork.h"

/// A level as other editors hold it: layers of tiles and of objects. Designs go in and out through this, so
/// that no kind knows a foreign format, and no foreign format knows a kind.
namespace slipway {

struct MapProperty {
    enum class Type { Text, Boolean, Whole, Real, Json };

    std::string text;  ///< Of all but a text, as JSON spells it.
    Type type = Type::Text;

    static MapProperty of(bool value) { return {value ? "true" : "false", Type::Boolean}; }
};

using MapProperties = std::map<std::string, MapProperty, std::less<>>;

/// One sort of tile, or one color of a picture.
struct Swatch {
    std::string key;   ///< A tile's global id, or "#rrggbb".
    std::string name;  ///< What its tileset calls it. May be empty.
    Size size{1, 1};   ///< In tiles. Only an export has larger ones.
    Artwork art;       ///< Its picture in its tileset, if it has one.
    MapProperties properties;
};

struct Cell {
    Tile at;
    std::uint32_t swatch = 0;
    Orientation orientation;
    Tile part;  ///< Which tile of its swatch it shows.
};

/// What an export shows the parts or entities of one type with.
struct ItemPicture {
    std::string type;
    Box box;  ///< What it shows, in the type's own coordinates, whose origin is its corner or its center.
};

struct MapObject {
    enum class Shape { Point, Rectangle, Polygon, Polyline, Ellipse, Capsule, Text, Tile, Drawn };

    Shape shape = Shape::Point;
    std::string name;
    std::string type;  ///< Tiled calls it the class.
    /// In the map's pixels, y down, with every offset and rotation applied. Never empty. A shape that has a
    /// width and a height has the corners of its frame here, clockwise from the one that is the top left when
    /// it stands upright.
    Polygon points;
    MapProperties properties;
    bool flip = false;                   ///< Left to right, before it is turned.
    double degrees = 0;                  ///< Clockwise.
    bool isCentered = false;             ///< Of a tile: it is placed by its center.
    std::optional<std::size_t> picture;  ///< Of a tile in an export: one of the map's.
    std::shared_ptr<const Fill> fill;  ///< Of one that is Drawn, whose points are the corners of its bounds.

    static MapObject drawn(std::string name, Fill fill);

    /// Empty if it has none of that name.
    std::string property(std::string_view key) const;
    /// For a note: "ellipse".
    std::string_view noun() const;
    /// Of a rectangle, a polygon, an ellipse or a capsule. Empty for the other shapes.
    Polygon outline() const;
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
    enum class Medium { Tiled, Bitmap, Drawing };

    std::string name;
    Medium medium = Medium::Tiled;
    std::filesystem::path file;  ///< Empty if it came from a stream, or from a design.
    std::optional<Size> size;    ///< None for a map without bounds.
    Vec2 tilePixels{32, 32};
    std::vector<Swatch> swatches;
    /// Of a bitmap, which has no layers: one more than the swatch of each pixel, or 0 for an empty one.
    Grid<std::uint32_t> pixels;
    std::vector<ItemPicture> pictures;
    std::vector<Layer> layers;  ///< From the bottom up.
    MapProperties properties;
    std::vector<std::string> notes;  ///< What was left out, on the way in or out.

    /// The index of the swatch of that name, which is added if need be.
    std::uint32_t swatchNamed(const std::string& swatchName, Size tiles = {1, 1});

    /// The same for a picture.
    std::size_t pictureOf(const std::string& type, const Box& box);
    bool isPicture() const { return medium != Medium::Tiled; }
    Vec2 toPixels(Vec2 tiles) const { return {tiles.x * tilePixels.x, tiles.y * tilePixels.y}; }
    Vec2 toTiles(Vec2 pixels) const { return {pixels.x / tilePixels.x, pixels.y / tilePixels.y}; }

    MapObject rectangle(const TileRect& tiles, std::string type, std::string objectName) const;
};

}  // namespace slipway
