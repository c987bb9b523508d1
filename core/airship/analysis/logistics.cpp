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
    double slowest = -1;
    for (const Tile tile : plan.bounds()) {
        if (!plan.isWalkable(tile)) continue;
        mostTraffic_ = std::max(mostTraffic_, traffic_[tile]);
        if (const double ms = slowness(tile); ms > slowest)
            std::tie(slowest, worstForFire_) = std::pair(ms, tile);
    }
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
        std::optional<TravelField> own;
        const TravelField& field =
            resource == water ? toWater_ : own.emplace(plan.fieldToSuppliersOf(resource));
        std::vector<RouteTree::Start> starts;
        for (const std::size_t index : wanted) {
            Supply& supply = supplies_[index];
            const auto entry = field.nearestOf(plan.walkableTilesOf(supply.module));
            if (!entry) continue;
            supply.ms = field.msAt(*entry);
            supply.route = routes_.size() + starts.size();
            supply.roundTripMs = 2 * *supply.ms - plan.msToCross(*entry);
            starts.push_back({*entry});
        }
        routes_.add(field, starts, traffic_);
        for (const std::size_t index : wanted) {
            Supply& supply = supplies_[index];
            if (supply.ms) supply.roundTripMs += plan.msToCross(routes_.endOf(supply.route));
        }
    }
}

void Logistics::findCrewTraffic(const DeckPlan& plan) {
    const TravelField toBerths(
        plan, plan.walkableTilesWhere([](const ModuleType& type) { return type.berths > 0; }));
    std::vector<RouteTree::Start> stations;
    for (std::size_t module = 0; module < plan.modules().size(); ++module) {
        const ModuleType* type = plan.modules()[module].type;
        if (!type || type->crew == 0) continue;
        if (const auto entry = toBerths.nearestOf(plan.walkableTilesOf(module)))
            stations.push_back({*entry, type->crew});
    }
    RouteTree().add(toBerths, stations, traffic_);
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
