#include "widgets/paint/picture.h"

#include <QBuffer>

#include <fmt/format.h>

#include "core/base/printable.h"
#include "core/base/text.h"
#include "core/document/kind.h"
#include "widgets/paint/svg_canvas.h"

namespace slipway {
namespace {

// A picture is laid out in these units, whatever its pixels, so that its labels keep their proportions.
constexpr double layoutWidth = 1000;
constexpr double margin = 28;
constexpr double legendInset = 8;
constexpr double mostHeight = 720;

}  // namespace

Picture::Picture(Scene& scene, std::span<const Alert> alerts)
    : scene_(scene),
      alerts_(alerts.first(std::min(alerts.size(), PictureOptions::mostAlerts))),
      camera_{.viewport = {layoutWidth, mostHeight}, .yAxis = scene.yAxis()} {
    const Box bounds = scene.boundsWithOverlays();
    camera_.frame(bounds, margin, 1.5 * Camera::actualSize);
    double below = 0;
    for (const QRectF& place : placesOf(scene.legends(), {0, 0, layoutWidth - 2 * legendInset, 0}, QFont()))
        below = std::max(below, -place.top() + legendInset - margin / 2);
    camera_.viewport.setHeight(
        std::ceil(std::clamp(bounds.size().y * camera_.zoom + 2 * margin, 4 * margin, mostHeight) + below));
    camera_.panBy({0, -below / 2});
}

void Picture::paint(QPainter& painter) const {
    const QRectF inside =
        QRectF({}, camera_.viewport).adjusted(legendInset, legendInset, -legendInset, -legendInset);
    {
        View view(painter, camera_, Art::of(*scene_.design()->project));
        for (const QRectF& place : placesOf(scene_.legends(), inside, painter.font())) view.keepClear(place);
        scene_.paint(view);
        paintAlerts(view);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegends(painter, inside, scene_.legends());
}

void Picture::paintAlerts(View& view) const {
    for (std::size_t i = 0; i < alerts_.size(); ++i) {
        // Many alerts mark the whole design, and their tints would add up.
        const auto marksTheSame = [&](const Alert& other) { return other.evidence == alerts_[i].evidence; };
        if (!alerts_[i].waived && std::ranges::none_of(alerts_.first(i), marksTheSame))
            view.marks(alerts_[i].evidence, colorOf(alerts_[i]));
    }
    constexpr double side = 24;
    std::vector<QRectF> taken = view.labelPlates();
    view.paintLabels();
    for (std::size_t i = 0; i < alerts_.size(); ++i) {
        if (alerts_[i].evidence.empty() || alerts_[i].evidence.front().points.empty()) continue;
        const QPointF corner =
            camera_.toScreen(alerts_[i].evidence.front().points.front()) - QPointF(side, side);
        QRectF badge(std::clamp(corner.x(), 2.0, layoutWidth - side - 2),
                     std::clamp(corner.y(), 2.0, camera_.viewport.height() - side - 2), side, side);
        while (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(badge); }))
            badge.translate(side + 1, 0);
        taken.push_back(badge);
        view.onScreen([&] {
            QFont bold = view.painter.font();
            bold.setBold(true);
            view.painter.setFont(bold);
            view.painter.setPen(QPen(ink::shade, 1.5));
            view.painter.setBrush(alerts_[i].waived ? ink::light : colorOf(alerts_[i]));
            view.painter.drawEllipse(badge);
            view.painter.drawText(badge, Qt::AlignCenter, QString::number(i + 1));
        });
    }
}

QImage Picture::image(int width) const {
    return imageOf(camera_.viewport, width, [this](QPainter& painter) { paint(painter); });
}

QByteArray Picture::svg() const {
    // Qt writes a title unescaped.
    const QString text = SvgCanvas::documentOf(camera_.viewport, toQt(humanized(scene_.design()->kind().id)),
                                               [this](QPainter& painter) { paint(painter); });
    // An overlay with a pixel for each tile must not be smoothed.
    return toQt(printable(text.toStdString(), LineBreaks::Kept))
        .replace("<svg ", "<svg style=\"image-rendering:pixelated\" ")
        .toUtf8();
}

QImage imageOf(QSizeF size, int width, const Paint& paint) {
    const double ratio = width / size.width();
    QImage image(width, static_cast<int>(size.height() * ratio), QImage::Format_RGB32);
    image.fill(Qt::white);
    paintOn(image, [&](QPainter& painter) {
        painter.scale(ratio, ratio);
        paint(painter);
    });
    return image;
}

QImage thumbnailOf(Scene& scene, QSize size, double pixelRatio, Art& art) {
    Camera camera{.viewport = size, .yAxis = scene.yAxis()};
    camera.frame(scene.bounds(), size.height() / 28.0);
    QImage image = imageOf(size, qRound(size.width() * pixelRatio), [&](QPainter& painter) {
        View view(painter, camera, art);
        scene.paint(view);
    });
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

QSize spriteSizeOf(const Scene& scene, int pixelsPerTile) {
    constexpr double longestSide = 16'384;
    constexpr double mostPixels = 64 << 20;
    const Box bounds = scene.design()->spriteBox();
    if (bounds.isEmpty() || bounds.size().x * bounds.size().y == 0)
        throw std::runtime_error("Nothing is drawn, so there is no sprite.");
    const Vec2 size = bounds.size() * pixelsPerTile;
    if (std::max(size.x, size.y) > longestSide || size.x * size.y > mostPixels) {
        throw std::runtime_error(
            fmt::format("A sprite of {:.0f} x {:.0f} pixels is past the limit, which is {} a side and as "
                        "many as 8192 x 8192. Choose fewer pixels a tile.",
                        size.x, size.y, longestSide));
    }
    return {qRound(size.x), qRound(size.y)};
}

QImage spriteOf(Scene& scene, int pixelsPerTile) {
    QImage image(spriteSizeOf(scene, pixelsPerTile), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) throw std::bad_alloc();
    image.fill(Qt::transparent);
    const Box bounds = scene.design()->spriteBox();
    paintOn(image, [&](QPainter& painter) {
        View view(painter, {image.size(), scene.yAxis(), bounds.center(), 1.0 * pixelsPerTile},
                  Art::of(*scene.design()->project));
        scene.paintSprite(view);
        view.takeLabels();
    });
    return image;
}

QByteArray encoded(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

bool isSvg(const std::filesystem::path& path) {
    return hasEnding(path.string(), ".svg");
}

}  // namespace slipway
