#pragma once

#include <cstdint>
#include <vector>

#include "core/airship/model/occupancy.h"

namespace slipway::airship {

/// Where crew can stand, where they can step from there, and how long each tile takes.
class DeckPlan : public Occupancy {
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

    explicit DeckPlan(const Airship& ship);

    const Grid<Cell>& cells() const { return cells_; }
    const std::vector<Pace>& paces() const { return paces_; }

    bool isWalkable(Tile tile) const { return cells_.contains(tile) && cells_[tile].isWalkable; }
    bool canStep(Tile from, Side side) const { return (cells_[from].steps >> indexOf(side) & 1U) != 0; }

    /// Whether crew can stand on `tile`, with no wall of its own on that side.
    bool opensToward(Tile tile, Side side) const;

    /// Those that no earlier module has taken.
    std::vector<Tile> walkableTilesOf(std::size_t module) const;

    /// The walkable tiles of each module whose type `wanted` accepts.
    template <class Wanted>
    std::vector<Tile> walkableTilesWhere(const Wanted& wanted) const {
        std::vector<Tile> found;
        for (std::size_t module = 0; module < modules().size(); ++module) {
            if (!modules()[module].type || !wanted(*modules()[module].type)) continue;
            const std::vector<Tile> own = walkableTilesOf(module);
            found.insert(found.end(), own.begin(), own.end());
        }
        return found;
    }

private:
    Grid<Cell> cells_;
    std::vector<Pace> paces_;
};

}  // namespace slipway::airship
