#pragma once

#include <limits>
#include <memory>
#include <string>
#include <vector>

#include "core/check/trial.h"
#include "core/submarine/analysis/study.h"

namespace slipway::submarine {

/// A hull taken down until the sea has all of it, recorded so that it can be played and scrubbed. Each room's
/// failure is solved on the hull as it was drawn, with the rooms before it flooded.
struct Dive final : Trial {
    struct Moment {
        /// From 0 to 1: how far its room is on the way to failing. It goes with the root of the lost area,
        /// which gives the little that is lost before the peak its share of a plot.
        double progress() const;

        std::size_t failure = 0;   ///< The one that is under way.
        double depth = 0;          ///< m, of the boat: the greatest so far.
        double load = 0;           ///< m: the depth that the hull bears in this shape.
        double lost = 0;           ///< The share of its area that the room has lost.
        std::vector<Vec2> places;  ///< For each node. Empty in a dive without a picture.
        Flooding flooding;

        /// As `Elastic::usage`, for this flooding of the hull as it was drawn. Null once no room is dry.
        std::shared_ptr<const std::vector<double>> usage;
    };

    struct Failure {
        Region room = 0;
        double depth = 0;  ///< m. The greatest that the boat had reached by then.
        double load =
            0;  ///< m. The most that the hull bore meanwhile: less, where an earlier flooding doomed it.
    };

    // Each moment is a frame.
    int lastFrame() const override { return static_cast<int>(moments.size()) - 1; }
    double frameRate() const override { return 24; }
    std::string captionOf(int frame) const override;
    bool hasSound() const override { return true; }
    sound::Cues soundsAt(int frame) override;

    std::vector<Moment>
        moments;  ///< As many for each failure, evenly along its curve of load against progress.
    std::vector<Failure> failures;  ///< In the order in which they came.
    std::string whyUnfinished;      ///< A sentence, if it gave up with rooms still dry.

    // The most that the hull moved as a whole, down to 80% of the first failure's depth. Both should be zero.
    double drift = 0;     ///< m
    double rotation = 0;  ///< Degrees.
};

struct DiveOptions {
    bool hasPicture = true;
    double mostWork =
        std::numeric_limits<double>::infinity();  ///< Multiplications, after which it takes no more rooms.
};

/// The same hull always gives the same dive. Throws CannotTry if not even one room's failure can be found.
Dive simulateDive(const SubmarineStudy& intact, const DiveOptions& options = {}, const Job& job = {});

}  // namespace slipway::submarine
