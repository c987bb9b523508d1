#pragma once

#include <QSizeF>
#include <QTransform>

#include "core/geometry/vec2.h"

namespace slipway {

/// Which way a design's y runs on the screen.
enum class YAxis { Down, Up };

/// Which part of a design a viewport shows.
struct Camera {
    static constexpr double actualSize = 32;  ///< The zoom that is called 100%.

    /// From the design's coordinates to the viewport's.
    QTransform transform() const;

    QPointF toScreen(Vec2 point) const;
    Vec2 toWorld(QPointF point) const;
    Box visible() const;

    /// Keeps what is under `anchor` where it is.
    void zoomTo(double newZoom, QPointF anchor);
    void panBy(QPointF pixels);

    /// Shows all of `box`, with `margin` pixels to spare, but no nearer than `mostZoom`.
    void frame(const Box& box, double margin, double mostZoom = 2 * actualSize);

    QSizeF viewport;
    YAxis yAxis = YAxis::Down;
    Vec2 center;
    double zoom = actualSize;  ///< Pixels a unit.
};

}  // namespace slipway
