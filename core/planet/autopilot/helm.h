#pragma once

#include "core/planet/autopilot/gunner.h"
#include "core/planet/autopilot/scale.h"

namespace slipway::planet {

/// What a player may set out to do for the next second or so.
struct Maneuver {
    double pace = 1;               ///< A share of the speed that suits the place. Negative backs away.
    double swerve = 0;             ///< The same, to the left of the way.
    std::optional<Target> target;  ///< It first turns to this, and fires once.
    int boostFrames = 0;           ///< Before that it climbs for so long, to make up for the fall.
};

/// Works the keys for one maneuver, frame by frame, as a player does who sees just where the ship is.
class Helm {
public:
    /// The references outlive it.
    Helm(const Course& course, const Guide& guide, const Gunner& gunner, const Maneuver& maneuver)
        : course_(course), guide_(guide), gunner_(gunner), maneuver_(maneuver), scale_(course) {}

    /// For the next frame.
    Controls steer(const FlightState& state, std::size_t stage);

    bool isAiming() const { return maneuver_.target && !hasFired_; }

private:
    Vec2 wantedVelocity(const FlightState& state, const Stage& stage) const;
    double turnToward(Vec2 way, const FlightState& state, double slackDegrees) const;
    Controls aim(const FlightState& state);

    const Course& course_;
    const Guide& guide_;
    const Gunner& gunner_;
    const Maneuver& maneuver_;
    const Scale scale_;
    int frames_ = 0;
    bool hasFired_ = false;
    Vec2 wanted_;
    bool thrusts_ = false;
};

}  // namespace slipway::planet
