#pragma once

#include <vector>

#include "core/planet/flight/course.h"
#include "core/planet/flight/dynamics.h"

namespace slipway::planet {

/// A timer one frame later. Rounding cannot leave it a sliver that would last another frame.
inline double countedDown(double seconds) {
    return seconds < frameSeconds * (1 + 1e-6) ? 0 : seconds - frameSeconds;
}

/// One frame in the making, which each phase below works on in turn.
struct FlightStep {
    void note(std::string_view type, Vec2 at, std::optional<std::size_t> entity = {}) {
        events.push_back({state.frame, type, at, entity});
    }

    /// Of two endings in one frame, the first counts.
    void end(Outcome outcome, std::string sentence, Vec2 at, std::optional<std::size_t> entity = {}) {
        if (state.outcome != Outcome::Flying) return;
        state.outcome = outcome;
        state.ending = std::move(sentence);
        state.endedAt = at;
        note(nameOf(outcome), at, entity);
    }

    const Course& course;
    FlightState& state;
    const Controls& controls;
    std::vector<Event>& events;
    Vec2 shipMove;     ///< In this frame.
    double noise = 0;  ///< The radius within which the ship is heard in this frame.
};

// The phases, in their order.
void flyShip(FlightStep& step, Dynamics& dynamics);
void workBeam(FlightStep& step);
void refuel(FlightStep& step);
void fireShots(FlightStep& step);
void keepWatch(FlightStep& step);

/// Moves a projectile by a frame, and returns the part of its way that is clear of the terrain. One that
/// meets the terrain has no time left.
Segment moveProjectile(Projectile& projectile, const Solids& terrain);

/// Flies one frame. `state` has not ended.
void advance(const Course& course, Dynamics& dynamics, FlightState& state, const Controls& controls,
             std::vector<Event>& events);

}  // namespace slipway::planet
