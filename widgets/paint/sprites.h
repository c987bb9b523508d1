#pragma once

#include <functional>

#include "core/grid/transform.h"
#include "widgets/paint/view.h"

namespace slipway {

/// Draws an SVG file of `resources/`, such as "airship/art/bridge", stretched to `rect`.
void paintDrawing(QPainter& painter, const QString& name, const QRectF& rect);

/// Its size in the file. Empty if there is no such drawing.
QSizeF drawingSize(const QString& name);

/// Draws a picture that appears many times, for a grid design. It is rendered once for each zoom, at the
/// device's own resolution, and fills whole pixels so that neighbors meet without a seam.
///
/// `paint` draws it upright, in tiles from its top left corner. `key` must name all that `paint` depends on.
void paintSprite(View& view, const QString& key, const TileRect& place, Orientation orientation,
                 const std::function<void(QPainter&)>& paint);

}  // namespace slipway
