#pragma once

#include <QFontMetrics>
#include <QPainter>
#include <optional>

#include "core/submarine/dive/dive.h"
#include "core/submarine/dive/flood.h"
#include "widgets/paint/theme_colors.h"

namespace slipway::submarine {

/// A curve with a point for each frame of a trial, in pixels from the origin.
class TrialChart {
public:
    /// The depth that the hull bears against the area that a room has lost, for one room after another.
    TrialChart(const Dive& dive, const Hull& hull);

    /// The reserve buoyancy against time.
    explicit TrialChart(const Flood& flood);

    /// With a frame, the curve is bold only up to a mark there.
    void paint(QPainter& painter, QSizeF size, const ThemeColors& colors,
               std::optional<int> frame = {}) const;

    int frameNearest(QPointF point, QSizeF size, const QFontMetrics& metrics) const;

private:
    /// Across from 0 to 1, and up in the unit of the axis.
    struct Point {
        double x = 0;
        double y = 0;
        bool startsCurve = false;
    };

    /// A line across, or up, with its words. Those of one that goes up stand to its right, as far as `reach`.
    struct Guide {
        double at = 0;
        QString text;
        double reach = 0;
        bool isStrong = false;
    };

    void scale(const QString& unit);
    QRectF areaIn(QSizeF size, const QFontMetrics& metrics) const;
    QPointF placeOf(const Point& point, const QRectF& area) const;
    void paintGuides(QPainter& painter, const QRectF& area, const ThemeColors& colors) const;
    void paintCurve(QPainter& painter, const QRectF& area, std::size_t points) const;

    QString title_;
    std::vector<Point> points_;
    std::vector<Guide> levels_;
    std::vector<Guide> uprights_;
    std::vector<Guide> headings_;  ///< Above the plot.
    double lowest_ = 0;
    double highest_ = 0;
};

}  // namespace slipway::submarine
