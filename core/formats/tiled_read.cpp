#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/exchange/own_keys.h"
#include "core/formats/tiled.h"
#include "core/formats/tiled_data.h"
#include "core/formats/tiled_xml.h"
#include "core/geometry/affine.h"
#include "core/grid/grid_format.h"
#include "core/json/parse.h"
#include "core/json/write.h"

namespace slipway::tiled {
namespace {

namespace fs = std::filesystem;
using json::Node;
using Shape = MapObject::Shape;

// A few bytes can ask for a million tiles, and a few objects for all the points of a template.
constexpr std::size_t mostTilesDecoded = 64 << 20;
constexpr std::size_t mostTilesKept = 4 << 20;
constexpr std::size_t mostPoints = 10 * limits::vertices;

MapProperties readProperties(const Node& owner) {
    const Node list = owner.find("properties");
    if (list.is(json::Type::Object)) return propertiesOf(list.members());  // Before Tiled 1.2.
    MapProperties properties;
    for (const Node& property : list.items())
        properties[property.get("name").text()] = propertyOf(property.get("value"));
    if (const auto names = properties.extract(jsonListKey)) {
        const Node listed = json::nodeOf(draftOf({names.mapped().text, MapProperty::Type::Json}));
        for (std::size_t i = 0; i < listed.childCount(); ++i) {
            const auto found = listed.child(i).is(json::Type::String)
                                   ? properties.find(listed.child(i).content())
                                   : properties.end();
            if (found != properties.end() && found->second.type == MapProperty::Type::Text)
                found->second.type = MapProperty::Type::Json;
        }
    }
    return properties;
}

/// Tiled 1.9 alone calls it "class".
std::string typeOf(const Node& node) {
    return node.find("class").textOr(node.find("type").textOr());
}

/// What each tile of a tileset is called, by its local id.
using TileNames = std::unordered_map<std::uint32_t, std::string>;

TileNames tileNamesOf(const Node& tileset) {
    TileNames names;
    if (!tileset.find("tiles").is(json::Type::Array)) return names;
    for (const Node& tile : tileset.get("tiles").items()) {
        std::string& name = names[readTileId(tile.get("id"))] = typeOf(tile);
        for (const auto& [key, value] : readProperties(tile)) {
            if (key == "material" || key == "module") name = value.text;
        }
    }
    return names;
}

/// An object over its template.
struct Instance {
    Node own;
    Node inherited;

    Node find(std::string_view key) const { return own.find(key) ? own.find(key) : inherited.find(key); }
    bool has(std::string_view flag) const {
        return find(flag).is(json::Type::Object) || find(flag).booleanOr(false);
    }
};

/// Its points are from the object's position, and not yet rotated.
MapObject shapeOf(const Instance& object) {
    const auto readPoint = [](const Node& point) {
        return Vec2{point.get("x").number(), point.get("y").number()};
    };
    for (const auto& [key, shape] : {std::pair("polygon", Shape::Polygon), {"polyline", Shape::Polyline}}) {
        if (object.find(key).childCount() > 0)
            return {.shape = shape, .points = object.find(key).readEach(readPoint)};
    }
    const Vec2 size{object.find("width").numberOr(0), object.find("height").numberOr(0)};
    if (object.find("gid"))
        return {.shape = Shape::Tile, .points = cornersOf(Box::around({}, {size.x, -size.y}))};
    const Shape shape = object.has("ellipse") ? Shape::Ellipse
                        : object.has("text")  ? Shape::Text
                                              : Shape::Rectangle;
    if (object.has("point") || (shape == Shape::Rectangle && size == Vec2())) return {.points = {Vec2()}};
    return {.shape = shape, .points = cornersOf(Box::around({}, size))};
}

class Reader {
public:
    Reader(const Node& root, fs::path folder) : folder_(std::move(folder)) {
        map.tilePixels = {root.get("tilewidth").number(json::positive),
                          root.get("tileheight").number(json::positive)};
        if (!root.find("infinite").booleanOr(false)) {
            constexpr json::Range side{0, limits::tileCoordinate};
            map.size = {root.find("width").integerOr(0, side), root.find("height").integerOr(0, side)};
        }
        map.properties = readProperties(root);
        if (const std::string orientation = root.find("orientation").textOr("orthogonal");
            orientation != "orthogonal")
            map.notes.push_back(
                fmt::format("The map is {}, and was read as a square grid.", quote(orientation)));
        for (const Node& tileset : root.find("tilesets").items())
            tilesets_[readTileId(tileset.get("firstgid"))] = tileNamesIn(tileset, folder_);
        readLayers(root.get("layers"), {}, {});
    }

