#pragma once

#include <QImage>

#include "core/grid/tile.h"
#include "widgets/paint/view.h"

namespace slipway {

inline TileRect visibleTiles(const View& view, const TileRect& grid) {
    return TileRect::spanning(Tile::under(view.visible.min), Tile::under(view.visible.max)).clippedTo(grid);
}

inline constexpr QRgb noTint = 0;

/// Fills each visible tile of `grid` with the QRgb `colorAt(tile)`, in one draw.
template <class ColorAt>
void tintTiles(View& view, const TileRect& grid, const ColorAt& colorAt) {
    const TileRect area = visibleTiles(view, grid);
    if (area.isEmpty()) return;
    QImage image(area.size.width, area.size.height, QImage::Format_ARGB32_Premultiplied);
    auto* pixel = reinterpret_cast<QRgb*>(image.bits());
    for (const Tile tile : area) *pixel++ = qPremultiply(colorAt(tile));
    view.isolated([&] {
        if (const double opacity = view.painter.opacity(); opacity < 1) {
            // On these few pixels, which is far quicker than on those of the screen.
            QPainter fading(&image);
            fading.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            fading.fillRect(image.rect(), withAlpha(Qt::black, opacity));
            view.painter.setOpacity(1);
        }
        view.painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
        view.painter.drawImage(toQt(area.box()), image);
    });
}

}  // namespace slipway
