#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/base/job.h"
#include "core/check/trial.h"
#include "core/submarine/model/hull.h"

namespace slipway::submarine {

// Shares of a room's area.
inline constexpr double givesWayAt = 0.95;
inline constexpr double crushedAt = 0.5;

/// A hull taken down until the sea has all of it, recorded so that it can be played and scrubbed.
struct Dive final : Trial {
    struct Moment {
        double depth = 0;            ///< m
        std::vector<Vec2> places;    ///< For each node.
        std::vector<double> shares;  ///< For each room: how much of its area it has left.
        Flooding flooding;

        /// As `Elastic::usage`, for this flooding of the hull as it was drawn. Null once no room is dry.
        std::shared_ptr<const std::vector<double>> usage;
    };

    struct Failure {
        Region room = 0;
        double depth = 0;  ///< m, at which it gave way.

        /// False where the walls stood rigid past the crush depth, and the analysis had to name the room.
        bool hasFolded = true;
    };

    // Each moment is a frame.
    int lastFrame() const override { return static_cast<int>(moments.size()) - 1; }
    double frameRate() const override { return 36; }
    std::string captionOf(int frame) const override;

    std::vector<Moment> moments;    ///< Closer together where more happens.
    std::vector<Failure> failures;  ///< In the order in which they came.

    // The most that the hull moved as a whole, down to 80% of the first failure's depth. Both should be zero.
    double drift = 0;     ///< m
    double rotation = 0;  ///< Degrees.
};

/// The same hull always gives the same dive. None where its strength is not known, whole or partly flooded.
std::optional<Dive> simulateDive(const Hull& hull, const Job& job = {});

}  // namespace slipway::submarine
