#pragma once

#include <cstdint>
#include <map>

#include "core/grid/grid.h"

namespace slipway {

/// Where crew can stand, where they can step from there, and how long each tile takes.
class WalkGrid {
public:
    struct Cell {
        std::uint32_t pace : 24;  ///< Into `paces()`.
        std::uint32_t isWalkable : 1;
        std::uint32_t steps : 4;  ///< A bit for each Side.
    };

    /// All tiles that take one time to cross.
    struct Pace {
        double ms;
        std::size_t tileCount;
    };

    explicit WalkGrid(Size size) : cells_(size) {}

    /// `ms` is the time to cross it. A tile that is walkable already stays as it is.
    void makeWalkable(Tile tile, double ms) {
        if (isWalkable(tile)) return;
        if (paces_.empty() || paces_[lastPace_].ms != ms) {
            const auto [pace, isNew] = paceByMs_.try_emplace(ms, static_cast<std::uint32_t>(paces_.size()));
            if (isNew) paces_.push_back({ms, 0});
            lastPace_ = pace->second;
        }
        cells_[tile] = {.pace = lastPace_, .isWalkable = 1};
        ++paces_[lastPace_].tileCount;
    }

    /// Lets crew step both ways between a tile and its neighbor on that side.
    void connect(Tile tile, Side side) {
        SLIPWAY_EXPECT(isWalkable(tile) && isWalkable(tile + offsetOf(side)));
        cells_[tile].steps |= 1U << indexOf(side);
        cells_[tile + offsetOf(side)].steps |= 1U << indexOf(opposite(side));
    }

    /// Takes a tile away again, with all steps to it.
    void block(Tile tile) {
        if (!isWalkable(tile)) return;
        for (const Side side : allSides) {
            if (canStep(tile, side)) cells_[tile + offsetOf(side)].steps &= ~(1U << indexOf(opposite(side)));
        }
        --paces_[cells_[tile].pace].tileCount;
        cells_[tile] = {};
    }

    const Grid<Cell>& cells() const { return cells_; }
    const std::vector<Pace>& paces() const { return paces_; }

    bool isWalkable(Tile tile) const { return cells_.contains(tile) && cells_[tile].isWalkable; }
    /// Of a walkable tile.
    double msToCross(Tile tile) const { return paces_[cells_[tile].pace].ms; }
    bool canStep(Tile from, Side side) const { return (cells_[from].steps >> indexOf(side) & 1U) != 0; }

private:
    Grid<Cell> cells_;
    std::vector<Pace> paces_;

    std::map<double, std::uint32_t> paceByMs_;
    std::uint32_t lastPace_ = 0;  ///< The next tile mostly has it too.
};

}  // namespace slipway
