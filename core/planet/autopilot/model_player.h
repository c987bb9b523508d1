#pragma once

#include "core/base/job.h"
#include "core/planet/autopilot/guide.h"
#include "core/planet/autopilot/wreck.h"

namespace slipway::planet {

/// How one flight of the model player went.
struct PlayedFlight {
    std::optional<Wreck> wreck;  ///< None for a win.
    Replay replay;
    bool hasFailed = false;  ///< A script has.
    double fuelLeft = 0;
    double progress = 0;            ///< From 0 to 1: the most of the way that it had behind it.
    double leastRoom = 0;           ///< Between ship or orb and a wall, once it was under way.
    std::int64_t framesWorked = 0;  ///< With those that it only imagined.
};

/// Flies as a practiced person might, who knows the level. It sees the ship a little wrong, acts on that a
/// fifth of a second later or more, and presses keys a little early or late. It does not know what the
/// sentries will roll. The seed decides their luck and its own. It gives up after `mostWork` frames.
PlayedFlight playOnce(const Course& course, const Guide& guide, std::uint32_t seed, std::int64_t mostWork,
                      const Job& job);

}  // namespace slipway::planet
