#include "core/airship/edit/planner.h"

#include <algorithm>
#include <limits>

namespace slipway::airship {
namespace {

/// Tiles ahead of a muzzle that stay free.
constexpr int muzzleClearance = 3;
/// How much farther a new module goes to stay out of the whole arc of one gun.
constexpr double tilesForWholeArc = 100;

}  // namespace

Planner::Planner(const AirshipStudy& study, const Occupancy& hull)
    : study_(study),
      plan_(study.plan),
      corridor_(study.ship->corridorType()),
      keptClear_(plan_.tiles().size),
      rows_(static_cast<std::size_t>(plan_.tiles().size.height)),
      columns_(static_cast<std::size_t>(plan_.tiles().size.width)) {
    for (const PlacedModule& module : plan_.modules()) {
        for (const Side side : module.clearSides()) {
            for (const Tile tile : module.beyond(side, plan_.tiles())) keptClear_[tile] = 1;
        }
        for (int step = 0; module.type && module.type->weapon && step < muzzleClearance; ++step) {
            const Tile tile = Tile::under(module.muzzle() + module.arc().center.unit() * (step + 0.5));
            if (keptClear_.contains(tile)) keptClear_[tile] = 1;
        }
    }
    for (const Tile tile : hull.bounds()) {
        if (!hull.ownerOf(tile)) continue;
        for (TileRect* line :
             {&rows_[static_cast<std::size_t>(tile.y)], &columns_[static_cast<std::size_t>(tile.x)]})
            *line = line->united(TileRect::of(tile));
    }
    for (const Tile tile : plan_.bounds()) {
        for (const Side side : allSides) {
            const Tile outside = tile + offsetOf(side);
            if (plan_.opensToward(tile, side) && takesCorridor(outside) && !isKeptClear(outside))
                doorsToNothing_.emplace_back(tile, side);
        }
    }
}

bool Planner::takesCorridor(Tile tile) const {
    const auto owner = plan_.ownerOf(tile);
    return owner ? plan_.modules()[*owner].type->isFiller() : plan_.tiles().contains(tile);
}

bool Planner::hasRoomFor(const PlacedModule& module) const {
    if (!plan_.tiles().contains(module.rect) || plan_.firstIn(module.rect)) return false;
    const auto isHemmedIn = [&](Side side) {
        return plan_.firstIn(module.beyond(side, plan_.tiles())).has_value();
    };
    return !anyTile(module.rect, [&](Tile tile) { return isKeptClear(tile); }) &&
           std::ranges::none_of(module.clearSides(), isHemmedIn);
}

double Planner::arcsTakenBy(const TileRect& area) const {
    double taken = 0;
    for (const FieldOfFire& gun : study_.armament.guns) {
        const Vec2 muzzle = gun.outline.front();
        if (distance(area.box().nearestTo(muzzle), muzzle) > plan_.modules()[gun.module].type->weapon->range)
            continue;
        const auto isCut = [&](Vec2 end) { return clip({muzzle, end}, area.box().grown(-0.01)).has_value(); };
        taken += static_cast<double>(std::ranges::count_if(gun.outline, isCut)) /
                 static_cast<double>(gun.outline.size());
    }
    return taken;
}

template <class Visit>
void Planner::forEachDocking(const ModuleType& type, const Visit& visit) const {
    for (const bool flip : {false, true}) {
        std::array<std::vector<Tile>, 4> doors;
        for (const auto& [tile, side] : PlacedModule::of(&type, {}, flip).doors())
            doors[indexOf(side)].push_back(tile);
        for (const auto& [tile, side] : doorsToNothing_) {
            for (const Tile door : doors[indexOf(opposite(side))])
                visit(PlacedModule::of(&type, tile + offsetOf(side) - door, flip), tile);
        }
    }
}

std::optional<PlacedModule> Planner::placeFor(const ModuleType& type, Vec2 near) const {
    std::optional<PlacedModule> best;
    double least = never;
    const auto consider = [&](const PlacedModule& module) {
        const double away = distance(module.center(), near);
        if (away >= least || !hasRoomFor(module)) return;
        const double cost = away + tilesForWholeArc * arcsTakenBy(module.rect);
        if (cost < least) best = module;
        least = std::min(least, cost);
    };
    if (type.moveMs && !plan_.bounds().isEmpty()) {
        forEachDocking(type, [&](const PlacedModule& module, Tile door) {
            if (study_.connections.isOnMainDeck(door)) consider(module);
        });
        return best;
    }
    for (const Tile corner : plan_.tiles()) {
        const PlacedModule module = PlacedModule::of(&type, corner);
        if (plan_.bounds().isEmpty() || plan_.touchesAny(module.rect)) consider(module);
    }
    return best;
}

bool Planner::isInside(Tile tile) const {
    return rows_[static_cast<std::size_t>(tile.y)].contains(tile) ||
           columns_[static_cast<std::size_t>(tile.x)].contains(tile);
}

void build(Airship& ship, const PlacedItem& module) {
    std::vector<std::size_t> there = ship.within(TileRect::of(module.corner)).items;
    std::erase_if(there, [&](std::size_t other) { return !ship.placed(other).type; });  // These take no room.
    if (there.empty()) return ship.items.append(module);
    if (ship.placed(there.front()).type->isFiller()) ship.items.edit(there.front()).type = module.type;
}

}  // namespace slipway::airship
