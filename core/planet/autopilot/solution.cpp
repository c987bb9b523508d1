#include "core/planet/autopilot/solution.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/planet/model/format.h"

namespace slipway::planet {
namespace {

double secondsOf(const Flight& flight) {
    return rounded(flight.lastFrame() * frameSeconds, 3);
}

double fuelBurnedBy(const Flight& flight) {
    const FlightState& start = flight.course().start;
    double burned = start.fuel - flight.last().fuel;
    for (std::size_t pod = 0; pod < start.podFuel.size(); ++pod)
        burned += start.podFuel[pod] - flight.last().podFuel[pod];
    return rounded(burned, 3);
}

json::Draft draftCounts(const std::vector<Wreck>& wrecks) {
    json::Draft counts = json::Draft::object();
    for (std::size_t cause = 0; cause < wreckCauseKeys.size(); ++cause)
        counts.set(wreckCauseKeys.at(cause), static_cast<int>(std::ranges::count(
                                                 wrecks, static_cast<Wreck::Cause>(cause), &Wreck::cause)));
    return counts;
}

FigureValue ofWins(std::optional<double> value) {
    return value ? rounded(*value, 3) : FigureValue::missing("no win");
}

}  // namespace

std::string_view nameOf(Solution::Verdict verdict) {
    constexpr std::array names{"winnable", "unwinnable", "unknown"};
    return names.at(static_cast<std::size_t>(verdict));
}

std::string Solution::headline() const {
    if (failure && !isWon()) return "A script has failed";
    if (isWon()) {
        return fmt::format("Won in {:.0f} s with {} s of fuel left", secondsOf(*flight),
                           decimal(flight->last().fuel, flight->last().fuel < 1 ? 1 : 0));
    }
    if (verdict == Verdict::Unwinnable) return "Cannot be won";
    return flight ? "No win found" : "Not flown";
}

TrialFigures Solution::figures() const {
    TrialFigures figures(awaitsDifficulty ? FigureValue::pending() : FigureValue());
    figures.verdict = std::string(nameOf(verdict));
    figures.verdict.detail = reason;
    figures.proof =
        std::string(std::array{"none", "saved", "out of date"}.at(static_cast<std::size_t>(proof)));
    figures.seconds = isWon() ? secondsOf(*flight) : FigureValue();
    figures.fuelLeft = isWon() ? rounded(flight->last().fuel, 3) : FigureValue();
    if (isWon() && !difficulty && !awaitsDifficulty) {
        figures.difficulty = FigureValue::missing("not measured");
        figures.difficulty.detail =
            failure ? "A script has failed." : "The planet is too large for that at this effort.";
    }
    if (!difficulty) return figures;
    figures.difficulty = rounded(difficulty->score, 2);
    figures.winPercent = rounded(100 * difficulty->winShare(), 2);
    figures.winPercent.detail =
        fmt::format("It won {} of {}.", difficulty->flights - difficulty->wrecks.size(), difficulty->flights);
    figures.playerSeconds = ofWins(difficulty->seconds);
    figures.playerFuelLeft = ofWins(difficulty->fuelLeft);
    return figures;
}

json::Draft Solution::summary() const {
    using json::Draft;
    const TrialFigures told = figures();
    Draft player;
    if (difficulty) {
        player = Draft::object()
                     .set("flights", difficulty->flights)
                     .set("winPercent", told.winPercent.number)
                     .set("seconds", told.playerSeconds.number)
                     .set("fuelLeft", told.playerFuelLeft.number)
                     .set("losses", draftCounts(difficulty->wrecks));
    }
    return Draft::object()
        .set("verdict", nameOf(verdict))
        .set("reason", reason)
        .set("seconds", told.seconds.number)
        .set("fuelUsed", isWon() ? Draft(fuelBurnedBy(*flight)) : Draft())
        .set("fuelLeft", told.fuelLeft.number)
        .set("difficulty", told.difficulty.number)
        .set("progressPercent", flight ? Draft(std::floor(100 * progress)) : Draft())
        .set("stuckAt", flight && !isWon() ? draftPoint(rounded(flight->last().ship.position, 2)) : Draft())
        .set("framesSearched", static_cast<std::size_t>(framesSearched))
        .set("player", std::move(player));
}

}  // namespace slipway::planet
