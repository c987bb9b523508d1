#pragma once

#include <functional>
#include <limits>

#include "core/submarine/strength/strength.h"

namespace slipway::submarine {

/// A room has failed once it has only this share of its area left.
inline constexpr double crushedAt = 0.5;

/// How deep a hull really goes, by large deflection, yield and buckling in one solve.
struct Sounding {
    enum class End {
        Crushed,     ///< `room` has failed.
        DeepEnough,  ///< It has held the depth that was asked about.
        NotConverged,
        OutOfEffort,
    };

    bool hasGivenUp() const { return end == End::NotConverged || end == End::OutOfEffort; }
    std::optional<double> collapseDepth() const {
        return end == End::Crushed ? std::optional(depth) : std::nullopt;
    }

    End end = End::NotConverged;
    double depth = 0;  ///< m. The greatest that it has borne.
    Region room = 0;   ///< The dry one that has the least share of its area left.
    double work = 0;   ///< About how many multiplications it took.
};

/// One state of balance on the way.
struct PathPoint {
    double depth = 0;            ///< m, that the hull bears there. Past the peak it falls.
    std::vector<Vec2> places;    ///< For each node. The hull as a whole may have shifted and turned.
    std::vector<double> shares;  ///< For each room: how much of its area it has left.
};

struct SoundingOptions {
    double enough = std::numeric_limits<double>::infinity();  ///< m
    double mostWork = std::numeric_limits<double>::infinity();
    std::function<void(PathPoint)> onPoint;
};

/// Follows a hull until a dry room fails. `elastic` and `collapse` are of that hull and flooding, and only
/// set the size of the steps. The same hull always gives the same result.
Sounding soundHull(const Hull& hull, const Flooding& flooding, const Elastic& elastic,
                   const Collapse& collapse, const SoundingOptions& options = {}, const Job& job = {});

}  // namespace slipway::submarine
