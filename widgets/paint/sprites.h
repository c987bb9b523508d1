#pragma once

#include <QHash>
#include <functional>

#include "core/grid/transform.h"
#include "widgets/paint/raster.h"
#include "widgets/paint/view.h"

namespace slipway {

/// Draws pictures that appear many times, for a grid design. Each is rendered once for each zoom, at the
/// device's own resolution, and fills whole pixels so that neighbors meet without a seam.
///
/// It has the view's painter to itself while it lives.
class Sprites {
public:
    explicit Sprites(View& view);
    ~Sprites() { painter_.restore(); }
    Sprites(const Sprites&) = delete;
    Sprites& operator=(const Sprites&) = delete;

    /// `paint` draws it upright, in tiles from its top left corner. `key` must name all that `paint` depends
    /// on.
    void paint(const QString& key, const TileRect& place, Orientation orientation, const Paint& paint) {
        this->paint(key, place.box(), place.size, orientation, paint);
    }

    /// The same, with those tiles fitted into any box.
    void paint(const QString& key, const Box& place, Size tiles, Orientation orientation, const Paint& paint);

    /// Many rectangles, also on whole pixels.
    void fill(const QList<QRectF>& rects, const QColor& color);

private:
    QPainter& painter_;
    Art& art_;
    QTransform toDevice_;
    bool isRaster_;
    QHash<std::pair<QString, std::pair<int, int>>, QImage> inHand_;  ///< Quicker than the shared cache.
};

/// As a sprite is drawn, but straight onto the painter, which may be turned any way.
void paintOriented(QPainter& painter, const QRectF& target, Size tiles, Orientation orientation,
                   const Paint& paint);

/// One sprite alone.
inline void paintSprite(View& view, const QString& key, const TileRect& place, Orientation orientation,
                        const Paint& paint) {
    Sprites(view).paint(key, place, orientation, paint);
}

/// Covers the viewport with an opaque picture that depends only on `key` and the viewport's size, and so is
/// rendered once. `paint` draws it in pixels.
void paintBackdropOnce(View& view, const QString& key, const Paint& paint);

}  // namespace slipway
