#pragma once

#include "core/base/team.h"
#include "core/planet/autopilot/model_player.h"

namespace slipway::planet {

/// How the model player fares over many flights.
struct Difficulty {
    /// It flies with the seeds from 1 to `mostFlights`, or fewer once it has worked `mostWork` frames. None
    /// if that is too little for even a few. The result is the same with a team of any size.
    static std::optional<Difficulty> measure(const Course& course, const Guide& guide,
                                             std::size_t mostFlights, std::int64_t mostWork, Team& team,
                                             const Job& job);

    double winShare() const { return 1 - static_cast<double>(wrecks.size()) / static_cast<double>(flights); }

    std::size_t flights = 0;
    std::vector<Wreck> wrecks;      ///< One for each that was lost.
    std::vector<Replay> losses;     ///< Of each of those.
    std::optional<Replay> failure;  ///< One in which a script has failed. Nothing else is then set.

    // The medians of those that won.
    std::optional<double> seconds;
    std::optional<double> fuelLeft;

    /// From 0 to 100: the mean of `hardshipOf` its flights.
    double score = 0;
};

/// A win counts up to 25, by how near it came to a wall or to an empty tank. A loss counts from 75, at the
/// very end, to 100, at the start. So levels that are always won can be told apart, and so can those that
/// never are.
double hardshipOf(const PlayedFlight& flight, const Settings& ship);

}  // namespace slipway::planet
