#pragma once

#include <memory>
#include <vector>

#include "core/airship/battle/series.h"

namespace slipway::airship {

/// Each ship against each other, or in a large field against the same number of others.
struct Tournament {
    struct Standing {
        Score score;
        int draws = 0;
        std::optional<std::size_t> nemesis;  ///< The ship that beat it most often.
        int lossesToNemesis = 0;
    };
    static constexpr std::size_t mostOpponents = 20;
    static constexpr int runsOfPair = 40;

    Tournament(const std::vector<std::shared_ptr<const Warship>>& ships, std::size_t threads,
               const Job& job = {});

    std::vector<Standing> standings;  ///< By ship.
};

}  // namespace slipway::airship