    Map map;

private:
    /// None, with a note, if it cannot be read.
    const Node& linked(const fs::path& file, std::string_view what) {
        const auto [entry, isNew] = files_.try_emplace(file.lexically_normal());
        try {
            if (isNew) {
                const bool isXml =
                    file.extension() == ".tsx" || file.extension() == ".tx" || file.extension() == ".xml";
                const Node root = isXml ? fromXml(readFile(file)) : json::parse(readFile(file));
                if (!root.is(json::Type::Object)) root.refuse("It is no JSON object.");
                entry->second = root;
            }
        } catch (const Refusal& refusal) {
            map.notes.push_back(fmt::format("The {} {} was not used. {}", what,
                                            quote(file.filename().string()), refusal.withPosition()));
        }
        return entry->second;
    }

    const TileNames* tileNamesIn(const Node& reference, const fs::path& folder) {
        const Node tileset =
            reference.find("source") ? linked(folder / reference.get("source").text(), "tileset") : reference;
        const auto [entry, isNew] = names_.try_emplace(tileset ? tileset.spelling().data() : nullptr);
        if (isNew) entry->second = tileNamesOf(tileset);
        return &entry->second;
    }

    static std::string nameIn(const TileNames& names, std::uint32_t localId) {
        return names.contains(localId) ? names.at(localId) : "";
    }

    std::string nameOfTile(std::uint32_t id) const {
        const auto above = tilesets_.upper_bound(id);
        return above == tilesets_.begin() ? ""
                                          : nameIn(*std::prev(above)->second, id - std::prev(above)->first);
    }

    void readLayers(const Node& list, Vec2 outerOffset, const std::vector<std::string>& groups) {
        for (const Node& node : list.items()) {
            const Vec2 offset =
                outerOffset + Vec2{node.find("offsetx").numberOr(0), node.find("offsety").numberOr(0)};
            Layer layer{node.find("name").textOr(), groups};
            const std::string type = node.get("type").text();
            if (type == "group") {
                layer.groups.push_back(layer.name);
                readLayers(node.find("layers"), offset, layer.groups);
                continue;
            }
            if (type == "tilelayer") {
                readTileLayer(node, offset, layer);
            } else if (type == "objectgroup") {
                for (const Node& object : node.find("objects").items()) readObject(object, offset, layer);
            } else {
                layer.notes.push_back(fmt::format(
                    "Left out: the layer {}, which holds neither tiles nor objects.", quote(layer.name)));
            }
            map.layers.push_back(std::move(layer));
        }
    }

    void readTileLayer(const Node& node, Vec2 offset, Layer& layer) {
        layer.holdsTiles = true;
        const Tile shift = Tile::under(map.toTiles(offset) + Vec2{0.5, 0.5});
        if (map.toPixels(shift.corner()) != offset)
            layer.notes.push_back(
                fmt::format("The offset of the layer {} was rounded to whole tiles.", quote(layer.name)));
        try {
            for (const Node& chunk : node.find("chunks") ? node.get("chunks").items() : std::vector{node})
                readChunk(chunk, node.find("compression"), shift, layer);
        } catch (const Refusal& refusal) {
            layer.cells.clear();
            layer.problem = refusal;
        }
    }

