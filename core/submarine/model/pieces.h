#pragma once

#include <vector>

#include "core/submarine/model/hull.h"

namespace slipway::submarine {

/// A hull's nodes, grouped by what holds them together.
struct Pieces {
    enum class Joined { ByWalls, ByWallsAndStruts };

    Pieces(const Hull& hull, Joined joined);

    std::vector<std::vector<std::size_t>> nodes;  ///< Of each piece, ascending. The largest piece is first.
    std::vector<std::size_t> pieceOf;             ///< For each node.
};

}  // namespace slipway::submarine
