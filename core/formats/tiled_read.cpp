#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/formats/tiled.h"
#include "core/formats/tiled_data.h"
#include "core/formats/tiled_object.h"
#include "core/formats/tiled_xml.h"
#include "core/grid/grid_format.h"
#include "core/json/parse.h"
#include "core/system/paths.h"

namespace slipway::tiled {
namespace {

namespace fs = std::filesystem;
using json::Node;

// A few bytes can ask for a million tiles, and a few objects for all the points and properties of a template.
constexpr std::size_t mostTilesDecoded = 64 << 20;
constexpr std::size_t mostTilesKept = 4 << 20;
constexpr std::size_t mostPoints = 10 * limits::vertices;

/// The tiles whose centers `box` covers, or else the one under its own.
TileRect tilesCoveredBy(const Box& box) {
    constexpr Vec2 overHalf{0.501, 0.501};
    const Tile first = Tile::under(box.min + overHalf);
    const Tile last = Tile::under(box.max - overHalf);
    const Tile middle = Tile::under(box.center());
    return TileRect::spanning({std::min(first.x, middle.x), std::min(first.y, middle.y)},
                              {std::max(last.x, middle.x), std::max(last.y, middle.y)});
}

class Reader {
public:
    Reader(const Node& root, fs::path folder)
        : folder_(std::move(folder)),
          orientation_(root.find("orientation").textOr("orthogonal")),
          renderOrder_(root.find("renderorder").textOr()) {
        map.tilePixels = {root.get("tilewidth").number(json::positive),
                          root.get("tileheight").number(json::positive)};
        if (!root.find("infinite").booleanOr(false)) {
            constexpr json::Range side{0, limits::tileCoordinate};
            map.size = {root.find("width").integerOr(0, side), root.find("height").integerOr(0, side)};
        }
        map.properties = readProperties(root);
        if (!isSquare())
            map.notes.push_back(
                fmt::format("The map is {}, and was read as a square grid.", quote(orientation_)));
        for (const Node& tileset : root.find("tilesets").items())
            byFirstId_[readTileId(tileset.get("firstgid"))] = &tilesetOf(tileset, folder_);
        readLayers(root.get("layers"), {}, {});
        nameLinkedObjects();
    }

    Map map;

private:
    /// A property that holds the id of an object.
    struct Link {
        std::size_t layer;
        std::size_t object;
        std::string property;
    };

    bool isSquare() const { return orientation_ == "orthogonal"; }

    /// None, with a note, if it cannot be read.
    const Node& linked(const fs::path& file, std::string_view what) {
        const auto [entry, isNew] = files_.try_emplace(tidied(file));
        try {
            if (isNew) {
                std::string bytes = readFile(file);
                const Node root = isXml(bytes) ? fromXml(XmlFile(bytes)) : json::parse(std::move(bytes));
                if (!root.is(json::Type::Object)) root.refuse("It is no JSON object.");
                entry->second = root;
            }
        } catch (const Refusal& refusal) {
            map.notes.push_back(fmt::format("The {} {} was not used. {}", what,
                                            quote(file.filename().string()), refusal.withPosition()));
        }
        return entry->second;
    }

    const Tileset& tilesetOf(const Node& reference, const fs::path& folder) {
        const fs::path file = linkedFile(folder, reference.find("source").textOr("embedded"));
        const Node root = reference.find("source") ? linked(file, "tileset") : reference;
        return tilesets_.try_emplace(root ? root.spelling().data() : nullptr, root, file.parent_path())
            .first->second;
    }

    const TileFacts& factsOf(const Tileset* tileset, std::uint32_t localId) {
        const auto [entry, isNew] = facts_.try_emplace({tileset, localId});
        TileFacts& facts = entry->second;
        if (isNew && tileset) facts = tileset->tile(localId);
        if (!facts.alignment) facts.alignment = Vec2{orientation_ == "isometric" ? 0.5 : 0, 1};
        return facts;
    }

    const TileFacts& factsOf(std::uint32_t globalId) {
        const auto above = byFirstId_.upper_bound(globalId);
        return above == byFirstId_.begin()
                   ? factsOf(nullptr, 0)
                   : factsOf(std::prev(above)->second, globalId - std::prev(above)->first);
    }

