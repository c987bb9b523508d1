#include <locale>
#include <set>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/exchange/own_keys.h"
#include "core/formats/tiled.h"
#include "core/formats/tiled_data.h"
#include "core/grid/grid.h"
#include "core/json/write.h"

namespace slipway::tiled {
namespace {

using json::Draft;
using Shape = MapObject::Shape;

// In tiles. At 32 pixels each, they keep the picture within 128 MiB and within what a painter can address.
constexpr std::size_t mostSheetTiles = 1 << 15;
constexpr int longestSheetSide = 1000;

Draft draftProperties(const MapProperties& properties) {
    constexpr std::array typeNames{"string", "bool", "int", "float", "string"};
    Draft list = Draft::array();
    const auto add = [&](const std::string& name, const MapProperty& property) {
        list.push(Draft::object()
                      .set("name", name)
                      .set("type", typeNames.at(static_cast<std::size_t>(property.type)))
                      .set("value", property.type == MapProperty::Type::Json ? Draft(property.text)
                                                                             : draftOf(property)));
    };
    Draft jsonNames = Draft::array();
    for (const auto& [name, property] : properties) {
        add(name, property);
        if (property.type == MapProperty::Type::Json) jsonNames.push(name);
    }
    if (!jsonNames.isEmpty()) add(jsonListKey, propertyOf(json::nodeOf(jsonNames)));
    return list;
}

class MapWriter {
public:
    MapWriter(const Map& map, const PictureFiles& files)
        : map_(map), files_(files), size_(map.size.value_or(Size{1, 1})), sheet_(map) {}

    Draft draftMap() {
        Draft layers = Draft::arrayOf(map_.layers, [this](const Layer& layer) { return draftLayer(layer); });
        Draft tilesets = Draft::array();
        if (!map_.swatches.empty()) tilesets.push(draftTileset());
        if (!map_.pictures.empty()) tilesets.push(draftPictures());
        return Draft::object()
            .set("type", "map")
            .set("version", "1.8")
            .set("orientation", "orthogonal")
            .set("renderorder", "right-down")
            .set("infinite", false)
            .set("width", size_.width)
            .set("height", size_.height)
            .set("tilewidth", map_.tilePixels.x)
            .set("tileheight", map_.tilePixels.y)
            .set("nextlayerid", nextLayer_)
            .set("nextobjectid", nextObject_)
            .set("properties", draftProperties(map_.properties))
            .set("tilesets", std::move(tilesets))
            .set("layers", std::move(layers));
    }

private:
    std::size_t localId(Tile inSheet) const {
        return static_cast<std::size_t>(inSheet.y * sheet_.size.width + inSheet.x);
    }

    Draft draftTileset() const {
        Draft tiles = Draft::array();
        for (std::size_t i = 0; i < map_.swatches.size(); ++i) {
            for (const Tile tile : sheet_.places[i])
                tiles.push(Draft::object().set("id", localId(tile)).set("type", map_.swatches[i].name));
        }
        const Vec2 pixels = map_.toPixels(TileRect{{}, sheet_.size}.box().max);
        return Draft::object()
            .set("firstgid", 1)
            .set("name", "Slipway")
            .set("image", files_.sheet)
            .set("imagewidth", pixels.x)
            .set("imageheight", pixels.y)
            .set("tilewidth", map_.tilePixels.x)
            .set("tileheight", map_.tilePixels.y)
            .set("columns", sheet_.size.width)
            .set("tilecount", sheet_.size.area())
            .set("margin", 0)
            .set("spacing", 0)
            .set("tiles", std::move(tiles));
    }

    std::size_t firstPictureId() const { return 1 + sheet_.size.area(); }

    Draft draftPictures() const {
        Draft tiles = Draft::array();
        Size largest;
        for (std::size_t i = 0; i < map_.pictures.size(); ++i) {
            const Size pixels = pixelsOf(map_.pictures[i], map_);
            largest = {std::max(largest.width, pixels.width), std::max(largest.height, pixels.height)};
            tiles.push(Draft::object()
                           .set("id", i)
                           .set("type", map_.pictures[i].type)
                           .set("image", files_.items[i])
                           .set("imagewidth", pixels.width)
                           .set("imageheight", pixels.height));
        }
        return Draft::object()
            .set("firstgid", firstPictureId())
            .set("name", "Slipway items")
            .set("objectalignment", map_.pictures.front().box.min == Vec2() ? "topleft" : "center")
            .set("tilewidth", largest.width)
            .set("tileheight", largest.height)
            .set("columns", 0)
            .set("tilecount", map_.pictures.size())
            .set("margin", 0)
            .set("spacing", 0)
            .set("tiles", std::move(tiles));
    }

