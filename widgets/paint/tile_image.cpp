#include "widgets/paint/tile_image.h"

#include <QPainterPath>
#include <map>

namespace slipway {
namespace {

/// Some renderers of SVG blur a picture that is enlarged, whatever it asks for. So a row of like pixels
/// becomes a rectangle. Returns false, and paints nothing, where those would be too many.
bool paintAsShapes(QPainter& painter, const TileRect& area, const QImage& image) {
    constexpr int mostRows = 20'000;
    std::map<QRgb, QPainterPath> shapes;
    int rows = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0, end = 0; x < image.width(); x = end) {
            while (end < image.width() && image.pixel(end, y) == image.pixel(x, y)) ++end;
            if (qAlpha(image.pixel(x, y)) == 0) continue;
            if (++rows > mostRows) return false;
            shapes[image.pixelColor(x, y).rgba()].addRect(area.corner.x + x, area.corner.y + y, end - x, 1);
        }
    }
    for (const auto& [color, shape] : shapes) painter.fillPath(shape, QColor::fromRgba(color));
    return true;
}

}  // namespace

void paintTilePixels(View& view, const TileRect& area, QImage image) {
    if (!view.isRaster() && paintAsShapes(view.painter, area, image)) return;
    view.isolated([&] {
        if (const double opacity = view.painter.opacity(); opacity < 1) {
            // On these few pixels, which is far quicker than on those of the screen.
            QPainter fading(&image);
            fading.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            fading.fillRect(image.rect(), withAlpha(Qt::black, opacity));
            view.painter.setOpacity(1);
        }
        view.painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
        view.painter.drawImage(toQt(area.box()), image);
    });
}

}  // namespace slipway
