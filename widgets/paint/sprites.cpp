#include "widgets/paint/sprites.h"

#include <QPainterPath>

#include "widgets/paint/svg_canvas.h"

namespace slipway {
namespace {

/// Pixels. A sprite that is larger is drawn directly, since few of them fit the screen.
constexpr int largestCached = 700 * 700;

}  // namespace

void paintOriented(QPainter& painter, const QRectF& target, Size tiles, Orientation orientation,
                   const Paint& paint) {
    const Size upright = orientation.apply(tiles);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(target.center());
    painter.scale(target.width() / tiles.width, target.height() / tiles.height);
    painter.rotate(90 * orientation.quarterTurns);
    painter.scale(orientation.flip ? -1 : 1, 1);
    painter.translate(-upright.width / 2.0, -upright.height / 2.0);
    paint(painter);
    painter.restore();
}

Sprites::Sprites(View& view)
    : painter_(view.painter),
      art_(view.art),
      toDevice_(painter_.deviceTransform()),
      isRaster_(view.isRaster()) {
    painter_.save();
    painter_.setWorldTransform({});
    painter_.setWorldTransform(painter_.deviceTransform().inverted());
}

void Sprites::paint(const QString& key, const Box& place, Size tiles, Orientation orientation,
                    const Paint& paint) {
    const QRectF exact = toDevice_.mapRect(toQt(place));
    if (!isRaster_ || exact.width() * exact.height() > largestCached) {
        const Size upright = orientation.apply(tiles);
        const QString sized = QString("%1 %2x%3").arg(key).arg(upright.width).arg(upright.height);
        return paintOriented(painter_, exact, tiles, orientation,
                             [&](QPainter& painter) { paintRepeated(painter, sized, paint); });
    }
    const QRect pixels = onWholePixels(exact);
    const QSize size = pixels.size();
    if (size.isEmpty()) return;

    const int shape = size.width() * 8 + orientation.quarterTurns * 2 + (orientation.flip ? 1 : 0);
    QImage& sprite = inHand_[{key, {shape, size.height()}}];
    if (sprite.isNull()) {
        sprite = art_.picture(key + ' ' + QString::number(shape), size, QImage::Format_ARGB32_Premultiplied,
                              [&](QPainter& painter) {
                                  paintOriented(painter, {{}, size}, tiles, orientation, paint);
                              });
    }
    painter_.drawImage(pixels.topLeft(), sprite);
}

void Sprites::fill(const QList<QRectF>& rects, const QColor& color) {
    painter_.setRenderHint(QPainter::Antialiasing, false);
    if (!isRaster_) {
        QPainterPath all;
        all.setFillRule(Qt::WindingFill);
        for (const QRectF& rect : rects) all.addRect(toDevice_.mapRect(rect));
        return painter_.fillPath(all, color);
    }
    QList<QRect> pixels;
    for (const QRectF& rect : rects) {
        if (const QRect whole = onWholePixels(toDevice_.mapRect(rect)); !whole.isEmpty())
            pixels.append(whole);
    }
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(color);
    painter_.drawRects(pixels);
}

void paintBackdropOnce(View& view, const QString& key, const Paint& paint) {
    QPainter& painter = view.painter;
    view.onScreen([&] {
        if (!view.isRaster()) return paint(painter);
        const double ratio = painter.deviceTransform().m11();
        const QSize size = (view.viewport().size() * ratio).toSize();
        const QImage picture = view.art.picture(key + ' ' + QString::number(ratio), size,
                                                QImage::Format_RGB32, [&](QPainter& scaled) {
                                                    scaled.scale(ratio, ratio);
                                                    paint(scaled);
                                                });
        painter.drawImage(QRectF({}, QSizeF(size) / ratio), picture);
    });
}

}  // namespace slipway
