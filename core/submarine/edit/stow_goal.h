#pragma once

#include <vector>

#include "core/submarine/analysis/floating.h"

namespace slipway::submarine {

inline constexpr double levelDegrees = 1;

/// The share of the tanks that is left both to rise with and to dive with.
inline constexpr double tankMargin = 0.1;

/// m. A boat whose centers are nearer than this is tipped by the least change.
inline constexpr double leastStability = 0.05;

/// How a boat should float.
struct StowGoal {
    /// From the best to the worst.
    enum class Hover { WithMargin, Barely, ShortOfReserve, Not };

    /// m by which the center of mass is from where the boat lies level, and upright in each flooding.
    double missOf(const Floating& floating) const;
    std::size_t floodingsLost(const Floating& floating) const;

    /// Of kg of reserve buoyancy, and kg that the tanks hold.
    Hover hoverOf(double reserve, double tanks) const;
    Hover hoverOf(const Floating& floating) const {
        return hoverOf(floating.ballastToHover(), floating.tanks.mass);
    }
    bool hovers(const Floating& floating) const { return hoverOf(floating) <= Hover::Barely; }

    double trim = levelDegrees;
    double stability = leastStability;
    double leastReserve = 0;  ///< kg

    // Where the boat must survive flooding.
    std::vector<Weight> losses;  ///< Of buoyancy, for each room that ballast could make up for.
    double capsizeTrim = 0;
};

/// By its requirements and its limits.
StowGoal stowGoalOf(const Submarine& boat, const Hull& hull);

}  // namespace slipway::submarine
