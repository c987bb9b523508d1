#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/airship/battle/duel.h"
#include "core/json/draft.h"

namespace slipway::airship {

/// Wins out of so many duels.
struct Score {
    double share() const { return runs > 0 ? static_cast<double>(wins) / runs : 0; }
    /// How far the true share may be from that, 19 times in 20: the wider side of Wilson's interval.
    double margin() const;
    /// "62% ± 7"
    std::string text() const;

    int wins = 0;
    int runs = 0;
};

/// What one ship went through, added up over duels. All is in whole numbers, so that the order does not
/// matter.
struct Tally {
    explicit Tally(const Warship& ship);
    void add(const Warship& design, const Outcome::Ship& ship);

    std::map<Defeat, int> defeats;
    std::vector<Timesheet> posts;
    Grid<std::int64_t> queuedMs;
    // By module, in how many duels.
    std::map<std::size_t, int> blewUp;
    std::map<std::size_t, int> ranDry;
    std::map<std::size_t, int> fatalLosses;  ///< Of all that it had lost when it fell, this gave most lift.
    std::int64_t damage = 0;
    std::int64_t fireDamage = 0;  ///< Of that.
};

/// Many duels of two ships.
struct Series {
    struct Order {
        int runs = 100;
        std::uint32_t seed = 0;
        std::size_t threads = 1;  ///< The result does not depend on it.
    };
    static constexpr int mostRuns = 100'000;

    Series(const Matchup& matchup, const Order& order, const Job& job = {});

    Score scoreOf(std::size_t side) const { return {wins.at(side), runs}; }
    int draws() const { return runs - wins[0] - wins[1]; }

    int runs;
    std::array<int, 2> wins{};
    int undecided = 0;  ///< The draws in which neither was beaten.
    double meanMs = 0;
    std::array<std::optional<std::uint32_t>, 2> firstWin;  ///< Its run.
    std::array<Tally, 2> tallies;
};

}  // namespace slipway::airship
