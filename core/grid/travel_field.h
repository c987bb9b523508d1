#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/grid/walk_grid.h"

namespace slipway {

/// How long crew take from every tile to the nearest of some targets, and which way they go.
///
/// It is 0 on the targets. Any other tile holds its own time to cross, plus the least value among the
/// neighbors that it can step to.
class TravelField {
public:
    /// `targets` are walkable.
    TravelField(const WalkGrid& grid, std::span<const Tile> targets);

    TileRect tiles() const { return ms_.tiles(); }
    double longestMs() const { return longestMs_; }

    /// None where there is no route.
    /// Painting asks for each tile, and a call that returns an optional costs more than the lookup.
    [[gnu::always_inline]] std::optional<double> msAt(Tile tile) const {
        return steps_.valueOr(tile, Step::Unreached) == Step::Unreached ? std::nullopt
                                                                        : std::optional(ms_[tile]);
    }

    /// None on a target, and where there is no route.
    std::optional<Side> stepAt(Tile tile) const {
        const Step step = steps_.valueOr(tile, Step::Unreached);
        return step < Step::Arrived ? std::optional(static_cast<Side>(step)) : std::nullopt;
    }

    /// From `start` to the first tile of a target. Empty if there is no route.
    std::vector<Tile> routeFrom(Tile start) const;

    /// Of `tiles`, the one with the least time, if any has a route.
    std::optional<Tile> nearestOf(std::span<const Tile> tiles) const;

private:
    /// The value of a Side, or one of these.
    enum class Step : std::uint8_t { Arrived = allSides.size(), Unreached };

    Grid<double> ms_;
    Grid<Step> steps_;
    double longestMs_ = 0;
};

/// The centers of the first and last tiles, and of those at which the route turns.
std::vector<Vec2> cornersOf(std::span<const Tile> route);

/// "2.4 s"
std::string seconds(double ms);

/// With as many places as tell it from `otherMs`.
std::string secondsBeside(double ms, double otherMs);

}  // namespace slipway
