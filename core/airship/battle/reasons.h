#pragma once

#include <string>
#include <vector>

#include "core/airship/battle/series.h"

namespace slipway::airship {

/// Something that kept a ship from winning.
struct Reason {
    std::string text;  ///< A sentence.
    TileRect place;    ///< In the design. Empty if it is about all of the ship.
};

/// How most of its defeats came about, what held it back, and then its other defeats.
std::vector<Reason> reasonsFor(const Matchup& matchup, const Series& series, std::size_t side);
/// "Wins 62% ± 7 of 200 duels against Scout: 124 won, 70 lost, 6 drawn."
std::string verdictOn(const Matchup& matchup, const Series& series);
/// The result of the `duel` command.
json::Draft summaryOf(const Matchup& matchup, const Series& series);

}  // namespace slipway::airship
