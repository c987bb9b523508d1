#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/planet/analysis/airspace.h"

namespace slipway::planet {

/// A stretch that is flown with the doors in one state.
struct Leg {
    Route route;
    OpenDoors opens;
    bool hasOrb = false;
};

/// A flight by geometry alone, as far as it has got: in, by way of switches, and out with an orb.
struct Trip {
    OpenDoors opens;
    Vec2 ship;
    std::optional<std::size_t> pedestal;  ///< Whose orb is in tow.
    std::vector<Leg> legs;
    std::vector<std::size_t> switches;  ///< Those that it has thrown, in order.
    bool hasEscaped = false;
};

/// Why an orb that the ship has within reach does not come along.
enum class OrbSnag { None, TouchesTerrain, NoWayOut };
OrbSnag snagOf(const Airspace& airspace, const Roadmap& roadmap, Vec2 orb);

/// In ships. 0 if there is none.
double lightestOrbOf(const Level& level);
/// The pedestals whose orbs the ship's thrust can lift, or all if it can lift none.
std::vector<std::size_t> pedestalsWorthTrying(const Level& level);

struct TripSearch {
    using Visit = std::function<void(const Roadmap&, const OpenDoors&)>;

    /// Tries the switches in every order that can matter, and from each side of where their doors end up.
    /// `visit` is told of each state that the ship can be in. None if that is too much work.
    static std::optional<TripSearch> run(Airspace& airspace, const Visit& visit);

    Trip trip;        ///< One that escapes, or else the one that gets furthest.
    Roadmap roadmap;  ///< From where that ends, for the larger of the ship and what it tows.
};

}  // namespace slipway::planet
