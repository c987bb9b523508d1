#include "core/planet/autopilot/difficulty.h"

#include <algorithm>

namespace slipway::planet {
namespace {

/// The budget is looked at after so many.
constexpr std::size_t flightsInRound = 4;

std::optional<double> medianOf(std::vector<double> values) {
    if (values.empty()) return std::nullopt;
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

}  // namespace

double hardshipOf(const PlayedFlight& flight, const Settings& ship) {
    if (flight.wreck) return 100 - 25 * std::clamp(flight.progress, 0.0, 1.0);
    // Room of a ship's width, and half a tank, are ample.
    const double ease =
        std::min({flight.leastRoom / (2 * *ship.radius), 2 * flight.fuelLeft / *ship.fuel, 1.0});
    return 25 * (1 - std::max(ease, 0.0));
}

std::optional<Difficulty> Difficulty::measure(const Course& course, const Guide& guide,
                                              std::size_t mostFlights, std::int64_t mostWork, Team& team,
                                              const Job& job) {
    const std::int64_t mostForOne = mostWork / static_cast<std::int64_t>(flightsInRound);
    Difficulty difficulty;
    std::vector<double> seconds;
    std::vector<double> fuel;
    for (std::int64_t worked = 0; difficulty.flights < mostFlights && worked < mostWork;) {
        job.report({static_cast<double>(difficulty.flights) / static_cast<double>(mostFlights),
                    "Measuring the difficulty"});
        std::array<PlayedFlight, flightsInRound> round;
        team.forEach(round.size(), [&](std::size_t item, std::size_t /*member*/) {
            round.at(item) = playOnce(
                course, guide, static_cast<std::uint32_t>(difficulty.flights + item + 1), mostForOne, job);
        });
        for (const PlayedFlight& flight : round) {
            if (flight.hasFailed) return Difficulty{.failure = flight.replay};
            // Leaving it out would leave only the flights that end early.
            if (flight.framesWorked >= mostForOne) return std::nullopt;
            worked += flight.framesWorked;
            ++difficulty.flights;
            difficulty.score += hardshipOf(flight, course.ship);
            if (flight.wreck) {
                difficulty.wrecks.push_back(*flight.wreck);
                difficulty.losses.push_back(flight.replay);
                continue;
            }
            seconds.push_back(flight.replay.frames * frameSeconds);
            fuel.push_back(flight.fuelLeft);
        }
    }
    difficulty.score /= static_cast<double>(difficulty.flights);
    difficulty.seconds = medianOf(std::move(seconds));
    difficulty.fuelLeft = medianOf(std::move(fuel));
    return difficulty;
}

}  // namespace slipway::planet
