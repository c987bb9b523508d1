#include "widgets/airship/paint/drill_art.h"

#include <QPainterPath>

#include "core/base/text.h"

namespace slipway::airship {
namespace {

constexpr int mostHandsDrawn = 4;

const QColor coat(0x1f, 0x3f, 0x8a);
const QColor skin(0xf3, 0xcf, 0xa8);

}  // namespace

void paintHand(View& view, Vec2 at, double stride, const QColor& load) {
    QPainter& painter = view.painter;
    painter.save();
    painter.translate(toQt(at + Vec2{0, 0.4}));
    const double size = std::max(1.0, view.pixels(20));
    painter.scale(size, size);
    const QList<QLineF> limbs{{0, -0.26, 0.05 + 0.11 * stride, 0},
                              {0, -0.26, -0.05 - 0.11 * stride, 0},
                              {0, -0.46, -0.13 * stride, -0.28}};
    for (const bool isOutline : {true, false}) {
        const double edge = isOutline ? 0.06 : 0;
        painter.setPen(QPen(isOutline ? ink::light : coat, 0.08 + edge, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(limbs);
        painter.setPen(QPen(isOutline ? ink::light : coat, 0.17 + edge, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(0, -0.44, 0, -0.28));
    }
    painter.setPen(QPen(coat, 0.025));
    painter.setBrush(skin);
    painter.drawEllipse(QPointF(0, -0.61), 0.095, 0.095);
    painter.setBrush(load);
    if (load.isValid())
        painter.drawPolygon(QPolygonF({{0.1, -0.34}, {0.32, -0.34}, {0.28, -0.14}, {0.14, -0.14}}));
    painter.restore();
}

void paintFire(View& view, Vec2 at, double ms) {
    for (const auto& [scale, color] :
         {std::pair(1.0, QColor(0xe8, 0x4a, 0x1c)), std::pair(0.62, QColor(0xff, 0xd2, 0x4a))}) {
        const double sway = 0.1 * std::sin(ms / 90 + 3 * scale);
        QPainterPath flame({0, 0});
        flame.cubicTo(-0.6, -0.05, -0.42, -0.5, -0.25, -0.7 + sway);
        flame.quadTo(-0.18, -0.5, sway, -1.15);
        flame.quadTo(0.18, -0.6, 0.28, -0.75 - sway);
        flame.cubicTo(0.45, -0.5, 0.6, -0.05, 0, 0);
        view.painter.fillPath(QTransform::fromTranslate(at.x, at.y + 0.42).scale(scale, scale).map(flame),
                              color);
    }
}

void paintDrill(View& view, const Airship& ship, const Drill& drill, double now) {
    const bool isPutOut = now >= drill.parties.front().arrivalMs();
    if (drill.fire && !isPutOut) paintFire(view, drill.fire->center(), now);
    for (const std::size_t station : drill.unmanned)
        view.marks(std::array{Mark::box(ship.itemRect(station).box(), "short of crew")}, ink::error);

    for (const Party& party : drill.parties) {
        std::vector<Vec2> ahead{party.positionAt(now)};
        for (const Party::Waypoint& waypoint : party.route) {
            if (waypoint.ms > now) ahead.push_back(waypoint.tile.center());
        }
        view.line(ahead, withAlpha(ink::light, 0.6), 1.5, Qt::DotLine);
    }
    for (const Party& party : drill.parties) {
        const bool hasArrived = now >= party.arrivalMs();
        const int hands = std::min(party.hands, mostHandsDrawn);
        for (int hand = 0; hand < hands; ++hand) {
            const Vec2 aside{0.26 * (hand - (hands - 1) / 2.0), 0};
            paintHand(view, party.positionAt(now) + aside, hasArrived ? 0 : std::sin(now / 70 + 2 * hand),
                      party.waterMs && now >= *party.waterMs && !hasArrived ? ink::selection : QColor());
        }
        if (hasArrived)
            view.label(party.route.back().tile.center() - Vec2{0, 0.5}, toQt(seconds(party.arrivalMs())),
                       ink::fits, {0, -8});
    }
    if (drill.fire ? isPutOut : now >= drill.durationMs()) {
        view.label({view.visible.center().x, view.visible.min.y + view.pixels(24)}, toQt(drill.result));
    }
}

}  // namespace slipway::airship
