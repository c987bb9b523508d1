#include "core/submarine/exchange/map_exchange.h"

#include <algorithm>

#include "core/exchange/own_keys.h"
#include "core/exchange/tile_import.h"
#include "core/submarine/model/format.h"
#include "core/submarine/model/submarine.h"

namespace slipway::submarine {
namespace {

const std::string strutType = "strut";

std::vector<std::string> tileTargets(const Document& design) {
    const auto& boat = static_cast<const Submarine&>(design);
    std::vector<std::string> names = boat.materials.names();
    std::stable_partition(names.begin(), names.end(), [&](const std::string& name) {
        return !boat.legend.empty() && name == boat.legend.front().material;
    });
    return names;
}

Orientation orientationOf(const MapObject& object) {
    constexpr std::array<std::string_view, 4> turns{"0", "90", "180", "270"};
    const auto quarters = std::ranges::find(turns, object.property("rotation")) - turns.begin();
    return {static_cast<int>(quarters % 4), object.property("flip") == "true"};
}

/// Returns false if the object is neither a strut nor a part.
bool addObject(Submarine& boat, const MapObject& object, const TileImport& tiles, Importer& importer) {
    if (object.shape == MapObject::Shape::Polyline && object.type == strutType) {
        const std::string material = object.property("material");
        for (std::size_t i = 1; i < object.points.size(); ++i) {
            Strut strut{tiles.tileAt(object.points[i - 1]), tiles.tileAt(object.points[i]),
                        material.empty() ? boat.game->standInMaterial : material};
            strut.origin = importer.originOf(strutTable().draft(strut), object, {"material"});
            boat.struts.append(std::move(strut));
        }
        return true;
    }
    if (!boat.types.find(object.type)) return false;
    PlacedItem part{object.type, tiles.cornerOf(object), orientationOf(object), object.name};
    part.isOpen = object.property("open") == "true";
    const json::Draft record = partTable().draft(part);
    const bool saysIfOpen = part.isOpen || object.property("open") == "false";
    part.origin = saysIfOpen ? importer.originOf(record, object, {"rotation", "flip", "open"})
                             : importer.originOf(record, object, {"rotation", "flip"});
    boat.items.append(std::move(part));
    return true;
}

void fill(Document& design, Importer& importer) {
    auto& boat = static_cast<Submarine&>(design);
    const std::vector<std::string> materials = tileTargets(boat);
    const TileImport tiles(importer, materials);
    boat.walls = boat.walls.cleared(tiles.spots.size());
    std::map<std::string_view, std::vector<Tile>> walls;
    for (const Tile tile : tiles.spots.tiles()) {
        if (const std::string* material = tiles.spots[tile].target) walls[*material].push_back(tile);
    }
    for (const auto& [material, painted] : walls) boat.paint(painted, std::string(material));
    for (const Layer* layer : importer.layers()) {
        for (const MapObject& object : layer->objects) {
            if (!addObject(boat, object, tiles, importer)) importer.leaveOut(*layer, object);
        }
    }
}

void drain(Document& design, Map& map) {
    auto& boat = static_cast<Submarine&>(design);
    Layer walls{.name = "Walls", .holdsTiles = true};
    for (const Tile tile : boat.walls.all())
        walls.cells.push_back({tile, map.swatchNamed(boat.materialAt(tile).name)});
    for (const std::string& material : boat.materials.names()) map.swatchNamed(material);
    Layer struts{"Struts"};
    for (const Strut& strut : boat.struts) {
        struts.objects.push_back({MapObject::Shape::Polyline,
                                  "",
                                  strutType,
                                  {map.toPixels(strut.from.center()), map.toPixels(strut.to.center())},
                                  propertiesOf(strutTable().draft(strut).otherMembers())});
        struts.objects.back().properties["material"] = {strut.material};
    }
    Layer parts{"Parts"};
    for (const PlacedItem& part : boat.items) {
        parts.objects.push_back(map.rectangle(boat.rectOf(part), part.type, part.id));
        MapProperties& properties = parts.objects.back().properties =
            propertiesOf(partTable().draft(part).otherMembers());
        properties["rotation"] = {std::to_string(90 * part.orientation.quarterTurns),
                                  MapProperty::Type::Whole};
        properties["flip"] = MapProperty::of(part.orientation.flip);
        if (part.isOpen || part.origin.find("open").is(json::Type::Boolean))
            properties["open"] = MapProperty::of(part.isOpen);
    }
    map.size = {std::max(1, boat.size().width), std::max(1, boat.size().height)};
    map.layers = {std::move(walls), std::move(struts), std::move(parts)};

    boat.walls = {};
    boat.struts = {};
    boat.items = {};
}

}  // namespace

const Exchange& exchange() {
    static constexpr Exchange hulls{tileTargets, fill, drain};
    return hulls;
}

}  // namespace slipway::submarine
