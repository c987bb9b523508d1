#pragma once

#include <limits>
#include <vector>

#include "core/airship/analysis/deck_plan.h"
#include "core/base/job.h"

namespace slipway::airship {

/// Who goes where at the alarm: each station, in file order, draws its crew from the nearest berths that are
/// not yet empty.
struct Muster {
    struct Call {
        std::size_t station;
        int hands;
        std::vector<Tile> route;  ///< From their berths. Never empty.
        double ms;
    };

    /// It gives up once its searches have visited `mostTiles`.
    explicit Muster(const DeckPlan& plan, const Job& job = {},
                    std::size_t mostTiles = std::numeric_limits<std::size_t>::max());

    double longestMs() const;

    std::vector<Call> calls;
    std::vector<std::size_t> unmanned;  ///< Stations that get fewer hands than they need.
    std::vector<int> spare;             ///< By module, the hands that stay in their berths.
    bool isComplete = true;
};

}  // namespace slipway::airship
