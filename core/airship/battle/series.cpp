#include "core/airship/battle/series.h"

#include <cmath>
#include <mutex>
#include <thread>

#include <fmt/format.h>

#include "core/base/team.h"

namespace slipway::airship {

double Score::margin() const {
    if (runs == 0) return 1;
    constexpr double z = 1.96;
    const double weight = z * z / runs;
    const double middle = (share() + weight / 2) / (1 + weight);
    const double half = std::sqrt(weight * share() * (1 - share()) + weight * weight / 4) / (1 + weight);
    return half + std::abs(middle - share());
}

std::string Score::text() const {
    return fmt::format("{:.0f}% ± {:.0f}", 100 * share(), std::ceil(100 * margin()));
}

Tally::Tally(const Warship& ship) : posts(ship.posts.size()), queuedMs(ship.frame.size) {}

void Tally::add(const Warship& design, const Outcome::Ship& ship) {
    using enum Incident::Sort;
    for (std::size_t post = 0; post < posts.size(); ++post) {
        for (std::size_t i = 0; i < posts[post].ticks.size(); ++i)
            posts[post].ticks.at(i) += ship.posts[post].ticks.at(i);
        posts[post].shots += ship.posts[post].shots;
    }
    for (const Tile tile : queuedMs.tiles())
        queuedMs[tile] += static_cast<std::int64_t>(std::min(ship.queuedMs[tile], limits::magnitude));

    const auto liftOf = [&](std::size_t module) { return design.plan.modules()[module].type->lift; };
    std::optional<std::size_t> fatal;
    for (const Incident& incident : ship.incidents) {
        if (incident.sort == BlewUp) ++blewUp[incident.module];
        if (incident.sort == RanDry) ++ranDry[incident.module];
        if (incident.isLoss() && liftOf(incident.module) > (fatal ? liftOf(*fatal) : 0))
            fatal = incident.module;
        if (incident.sort == Burnt) fireDamage += static_cast<std::int64_t>(incident.damage);
        if (incident.sort == Burnt || incident.sort == Struck)
            damage += static_cast<std::int64_t>(incident.damage);
    }
    if (ship.defeat) ++defeats[*ship.defeat];
    if (ship.defeat == Defeat::LostLift && fatal) ++fatalLosses[*fatal];
}

Series::Series(const Matchup& matchup, const Order& order, const Job& job)
    : runs(order.runs), tallies{Tally(matchup.ship(0)), Tally(matchup.ship(1))} {
    std::mutex turn;
    int done = 0;
    double totalMs = 0;
    Team(order.threads)
        .forEach(static_cast<std::size_t>(runs), [&](std::size_t item, std::size_t /*member*/) {
            const auto run = static_cast<std::uint32_t>(item);
            const Outcome outcome = fight(matchup, {order.seed, run}, nullptr, job);
            const std::lock_guard lock(turn);
            for (const std::size_t side : {0U, 1U})
                tallies.at(side).add(matchup.ship(side), outcome.ships.at(side));
            if (const std::optional<std::size_t> winner = outcome.winner()) {
                ++wins.at(*winner);
                firstWin.at(*winner) = std::min(firstWin.at(*winner).value_or(run), run);
            } else if (!outcome.ships[0].defeat) {
                ++undecided;
            }
            totalMs += outcome.ms;
            job.report({static_cast<double>(++done) / runs, "Fighting"});
        });
    meanMs = totalMs / runs;
}

}  // namespace slipway::airship
