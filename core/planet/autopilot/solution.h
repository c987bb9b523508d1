#pragma once

#include "core/planet/analysis/study.h"
#include "core/planet/autopilot/difficulty.h"
#include "core/planet/flight/flight.h"

namespace slipway::planet {

/// All that the autopilot has found out about one planet.
struct Solution {
    enum class Verdict { Winnable, Unwinnable, Unknown };

    /// The replay beside the planet.
    enum class Proof { None, Saved, OutOfDate };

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
    Proof proof = Proof::None;
    std::shared_ptr<const Flight> failure;  ///< One in which a script has failed, if any was met.
    bool lacksFuel = false;                 ///< That is what stops it.
    double progress = 0;                    ///< From 0 to 1: the share of the way that it has behind it.
    std::vector<Wreck> wrecks;  ///< Without a win: a sample of the flights that ended at the hardest place.
    std::int64_t framesSearched = 0;

    std::optional<Guide> guide;  ///< The cheapest way, with no stops for fuel.
    std::optional<Difficulty> difficulty;
    bool awaitsDifficulty = false;

    std::vector<Replay> wins;  ///< The last few of this planet, in any of its states. The newest is first.
};

std::string_view nameOf(Solution::Verdict verdict);

}  // namespace slipway::planet
