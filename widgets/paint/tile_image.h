#pragma once

#include <QImage>

#include "core/geometry/tile.h"
#include "widgets/paint/view.h"

namespace slipway {

inline TileRect visibleTiles(const View& view, const TileRect& grid) {
    Box seen = view.visible;
    if (view.painter.hasClipping()) {
        const QRectF clip = view.painter.clipBoundingRect();
        seen = seen.clippedTo(
            Box{{clip.left(), clip.top()}, {clip.right(), clip.bottom()}}.grown(view.pixels(1)));
    }
    return TileRect::spanning(Tile::under(seen.min), Tile::under(seen.max)).clippedTo(grid);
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
    QRgb last = noTint;
    QRgb premultiplied = noTint;
    for (const Tile tile : area) {
        if (const QRgb color = colorAt(tile); color != last) premultiplied = qPremultiply(last = color);
        *pixel++ = premultiplied;
    }
    paintTilePixels(view, area, std::move(image));
}

}  // namespace slipway
