#include "core/airship/exchange/map_exchange.h"

#include <algorithm>

#include "core/airship/exchange/mod_import.h"
#include "core/airship/model/airship.h"
#include "core/airship/model/format.h"
#include "core/base/text.h"
#include "core/exchange/own_keys.h"
#include "core/exchange/tile_import.h"

namespace slipway::airship {
namespace {

/// Marks an object that is a module of its own, even on a painted one of its type.
constexpr const char* unpaintedKey = "slipwayUnpainted";

std::vector<std::string> tileTargets(const Document& design) {
    std::vector<std::string> names = static_cast<const Airship&>(design).types.names();
    std::stable_partition(names.begin(), names.end(),
                          [](const std::string& name) { return name == "structure"; });
    return names;
}

void fill(Document& design, Importer& importer) {
    auto& ship = static_cast<Airship&>(design);
    const std::vector<std::string> types = tileTargets(ship);
    TileImport tiles(importer, types);
    ship.gridSize = tiles.size();
    tiles.addItems(ship, moduleTable());

    // An object names the module that it lies on, or else adds one.
    std::map<std::pair<Tile, std::string>, std::size_t> painted;
    const bool hasObjects =
        std::ranges::any_of(importer.layers(), [](const Layer* layer) { return !layer->objects.empty(); });
    for (std::size_t i = 0; hasObjects && i < ship.items.size(); ++i)
        painted[{ship.items[i].corner, ship.items[i].type}] = i;
    for (const Layer* layer : importer.layers()) {
        for (const MapObject& object : layer->objects) {
            if (!ship.types.find(object.type)) {
                importer.leaveOut(*layer, object);
                continue;
            }
            const PlacedItem drawn = tiles.itemOf(object, ship);
            const auto under = painted.find({drawn.corner, drawn.type});
            const bool isPainted = under != painted.end() && !object.properties.contains(unpaintedKey);
            if (!isPainted) ship.items.append(drawn);
            PlacedItem& module = ship.items.edit(isPainted ? under->second : ship.items.size() - 1);
            module.id = object.name;
            MapProperties keys = object.properties;
            keys.merge(propertiesOf(moduleTable().draft(module).otherMembers()));
            module.origin = {};
            module.origin = importer.originOf(moduleTable().draft(module), keys, {"flip", unpaintedKey});
        }
    }
    tiles.noteWhatDidNotFit(ship);
}

void drain(Document& design, Map& map) {
    auto& ship = static_cast<Airship&>(design);
    Layer tiles{.name = "Modules", .holdsTiles = true};
    Layer objects{"Named modules"};
    Grid<char> taken(ship.size());
    for (std::size_t i = 0; i < ship.items.size(); ++i) {
        const PlacedItem& module = ship.items[i];
        const TileRect rect = ship.itemRect(i);
        const bool fitsLayer = ship.types.find(module.type) && ship.tiles().contains(rect) &&
                               !anyTile(rect, [&](Tile tile) { return taken[tile] != 0; });
        MapObject object = map.rectangle(rect, module.type, module.id);
        object.properties = propertiesOf(moduleTable().draft(module).otherMembers());
        if (!fitsLayer)
            object.properties.insert(
                {{"flip", MapProperty::of(module.orientation.flip)}, {unpaintedKey, MapProperty::of(true)}});
        if (!module.id.empty() || !object.properties.empty()) objects.objects.push_back(std::move(object));
        if (!fitsLayer) continue;

        const std::uint32_t swatch = map.swatchNamed(module.type, rect.size);
        const TileTransform toSwatch{rect, {0, module.orientation.flip}, {}};
        for (const Tile tile : rect) {
            taken[tile] = 1;
            tiles.cells.push_back({tile, swatch, module.orientation, toSwatch.apply(tile)});
        }
    }
    // So that they can be painted there too.
    for (const ModuleType& builtIn : ship.types.builtIn()) {
        if (const ModuleType* type = ship.types.find(builtIn.name)) map.swatchNamed(type->name, type->size);
    }
    map.size = ship.size();
    map.layers = {std::move(tiles), std::move(objects)};

    ship.items = {};
}

}  // namespace

const Exchange& exchange() {
    static constexpr Exchange ships{tileTargets, fill, drain, importMod};
    return ships;
}

}  // namespace slipway::airship
