#pragma once

#include <functional>
#include <optional>

#include "core/submarine/strength/buckling.h"
#include "core/submarine/strength/plastic.h"

namespace slipway::submarine {

/// Beyond these a solve would take minutes, and a hull's strength is not worked out.
inline constexpr std::size_t mostSolvedTiles = 40'000;
inline constexpr std::size_t mostSolvedStruts = 2'000;

/// The two ways in which a hull gives way, and the depths that follow from both.
struct Collapse {
    Plastic plastic;
    Buckling buckling;

    /// m. The best estimate of where it fails.
    double crushDepth() const;

    /// m. A cautious one.
    double ratedDepth() const;

    bool isByBuckling() const { return buckling.depth && *buckling.depth < plastic.depth; }

    /// The motion of whichever comes first.
    const NodeVector& motion() const { return isByBuckling() ? buckling.mode : plastic.mechanism; }
};

/// None if no room is dry, so that there is no load, if the hull is too large to solve, or if a solver does
/// not converge. The elastic solve, which is many times quicker than the rest, is passed to `onElastic` on
/// the way.
std::optional<Collapse> collapseOf(const Hull& hull, const Flooding& flooding = {}, const Job& job = {},
                                   const std::function<void(const Elastic&)>& onElastic = {});

}  // namespace slipway::submarine
