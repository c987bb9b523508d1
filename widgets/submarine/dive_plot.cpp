#include "widgets/submarine/dive_plot.h"

#include <QMouseEvent>
#include <QPainter>

#include "widgets/submarine/overlays.h"
#include "widgets/theme/theme.h"

namespace slipway::submarine {
namespace {

constexpr int plotHeight = 112;  // Pixels.
constexpr double leastShare = 0.42;
constexpr double mostShare = 1.06;

/// 1, 2 or 5 times a power of ten, and at least `least`.
double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double digit : {1, 2, 5}) {
        if (digit * power >= least) return digit * power;
    }
    return 10 * power;
}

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

QRectF DivePlot::area() const {
    const double margin = fontMetrics().horizontalAdvance("Area 100%") + 14;
    return QRectF(rect()).adjusted(margin, 6, -24, -fontMetrics().height() - 4);
}

double DivePlot::deepest() const {
    return std::max(1.0, 1.03 * dive_->moments.back().depth);
}

QPointF DivePlot::pointOf(double depth, double share) const {
    const QRectF box = area();
    const double height = (std::clamp(share, leastShare, mostShare) - leastShare) / (mostShare - leastShare);
    return {box.left() + box.width() * depth / deepest(), box.bottom() - box.height() * height};
}

QPolygonF DivePlot::curveOf(Region room, std::size_t lastMoment) const {
    QPolygonF curve;
    for (std::size_t index = 0; index <= lastMoment; ++index) {
        const Dive::Moment& moment = dive_->moments[index];
        curve.append(pointOf(moment.depth, moment.shares[room]));
        if (moment.flooding.isWet(room)) break;
    }
    return curve;
}

void DivePlot::paintAxes(QPainter& painter) const {
    const QRectF box = area();
    const double line = fontMetrics().height();
    for (const auto& [share, name] : {std::pair(1.0, "Area 100%"), {0.75, "75%"}, {crushedAt, "crushed"}}) {
        const double y = pointOf(0, share).y();
        painter.setPen(themeColors().line);
        painter.drawLine(QLineF(box.left(), y, box.right(), y));
        painter.setPen(themeColors().muted);
        painter.drawText(QRectF(0, y - line / 2, box.left() - 6, line), Qt::AlignRight, name);
    }
    const double step = roundStep(std::max(1.0, deepest() / 8));
    for (int tick = 0; tick * step <= deepest(); ++tick) {
        const double x = pointOf(tick * step, 1).x();
        painter.setPen(themeColors().line);
        painter.drawLine(QLineF(x, box.top(), x, box.bottom()));
        painter.setPen(themeColors().muted);
        painter.drawText(QRectF(x - 50, box.bottom() + 2, 100, line), Qt::AlignHCenter, meters(tick * step));
    }
}

/// Each curve carries its room's number, on a lower line where they would crowd.
void DivePlot::paintNumbers(QPainter& painter) const {
    std::vector<QRectF> taken;
    for (const Dive::Failure& failure : dive_->failures) {
        const QString number = QString::number(failure.room + 1);
        QRectF plate({}, fontMetrics().size(0, number) + QSizeF(8, 0));
        plate.moveCenter(pointOf(failure.depth, 0.84));
        const auto isInTheWay = [&](const QRectF& other) { return other.intersects(plate); };
        while (std::ranges::any_of(taken, isInTheWay)) plate.translate(0, plate.height() + 1);
        if (plate.bottom() > area().bottom()) continue;
        taken.push_back(plate);
        painter.setPen(themeColors().accent);
        painter.setBrush(palette().base());
        painter.drawRoundedRect(plate, 4, 4);
        painter.setPen(palette().text().color());
        painter.drawText(plate, Qt::AlignCenter, number);
    }
}

void DivePlot::paintEvent(QPaintEvent* /*event*/) {
    if (!dive_) return;
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const Dive::Moment& now = dive_->moments[moment_];
    for (Region room = 0; room < std::ssize(now.shares); ++room) {
        painter.setPen(themeColors().muted);
        painter.drawPolyline(curveOf(room, dive_->moments.size() - 1));
    }
    painter.setPen(QPen(themeColors().accent, 2));
    for (Region room = 0; room < std::ssize(now.shares); ++room) painter.drawPolyline(curveOf(room, moment_));
    painter.setPen(palette().text().color());
    painter.drawLine(pointOf(now.depth, leastShare), pointOf(now.depth, mostShare));
    paintNumbers(painter);
}

void DivePlot::mouseMoveEvent(QMouseEvent* event) {
    if (!dive_) return;
    // A room folds at one depth, so there the height of the mouse picks the moment.
    const auto distanceTo = [&](const Dive::Moment& moment) {
        double least = std::numeric_limits<double>::infinity();
        for (Region room = 0; room < std::ssize(moment.shares); ++room) {
            const QPointF away = pointOf(moment.depth, moment.shares[room]) - event->position();
            if (!moment.flooding.isWet(room))
                least = std::min(least, 10 * std::abs(away.x()) + std::abs(away.y()));
        }
        return least;
    };
    seek_(
        static_cast<int>(std::ranges::min_element(dive_->moments, {}, distanceTo) - dive_->moments.begin()));
}

}  // namespace slipway::submarine
