#pragma once

#include <QPainter>

#include "core/submarine/dive/dive.h"
#include "widgets/paint/theme_colors.h"

namespace slipway::submarine {

/// Each room's area against depth, in pixels from the origin.
class DiveChart {
public:
    DiveChart(const Dive& dive, QSizeF size, const QFontMetrics& metrics, const ThemeColors& colors)
        : dive_(dive), size_(size), metrics_(metrics), colors_(colors) {}

    /// With a moment, the curves are bold only up to a line there.
    void paint(QPainter& painter, std::optional<std::size_t> moment = {}) const;
    QPointF pointOf(double depth, double share) const;

private:
    QRectF area() const;
    double deepest() const;
    QPolygonF curveOf(Region room, std::size_t lastMoment) const;
    void paintAxes(QPainter& painter) const;
    void paintNumbers(QPainter& painter) const;

    const Dive& dive_;
    QSizeF size_;
    QFontMetrics metrics_;
    const ThemeColors& colors_;
};

}  // namespace slipway::submarine
