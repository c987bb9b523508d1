#include <QPainterPath>

#include "widgets/airship/paint/ship_art.h"
#include "widgets/paint/sprites.h"
#include "widgets/paint/theme_colors.h"

namespace slipway::airship {
namespace {

struct Cloud {
    QPointF place;  ///< In shares of the viewport.
    double size;    ///< In shares of its width.
};

constexpr std::array<Cloud, 6> clouds{{{{0.10, 0.20}, 0.17},
                                       {{0.62, 0.11}, 0.11},
                                       {{0.88, 0.36}, 0.15},
                                       {{0.22, 0.80}, 0.24},
                                       {{0.74, 0.90}, 0.30},
                                       {{0.45, 0.55}, 0.10}}};

QPainterPath cloudShape() {
    QPainterPath shape;
    shape.moveTo(-0.5, 0);
    shape.cubicTo(-0.5, -0.08, -0.4, -0.12, -0.32, -0.1);
    shape.cubicTo(-0.3, -0.22, -0.14, -0.24, -0.08, -0.17);
    shape.cubicTo(-0.02, -0.32, 0.22, -0.3, 0.24, -0.13);
    shape.cubicTo(0.36, -0.17, 0.5, -0.1, 0.5, 0);
    return shape;
}

const QColor duskSky(0x3a, 0x55, 0x7c);
const QColor daySky(0x7d, 0xb0, 0xdc);

}  // namespace

QColor skyColor() {
    return currentTheme() == Theme::Dark ? duskSky : daySky;
}

void paintSky(View& view) {
    if (view.isOnPaper)
        return view.onScreen([&] { view.painter.fillRect(view.viewport(), QColor(0xe9, 0xf1, 0xf9)); });
    const bool isDusk = currentTheme() == Theme::Dark;
    const QRectF sky = view.viewport();
    paintBackdropOnce(view, isDusk ? "dusk" : "day", [&](QPainter& painter) {
        QLinearGradient gradient(sky.topLeft(), sky.bottomLeft());
        gradient.setStops({{0, isDusk ? QColor(0x1d, 0x2f, 0x52) : QColor(0x4f, 0x8f, 0xcd)},
                           {0.55, isDusk ? duskSky : daySky},
                           {1, isDusk ? QColor(0x86, 0x76, 0x88) : QColor(0xb9, 0xd5, 0xe8)}});
        painter.fillRect(sky, gradient);
        for (const Cloud& cloud : clouds) {
            QTransform place =
                QTransform::fromTranslate(cloud.place.x() * sky.width(), cloud.place.y() * sky.height());
            painter.fillPath(
                place.scale(cloud.size * sky.width(), cloud.size * sky.width() * 0.8).map(cloudShape()),
                QColor(255, 255, 255, isDusk ? 18 : 70));
        }
    });
}

}  // namespace slipway::airship
