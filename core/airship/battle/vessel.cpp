#include "core/airship/battle/vessel.h"

#include <algorithm>
#include <set>

#include "core/airship/analysis/totals.h"

namespace slipway::airship {
namespace {

using Sort = Incident::Sort;

constexpr double chanceToIgnite = 0.2;   // For each hit.
constexpr double chanceToSpread = 0.03;  // To each neighbor, in a second.
constexpr double fireDamagePerSecond = 4;
constexpr double burnsForMs = 40'000;
constexpr double fuseMs = 12'000;  // How long a store burns before it blows up.
constexpr int blastTiles = 2;

}  // namespace

Vessel::Vessel(const Warship& ship, Dice& dice)
    : design_(ship),
      dice_(dice),
      plan_(ship.plan),
      framework_(ship.framework),
      isBurning_(ship.combat.size()),
      fields_(ship.resources.size()) {
    for (const Combat& combat : ship.combat) hp_.push_back(combat.hp);
    for (const Warship::Store& store : ship.stores) loads_.push_back(ship.combat[store.module].capacity);
    for (const PlacedModule& module : plan_.modules())
        bridges_ += module.type && module.type->isBridge ? 1 : 0;
    const Totals totals(plan_);
    mass_ = totals.mass;
    lift_ = totals.lift;
    thrust_ = totals.thrust;
}

double Vessel::wound(std::size_t module, double damage, Sort sort, double ms) {
    if (hp_[module] <= 0) return 0;
    const double taken = std::min(damage, hp_[module]);
    hp_[module] -= taken;
    damage_ += taken;
    incidents.push_back({ms, sort, module, taken});
    if (hp_[module] <= 0) doomed_.push_back(module);
    return taken;
}

double Vessel::strike(std::size_t module, double damage, double ms) {
    const double left = damage - wound(module, damage, Sort::Struck, ms);
    if (dice_.chance(chanceToIgnite)) ignite(module, ms);
    settle(ms);
    return left;
}

void Vessel::ignite(std::size_t module, double ms) {
    if (!stands(module) || hp_[module] <= 0 || burns(module) || plan_.modules()[module].type->isFireproof)
        return;
    isBurning_[module] = true;
    fires_.push_back({module, ms});
    incidents.push_back({ms, Sort::Ignited, module});
}

void Vessel::putOut(std::size_t module) {
    if (burns(module)) std::erase_if(fires_, [&](const Fire& fire) { return fire.module == module; });
    isBurning_[module] = false;
}

void Vessel::douse(std::size_t module, double ms) {
    if (burns(module)) incidents.push_back({ms, Sort::Doused, module});
    putOut(module);
}

void Vessel::burnOneSecond(double ms) {
    for (const Fire& fire : std::vector(fires_)) {
        const bool isFuseOut =
            ms - fire.litMs >= fuseMs && design_.combat[fire.module].blast * fullness(fire.module) > 0;
        wound(fire.module, isFuseOut ? hp_[fire.module] : fireDamagePerSecond, Sort::Burnt, ms);
        for (const std::size_t neighbor : framework_.neighborsOf(fire.module)) {
            if (dice_.chance(chanceToSpread)) ignite(neighbor, ms);
        }
        if (ms - fire.litMs < burnsForMs) continue;
        incidents.push_back({ms, Sort::BurntOut, fire.module});
        putOut(fire.module);
    }
    settle(ms);
}

double Vessel::fullness(std::size_t module) const {
    const auto [first, end] = design_.storesOf(module);
    if (first == end) return 1;  // What blows up is then part of it, such as gas.
    const double capacity = design_.combat[module].capacity;
    return capacity > 0 ? std::ranges::max(std::span(loads_).subspan(first, end - first)) / capacity : 0;
}

void Vessel::settle(double ms) {
    for (std::size_t next = 0; next < doomed_.size();) {
        const std::size_t module = doomed_[next++];
        if (!stands(module)) continue;
        incidents.push_back({ms, Sort::Destroyed, module});
        blowUp(module, ms);
        for (const Framework::Piece& piece : framework_.piecesWithout(module)) {
            for (const std::size_t part : piece) {
                incidents.push_back({ms, Sort::BrokeOff, part, 0, pieces_});
                lose(part);
            }
            ++pieces_;
        }
        lose(module);
    }
    doomed_.clear();
}

void Vessel::blowUp(std::size_t module, double ms) {
    const double blast = design_.combat[module].blast * fullness(module);
    if (blast <= 0) return;
    incidents.push_back({ms, Sort::BlewUp, module, blast});
    std::set<std::size_t> reached{module};
    for (int tiles = 1; tiles <= blastTiles; ++tiles) {
        for (const Tile tile : plan_.modules()[module].rect.grown(tiles).clippedTo(plan_.tiles())) {
            const std::optional<std::size_t> other = plan_.ownerOf(tile);
            if (!other || !reached.insert(*other).second) continue;
            wound(*other, blast / tiles, Sort::Struck, ms);
            if (dice_.chance(chanceToIgnite)) ignite(*other, ms);
        }
    }
}

void Vessel::lose(std::size_t module) {
    const PlacedModule& placed = design_.plan.modules()[module];
    mass_ -= placed.type->mass;
    lift_ -= placed.type->lift;
    thrust_ -= placed.thrust();
    bridges_ -= placed.type->isBridge ? 1 : 0;
    damage_ += std::exchange(hp_[module], 0);
    putOut(module);
    framework_.remove(module);
    plan_.remove(module);
    ++losses_;
}

double* Vessel::loadsAt(Tile tile, std::size_t resource) {
    const std::optional<std::size_t> module = plan_.ownerOf(tile);
    if (!module) return nullptr;
    const auto [first, end] = design_.storesOf(*module);
    for (std::size_t store = first; store < end; ++store) {
        if (design_.stores[store].resource == resource && loads_[store] > 0) return &loads_[store];
    }
    return nullptr;
}

bool Vessel::takeLoad(Tile tile, std::size_t resource, double ms) {
    double* loads = loadsAt(tile, resource);
    if (loads && --*loads == 0) incidents.push_back({ms, Sort::RanDry, *plan_.ownerOf(tile), 0, resource});
    return loads != nullptr;
}

std::vector<Tile> Vessel::routeToStore(std::span<const Tile> starts, std::size_t resource) {
    std::optional<TravelField>& field = fields_[resource];
    const auto descend = [&] {
        const std::optional<Tile> start = field->nearestOf(starts);
        return start ? field->routeFrom(*start) : std::vector<Tile>();
    };
    if (field) {
        std::vector<Tile> route = descend();
        const auto isThere = [&](Tile tile) { return plan_.isWalkable(tile); };
        if (route.empty() || (std::ranges::all_of(route, isThere) && loadsAt(route.back(), resource)))
            return route;
    }
    std::vector<Tile> targets;
    for (std::size_t store = 0; store < loads_.size(); ++store) {
        if (design_.stores[store].resource == resource && loads_[store] > 0)
            std::ranges::copy(plan_.walkableTilesOf(design_.stores[store].module),
                              std::back_inserter(targets));
    }
    field.emplace(plan_, targets);
    return descend();
}

}  // namespace slipway::airship
