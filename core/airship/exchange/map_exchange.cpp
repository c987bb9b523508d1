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

/// A module begins at the first of its tiles, and takes in the like ones that it covers. So a large one can
/// be painted whole, or marked by its top left tile alone.
void addModules(Airship& ship, Grid<TileImport::Spot> spots, Importer& importer) {
    std::vector<std::size_t> crowded;
    for (const Tile corner : spots.tiles()) {
        const TileImport::Spot spot = spots[corner];
        if (!spot.target) continue;
        ship.items.append({*spot.target, corner, {.flip = spot.flip}});
        const TileRect rect = ship.itemRect(ship.items.size() - 1).clippedTo(spots.tiles());
        for (const Tile tile : rect) {
            if (spots[tile].target == spot.target) spots[tile] = {};
        }
        if (anyTile(rect, [&](Tile tile) { return spots[tile].target != nullptr; }))
            crowded.push_back(ship.items.size() - 1);
    }
    if (crowded.empty()) return;
    importer.note(countOf(crowded.size(), "module reaches", "modules reach") +
                  " over tiles that are painted otherwise, first " + ship.describe(crowded.front()) + ".");
}

void fill(Document& design, Importer& importer) {
    auto& ship = static_cast<Airship&>(design);
    const std::vector<std::string> types = tileTargets(ship);
    const TileImport tiles(importer, types);
    ship.gridSize = tiles.spots.size();
    addModules(ship, tiles.spots, importer);

    // An object names the module that it lies on, or else adds one.
    std::map<std::pair<Tile, std::string>, std::size_t> painted;
    for (std::size_t i = 0; i < ship.items.size(); ++i)
        painted[{ship.items[i].corner, ship.items[i].type}] = i;
    for (const Layer* layer : importer.layers()) {
        for (const MapObject& object : layer->objects) {
            const auto under = painted.find({tiles.cornerOf(object), object.type});
            if (under == painted.end() && !ship.types.find(object.type)) {
                importer.leaveOut(*layer, object);
                continue;
            }

            const bool isPainted = under != painted.end() && !object.properties.contains(unpaintedKey);
            if (!isPainted)
                ship.items.append(
                    {object.type, tiles.cornerOf(object), {.flip = object.property("flip") == "true"}});
            PlacedItem& module = ship.items.edit(isPainted ? under->second : ship.items.size() - 1);
            module.id = object.name;
            module.origin = importer.originOf(moduleTable().draft(module), object, {"flip", unpaintedKey});
        }
    }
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
            tiles.cells.push_back({tile, swatch, module.orientation.flip, toSwatch.apply(tile)});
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
