#include "widgets/submarine/plating.h"

#include <map>

namespace slipway::submarine {
namespace {

// In tiles.
constexpr double platingWidth = 0.86;
constexpr double strutWidth = 0.22;
constexpr double rivetRadius = 0.07;

constexpr double zoomForRivets = 16;

const QColor edge(0x0c, 0x12, 0x1a);

/// Flat ends let the painter take its fast path, which round ones would not.
void strokeLine(View& view, const Segment& line, const QColor& color, double width) {
    QPainter& painter = view.painter;
    if (painter.pen().color() != color || painter.pen().widthF() != width)
        painter.setPen(QPen(color, width, Qt::SolidLine, Qt::FlatCap));
    // A little overlap, or the smoothed ends of neighbors would leave a seam.
    const Vec2 overlap = normalized(line.vector()) * view.pixels(0.6);
    painter.drawLine(toQt(line.from - overlap), toQt(line.to + overlap));
}

}  // namespace

QColor colorOf(const Material& material) {
    static const std::map<std::string, QColor> builtIn{
        {"steel", {0xa9, 0x7f, 0x62}}, {"hy80", {0x7d, 0x93, 0xab}}, {"titanium", {0xd9, 0xdc, 0xe0}}};
    const auto known = builtIn.find(material.name);
    if (known != builtIn.end()) return known->second;
    return QColor::fromHsl(qChecksum(QByteArrayView(material.name)) % 360, 90, 145);
}

WallStroke::WallStroke(View& view, const Hull& hull, std::span<const Vec2> places)
    : view_(view), hull_(hull), places_(places) {
    const Box near = view.visible.grown(2);
    std::vector<Vec2> pulls(places.size());  // They cancel where the wall runs straight on.
    std::vector<std::optional<std::size_t>> beamAt(places.size());
    for (std::size_t index = 0; index < hull.beams.size(); ++index) {
        const Beam& beam = hull.beams[index];
        const Vec2 axis = normalized(places[beam.to] - places[beam.from]);
        pulls[beam.from] += axis;
        pulls[beam.to] -= axis;
        beamAt[beam.from] = beamAt[beam.to] = index;
        if (near.contains(places[beam.from])) beams_.push_back(index);
    }
    for (std::size_t node = 0; node < places.size(); ++node) {
        if (near.contains(places[node]) && (!beamAt[node] || length(pulls[node]) > view.pixels(1)))
            joints_.push_back({beamAt[node], node});
    }
}

void WallStroke::paint(double width, const ColorAt& colorAt) const {
    view_.painter.setPen(Qt::NoPen);
    for (const Joint& joint : joints_) {
        const double rounding = width * (joint.beam ? 0.5 : 0.15);
        const Vec2 place = places_[joint.node];
        view_.painter.setBrush(colorAt(joint.beam, joint.node));
        view_.painter.drawRoundedRect(toQt(Box::around(place, place).grown(width / 2)), rounding, rounding);
    }
    for (const std::size_t index : beams_) {
        const Beam& beam = hull_.beams[index];
        const Segment line{places_[beam.from], places_[beam.to]};
        const QColor first = colorAt(index, beam.from);
        const QColor second = colorAt(index, beam.to);
        strokeLine(view_, {line.from, line.at(first == second ? 1 : 0.5)}, first, width);
        if (first != second) strokeLine(view_, {line.at(0.5), line.to}, second, width);
    }
}

void paintPlating(View& view, const Hull& hull, std::span<const Vec2> places) {
    const WallStroke stroke(view, hull, places);
    stroke.paint(1, [](auto, auto) { return edge; });
    stroke.paint(platingWidth, [&](auto, std::size_t node) { return colorOf(*hull.nodes[node].material); });
    if (view.camera.zoom < zoomForRivets) return;
    view.painter.setPen(Qt::NoPen);
    view.painter.setBrush(withAlpha(edge, 0.4));
    for (const Vec2 place : places) {
        if (view.visible.contains(place)) view.painter.drawEllipse(toQt(place), rivetRadius, rivetRadius);
    }
}

void paintStrut(View& view, const Segment& line, const QColor& color) {
    if (!Box::around(line.from, line.to).grown(1).meets(view.visible)) return;
    const double width = std::max(strutWidth, view.pixels(1.5));
    strokeLine(view, line, edge, width + view.pixels(2));
    strokeLine(view, line, color, width);
    view.painter.setPen(view.pen(edge));
    view.painter.setBrush(color);
    for (const Vec2 pin : {line.from, line.to}) view.painter.drawEllipse(toQt(pin), strutWidth, strutWidth);
}

}  // namespace slipway::submarine