    void readLayers(const Node& list, Vec2 outerOffset, const std::vector<std::string>& groups) {
        for (const Node& node : list.items()) {
            const Vec2 offset =
                outerOffset + Vec2{node.find("offsetx").numberOr(0), node.find("offsety").numberOr(0)};
            Layer layer{node.find("name").textOr(), groups};
            const std::string type = node.get("type").text();
            if (!readProperties(node).empty())
                (type == "group" ? map.notes : layer.notes)
                    .push_back(fmt::format("Left out: the properties of the layer {}.", quote(layer.name)));
            if (type == "group") {
                layer.groups.push_back(layer.name);
                readLayers(node.find("layers"), offset, layer.groups);
                continue;
            }
            if (type == "tilelayer") {
                readTileLayer(node, offset, layer);
            } else if (type == "objectgroup") {
                for (const Node& object : node.find("objects").items()) addObject(object, offset, layer);
            } else {
                layer.notes.push_back(fmt::format(
                    "Left out: the layer {}, which holds neither tiles nor objects.", quote(layer.name)));
            }
            map.layers.push_back(std::move(layer));
        }
    }

    void readTileLayer(const Node& node, Vec2 offset, Layer& layer) {
        layer.holdsTiles = true;
        const Vec2 shift = map.toTiles(offset);
        if (shift != rounded(shift, 0))
            layer.notes.push_back(
                fmt::format("The offset of the layer {} was rounded to whole tiles.", quote(layer.name)));
        try {
            for (const Node& chunk : node.find("chunks") ? node.get("chunks").items() : std::vector{node})
                readChunk(chunk, node, shift, layer);
        } catch (const Refusal& refusal) {
            layer.cells.clear();
            layer.problem = refusal;
        }
    }

    void requireRoom(const Node& chunk) const {
        if (decoded_ <= mostTilesDecoded && kept_ <= mostTilesKept) return;
        chunk.refuse(
            fmt::format("The layers together are past the limit of {} cells, or of {} tiles in them.",
                        mostTilesDecoded, mostTilesKept),
            Refusal::Cause::Limit);
    }

    /// A tile stands on the bottom left of its cell, whatever its size.
    Box boxOfTile(const TileFacts& facts, Vec2 cell, Orientation orientation) const {
        if (!isSquare() || !facts.size) return {cell, cell + Vec2{1, 1}};
        Vec2 pixels = facts.fitsGrid ? map.tilePixels : *facts.size;
        const Vec2 offset{facts.offset.x * pixels.x / facts.size->x,
                          facts.offset.y * pixels.y / facts.size->y};
        if (orientation.quarterTurns % 2 != 0) std::swap(pixels.x, pixels.y);
        const Vec2 foot = cell + Vec2{0, 1} + map.toTiles(offset);
        return Box::around(foot, foot + map.toTiles({pixels.x, -pixels.y}));
    }

    void readChunk(const Node& chunk, const Node& layerNode, Vec2 shift, Layer& layer) {
        if (chunk.get("width").number() == 0 || chunk.get("height").number() == 0) return;
        const Tile corner{chunk.find("x").integerOr(0, tileCoordinateRange),
                          chunk.find("y").integerOr(0, tileCoordinateRange)};
        const Size size{readGridSide(chunk.get("width")), readGridSide(chunk.get("height"))};
        decoded_ += size.area();
        requireRoom(chunk);
        const std::vector<std::uint32_t> ids = readTileIds(chunk.get("data"), layerNode, size.area());
        const bool runsLeft = renderOrder_.starts_with("left");
        const bool runsUp = renderOrder_.ends_with("up");
        for (const Tile turn : TileRect{{}, size}) {
            const Tile tile{runsLeft ? size.width - 1 - turn.x : turn.x,
                            runsUp ? size.height - 1 - turn.y : turn.y};
            const std::uint32_t flagged = ids[static_cast<std::size_t>(tile.y * size.width + tile.x)];
            const std::uint32_t id = flagged & ~allFlags;
            if (id == 0) continue;
            const TileFacts& facts = factsOf(id);
            const auto [swatch, isNew] = swatches_.try_emplace(id, map.swatches.size());
            if (isNew) map.swatches.emplace_back(facts.swatch).key = std::to_string(id);
            if (map.swatches.size() > limits::definitions)
                chunk.refuse(
                    fmt::format("The map is past the limit of {} different tiles.", limits::definitions),
                    Refusal::Cause::Limit);
            const Orientation orientation = orientationOfTile(flagged);
            const TileRect covered =
                tilesCoveredBy(boxOfTile(facts, (corner + tile).corner() + shift, orientation));
            kept_ += covered.size.area();
            requireRoom(chunk);
            for (const Tile each : covered) layer.cells.push_back({each, swatch->second, orientation});
        }
    }