    Draft draftCells(const Layer& layer) const {
        Grid<std::size_t> ids(size_);
        for (const Cell& cell : layer.cells)
            ids[cell.at] = (1 + localId(sheet_.places[cell.swatch].corner + cell.part)) |
                           (cell.orientation.flip ? flippedLeftRight : 0);
        return Draft::arrayOf(ids.tiles(), [&](Tile tile) { return ids[tile]; });
    }

    Draft draftObject(const MapObject& object) {
        const Polygon& points = object.points;
        const bool hasFrame = object.shape == Shape::Rectangle || object.shape == Shape::Tile;
        const Vec2 position = rounded(object.isCentered ? boundsOf(points).center() : points.front(), 6);
        const Vec2 size =
            hasFrame ? rounded({sideOf(points, 0).length(), sideOf(points, 1).length()}, 6) : Vec2();
        Draft draft = Draft::object()
                          .set("id", nextObject_++)
                          .set("name", object.name)
                          .set("type", object.type)
                          .set("x", position.x)
                          .set("y", position.y)
                          .set("width", size.x)
                          .set("height", size.y)
                          .set("rotation", object.degrees)
                          .set("visible", true)
                          .setUnlessEmpty("properties", draftProperties(object.properties));
        if (object.shape == Shape::Point) return draft.set("point", true);
        if (object.picture)
            draft.set("gid", (firstPictureId() + *object.picture) | (object.flip ? flippedLeftRight : 0));
        if (hasFrame) return draft;
        return draft.set(object.shape == Shape::Polyline ? "polyline" : "polygon",
                         Draft::arrayOf(object.points, [&](Vec2 point) {
                             const Vec2 offset = rounded(point - position, 6);
                             return Draft::object().set("x", offset.x).set("y", offset.y);
                         }));
    }

    Draft draftLayer(const Layer& layer) {
        Draft draft = Draft::object()
                          .set("id", nextLayer_++)
                          .set("name", layer.name)
                          .set("type", layer.holdsTiles ? "tilelayer" : "objectgroup")
                          .set("x", 0)
                          .set("y", 0)
                          .set("opacity", 1)
                          .set("visible", true);
        if (layer.holdsTiles)
            return draft.set("width", size_.width).set("height", size_.height).set("data", draftCells(layer));
        return draft.set("draworder", "topdown")
            .set("color", "#e3b04f")
            .set("objects", Draft::arrayOf(layer.objects,
                                           [this](const MapObject& object) { return draftObject(object); }));
    }

    const Map& map_;
    const PictureFiles& files_;
    Size size_;
    Sheet sheet_;
    int nextLayer_ = 1;
    int nextObject_ = 1;
};

}  // namespace

Sheet::Sheet(const Map& map) {
    for (const Swatch& swatch : map.swatches) {
        places.push_back({{0, size.height}, swatch.size});
        size = {std::max(size.width, swatch.size.width), size.height + swatch.size.height};
        if (size.area() > mostSheetTiles || std::max(size.width, size.height) > longestSheetSide)
            throw std::runtime_error(
                "The design's types are too many or too large for the picture of one tileset.");
    }
}

PictureFiles::PictureFiles(const Map& map, const std::string& stem) : sheet(stem + ".tileset.png") {
    constexpr std::size_t longestName = 60;
    std::set<std::string> taken;
    for (const ItemPicture& picture : map.pictures) {
        // A type may be called anything, and some disks take no heed of case.
        std::string name = picture.type.substr(0, longestName);
        for (char& letter : name)
            letter = std::isalnum(letter, std::locale::classic())
                         ? std::tolower(letter, std::locale::classic())
                         : '_';
        name = freeName(name.empty() ? "_" : name,
                        [&](const std::string& other) { return taken.contains(other); });
        items.push_back(fmt::format("{}.tileset/{}.png", stem, *taken.insert(name).first));
    }
}

Size pixelsOf(const ItemPicture& picture, const Map& map) {
    constexpr double longestSide = 2048;
    const Vec2 full = map.toPixels(picture.box.size());
    const Tile pixels = Tile::under(rounded(full * std::min(1.0, longestSide / std::max(full.x, full.y)), 0));
    return {std::max(1, pixels.x), std::max(1, pixels.y)};
}

std::string writeMap(const Map& map, const PictureFiles& files) {
    return json::write(MapWriter(map, files).draftMap());
}

}  // namespace slipway::tiled
