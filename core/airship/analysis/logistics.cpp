#include "core/airship/analysis/logistics.h"

#include <limits>
#include <map>

namespace slipway::airship {

Logistics::Logistics(const DeckPlan& plan, const Job& job)
    : traffic_(plan.tiles().size), toWater_(plan.fieldToSuppliersOf(water)) {
    findSupplies(plan, job);
    findCrewTraffic(plan);
    const auto slowness = [&](Tile tile) {
        return fireMs(tile).value_or(std::numeric_limits<double>::infinity());
    };
    for (const Tile tile : plan.bounds()) {
        if (plan.isWalkable(tile) && (!worstForFire_ || slowness(tile) > slowness(*worstForFire_)))
            worstForFire_ = tile;
    }
}

void Logistics::addTraffic(std::span<const Tile> route, double load) {
    for (const Tile tile : route) mostTraffic_ = std::max(mostTraffic_, traffic_[tile] += load);
}

void Logistics::findSupplies(const DeckPlan& plan, const Job& job) {
    std::map<std::string_view, std::vector<std::size_t>> byResource;
    for (std::size_t module = 0; module < plan.modules().size(); ++module) {
        const ModuleType* type = plan.modules()[module].type;
        if (!type) continue;
        for (const std::string& resource : type->needs) {
            std::vector<std::size_t>& wanted = byResource[resource];
            if (!wanted.empty() && supplies_[wanted.back()].module == module) continue;  // Listed twice.
            wanted.push_back(supplies_.size());
            supplies_.push_back({module, resource});
        }
    }
    for (const auto& [resource, wanted] : byResource) {
        job.throwIfCancelled();
        const TravelField field = plan.fieldToSuppliersOf(resource);
        for (const std::size_t index : wanted) {
            Supply& supply = supplies_[index];
            const auto entry = field.nearestOf(plan.walkableTilesOf(supply.module));
            if (!entry) continue;
            const std::vector<Tile> route = field.routeFrom(*entry);
            supply.ms = field.msAt(*entry);
            supply.route = cornersOf(route);
            supply.roundTripMs =
                2 * *supply.ms - plan.msToCross(route.front()) + plan.msToCross(route.back());
            addTraffic(route, 1);
        }
    }
}

void Logistics::findCrewTraffic(const DeckPlan& plan) {
    const TravelField toBerths(
        plan, plan.walkableTilesWhere([](const ModuleType& type) { return type.berths > 0; }));
    for (std::size_t module = 0; module < plan.modules().size(); ++module) {
        const ModuleType* type = plan.modules()[module].type;
        if (!type || type->crew == 0) continue;
        if (const auto entry = toBerths.nearestOf(plan.walkableTilesOf(module)))
            addTraffic(toBerths.routeFrom(*entry), type->crew);
    }
}

double Logistics::shotsPerMinute(std::size_t module, const ModuleType& type) const {
    double fetchingMs = 0;
    for (auto supply = std::ranges::lower_bound(supplies_, module, {}, &Supply::module);
         supply != supplies_.end() && supply->module == module; ++supply) {
        if (!supply->ms) return 0;
        fetchingMs += supply->roundTripMs;
    }
    return 60'000 / std::max(combatOf(type).reloadMs, fetchingMs / runnersOf(type));
}

std::optional<Tile> Logistics::fireStation(Tile tile) const {
    if (toWater_.msAt(tile)) return tile;
    std::array<Tile, 4> neighbors;
    std::ranges::transform(allSides, neighbors.begin(), [&](Side side) { return tile + offsetOf(side); });
    return toWater_.nearestOf(neighbors);
}

std::optional<double> Logistics::fireMs(Tile tile) const {
    const auto station = fireStation(tile);
    return station ? toWater_.msAt(*station) : std::nullopt;
}

}  // namespace slipway::airship