    /// Null for an object that is no tile.
    const TileFacts* tileOf(const Instance& instance, const Node& pattern, const fs::path& patternFile) {
        if (!instance.find("gid")) return nullptr;
        const std::uint32_t id = readTileId(instance.find("gid")) & ~allFlags;
        if (instance.own.find("gid")) return &factsOf(id);
        const Node tileset = pattern.find("tileset");
        return tileset ? &factsOf(&tilesetOf(tileset, patternFile.parent_path()),
                                  id - readTileId(tileset.get("firstgid")))
                       : &factsOf(nullptr, 0);
    }

    void addObject(const Node& node, Vec2 offset, Layer& layer) {
        const fs::path patternFile = linkedFile(folder_, node.find("template").textOr());
        const Node pattern = node.find("template") ? linked(patternFile, "template") : Node();
        const Instance instance{node, pattern.find("object")};
        const std::string id = node.find("id") ? std::string(node.get("id").spelling()) : "";
        if (node.find("template") && !instance.shaping() && !node.find("width") && !node.find("gid")) {
            layer.notes.push_back(fmt::format("Left out: {}, whose shape is in the template {}.",
                                              id.empty() ? "an object" : "the object " + id,
                                              quote(patternFile.filename().string())));
            return;
        }
        MapObject object = readObject(instance, tileOf(instance, pattern, patternFile), offset);
        if (layer.objects.size() >= limits::records)
            node.refuse(fmt::format("The layer is past the limit of {} objects.", limits::records),
                        Refusal::Cause::Limit);
        if ((points_ += object.points.size() + object.properties.size()) > mostPoints)
            node.refuse(fmt::format("The objects together are past the limit of {} points and properties.",
                                    mostPoints),
                        Refusal::Cause::Limit);
        if (!object.name.empty()) namesById_[id] = object.name;
        for (std::size_t i = 0;
             node.find("properties").is(json::Type::Array) && i < node.get("properties").childCount(); ++i) {
            const Node property = node.get("properties").child(i);
            if (property.find("type").textOr() == "object")
                links_.push_back({map.layers.size(), layer.objects.size(), property.get("name").text()});
        }
        layer.objects.push_back(std::move(object));
    }

    /// An object's name becomes its id in the design, where Tiled's number for it means nothing.
    void nameLinkedObjects() {
        for (const Link& link : links_) {
            Layer& layer = map.layers[link.layer];
            MapProperty& property = layer.objects[link.object].properties[link.property];
            if (const auto name = namesById_.find(property.text); name != namesById_.end()) {
                property = {name->second};
            } else if (property.text != "0") {
                layer.notes.push_back(
                    fmt::format("The property {} keeps the number {}, as no object with a name has it.",
                                quote(link.property), quote(property.text)));
            }
        }
    }

    fs::path folder_;
    std::string orientation_;
    std::string renderOrder_;
    std::map<fs::path, Node> files_;
    std::map<const void*, Tileset> tilesets_;  ///< By where their text lies.
    std::map<std::uint32_t, const Tileset*> byFirstId_;
    std::map<std::pair<const Tileset*, std::uint32_t>, TileFacts> facts_;
    std::unordered_map<std::uint32_t, std::uint32_t> swatches_;  ///< By global id.
    std::unordered_map<std::string, std::string> namesById_;
    std::vector<Link> links_;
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

Map readMap(const XmlFile& file, const fs::path& folder) {
    const Node root = fromXml(file);
    // The lines of refusals would be those of the JSON.
    try {
        Map map = readMap(root, folder);
        for (Layer& layer : map.layers) {
            if (layer.problem)
                layer.problem = Refusal(
                    layer.problem->cause(),
                    fmt::format("The layer {} cannot be read. {}", quote(layer.name), layer.problem->what()));
        }
        return map;
    } catch (const Refusal& refusal) {
        throw Refusal(refusal.cause(), refusal.what());
    }
}

}  // namespace slipway::tiled
