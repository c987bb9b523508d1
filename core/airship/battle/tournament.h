#pragma once

#include <map>
#include <memory>
#include <vector>

#include "core/airship/battle/series.h"

namespace slipway::airship {

/// Each ship against each other, or in a large field against the same number of others.
struct Tournament {
    struct Record {
        Score score;
        int draws = 0;
    };
    struct Standing {
        Record total;
        std::map<std::size_t, Record> against;  ///< By the other ship.
    };
    static constexpr std::size_t mostOpponents = 20;
    static constexpr int runsOfPair = 40;

    Tournament(const std::vector<std::shared_ptr<const Warship>>& ships, std::size_t threads,
               const Job& job = {});

    std::vector<Standing> standings;  ///< By ship.
};

}  // namespace slipway::airship
