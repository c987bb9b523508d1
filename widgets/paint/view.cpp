#include "widgets/paint/view.h"

#include <algorithm>
#include <utility>

#include "widgets/paint/sprites.h"

namespace slipway {
namespace {

/// In one picture. Of more, few would find room, and each is held against all before it.
constexpr int mostLabelsTried = 600;

/// The pixels that a mark's label must leave in view: all of it, or of a large one its middle.
QRectF subjectOf(const Mark& mark, const Camera& camera) {
    constexpr double largest = 260;
    constexpr double ring = 11;
    const Polygon& points = mark.points;
    const QRectF whole = camera.transform().mapRect(toQt(boundsOf(points)));
    if (mark.shape == Mark::Shape::Point) return whole.adjusted(-ring, -ring, ring, ring);
    const bool isInView = QRectF({}, camera.viewport).adjusted(0, 2 * ring, 0, 0).contains(whole.topLeft());
    if (std::max(whole.width(), whole.height()) < largest || (mark.shape == Mark::Shape::Outline && isInView))
        return whole.adjusted(-2, -2, 2, 2);
    const Vec2 middle = mark.shape == Mark::Shape::Path
                            ? lerp(points[(points.size() - 1) / 2], points[points.size() / 2], 0.5)
                            : boundsOf(points).center();
    return {camera.toScreen(middle) - QPointF(ring, ring), QSizeF(2 * ring, 2 * ring)};
}

}  // namespace

void paintPlate(QPainter& painter, const QRectF& plate) {
    painter.setPen(QPen(withAlpha(ink::light, 0.25), 1));
    painter.setBrush(ink::shade);
    painter.drawRoundedRect(plate, 5, 5);
}

View::View(QPainter& target, const Camera& through, Art& drawings)
    : painter(target),
      art(drawings),
      camera(through),
      visible(camera.visible()),
      screen_(painter.transform()) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(camera.transform(), true);
}

View::~View() {
    paintLabels();
    painter.restore();
}

void View::clipTo(const QRegion& pixels) {
    const QTransform own = painter.transform();
    painter.setTransform(screen_);
    painter.setClipRegion(pixels, Qt::IntersectClip);
    painter.setTransform(own);
}

QPen View::pen(const QColor& color, double width, Qt::PenStyle style) const {
    return {color, pixels(width), style, Qt::RoundCap, Qt::RoundJoin};
}

void View::line(std::span<const Vec2> points, const QColor& color, double width, Qt::PenStyle style) {
    // Only what is in sight is stroked: a dashed line costs its whole length.
    const Box near = visible.grown(pixels(2 * width + 4));
    QList<QLineF> pieces;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Segment segment{points[i - 1], points[i]};
        if (const auto span = clip(segment, near))
            pieces.append({toQt(segment.at(span->first)), toQt(segment.at(span->second))});
    }
    // Square caps, because Qt draws round ones as paths, which is many times slower.
    painter.setPen(QPen(withAlpha(ink::shade, 0.55 * color.alphaF()), pixels(width + 2)));
    painter.drawLines(pieces);
    painter.setPen(QPen(color, pixels(width), style));
    painter.drawLines(pieces);
}

void View::arrow(Vec2 from, Vec2 to, const QColor& color, double width) {
    const double headLength = std::min(pixels(4 + 2.5 * width), distance(from, to));
    const Vec2 back = normalized(from - to) * headLength;
    const Vec2 wing = perpendicular(back) * 0.45;
    painter.setPen(pen(color, width));
    painter.drawLine(toQt(from), toQt(to + back));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawConvexPolygon(toQt(std::array{to, to + back + wing, to + back - wing}));
}

void View::dot(Vec2 at, const QColor& color, double radius) {
    painter.setPen(pen(ink::shade));
    painter.setBrush(color);
    painter.drawEllipse(toQt(at), pixels(radius), pixels(radius));
}

