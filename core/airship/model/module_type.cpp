#include "core/airship/model/module_type.h"

#include <algorithm>

#include "core/grid/grid_format.h"
#include "core/project/catalog.h"

namespace slipway::airship {
namespace {

using json::Draft;

/// A type of this name is a bridge unless it says otherwise.
constexpr std::string_view bridgeName = "bridge";

Weapon readWeapon(const json::Node& node) {
    const auto [x, y] = node.get("muzzle").pair();
    return {.muzzle = {x.number(), y.number()},
            .direction = node.find("direction").numberOr(0),
            .arc = node.get("arc").number({0, 360}),
            .range = node.get("range").number(json::notNegative)};
}

Draft draftWeapon(const Weapon& weapon) {
    return Draft::object()
        .set("muzzle", Draft::pair(weapon.muzzle.x, weapon.muzzle.y))
        .setUnless("direction", weapon.direction, 0)
        .set("arc", weapon.arc)
        .set("range", weapon.range);
}

Draft draftDoors(const ModuleType& type) {
    Draft doors = Draft::object();
    for (const Side side : allSides) {
        const auto& open = type.doors[indexOf(side)];
        if (open) {
            doors.set(doorKeys[indexOf(side)], Draft::arrayOf(*open));
        } else {
            doors.remove(doorKeys[indexOf(side)]);
        }
    }
    return doors;
}

}  // namespace

bool ModuleType::isSupplierOf(std::string_view resource) const {
    return std::ranges::find(supplies, resource) != supplies.end();
}

bool ModuleType::isFiller() const {
    return size == Size{1, 1} && !moveMs && !weapon && !isBridge && supplies.empty() &&
           lift + thrust + crew + berths == 0;
}

ModuleType readModuleType(const json::Node& node) {
    ModuleType type{
        .description = node.find("description").textOr(),
        .group = node.find("group").textOr(),
        .art = node.find("art").textOr(),
        .size = {readGridSide(node.get("w")), readGridSide(node.get("h"))},
        .moveMs = node.find("moveMs").optionalNumber(json::notNegative),
        .placement = node.find("placement").readEach([](const json::Node& side) {
            return allSides.at(side.choice(placementNames));
        }),
        .isBridge = node.find("bridge").booleanOr(node.key() == bridgeName),
        .supplies = node.find("supplies").texts(),
        .needs = node.find("needs").texts(),
    };
    for (const Quantity& quantity : quantities)
        type.*quantity.value = node.find(quantity.key).numberOr(0, json::notNegative);
    if (const json::Node tiles = node.find("walkable")) type.walkable = tiles.readEach(readTile);
    if (const json::Node weapon = node.find("weapon")) type.weapon = readWeapon(weapon);
    for (const Side side : allSides) {
        if (const json::Node open = node.find("doors").find(doorKeys[indexOf(side)])) {
            type.doors[indexOf(side)] =
                open.readEach([](const json::Node& at) { return at.integer(tileCoordinateRange); });
        }
    }
    return type;
}

Draft draftModuleType(const ModuleType& type) {
    Draft draft = Draft::object(type.origin)
                      .set("w", type.size.width)
                      .set("h", type.size.height)
                      .setOrRemove("moveMs", type.moveMs);
    for (const Quantity& quantity : quantities) draft.setUnless(quantity.key, type.*quantity.value, 0);
    if (type.walkable) {
        draft.set("walkable", Draft::arrayOf(*type.walkable, draftTile));
    } else {
        draft.remove("walkable");
    }
    if (type.weapon) {
        draft.set("weapon", draftWeapon(*type.weapon));
    } else {
        draft.remove("weapon");
    }
    return draft.setUnlessEmpty("doors", draftDoors(type))
        .setUnlessEmpty("placement", Draft::arrayOf(type.placement,
                                                    [](Side side) { return placementNames[indexOf(side)]; }))
        .setUnlessEmpty("supplies", Draft::arrayOf(type.supplies))
        .setUnlessEmpty("needs", Draft::arrayOf(type.needs))
        .setUnless("bridge", type.isBridge, type.name == bridgeName)
        .setUnless("art", type.art, "")
        .setUnless("group", type.group, "")
        .setUnless("description", type.description, "");
}

const std::vector<ModuleType>& builtInTypes() {
    static const auto types = readDefinitions(builtInCatalog("airship").get("types"), readModuleType);
    return types;
}

}  // namespace slipway::airship
