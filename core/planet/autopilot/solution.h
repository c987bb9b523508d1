#pragma once

#include "core/planet/analysis/study.h"
#include "core/planet/autopilot/difficulty.h"
#include "core/planet/flight/flight.h"

namespace slipway::planet {

/// All that the autopilot has found out about one planet.
struct Solution {
    enum class Verdict { Winnable, Unwinnable, Unknown };

    bool isWon() const { return verdict == Verdict::Winnable; }

    /// "Won in 41 s with 12 s of fuel left"
    std::string headline() const;

    TrialFigures figures() const;

    /// The result of the `solve` command.
    json::Draft summary() const;

    Verdict verdict = Verdict::Unknown;
    std::string reason;  ///< A sentence or more.

    /// As the real game has flown it: the win, or else the flight that came nearest. May be null.
    std::shared_ptr<const Flight> flight;
    bool isSaved = false;       ///< It is the proof beside the planet.
    double progress = 0;        ///< From 0 to 1: the share of the way that it has behind it.
    std::vector<Wreck> wrecks;  ///< Without a win: a sample of the flights that ended at the hardest place.
    std::int64_t framesSearched = 0;

    std::optional<Guide> guide;  ///< The cheapest way, with no stops for fuel.
    std::optional<Difficulty> difficulty;
    bool awaitsDifficulty = false;

    std::optional<Replay> lastWin;  ///< Of this state of the planet, or else of an earlier one.
};

std::string_view nameOf(Solution::Verdict verdict);

}  // namespace slipway::planet