void View::box(const Box& box, const QColor& color, double fillAlpha, Qt::PenStyle style) {
    if (!box.meets(visible)) return;
    if (fillAlpha > 0) painter.fillRect(toQt(box) & toQt(visible), withAlpha(color, fillAlpha));
    Polygon outline = cornersOf(box);
    outline.push_back(outline.front());
    line(outline, color, 1.5, style);
}

void View::place(Label label, const std::vector<QPointF>& middles, const QRectF& subject) {
    const QRectF room = viewport().adjusted(2, 2, -2, -2);
    for (const bool replaces : {false, label.isOfMark}) {
        for (const QPointF middle : middles) {
            QRectF& plate = label.plate;
            plate.moveCenter(middle);
            plate.moveLeft(std::max(room.left(), std::min(plate.left(), room.right() - plate.width())));
            plate.moveTop(std::max(room.top(), std::min(plate.top(), room.bottom() - plate.height())));
            const auto isMet = [&](const QRectF& other) { return other.intersects(plate); };
            const auto isInTheWay = [&](const Label& other) {
                return (other.isOfMark || !replaces) && isMet(other.plate);
            };
            if (isMet(subject) || std::ranges::any_of(clear_, isMet) ||
                std::ranges::any_of(labels_, isInTheWay))
                continue;
            if (replaces) std::erase_if(labels_, [&](const Label& other) { return isMet(other.plate); });
            return labels_.push_back(std::move(label));
        }
        if (!label.isOfMark) return;
    }
}

std::vector<QPointF> View::placesAround(const QRectF& subject, QSizeF plate) const {
    constexpr double gap = 3;
    const QRectF seen = subject & viewport();
    if (seen.isEmpty()) return {};
    const QPointF up(0, -(seen.height() + plate.height()) / 2 - gap);
    const QPointF right((seen.width() + plate.width()) / 2 + gap, 0);
    const QPointF row(0, plate.height() + 1);
    return {seen.center() + up,    seen.center() - up,       seen.center() + right,
            seen.center() - right, seen.center() + up - row, seen.center() - up + row};
}

void View::label(Vec2 at, const QString& text, const QColor& color, QPointF offset) {
    if (text.isEmpty() || !visible.contains(at) || ++labelsTried_ > mostLabelsTried) return;
    const QSizeF size = plateSizeOf(text);
    const QPointF anchor = camera.toScreen(at);
    const bool isBeside = 2 * std::abs(offset.y()) > size.height() || 2 * std::abs(offset.x()) > size.width();
    const QPointF row(0, std::copysign(size.height() + 1, offset.y() > 0 ? 1 : -1));
    place({{{}, size}, text, color, painter.font()},
          {anchor + offset, anchor + offset + row, isBeside ? anchor - offset : anchor + offset - row},
          isBeside ? QRectF(anchor, QSizeF(0.1, 0.1)) : QRectF());
}

void View::labelBeside(const Box& named, const QString& text, const QColor& color) {
    const QRectF subject = camera.transform().mapRect(toQt(named.grown(pixels(2))));
    const QSizeF size = plateSizeOf(text);
    if (!text.isEmpty())
        place({{{}, size}, text, color, painter.font()}, placesAround(subject, size), subject);
}

void View::adoptLabels(const Labels& labels, const Camera& theirs) {
    const bool hasMoved = theirs.transform() != camera.transform();
    for (Label label : labels) {
        if (hasMoved) label.plate.moveCenter(camera.toScreen(theirs.toWorld(label.plate.center())));
        if (label.plate.intersects(viewport())) labels_.push_back(std::move(label));
    }
}

std::vector<QRectF> View::labelPlates() const {
    std::vector<QRectF> plates;
    plates.reserve(labels_.size());
    for (const Label& label : labels_) plates.push_back(label.plate);
    return plates;
}

