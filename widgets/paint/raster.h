#pragma once

#include <QImage>
#include <functional>

namespace slipway {

using Paint = std::function<void(QPainter&)>;

/// Paints on `image`, and returns when that is done. `paint` runs on another thread, while this one waits. It
/// may read what the window holds, but must call no widget and use no pixmap.
void paintOn(QImage& image, const Paint& paint);

/// So that text and lines come out on `image` as they would on `device`.
void takeResolution(QImage& image, const QPaintDevice& device);

}  // namespace slipway
