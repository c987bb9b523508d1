#include "widgets/submarine/dive_plot.h"

#include <QMouseEvent>
#include <QPainter>

namespace slipway::submarine {
namespace {

constexpr int plotHeight = 112;  // Pixels.

}  // namespace

DivePlot::DivePlot(std::function<void(int)> seek) : seek_(std::move(seek)) {
    setAccessibleName("Room area against depth");
    setToolTip("The share of its area that each room has left, against depth. Click to go to that depth.");
    setFixedHeight(plotHeight);
    hide();
}

void DivePlot::plot(const Dive* dive) {
    dive_ = dive;
    setVisible(dive != nullptr);
    setMoment(0);
}

void DivePlot::setMoment(int moment) {
    moment_ = static_cast<std::size_t>(moment);
    update();
}

void DivePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (dive_) chart().paint(painter, moment_);
}

void DivePlot::mouseMoveEvent(QMouseEvent* event) {
    if (!dive_) return;
    const DiveChart shown = chart();
    // A room folds at one depth, so there the height of the mouse picks the moment.
    const auto distanceTo = [&](const Dive::Moment& moment) {
        double least = std::numeric_limits<double>::infinity();
        for (Region room = 0; room < std::ssize(moment.shares); ++room) {
            const QPointF away = shown.pointOf(moment.depth, moment.shares[room]) - event->position();
            if (!moment.flooding.isWet(room))
                least = std::min(least, 10 * std::abs(away.x()) + std::abs(away.y()));
        }
        return least;
    };
    seek_(
        static_cast<int>(std::ranges::min_element(dive_->moments, {}, distanceTo) - dive_->moments.begin()));
}

}  // namespace slipway::submarine
