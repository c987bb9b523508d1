#pragma once

#include "core/planet/flight/engine.h"

namespace slipway::planet {

/// A timer one frame later. Rounding cannot leave it a sliver that would last another frame.
inline double countedDown(double seconds) {
    return seconds < frameSeconds * (1 + 1e-6) ? 0 : seconds - frameSeconds;
}

/// One frame in the making, which each phase below works on in turn.
struct FlightStep {
    void note(std::string_view type, Vec2 at, std::optional<std::size_t> entity = {}) {
        if (log) log->events.push_back({state.frame, type, at, entity});
    }

    void showNoise(double radius) {
        if (log) log->rings.push_back({state.ship.position, radius, state.frame});
    }

    /// Of two endings in one frame, the first counts.
    void end(Outcome outcome, const Ending& ending) {
        if (state.outcome != Outcome::Flying) return;
        state.outcome = outcome;
        state.ending = ending;
        note(nameOf(outcome), ending.at, ending.shooter);
    }

    const Course& course;
    FlightState& state;
    const Controls& controls;
    FlightLog* log;    ///< May be null.
    Vec2 shipMove;     ///< In this frame.
    double noise = 0;  ///< The radius within which the ship is heard in this frame.
    Vec2 push;         ///< u/s², by scripts in this frame.
};

// The phases, in their order.
void carryCreatures(FlightStep& step);
void moveCreatures(FlightStep& step);
void flyShip(FlightStep& step, Dynamics& dynamics);
void enterTriggers(FlightStep& step);
void workBeam(FlightStep& step);
void refuel(FlightStep& step);
void fireShots(FlightStep& step);
void keepWatch(FlightStep& step, Dice& dice);
void meetCreatures(FlightStep& step);

/// Moves a projectile by a frame, and returns the part of its way that is clear of the terrain. One that
/// meets the terrain has no time left.
Segment moveProjectile(Projectile& projectile, const FlightStep& step);
/// It moves the missile too.
bool missileHitsShip(Projectile& missile, const FlightStep& step);

/// Where a missile must go to meet a ship that keeps its velocity. Straight at one that it cannot catch.
Direction leadOnShip(Vec2 toShip, Vec2 velocity, double speed);

/// Has the sentries within `radius` turn toward a noise that is not the ship's.
void alertSentries(FlightStep& step, Vec2 at, double radius);
/// The same for the creatures that listen, but for the one that made it.
void alertCreatures(FlightStep& step, Vec2 at, double radius, const Creature* maker = nullptr);

}  // namespace slipway::planet
