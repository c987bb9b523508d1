#include "core/airship/exchange/bake.h"

#include <numeric>

#include "core/airship/analysis/study.h"

namespace slipway::airship {
namespace {

using json::Draft;

/// With the tiles, the doors and the numbers that its file may leave to be understood.
ModuleType spelledOut(ModuleType type) {
    std::vector<Tile> walkable;
    PlacedModule::of(&type, {}).forEachWalkableTile([&](Tile tile) { walkable.push_back(tile); });
    type.walkable = std::move(walkable);
    const Combat combat = combatOf(type);
    type.stated = {combat.hp, combat.damage, combat.reloadMs, combat.capacity, combat.blast};
    for (const Side side : allSides) {
        std::optional<std::vector<int>>& doors = type.doors[indexOf(side)];
        if (doors) continue;
        doors.emplace(isHorizontal(side) ? type.size.height : type.size.width);
        std::iota(doors->begin(), doors->end(), 0);
    }
    return type;
}

Draft bakeDoors(const DeckPlan& plan, std::size_t index) {
    Draft doors = Draft::array();
    for (const auto& [tile, side] : plan.modules()[index].doors()) {
        if (plan.ownerOf(tile) == index)
            doors.push(Draft::array({tile.x, tile.y, sideNames.at(indexOf(side))}));
    }
    return doors;
}

Draft bakeWeapon(const PlacedModule& module) {
    if (!module.type || !module.type->weapon) return {};
    return Draft::object()
        .set("muzzle", Baker::point(module.muzzle()))
        .set("direction", module.arc().center.degrees())
        .set("arc", module.arc().width)
        .set("range", module.type->weapon->range);
}

script::Records bakeModules(const Airship& ship, const DeckPlan& plan, const Baker& baker) {
    constexpr bool onDemand = true;
    using Index = std::size_t;
    return {ship.items.size(),
            {{"id", [&](Index i) { return ship.elementOf(i); }, onDemand},
             {"type", [&](Index i) { return ship.typeOfItem(i); }},
             {"x", [&](Index i) { return plan.modules()[i].rect.corner.x; }},
             {"y", [&](Index i) { return plan.modules()[i].rect.corner.y; }},
             {"w", [&](Index i) { return plan.modules()[i].rect.size.width; }},
             {"h", [&](Index i) { return plan.modules()[i].rect.size.height; }},
             {"flip", [&](Index i) { return plan.modules()[i].flip; }},
             {"walkable", [&](Index i) { return Draft::arrayOf(plan.walkableTilesOf(i), Baker::tile); },
              onDemand},
             {"doors", [&](Index i) { return bakeDoors(plan, i); }, onDemand},
             {"weapon", [&](Index i) { return bakeWeapon(plan.modules()[i]); }},
             {"properties", [&](Index i) { return baker.propertiesOfItem(i); }, onDemand}}};
}

Draft bakeField(const DeckPlan& plan, const std::string& resource) {
    const auto field = std::make_shared<const TravelField>(plan.fieldToSuppliersOf(resource));
    return Baker::rows(plan.tiles().size, [field](Tile tile) { return Draft(field->msAt(tile)); });
}

Draft bakeTypes(const Airship& ship, const Baker& baker) {
    constexpr std::size_t leastBytesOfTile = 24;  // In its type, and in a module.
    Draft types = Draft::dictionary();
    std::size_t typeTiles = 0;
    for (const std::string& name : ship.typesInUse()) {
        const ModuleType* type = ship.types.find(name);
        if (!type) continue;
        Baker::requireRoomFor(typeTiles += type->size.area(), leastBytesOfTile);
        types.set(name, baker.definition(moduleTypes(), moduleTypeTable(), spelledOut(*type)));
    }
    return types;
}

Draft bakeFields(const AirshipStudy& study) {
    std::set<std::string> resources{std::string(water)};
    for (const std::string& name : study.ship->typesInUse()) {
        const ModuleType* type = study.ship->types.find(name);
        if (!type) continue;
        resources.insert(type->supplies.begin(), type->supplies.end());
        resources.insert(type->needs.begin(), type->needs.end());
    }
    Baker::requireRoomFor(resources.size() * study.ship->size().area(), std::string_view("null, ").size());

    Draft fields = Draft::dictionary();
    for (const std::string& resource : resources) fields.set(resource, bakeField(study.plan, resource));
    return fields;
}

}  // namespace

void bake(const Study& anyStudy, const Baker& baker, script::LazyObject& root) {
    const auto& study = static_cast<const AirshipStudy&>(anyStudy);
    const Airship& ship = *study.ship;
    constexpr std::size_t leastModuleBytes = 120;
    Baker::requireRoomFor(ship.items.size(), leastModuleBytes);

    root.insert(root.end(), {{"width", [&] { return ship.size().width; }},
                             {"height", [&] { return ship.size().height; }},
                             {"types", [&] { return bakeTypes(ship, baker); }},
                             {"modules", bakeModules(ship, study.plan, baker)},
                             {"fields", [&] { return bakeFields(study); }}});
}

}  // namespace slipway::airship
