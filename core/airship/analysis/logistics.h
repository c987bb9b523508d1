#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/airship/analysis/deck_plan.h"
#include "core/base/job.h"
#include "core/grid/route_tree.h"

namespace slipway::airship {

/// How one module gets one resource that it needs.
struct Supply {
    bool isWithin(std::optional<double> limitMs) const { return ms && (!limitMs || *ms <= *limitMs); }

    std::size_t module = 0;
    std::string resource;
    std::optional<double> ms;  ///< None where there is no route.
    std::size_t route = 0;     ///< Among the `routes()`, from the module to the supplier, if it has one.
    double roundTripMs = 0;    ///< There and back.
};

/// How many of a module's crew fetch what it needs: all but one, and at least one.
inline double runnersOf(const ModuleType& type) {
    return std::max(1.0, type.wholeCrew() - 1);
}

/// What crew carry about a ship, and how long it takes them.
class Logistics {
public:
    explicit Logistics(const DeckPlan& plan, const Job& job = {});

    /// By module, and then in the order of its needs.
    const std::vector<Supply>& supplies() const { return supplies_; }
    const RouteTree& routes() const { return routes_; }

    /// For each tile, how many routes cross it: one for each supply, and one for each hand on the way
    /// from the nearest berth.
    const Grid<double>& traffic() const { return traffic_; }
    double mostTraffic() const { return mostTraffic_; }

    /// How often a gun can fire while nobody queues: as fast as it reloads, or as its runners bring shot.
    double shotsPerMinute(std::size_t module, const ModuleType& type) const;

    const TravelField& toWater() const { return toWater_; }

    /// Where crew stand to fight a fire on `tile`: on it, or else beside it. None if water cannot get there.
    std::optional<Tile> fireStation(Tile tile) const;

    /// How long water takes to get to a fire on `tile`.
    std::optional<double> fireMs(Tile tile) const;

    /// The walkable tile that water reaches last, or one that it never reaches. None without any.
    std::optional<Tile> worstForFire() const { return worstForFire_; }

private:
    void findSupplies(const DeckPlan& plan, const Job& job);
    void findCrewTraffic(const DeckPlan& plan);

    std::vector<Supply> supplies_;
    RouteTree routes_;
    Grid<double> traffic_;
    double mostTraffic_ = 0;
    TravelField toWater_;
    std::optional<Tile> worstForFire_;
};

}  // namespace slipway::airship
