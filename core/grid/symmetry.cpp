#include "core/grid/symmetry.h"

namespace slipway {

std::vector<TileTransform> Symmetry::imagesIn(const TileRect& grid) const {
    std::vector<TileTransform> images{TileTransform::inPlace(grid, {})};
    if (leftRight) images.push_back(TileTransform::inPlace(grid, mirrorLeftRight));
    if (topBottom) images.push_back(TileTransform::inPlace(grid, mirrorTopBottom));
    if (leftRight && topBottom)
        images.push_back(TileTransform::inPlace(grid, mirrorLeftRight.then(mirrorTopBottom)));
    return images;
}

void Symmetry::stamp(GridDesign& design, const GridDesign& stamp, std::span<const Tile> corners,
                     InTheWay inTheWay) const {
    for (const TileTransform& image : imagesIn(design.tiles())) {
        std::vector<Tile> mirrored;
        for (const Tile corner : corners)
            mirrored.push_back(image.apply(TileRect{corner, stamp.size()}).corner);
        design.stamp(*stamp.oriented(image.orientation), mirrored, inTheWay);
    }
}

void Symmetry::eraseAt(GridDesign& design, std::span<const Tile> tiles) const {
    std::vector<Tile> all;
    for (const TileTransform& image : imagesIn(design.tiles())) {
        for (const Tile tile : tiles) all.push_back(image.apply(tile));
    }
    design.eraseAt(all);
}

}  // namespace slipway
