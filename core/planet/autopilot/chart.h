#pragma once

#include <map>
#include <set>

#include "core/planet/analysis/reach.h"
#include "core/planet/autopilot/guide.h"

namespace slipway::planet {

/// A level laid out on a lattice, from which the guides of any itineraries are drawn.
class Chart {
public:
    /// Reach has found a way out. The lattice is as fine as the ship needs, unless one guide would then hold
    /// more than `mostValues`. The three arguments that are references outlive it.
    Chart(const Course& charted, const Reach& reach, std::size_t mostValues, const Job& job);

    const std::shared_ptr<const ClearanceMap>& rock() const { return rock_; }

    /// None if the lattice has no such way from the start. Guides share the stages that they end with.
    std::optional<Guide> guideFor(const Itinerary& itinerary);

    /// How far it is from anywhere to a path, in a stage of a guide.
    CostField detoursFrom(std::span<const Vec2> path, const Stage& stage);

    /// How many it has worked out so far, for all lattice points.
    std::size_t values() const { return values_; }

    const Course& course;

private:
    using Thrown = std::set<std::size_t>;

    const std::shared_ptr<const ClearanceMap>& roomAfter(const Thrown& thrown);
    std::vector<CostField::Toll> tollsIn(const ClearanceMap& room, std::optional<std::size_t> towed) const;
    std::vector<CostField::Goal> goalsOf(const Stop& stop, const Thrown& thrown, const Stage* next,
                                         std::span<const CostField::Toll> tolls) const;
    std::vector<CostField::Goal> goalsInArea(std::size_t trigger, const FlightState& state, const Stage& next,
                                             std::span<const CostField::Toll> tolls) const;
    FlightState startAfter(const Thrown& thrown) const;

    const Job& job_;
    Lattice lattice_;
    std::shared_ptr<const ClearanceMap> rock_;
    std::vector<bool> isOnRoute_;  ///< For each point: next to a way that reach has found the ship to fit.
    std::map<Thrown, std::shared_ptr<const ClearanceMap>> rooms_;
    /// By what comes before it, and by the stops from it on.
    std::map<std::tuple<Thrown, std::optional<std::size_t>, Itinerary>, std::shared_ptr<const Stage>> stages_;
    Box limits_;
    std::size_t values_ = 0;
};

}  // namespace slipway::planet