void View::paintLabels() {
    onScreen([&] {
        painter.setRenderHint(QPainter::Antialiasing);
        const double ratio = painter.deviceTransform().m11();
        for (const Label& label : takeLabels()) {
            const auto paint = [&](QPainter& target, const QRectF& plate) {
                target.setPen(Qt::NoPen);
                target.setBrush(ink::shade);
                target.drawRoundedRect(plate, 4, 4);
                // Pure red is hard to read in thin letters.
                target.setPen(label.color == ink::error ? mixed(ink::error, Qt::white, 0.35) : label.color);
                target.setFont(QFont(label.font, painter.device()));
                target.drawText(plate, Qt::AlignCenter, label.text);
            };
            if (!isRaster()) {
                paint(painter, label.plate);
                continue;
            }
            // Laying text out takes ten times as long as copying it.
            const QString key =
                QString("label %1 %2 %3 ").arg(label.color.rgba()).arg(qHash(label.font)).arg(ratio) +
                label.text;
            const QImage picture = art.picture(key, (label.plate.size() * ratio).toSize(),
                                               QImage::Format_ARGB32_Premultiplied, [&](QPainter& target) {
                                                   target.scale(ratio, ratio);
                                                   paint(target, {{}, label.plate.size()});
                                               });
            painter.drawImage(QRectF(nearestPixel(label.plate.topLeft() * ratio).toPointF() / ratio,
                                     QSizeF(picture.size()) / ratio),
                              picture);
        }
    });
}

void View::unknown(const Box& place) {
    if (!place.meets(visible)) return;
    constexpr double leastSide = 14;  // Pixels, for a mark that can be read.
    const double side = std::min(place.size().x, place.size().y) * camera.zoom;
    if (side < leastSide) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillRect(toQt(place), ink::error);
        return painter.setRenderHint(QPainter::Antialiasing);
    }
    const Size tiles{qRound(place.size().x), qRound(place.size().y)};
    Sprites(*this).paint(QStringLiteral("unknown"), place, tiles, {}, [&](QPainter& sprite) {
        const QRectF whole(0, 0, tiles.width, tiles.height);
        sprite.setPen(QPen(ink::error, pixels(1.5), Qt::DashLine));
        sprite.setBrush(mixed(ink::shade, ink::error, 0.25));
        sprite.drawRect(whole.adjusted(0.08, 0.08, -0.08, -0.08));
        constexpr int letterPixels = 20;  // Of a tile that is 32 high.
        QFont font = painter.font();
        font.setPixelSize(letterPixels);
        sprite.setFont(font);
        sprite.scale(1 / Camera::actualSize, 1 / Camera::actualSize);
        sprite.drawText(QRectF({}, whole.size() * Camera::actualSize), Qt::AlignCenter, "?");
    });
}

void View::marks(std::span<const Mark> marks, const QColor& color) {
    for (const Mark& mark : marks) {
        if (mark.points.empty()) continue;
        if (mark.shape == Mark::Shape::Point) {
            painter.setPen(pen(color, 2));
            painter.setBrush(withAlpha(color, 0.2));
            painter.drawEllipse(toQt(mark.points.front()), pixels(10), pixels(10));
            dot(mark.points.front(), color, 3);
            continue;
        }
        Polygon points = mark.points;
        if (mark.shape == Mark::Shape::Outline) {
            points.push_back(points.front());
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(color, 0.16));
            painter.drawPolygon(toQt(points));
        }
        line(points, color, mark.shape == Mark::Shape::Path ? 3 : 2);
    }
    for (const Mark& mark : marks) {
        if (mark.points.empty() || mark.label.empty()) continue;
        const QString text = toQt(mark.label);
        const QRectF subject = subjectOf(mark, camera);
        const QSizeF size = plateSizeOf(text);
        std::erase_if(labels_, [&](const Label& other) {
            return !other.isOfMark && other.text == text &&
                   other.plate.intersects(subject.adjusted(-40, -40, 40, 40));
        });
        place({{{}, size}, text, color, painter.font(), true}, placesAround(subject, size), subject);
    }
}

}  // namespace slipway
