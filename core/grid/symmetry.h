#pragma once

#include <span>
#include <vector>

#include "core/grid/grid_design.h"

namespace slipway {

/// Which of a grid's middle lines each stroke is mirrored in.
struct Symmetry {
    bool leftRight = false;
    bool topBottom = false;

    /// The stroke itself first, and then each of its mirror images.
    std::vector<TileTransform> imagesIn(const TileRect& grid) const;

    void stamp(GridDesign& design, const GridDesign& stamp, std::span<const Tile> corners,
               InTheWay inTheWay) const;
    void eraseAt(GridDesign& design, std::span<const Tile> tiles) const;
};

}  // namespace slipway
