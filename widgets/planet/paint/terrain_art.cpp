#include "widgets/planet/paint/terrain_art.h"

#include <QPainterPath>
#include <random>

#include "core/planet/analysis/world.h"
#include "core/planet/model/decimals.h"
#include "widgets/paint/art.h"
#include "widgets/paint/sprites.h"
#include "widgets/planet/paint/door_art.h"
#include "widgets/planet/paint/entity_art.h"

namespace slipway::planet {
namespace {

constexpr double neighborOpacity = 0.4;
const QColor paperColor(0xfa, 0xfa, 0xfc);
constexpr qsizetype mostWideLines = 600;

/// Detail that is this fine is left out, so that a far view costs what it shows.
bool isWithinPixel(QPointF a, QPointF b) {
    return (a - b).manhattanLength() < 1;
}

/// Scan lines, as the games of this kind drew their ground.
QBrush rockBrush(const QColor& tint, const QColor& sky) {
    QImage tile(64, 4, QImage::Format_RGB32);
    const double strength = 0.4 + 0.6 * tint.alphaF();
    tile.fill(mixed(sky, tint, 0.26 * strength));
    QPainter(&tile).fillRect(0, 0, tile.width(), 1, mixed(sky, tint, 0.36 * strength));
    return tile;
}

/// In the viewport's pixels. The picture repeats from the planet's origin.
QBrush fillBrush(View& view, const OwnPicture& picture, const Planet& planet) {
    constexpr double longestSide = 2048;  // Pixels.
    const Vec2 natural =
        Vec2{picture.region.width(), picture.region.height()} / planet.project->settings.pixelsPerTile;
    const Vec2 size = planet.artSize.value_or(natural) * view.camera.zoom;
    const auto pixelsFor = [&](double side) {
        return qRound(std::clamp(side * view.painter.device()->devicePixelRatio(), 1.0, longestSide));
    };
    const QSize pixels(pixelsFor(size.x), pixelsFor(size.y));
    QBrush brush(view.art.picture(picture.key + " fill", pixels, QImage::Format_ARGB32_Premultiplied,
                                  [&](QPainter& painter) {
                                      view.art.paint(painter, picture, {{}, pixels});
                                  }));
    const QPointF origin = view.camera.toScreen({});
    brush.setTransform(QTransform::fromTranslate(std::fmod(origin.x(), size.x), std::fmod(origin.y(), size.y))
                           .scale(size.x / pixels.width(), size.y / pixels.height()));
    return brush;
}

/// An SVG takes no texture, so it gets the rock as one picture.
void paintAsImage(View& view, const std::function<void(View&)>& paint) {
    constexpr double detail = 2;
    QImage image((view.viewport().size() * detail).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(detail);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        View raster(painter, view.camera, view.art);
        paint(raster);
    }
    view.onScreen([&] { view.painter.drawImage(view.viewport(), image); });
}

void paintStars(QPainter& painter, const QRectF& area, QPointF drift) {
    constexpr double pixelsForStar = 3500;
    painter.fillRect(area, skyColor);
    std::minstd_rand random;
    const auto chance = [&] { return static_cast<double>(random() % 10'000) / 10'000; };
    for (double covered = 0; covered < area.width() * area.height(); covered += pixelsForStar) {
        const QPointF home{chance() * area.width(), chance() * area.height()};
        const double brightness = std::pow(chance(), 3);
        const QPointF far = home + drift * (0.4 + 0.6 * brightness);
        const QPointF at{Wrap{0, area.width()}.inside({far.x()}).x,
                         Wrap{0, area.height()}.inside({far.y()}).x};
        const double size = 1 + 0.8 * brightness;
        painter.fillRect(QRectF(at, QSizeF(size, size)), withAlpha(ink::light, 0.2 + 0.5 * brightness));
    }
}

/// A bit for each side of `box` that `point` is beyond.
unsigned sidesBeyond(const Box& box, Vec2 point) {
    return (point.x < box.min.x ? 1U : 0U) | (point.x > box.max.x ? 2U : 0U) |
           (point.y < box.min.y ? 4U : 0U) | (point.y > box.max.y ? 8U : 0U);
}

/// A polygon on the screen that covers the same pixels as `loop`, with only the corners that matter to that.
QPolygonF seenOf(const View& view, const Polygon& loop) {
    QPolygonF corners;
    unsigned lastBeyond = 0;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const unsigned beyond = sidesBeyond(view.visible, loop[i]);
        if (i + 1 < loop.size() && (lastBeyond & beyond & sidesBeyond(view.visible, loop[i + 1])) != 0)
            continue;
        const QPointF point = view.camera.toScreen(loop[i]);
        if (!corners.isEmpty() && isWithinPixel(corners.back(), point)) continue;
        corners.append(point);
        lastBeyond = beyond;
    }
    return corners;
}

/// The copies beside the planet are faint.
void forEachFaintImage(View& view, const Level& level, const std::function<void(View&)>& paint) {
    forEachImage(view, level.wrap(), [&](View& image) {
        image.painter.setOpacity(&image == &view ? 1 : neighborOpacity);
        paint(image);
    });
}

}  // namespace

QColor colorOf(const Tint& tint) {
    const auto channel = [&](std::size_t i) {
        return static_cast<float>(std::clamp(tint[i].value_or(1), 0.0, 1.0));
    };
    return QColor::fromRgbF(channel(0), channel(1), channel(2), channel(3));
}

void paintSky(View& view, QPointF drift) {
    if (view.isOnPaper) return view.onScreen([&] { view.painter.fillRect(view.viewport(), paperColor); });
    const auto paint = [&](QPainter& painter) { paintStars(painter, view.viewport(), drift); };
    if (drift.isNull()) {
        paintBackdropOnce(view, "stars", paint);
    } else {
        view.onScreen([&] { paint(view.painter); });
    }
}

void paintFixedRock(View& view, const Level& level) {
    const auto fill = view.art.find(level.planet.art);
    if (fill && !view.isRaster())
        return paintAsImage(view, [&](View& raster) { paintFixedRock(raster, level); });
    const QBrush brush = fill ? fillBrush(view, *fill, level.planet)
                              : rockBrush(colorOf(level.planet.tint).darker(view.isOnPaper ? 140 : 100),
                                          view.isOnPaper ? paperColor : skyColor);
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        const Outline& outline = level.outlines[i];
        if (!level.planet.components[i].door && outline.bounds.meets(view.visible))
            fillLoops(view, {&outline.corners, 1}, brush);
    }
}

