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
    explicit MapWriter(const Map& map) : map_(map), size_(map.size.value_or(Size{1, 1})), sheet_(map) {}

    Draft draftMap(const std::string& sheetName) {
        Draft layers = Draft::arrayOf(map_.layers, [this](const Layer& layer) { return draftLayer(layer); });
        Draft tilesets = Draft::array();
        if (!map_.swatches.empty()) tilesets.push(draftTileset(sheetName));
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

    Draft draftTileset(const std::string& sheetName) const {
        Draft tiles = Draft::array();
        for (std::size_t i = 0; i < map_.swatches.size(); ++i) {
            for (const Tile tile : sheet_.places[i])
                tiles.push(Draft::object().set("id", localId(tile)).set("type", map_.swatches[i].name));
        }
        const Vec2 pixels = map_.toPixels(TileRect{{}, sheet_.size}.box().max);
        return Draft::object()
            .set("firstgid", 1)
            .set("name", "Slipway")
            .set("image", sheetName)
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

    Draft draftCells(const Layer& layer) const {
        Grid<std::size_t> ids(size_);
        for (const Cell& cell : layer.cells)
            ids[cell.at] = (1 + localId(sheet_.places[cell.swatch].corner + cell.part)) |
                           (cell.flip ? flippedLeftRight : 0);
        return Draft::arrayOf(ids.tiles(), [&](Tile tile) { return ids[tile]; });
    }

    Draft draftObject(const MapObject& object) {
        const Box bounds = boundsOf(object.points);
        const bool isRectangle = object.shape == Shape::Rectangle;
        const Vec2 position = isRectangle ? bounds.min : object.points.front();
        const Vec2 size = isRectangle ? bounds.size() : Vec2();
        Draft draft = Draft::object()
                          .set("id", nextObject_++)
                          .set("name", object.name)
                          .set("type", object.type)
                          .set("x", position.x)
                          .set("y", position.y)
                          .set("width", size.x)
                          .set("height", size.y)
                          .set("rotation", 0)
                          .set("visible", true)
                          .setUnlessEmpty("properties", draftProperties(object.properties));
        if (object.shape == Shape::Point) return draft.set("point", true);
        if (isRectangle) return draft;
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

std::string writeMap(const Map& map, const std::string& sheetName) {
    return json::write(MapWriter(map).draftMap(sheetName));
}

}  // namespace slipway::tiled
