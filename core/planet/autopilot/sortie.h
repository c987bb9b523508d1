#pragma once

#include "core/base/team.h"
#include "core/planet/autopilot/judge.h"
#include "core/planet/autopilot/wreck.h"

namespace slipway::planet {

/// One search along one guide.
struct Sortie {
    const Guide* guide = nullptr;
    Temper temper{};
    Replay lead;  ///< It may go on from any moment of this that keeps to the guide. It gives the seed too.

    // Frames, of all its flights together.
    std::int64_t patience = 0;  ///< It ends after so many that get no further.
    std::int64_t mostFrames = 0;
};

struct SortieResult {
    bool isFinal() const { return isWin || hasFailed; }

    Replay best;  ///< A win, which may go on for a few frames past its end, or else the flight that came
                  ///< nearest, up to that moment.
    bool isWin = false;
    bool hasFailed = false;                                 ///< A script has, in `best`.
    double left = std::numeric_limits<double>::infinity();  ///< As `Judge::leftFor` has it.
    double progress = 0;  ///< From 0 to 1: the share of that which it has behind it.
    bool ranDry = false;
    std::vector<Wreck> wrecks;  ///< A sample of those since it last got further.
    std::int64_t frames = 0;
};

/// A best-first search over short holds of the keys. It fires by reflex, whenever a shot would hit something
/// that is in the way. The result is the same with a team of any size.
SortieResult flySortie(const Course& course, const Sortie& sortie, Team& team, const Job& job);

}  // namespace slipway::planet
