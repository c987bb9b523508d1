#include "widgets/submarine/paint/dive_chart.h"

#include "widgets/submarine/paint/overlays.h"

namespace slipway::submarine {
namespace {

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

QRectF DiveChart::area() const {
    const double margin = metrics_.horizontalAdvance("Area 100%") + 14;
    return QRectF({}, size_).adjusted(margin, 6, -24, -metrics_.height() - 4);
}

double DiveChart::deepest() const {
    return std::max(1.0, 1.03 * dive_.moments.back().depth);
}

QPointF DiveChart::pointOf(double depth, double share) const {
    const QRectF box = area();
    const double height = (std::clamp(share, leastShare, mostShare) - leastShare) / (mostShare - leastShare);
    return {box.left() + box.width() * depth / deepest(), box.bottom() - box.height() * height};
}

QPolygonF DiveChart::curveOf(Region room, std::size_t lastMoment) const {
    QPolygonF curve;
    for (std::size_t index = 0; index <= lastMoment; ++index) {
        const Dive::Moment& moment = dive_.moments[index];
        curve.append(pointOf(moment.depth, moment.shares[room]));
        if (moment.flooding.isWet(room)) break;
    }
    return curve;
}

void DiveChart::paintAxes(QPainter& painter) const {
    const QRectF box = area();
    const double line = metrics_.height();
    for (const auto& [share, name] : {std::pair(1.0, "Area 100%"), {0.75, "75%"}, {crushedAt, "crushed"}}) {
        const double y = pointOf(0, share).y();
        painter.setPen(colors_.line);
        painter.drawLine(QLineF(box.left(), y, box.right(), y));
        painter.setPen(colors_.muted);
        painter.drawText(QRectF(0, y - line / 2, box.left() - 6, line), Qt::AlignRight, name);
    }
    const double step = roundStep(std::max(1.0, deepest() / 8));
    for (int tick = 0; tick * step <= deepest(); ++tick) {
        const double x = pointOf(tick * step, 1).x();
        painter.setPen(colors_.line);
        painter.drawLine(QLineF(x, box.top(), x, box.bottom()));
        painter.setPen(colors_.muted);
        painter.drawText(QRectF(x - 50, box.bottom() + 2, 100, line), Qt::AlignHCenter, meters(tick * step));
    }
}

/// Each curve carries its room's number, on a lower line where they would crowd.
void DiveChart::paintNumbers(QPainter& painter) const {
    std::vector<QRectF> taken;
    for (const Dive::Failure& failure : dive_.failures) {
        const QString number = QString::number(failure.room + 1);
        QRectF plate({}, metrics_.size(0, number) + QSizeF(8, 0));
        plate.moveCenter(pointOf(failure.depth, 0.84));
        const auto isInTheWay = [&](const QRectF& other) { return other.intersects(plate); };
        while (std::ranges::any_of(taken, isInTheWay)) plate.translate(0, plate.height() + 1);
        if (plate.bottom() > area().bottom()) continue;
        taken.push_back(plate);
        painter.setPen(colors_.accent);
        painter.setBrush(colors_.base);
        painter.drawRoundedRect(plate, 4, 4);
        painter.setPen(colors_.text);
        painter.drawText(plate, Qt::AlignCenter, number);
    }
}

void DiveChart::paint(QPainter& painter, std::optional<std::size_t> moment) const {
    painter.fillRect(QRectF({}, size_), colors_.base);
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::size_t last = dive_.moments.size() - 1;
    const Dive::Moment& now = dive_.moments[moment.value_or(last)];
    painter.setPen(colors_.muted);
    for (Region room = 0; room < std::ssize(now.shares); ++room) painter.drawPolyline(curveOf(room, last));
    painter.setPen(QPen(colors_.accent, 2));
    for (Region room = 0; room < std::ssize(now.shares); ++room)
        painter.drawPolyline(curveOf(room, moment.value_or(last)));
    painter.setPen(colors_.text);
    if (moment) painter.drawLine(pointOf(now.depth, leastShare), pointOf(now.depth, mostShare));
    paintNumbers(painter);
}

}  // namespace slipway::submarine
