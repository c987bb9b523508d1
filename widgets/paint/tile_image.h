#pragma once

#include <QImage>

#include "core/geometry/tile.h"
#include "widgets/paint/view.h"

namespace slipway {

inline TileRect visibleTiles(const View& view, const TileRect& grid) {
    return TileRect::spanning(Tile::under(view.visible.min), Tile::under(view.visible.max)).clippedTo(grid);
}

inline constexpr QRgb noTint = 0;

/// Each pixel of `image` on its tile of `area`.
void paintTilePixels(View& view, const TileRect& area, QImage image);

/// Fills each visible tile of `grid` with the QRgb `colorAt(tile)`, in one draw.
template <class ColorAt>
void tintTiles(View& view, const TileRect& grid, const ColorAt& colorAt) {
    const TileRect area = visibleTiles(view, grid);
    if (area.isEmpty()) return;
    QImage image(area.size.width, area.size.height, QImage::Format_ARGB32_Premultiplied);
    auto* pixel = reinterpret_cast<QRgb*>(image.bits());
    for (const Tile tile : area) *pixel++ = qPremultiply(colorAt(tile));
    paintTilePixels(view, area, std::move(image));
}

}  // namespace slipway
