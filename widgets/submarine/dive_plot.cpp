#include "widgets/submarine/dive_plot.h"

#include <QMouseEvent>
#include <QPainter>

namespace slipway::submarine {
namespace {

constexpr int plotHeight = 112;  // Pixels.

}  // namespace

DivePlot::DivePlot(Player& player) : player_(player) {
    setAccessibleName("Room area against depth");
    setToolTip("The share of its area that each room has left, against depth. Click to go to that depth.");
    setFixedHeight(plotHeight);
    connect(&player, &Player::frameChanged, this, qOverload<>(&QWidget::update));
}

void DivePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (dive()) chart().paint(painter, player_.frame());
}

void DivePlot::mouseMoveEvent(QMouseEvent* event) {
    if (!dive()) return;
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
    player_.seek(static_cast<int>(std::ranges::min_element(dive()->moments, {}, distanceTo) -
                                  dive()->moments.begin()));
}

}  // namespace slipway::submarine
