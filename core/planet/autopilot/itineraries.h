#pragma once

#include "core/planet/autopilot/chart.h"

namespace slipway::planet {

/// The ways to win that differ in their switches or their orb, the cheapest first. It starts from the trip
/// that reach has found, and tries no more once the chart has worked out `mostValues`.
std::vector<Guide> guidesToTry(Chart& chart, const Reach& reach, std::size_t mostValues);

/// Where a pod can be visited on the way of a guide, and whether that is needed.
class FuelPlanner {
public:
    FuelPlanner(Chart& chart, const Guide& guide);

    /// The guide's stops, and the pods that it takes to arrive at this speed, in u/s. If no pods would do at
    /// that, it plans for the least speed at which some do.
    Itinerary itineraryAt(double speed) const;

private:
    /// Distances count by the thrust that they take: in u at full thrust.
    struct Visit {
        std::size_t pod;
        std::size_t stage;
        double reachedAfter;
        double detour;  ///< One way.
    };

    struct Forecast {
        bool arrives = false;
        std::optional<std::size_t>
            bestToAdd;  ///< Of the visits before the tank runs dry, the one that gains most.
    };

    Forecast forecast(const std::vector<bool>& isMade, double speed) const;

    /// For each visit, whether it is made. None if the fuel does not last.
    std::optional<std::vector<bool>> visitsAt(double speed) const;

    const Course& course_;
    Itinerary stops_;
    std::vector<Visit> visits_;  ///< In the order of the way.
    double wholeWay_ = 0;
};

}  // namespace slipway::planet
