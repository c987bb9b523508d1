#pragma once

#include "core/planet/flight/state.h"

namespace slipway::planet {

/// Where a flight came to grief.
struct Wreck {
    enum class Cause { Crashed, Shot, OutOfFuel, GaveUp };

    /// The flight has not escaped. One that left the bounds counts as crashed.
    static Wreck of(const FlightState& state) {
        const bool hasEnded = state.outcome != Outcome::Flying;
        return {hasEnded ? state.ending.at : state.ship.position, state.outcome == Outcome::Shot ? Cause::Shot
                                                                  : state.fuel == 0 ? Cause::OutOfFuel
                                                                  : hasEnded        ? Cause::Crashed
                                                                                    : Cause::GaveUp};
    }

    Vec2 at;
    Cause cause = Cause::Crashed;
};

inline std::string_view nameOf(Wreck::Cause cause) {
    constexpr std::array names{"crashed", "shot", "out-of-fuel", "gave-up"};
    return names.at(static_cast<std::size_t>(cause));
}

}  // namespace slipway::planet