void paintEdges(View& view, const Level& level, Seams shown) {
    std::vector<Segment> surface;
    std::vector<Segment> seams;
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        const Outline& outline = level.outlines[i];
        if (level.planet.components[i].door || !outline.bounds.meets(view.visible)) continue;
        for (std::size_t side = 0; side < outline.corners.size(); ++side)
            (outline.isWhole() && outline.isSeam[side] ? seams : surface)
                .push_back(sideOf(outline.corners, side));
    }
    // Lightened, so that even black terrain has an edge.
    const QColor rim = mixed(colorOf(level.planet.tint), view.isOnPaper ? Qt::black : Qt::white, 0.3);
    if (shown == Seams::Dashed) paintSegments(view, seams, withAlpha(rim, 0.3), 1, Qt::DashLine);
    paintSegments(view, surface, rim, 1.8);
}

void paintDoor(View& view, const Polygon& corners) {
    fillLoops(view, {&corners, 1}, mixed(skyColor, doorColor, 0.3));
    fillLoops(view, {&corners, 1}, {withAlpha(doorColor, 0.6), Qt::BDiagPattern});
    paintLoops(view, {&corners, 1}, doorColor, 1.8);
}

void paintEnds(View& view, const Box& limits, const QColor& color) {
    const Polygon corners = cornersOf(view.visible.grown(view.pixels(10)).clippedTo(limits));
    std::vector<Segment> ends;
    for (std::size_t side = 0; side < corners.size(); ++side) ends.push_back(sideOf(corners, side));
    paintSegments(view, ends, color, 1, Qt::DashLine);
}

