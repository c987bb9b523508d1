#pragma once

#include "core/planet/autopilot/guide.h"

namespace slipway::planet {

/// Knows what is worth a shot from where a ship is, and whether one would hit.
class Gunner {
public:
    /// A creature that is no gun is a target only for one that `shootsCreatures`.
    Gunner(const Course& course, bool shootsCreatures) : course_(course), shootsCreatures_(shootsCreatures) {}

    /// Picks the targets for the next moments: the stage's switch, the guns in range, and a reactor that
    /// would silence them.
    void look(const FlightState& state, const Guide& guide, std::size_t stage);

    /// Where they are now, the switch first.
    const std::vector<Target>& targets() const { return targets_; }

    struct Hit {
        std::size_t entity;
        int frames;  ///< That the shot takes.
    };

    /// What a shot in the next frame would hit of them, if the ship makes that `turn` in it.
    std::optional<Hit> hitAfter(double turn, const FlightState& state) const;

    /// Where the nose must point for a hit, at the ship's present velocity.
    Vec2 aimAt(const Target& target, const FlightState& state) const;

    bool isInSight(const Target& target, const FlightState& state) const;

private:
    /// Of an entity that is no switch.
    bool isWorthShooting(std::size_t entity, const FlightState& state) const;

    const Course& course_;
    bool shootsCreatures_;
    std::vector<Target> targets_;
};

}  // namespace slipway::planet
