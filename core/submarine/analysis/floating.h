#pragma once

#include <optional>
#include <string>

#include "core/submarine/model/hull.h"

namespace slipway::submarine {

/// "12.5 t"
std::string tonnes(double kg);

/// A mass, and where it is centered.
struct Weight {
    double mass = 0;  ///< kg
    Vec2 moment;      ///< kg m about the grid's origin.

    void add(double more, Vec2 place) {
        mass += more;
        moment += place * more;
    }
    std::optional<Vec2> center() const { return mass > 0 ? std::optional(moment / mass) : std::nullopt; }
};

/// How a boat lies under water with some of its ballast taken in.
struct Attitude {
    Vec2 centerOfMass;
    Vec2 centerOfBuoyancy;

    /// m by which the center of mass is below that of buoyancy.
    double stability() const { return centerOfMass.y - centerOfBuoyancy.y; }

    /// Degrees by which the bow dips once the two are in line. Past 90 either way it has turned over.
    double trim() const;
};

/// What a boat weighs against the water that it displaces when it is wholly under.
struct Floating {
    Floating(const Submarine& boat, const Hull& hull, const Flooding& flooding = {});

    /// Takes a part aboard so many times: -1 takes it off.
    void add(const PartType& type, const TileRect& rect, const RoomMap& map, const Flooding& flooding = {},
             double times = 1);

    /// With so much buoyancy lost to the sea.
    Floating without(const Weight& loss) const {
        Floating rest = *this;
        rest.displaced = {displaced.mass - loss.mass, displaced.moment - loss.moment};
        return rest;
    }

    /// kg of water to take in to hover. Negative if it sinks with none.
    double ballastToHover() const { return displaced.mass - empty.mass; }
    bool sinks() const { return ballastToHover() < 0; }
    bool canDive() const { return ballastToHover() <= tanks.mass; }

    /// From 0 to 1: how full the tanks are when it comes nearest to hovering.
    double hoverFill() const;

    /// Degrees by which the bow then dips.
    double hoverTrim() const;

    /// With every tank filled to that share. None if there is no mass or no displacement.
    std::optional<Attitude> attitude(double fill) const;

    Weight empty;  ///< Walls, struts and parts.
    Weight tanks;  ///< The water in them when they are full.
    Weight displaced;
};

}  // namespace slipway::submarine
