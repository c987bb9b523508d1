#include "widgets/paint/legend.h"

#include <algorithm>

#include "widgets/paint/view.h"

namespace slipway {
namespace {

constexpr double padding = 7;
constexpr double barHeight = 8;
constexpr double keyWidth = 26;
constexpr double widest = 300;

QSizeF sizeOf(const Legend& legend, const QFontMetricsF& metrics) {
    double width = metrics.horizontalAdvance(legend.title);
    if (legend.scale)
        width = std::max({width, 130.0, metrics.horizontalAdvance(legend.low + legend.high) + 20});
    for (const Legend::Key& key : legend.keys)
        width = std::max(width, keyWidth + metrics.horizontalAdvance(key.text));
    const double rows = 1.0 + static_cast<double>(legend.keys.size()) + (legend.scale ? 1 : 0);
    return {std::min(width + 1, widest) + 2 * padding,
            rows * metrics.height() + (legend.scale ? barHeight + 5 : 0) + 2 * padding};
}

void paintLegend(QPainter& painter, const QRectF& plate, const Legend& legend) {
    const QFontMetricsF metrics(painter.font());
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink::shade);
    painter.drawRoundedRect(plate, 5, 5);
    QRectF row(plate.left() + padding, plate.top() + padding, plate.width() - 2 * padding, metrics.height());
    const auto write = [&](const QRectF& place, const QString& text, Qt::Alignment side = Qt::AlignLeft) {
        painter.setPen(ink::light);
        painter.drawText(place, static_cast<int>(side | Qt::AlignVCenter),
                         metrics.elidedText(text, Qt::ElideRight, place.width()));
    };
    write(row, legend.title);
    if (legend.scale) {
        QLinearGradient ramp(row.topLeft(), row.topRight());
        for (int stop = 0; stop <= 8; ++stop) ramp.setColorAt(stop / 8.0, legend.scale(stop / 8.0));
        painter.fillRect(QRectF(row.left(), row.bottom() + 3, row.width(), barHeight), ramp);
        row.translate(0, row.height() + barHeight + 5);
        write(row, legend.low);
        write(row, legend.high, Qt::AlignRight);
    }
    for (const Legend::Key& key : legend.keys) {
        row.translate(0, row.height());
        const QRectF sample(row.left(), row.center().y() - 4, keyWidth - 7, 8);
        painter.setPen(QPen(key.color, key.width, key.line));
        painter.drawLine(QLineF(sample.left(), sample.center().y(), sample.right(), sample.center().y()));
        if (key.line == Qt::NoPen) painter.fillRect(sample, key.color);
        if (key.hatching.isValid()) {
            painter.setPen(QPen(key.hatching, 2));
            for (const double x : {2, 8, 14})
                painter.drawLine(sample.topLeft() + QPointF(x, 1), sample.bottomLeft() + QPointF(x + 4, -1));
        }
        write(row.adjusted(keyWidth, 0, 0, 0), key.text);
    }
}

}  // namespace

std::vector<QRectF> placesOf(std::span<const Legend> legends, const QRectF& area, const QFont& font) {
    std::vector<QRectF> places;
    constexpr double gap = 6;
    QPointF corner = area.bottomLeft();
    double rowHeight = 0;
    for (const Legend& legend : legends) {
        QRectF& place = places.emplace_back();
        if (legend.title.isEmpty()) continue;
        const QSizeF size = sizeOf(legend, QFontMetricsF(font));
        if (corner.x() + size.width() > area.right())
            corner = {area.left(), corner.y() - std::exchange(rowHeight, 0) - gap};
        place = {corner - QPointF(0, size.height()), size};
        corner.rx() += size.width() + gap;
        rowHeight = std::max(rowHeight, size.height());
    }
    return places;
}

void paintLegends(QPainter& painter, const QRectF& area, std::span<const Legend> legends) {
    const std::vector<QRectF> places = placesOf(legends, area, painter.font());
    for (std::size_t i = 0; i < legends.size(); ++i) {
        if (!places[i].isEmpty()) paintLegend(painter, places[i], legends[i]);
    }
}

}  // namespace slipway
