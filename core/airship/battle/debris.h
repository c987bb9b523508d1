#pragma once

#include <vector>

#include "core/airship/battle/duel.h"

namespace slipway::airship {

/// Modules that fall as one, in the tiles of the first ship.
struct Debris {
    /// Takes a point of its own ship there, once that of the second ship is mirrored about x = 0.
    struct Pose {
        Vec2 shift;
        double radians = 0;
    };
    static constexpr double lastsMs = 5000;

    std::size_t side;
    std::vector<std::size_t> modules;
    double startMs;
    std::vector<Pose> poses;  ///< One for each tick from then.
};

/// Lets what broke off tumble past both ships in Box2D, and in the end a ship that falls. It is for the eye,
/// and does no damage.
std::vector<Debris> dropDebris(const Matchup& matchup, const Outcome& outcome, const Footage& footage,
                               const Job& job);

}  // namespace slipway::airship
