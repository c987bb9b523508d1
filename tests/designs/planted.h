#pragma once

#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "core/check/analysis.h"

namespace slipway::test {

/// The same numbers with every standard library.
class Dice {
public:
    explicit Dice(unsigned seed) : random_(seed) {}

    std::size_t below(std::size_t count) { return random_() % count; }
    int between(int least, int most) {
        return least + static_cast<int>(below(static_cast<std::size_t>(most - least) + 1));
    }

private:
    std::mt19937 random_;
};

enum class Harm { Erase, Move, Flip, Double, Seal, Starve };

/// How one kind's designs are damaged, and how they are tried in play.
struct Planting {
    /// Changes a copy in one small way.
    void (*damage)(Document& design, Harm harm, Dice& dice);
    /// A sentence for each way in which the alerts of a damaged design are not what play shows. Adds to
    /// `seen` a word for each thing that play has shown.
    std::vector<std::string> (*disagreements)(const Document& sample, const Report& damaged,
                                              std::vector<std::string>& seen);
};

Planting airshipPlanting();
Planting submarinePlanting();
Planting planetPlanting();

inline bool raisesAny(const Report& report, const std::vector<std::string_view>& rules) {
    return std::ranges::any_of(*report.alerts,
                               [&](const Alert& alert) { return std::ranges::count(rules, alert.rule) > 0; });
}

}  // namespace slipway::test