void paintRock(View& view, const Level& level) {
    forEachFaintImage(view, level, [&](View& image) { paintFixedRock(image, level); });
}

void paintSurface(View& view, const Level& level) {
    forEachFaintImage(view, level, [&](View& image) {
        paintEdges(image, level, Seams::Dashed);
        paintDoors(image, level);
        paintEntities(image, level.actors);
    });
    paintEnds(view, setLimitsOf(level), setBoundsColor);
    if (const std::optional<Wrap> wrap = level.wrap()) {
        const auto seamAt = [&](double x) {
            return Segment{{x, view.visible.min.y}, {x, view.visible.max.y}};
        };
        paintSegments(view, std::array{seamAt(wrap->left), seamAt(wrap->right())}, withAlpha(ink::light, 0.4),
                      1, Qt::DashLine);
    }
}

void forEachImage(View& view, const std::optional<Wrap>& wrap, const std::function<void(View&)>& paint) {
    for (const double turns : {-1, 1}) {
        if (!wrap) break;
        Camera camera = view.camera;
        camera.center.x -= turns * wrap->width;
        view.onScreen([&] {
            View image(view.painter, camera, view.art);
            image.isOnPaper = view.isOnPaper;
            paint(image);
        });
    }
    view.isolated([&] { paint(view); });
}

void paintSegments(View& view, std::span<const Segment> segments, const QColor& color, double width,
                   Qt::PenStyle style) {
    const Box near = view.visible.grown(view.pixels(width));
    QList<QLineF> lines;
    for (const Segment& segment : segments) {
        if ((sidesBeyond(near, segment.from) & sidesBeyond(near, segment.to)) != 0) continue;
        const auto span = clip(segment, near);
        if (!span) continue;
        const QLineF line(view.camera.toScreen(segment.at(span->first)),
                          view.camera.toScreen(segment.at(span->second)));
        const bool joinsSpeck = !lines.isEmpty() && isWithinPixel(lines.back().p1(), lines.back().p2()) &&
                                isWithinPixel(lines.back().p1(), line.p1()) &&
                                isWithinPixel(line.p1(), line.p2());
        if (joinsSpeck) {
            lines.back().setP2(line.p2());
        } else {
            lines.append(line);
        }
    }
    view.onScreen([&] {
        QPen pen(color, lines.size() > mostWideLines ? 1 : width, style, Qt::SquareCap);
        if (pen.widthF() <= 1) pen.setWidth(0);
        view.painter.setPen(pen);
        view.painter.drawLines(lines);
    });
}

void paintLoops(View& view, std::span<const Polygon> loops, const QColor& color, double width,
                Qt::PenStyle style) {
    std::vector<Segment> sides;
    for (const Polygon& loop : loops) {
        for (std::size_t i = 0; i < loop.size(); ++i) sides.push_back(sideOf(loop, i));
    }
    paintSegments(view, sides, color, width, style);
}

void fillLoops(View& view, std::span<const Polygon> loops, const QBrush& brush) {
    QPainterPath path;
    for (const Polygon& loop : loops) {
        path.addPolygon(seenOf(view, loop));
        path.closeSubpath();
    }
    view.onScreen([&] {
        view.painter.setRenderHint(QPainter::Antialiasing, false);
        if (view.isRaster()) return view.painter.fillPath(path, brush);
        view.painter.fillPath(
            view.painter.hasClipping() ? path & view.painter.clipPath() : path,
            brush.style() == Qt::TexturePattern ? brush.textureImage().pixelColor(0, 1) : brush);
    });
}

QString spellPoint(Vec2 point) {
    return spellNumber(tidy(point.x)) + ", " + spellNumber(tidy(point.y));
}

}  // namespace slipway::planet
