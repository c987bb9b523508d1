#pragma once

#include "core/planet/flight/state.h"

namespace slipway::planet {

/// Where a flight came to grief.
struct Wreck {
    enum class Cause { ShipCrashed, OrbCrashed, Shot, OutOfFuel, GaveUp };

    /// The flight has not escaped. One that left the bounds counts as crashed.
    static Wreck of(const FlightState& state) {
        if (state.outcome == Outcome::Flying)
            return {state.ship.position, state.fuel == 0 ? Cause::OutOfFuel : Cause::GaveUp};
        if (state.outcome == Outcome::Shot) return {state.ending.at, Cause::Shot};
        if (state.fuel == 0) return {state.ending.at, Cause::OutOfFuel};
        return {state.ending.at, state.ending.wasOrb ? Cause::OrbCrashed : Cause::ShipCrashed};
    }

    Vec2 at;
    Cause cause = Cause::ShipCrashed;
};

inline constexpr std::array<std::string_view, 5> wreckCauseKeys{"shipCrashed", "orbCrashed", "shot",
                                                                "outOfFuel", "gaveUp"};

}  // namespace slipway::planet
