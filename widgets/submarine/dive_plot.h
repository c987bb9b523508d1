#pragma once

#include <QWidget>
#include <functional>

#include "core/submarine/dive.h"

namespace slipway::submarine {

/// Each room's area against depth, with the moment that is on show. A click or a drag seeks.
class DivePlot final : public QWidget {
public:
    explicit DivePlot(std::function<void(int moment)> seek);

    /// `dive` must last until the next call. Null hides the plot.
    void plot(const Dive* dive);
    void setMoment(int moment);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF area() const;
    double deepest() const;
    QPointF pointOf(double depth, double share) const;
    QPolygonF curveOf(Region room, std::size_t lastMoment) const;
    void paintAxes(QPainter& painter) const;
    void paintNumbers(QPainter& painter) const;

    std::function<void(int)> seek_;
    const Dive* dive_ = nullptr;
    std::size_t moment_ = 0;
};

}  // namespace slipway::submarine
