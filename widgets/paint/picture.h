#pragma once

#include <QImage>

#include "core/exchange/picture_options.h"
#include "widgets/paint/art.h"
#include "widgets/paint/raster.h"
#include "widgets/paint/scene.h"

namespace slipway {

/// A whole scene, with the legends of the overlays that are on.
class Picture {
public:
    /// The first of `alerts` are numbered, and drawn with their evidence. Both must outlive the picture.
    explicit Picture(Scene& scene, std::span<const Alert> alerts = {});

    QImage image(int width) const;
    QByteArray svg() const;

private:
    void paint(QPainter& painter) const;
    void paintAlerts(View& view) const;

    Scene& scene_;
    std::span<const Alert> alerts_;
    Camera camera_;
};

/// `paint` draws in `size`, which is then scaled to `width` pixels.
QImage imageOf(QSizeF size, int width, const Paint& paint);

/// For a card or a table.
QImage thumbnailOf(Scene& scene, QSize size, double pixelRatio, Art& art);
inline QImage thumbnailOf(Scene& scene, QSize size, double pixelRatio) {
    return thumbnailOf(scene, size, pixelRatio, Art::of(*scene.design()->project));
}

/// The design alone, on a transparent background. The scene has no study. Both throw std::runtime_error for
/// one that is empty or too large.
QImage spriteOf(Scene& scene, int pixelsPerTile);
QSize spriteSizeOf(const Scene& scene, int pixelsPerTile);

QByteArray encoded(const QImage& image);

/// Whether a picture of that name is an SVG, and not a PNG.
bool isSvg(const std::filesystem::path& path);

}  // namespace slipway
