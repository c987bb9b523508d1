#pragma once

#include <QWidget>
#include <functional>

#include "widgets/submarine/paint/dive_chart.h"

namespace slipway::submarine {

/// The dive's chart, with the moment that is on show. A click or a drag seeks.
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
    DiveChart chart() const { return {*dive_, size(), fontMetrics(), themeColors()}; }

    std::function<void(int)> seek_;
    const Dive* dive_ = nullptr;
    std::size_t moment_ = 0;
};

}  // namespace slipway::submarine
