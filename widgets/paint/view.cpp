#include "widgets/paint/view.h"

#include <algorithm>
#include <utility>

namespace slipway {
namespace {

Vec2 middleOf(const Mark& mark) {
    const Polygon& points = mark.points;
    return mark.shape == Mark::Shape::Path
               ? lerp(points[(points.size() - 1) / 2], points[points.size() / 2], 0.5)
               : boundsOf(points).center();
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

QRectF View::plateFor(Vec2 at, const QString& text, QPointF offset) const {
    if (text.isEmpty() || !visible.contains(at)) return {};
    QRectF plate({}, painter.fontMetrics().size(0, text) + QSizeF(10, 3));
    plate.moveCenter(camera.toScreen(at) + offset);
    plate.moveLeft(std::max(2.0, std::min(plate.left(), camera.viewport.width() - plate.width() - 2)));
    plate.moveTop(std::max(2.0, std::min(plate.top(), camera.viewport.height() - plate.height() - 2)));
    return plate;
}

void View::label(Vec2 at, const QString& text, const QColor& color, QPointF offset) {
    const QRectF plate = plateFor(at, text, offset);
    if (plate.isEmpty()) return;
    for (const int rows : {0, -1, 1}) {
        const QRectF place = plate.translated(0, rows * (plate.height() + 1));
        if (std::ranges::none_of(labels_, [&](const Label& other) { return other.plate.intersects(place); }))
            return labels_.push_back({place, text, color, painter.font()});
    }
}

void View::paintLabels() {
    onScreen([&] {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(ink::shade);
        for (const Label& label : std::exchange(labels_, {})) {
            painter.setPen(Qt::NoPen);
            painter.drawRoundedRect(label.plate, 4, 4);
            painter.setPen(label.color);
            painter.setFont(label.font);
            painter.drawText(label.plate, Qt::AlignCenter, label.text);
        }
    });
}

void View::unknown(const Box& place) {
    if (!place.meets(visible)) return;
    box(place.grown(-0.08), ink::error, 0.25, Qt::DashLine);
    label(place.center(), "?", ink::error);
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
    constexpr QPointF above(0, -24);
    for (const Mark& mark : marks) {
        if (mark.points.empty()) continue;
        const QRectF plate = plateFor(middleOf(mark), toQt(mark.label), above);
        std::erase_if(labels_,
                      [&](const Label& other) { return !other.isOfMark && other.plate.intersects(plate); });
        const std::size_t earlier = labels_.size();
        label(middleOf(mark), toQt(mark.label), color, above);
        if (labels_.size() > earlier) labels_.back().isOfMark = true;
    }
}

}  // namespace slipway