    void readChunk(const Node& chunk, const Node& compression, Tile shift, Layer& layer) {
        if (chunk.get("width").number() == 0 || chunk.get("height").number() == 0) return;
        const Tile corner{chunk.find("x").integerOr(0, tileCoordinateRange),
                          chunk.find("y").integerOr(0, tileCoordinateRange)};
        const TileRect area{corner + shift,
                            {readGridSide(chunk.get("width")), readGridSide(chunk.get("height"))}};
        decoded_ += area.size.area();
        if (decoded_ > mostTilesDecoded || kept_ > mostTilesKept) {
            chunk.refuse(
                fmt::format("The layers together are past the limit of {} cells, or of {} tiles in them.",
                            mostTilesDecoded, mostTilesKept),
                Refusal::Cause::Limit);
        }
        const std::vector<std::uint32_t> ids = readTileIds(chunk.get("data"), compression, area.size.area());
        auto next = ids.begin();
        for (const Tile tile : area) {
            const bool flip = (*next & flippedLeftRight) != 0;
            const std::uint32_t id = *next++ & ~allFlags;
            if (id == 0) continue;
            const auto [swatch, isNew] = swatches_.try_emplace(id, map.swatches.size());
            if (isNew) map.swatches.push_back({std::to_string(id), nameOfTile(id)});
            layer.cells.push_back({tile, swatch->second, flip});
            ++kept_;
        }
    }

    /// A tile object has its tile's class, unless it has one of its own.
    std::string typeOfTileObject(const Instance& object, const Node& pattern, const fs::path& patternFile) {
        if (object.own.find("gid")) return nameOfTile(readTileId(object.own.get("gid")) & ~allFlags);
        const Node tileset = pattern.find("tileset");
        if (!tileset) return "";
        return nameIn(*tileNamesIn(tileset, patternFile.parent_path()),
                      (readTileId(object.find("gid")) & ~allFlags) - readTileId(tileset.get("firstgid")));
    }

    void readObject(const Node& node, Vec2 offset, Layer& layer) {
        const fs::path patternFile = folder_ / node.find("template").textOr();
        const Node pattern = node.find("template") ? linked(patternFile, "template") : Node();
        const Instance instance{node, pattern.find("object")};
        if (node.find("template") && !instance.inherited && !node.find("polygon") && !node.find("width")) {
            layer.notes.push_back(fmt::format(
                "Left out: the object on line {}, whose shape is in its template.", node.position().line));
            return;
        }
        MapObject object = shapeOf(instance);
        if ((points_ += object.points.size()) > mostPoints)
            node.refuse(fmt::format("The objects together are past the limit of {} points.", mostPoints),
                        Refusal::Cause::Limit);
        const Vec2 position = offset + Vec2{node.find("x").numberOr(0), node.find("y").numberOr(0)};
        const Affine turn = Affine::turning(instance.find("rotation").numberOr(0), {});
        for (Vec2& point : object.points) point = position + turn.ofVector(point);
        object.name = instance.find("name").textOr();
        object.type = typeOf(node).empty() ? typeOf(instance.inherited) : typeOf(node);
        if (object.type.empty() && object.shape == Shape::Tile)
            object.type = typeOfTileObject(instance, pattern, patternFile);
        object.properties = readProperties(node);
        object.properties.merge(readProperties(instance.inherited));
        layer.objects.push_back(std::move(object));
    }

    fs::path folder_;
    std::map<fs::path, Node> files_;
    std::map<const void*, TileNames> names_;                     ///< By where the tileset's text lies.
    std::map<std::uint32_t, const TileNames*> tilesets_;         ///< By their first global ids.
    std::unordered_map<std::uint32_t, std::uint32_t> swatches_;  ///< By global id.
    std::size_t decoded_ = 0;
    std::size_t kept_ = 0;
    std::size_t points_ = 0;
};

}  // namespace

Map readMap(const Node& root, const fs::path& folder) {
    if (!root.is(json::Type::Object) || !root.find("layers"))
        root.refuse("This JSON is not a Tiled map: it has no \"layers\".");
    return Reader(root, folder).map;
}

Map loadMap(const fs::path& file) {
    if (file.extension() == ".tmx")
        throw Refusal(Refusal::Cause::Syntax,
                      "This is Tiled's XML format. In Tiled, save the map as JSON (.tmj).");
    Map map = readMap(json::parse(readInput(file)), folderOf(file));
    map.name = file.stem().string();
    return map;
}

}  // namespace slipway::tiled
