#include "core/airship/battle/tournament.h"

#include <set>

namespace slipway::airship {
namespace {

/// The ships stand in a ring, and each meets those at the same distances on both sides.
std::set<std::pair<std::size_t, std::size_t>> pairingsOf(std::size_t count) {
    const std::size_t farthest = count / 2;
    const std::size_t distances =
        count <= Tournament::mostOpponents + 1 ? farthest : Tournament::mostOpponents / 2;
    const std::size_t spread = distances == farthest ? farthest : (count - 1) / 2;
    std::set<std::pair<std::size_t, std::size_t>> pairs;
    for (std::size_t ship = 0; ship < count; ++ship) {
        for (std::size_t step = 1; step <= distances; ++step) {
            const std::size_t other = (ship + step * spread / distances) % count;
            pairs.emplace(std::min(ship, other), std::max(ship, other));
        }
    }
    return pairs;
}

}  // namespace

Tournament::Tournament(const std::vector<std::shared_ptr<const Warship>>& ships, std::size_t threads,
                       const Job& job)
    : standings(ships.size()) {
    const auto pairs = pairingsOf(ships.size());
    std::uint32_t done = 0;
    for (const auto& [first, second] : pairs) {
        job.report({static_cast<double>(done) / static_cast<double>(pairs.size()), "Fighting"});
        const Series series(Matchup(ships[first], ships[second]), {runsOfPair, done++, threads}, {job.stop});
        const std::array entrants{first, second};
        for (const std::size_t side : {0U, 1U}) {
            Standing& standing = standings[entrants.at(side)];
            standing.against[entrants.at(1 - side)] = {series.scoreOf(side), series.draws()};
            standing.total.score.wins += series.wins.at(side);
            standing.total.score.runs += series.runs;
            standing.total.draws += series.draws();
        }
    }
}

}  // namespace slipway::airship
