#include "tests/airship/small_ships.h"

#include <fmt/format.h>

#include "core/airship/analysis/connections.h"
#include "core/airship/analysis/logistics.h"
#include "core/airship/kind.h"
#include "core/base/dice.h"
#include "core/document/load.h"
#include "core/json/parse.h"
#include "core/model/snapshot.h"

namespace slipway::airship {
namespace {

bool isServed(const Airship& ship) {
    const DeckPlan plan(ship);
    const TravelField toAmmo = plan.fieldToSuppliersOf("ammo");
    for (std::size_t module = 0; module < plan.modules().size(); ++module) {
        if (plan.modules()[module].type->needs.empty()) continue;
        const std::optional<Tile> entry = toAmmo.nearestOf(plan.walkableTilesOf(module));
        if (!entry || toAmmo.msAt(*entry) > ship.required("supplyMs")) return false;
    }
    const TravelField toWater = plan.fieldToSuppliersOf(water);
    return !anyTile(plan.tiles(), [&](Tile tile) { return plan.isWalkable(tile) && !toWater.msAt(tile); });
}

/// With just so many more tiles, on `free`, which is in reading order.
bool canBeServed(Airship& ship, std::span<const Tile> free, int tiles, bool hasStore) {
    if (tiles == 0) return hasStore && isServed(ship);
    const auto servesWith = [&](const PlacedItem& module, std::size_t next, int width) {
        ship.items.append(module);
        const bool serves = canBeServed(ship, free.subspan(next), tiles - width, hasStore || width == 2);
        ship.items.erase(ship.items.size() - 1);
        return serves;
    };
    for (std::size_t i = 0; i < free.size(); ++i) {
        if (servesWith({"corridor", free[i]}, i + 1, 1)) return true;
        if (tiles < 2 || i + 1 == free.size() || free[i + 1] != free[i] + Tile{1, 0}) continue;
        if (servesWith({"ammo_store", free[i]}, i + 2, 2) ||
            servesWith({"ammo_store", free[i], {.flip = true}}, i + 2, 2))
            return true;
    }
    return false;
}

}  // namespace

std::shared_ptr<const Airship> looseRooms(unsigned seed, Size room) {
    Dice dice(seed);
    const auto roll = [&](int count) {
        return static_cast<int>(dice.below(static_cast<std::size_t>(count)));
    };
    const Snapshot empty = readAs(
        kind(),
        json::parse(fmt::format(R"({{"format": "slipway.airship", "width": {}, "height": {}, "modules": [],
        "types": {{"cabin": {{"w": 2, "h": 1, "moveMs": 900, "needs": ["ammo"], "doors": {{"right": [], "up": [0], "down": [0]}}}}}},
        "requirements": {{"supplyMs": {}}}}})",
                                room.width + 2, room.height + 2, 1500 + 300 * roll(6))));
    return edited(static_cast<const Airship&>(*empty), [&](Airship& ship) {
        const TileRect inside{{1, 1}, room};
        for (const Tile tile : ship.tiles()) {
            if (!inside.contains(tile)) ship.items.append({"armor", tile});
        }
        ship.items.append({"fire_point", inside.corner});
        for (int cabins = 0; cabins < 3;) {
            const PlacedItem cabin{"cabin",
                                   inside.corner + Tile{roll(room.width - 1), roll(room.height)},
                                   {.flip = roll(2) == 0}};
            if (!ship.within(ship.rectOf(cabin)).isEmpty()) continue;
            ship.items.append(cabin);
            ++cabins;
        }
    });
}

std::optional<int> fewestTilesFor(const Airship& ship, int most) {
    const Occupancy occupancy(ship);
    std::vector<Tile> free;
    for (const Tile tile : ship.tiles()) {
        if (!occupancy.ownerOf(tile)) free.push_back(tile);
    }
    Airship trial = ship;
    for (int tiles = 0; tiles <= most; ++tiles) {
        if (canBeServed(trial, free, tiles, false)) return tiles;
    }
    return std::nullopt;
}

}  // namespace slipway::airship
