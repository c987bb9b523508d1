#include "widgets/submarine/paint/plating.h"

#include <map>
#include <unordered_map>

#include "core/geometry/direction.h"
#include "widgets/paint/sprites.h"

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
    if (view.isRaster() && (line.from.x == line.to.x || line.from.y == line.to.y)) {
        // Whole pixels are crisper, and many times quicker.
        const Vec2 half = perpendicular(normalized(line.vector())) * (width / 2);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillRect(toQt(Box::around(line.from - half, line.to + half)), color);
        return painter.setRenderHint(QPainter::Antialiasing);
    }
    if (painter.pen().color() != color || painter.pen().widthF() != width)
        painter.setPen(QPen(color, width, Qt::SolidLine, Qt::FlatCap));
    // A little overlap, or the smoothed ends of neighbors would leave a seam.
    const Vec2 overlap = normalized(line.vector()) * view.pixels(0.6);
    painter.drawLine(toQt(line.from - overlap), toQt(line.to + overlap));
}

/// Looks each material up once for a picture.
struct WallLooks {
    struct Look {
        QColor color;
        std::shared_ptr<const OwnPicture> picture;
    };

    explicit WallLooks(Art& drawings) : art(drawings) {}

    const Look& of(const HullNode& node) {
        const auto [look, isNew] = known.try_emplace(node.material);
        if (isNew) look->second = {colorOf(*node.material, art), art.find(node.material->art)};
        hasPictures = hasPictures || look->second.picture;
        return look->second;
    }

    Art& art;
    std::map<const Material*, Look> known;
    bool hasPictures = false;
};

/// A tile of its picture on each node, over one that bridges each diagonal beam. They turn as their wall has.
void paintWallPictures(View& view, const Hull& hull, std::span<const Vec2> places, WallLooks& looks) {
    const Box near = view.visible.grown(1);
    const auto paintTurned = [&](const OwnPicture& picture, Vec2 center, double degrees, double length) {
        view.isolated([&] {
            view.painter.translate(toQt(center));
            view.painter.rotate(degrees);
            view.art.paint(view.painter, picture, {-length / 2, -0.5, length, 1});
        });
    };
    std::vector<double> turns(places.size());
    for (const Beam& beam : hull.beams) {
        const Segment line{places[beam.from], places[beam.to]};
        const auto& picture = looks.of(hull.nodes[beam.from]).picture;
        if (!near.contains(line.from) && !near.contains(line.to)) continue;
        const Vec2 drawn = hull.segmentOf(beam).vector();
        turns[beam.from] = turns[beam.to] = Direction::of(drawn).turnTo(Direction::of(line.vector()));
        if (picture && (drawn.x * drawn.y != 0 || turns[beam.to] != 0))
            paintTurned(*picture, line.at(0.5), Direction::of(line.vector()).degrees(), line.length());
    }
    for (std::size_t node = 0; node < places.size(); ++node) {
        const auto& picture = looks.of(hull.nodes[node]).picture;
        if (picture && turns[node] != 0) paintTurned(*picture, places[node], turns[node], 1);
    }
    Sprites sprites(view);
    for (std::size_t node = 0; node < places.size(); ++node) {
        const auto& picture = looks.of(hull.nodes[node]).picture;
        if (!picture || turns[node] != 0 || !near.contains(places[node])) continue;
        sprites.paint(picture->key, Box{places[node], places[node]}.grown(0.5), {1, 1}, {},
                      [&](QPainter& painter) {
                          view.art.paint(painter, *picture, {0, 0, 1, 1});
                      });
    }
}

}  // namespace

QColor colorOf(const Material& material, Art& art) {
    if (material.color) return {toQt(*material.color)};
    if (const auto picture = art.find(material.art)) return picture->average;
    static const std::map<std::string, QColor> builtIn{
        {"steel", {0xa9, 0x7f, 0x62}}, {"hy80", {0x7d, 0x93, 0xab}}, {"titanium", {0xd9, 0xdc, 0xe0}}};
    const auto known = builtIn.find(material.name);
    if (known != builtIn.end()) return known->second;
    return QColor::fromHsl(qChecksum(QByteArrayView(material.name)) % 360, 90, 145);
}

WallStroke::WallStroke(View& view, const Hull& hull, std::span<const Vec2> places)
    : view_(view), hull_(hull), places_(places) {
    const Box near = view.visible.grown(2);
    struct Meeting {
        Vec2 pull;  ///< Zero where the wall runs straight on.
        std::size_t lastBeam = 0;
        int beams = 0;
        int squareBeams = 0;
    };
    std::unordered_map<std::size_t, Meeting> meetings;
    for (std::size_t index = 0; index < hull.beams.size(); ++index) {
        const Beam& beam = hull.beams[index];
        if (!near.contains(places[beam.from]) && !near.contains(places[beam.to])) continue;
        beams_.push_back(index);
        const Vec2 axis = normalized(places[beam.to] - places[beam.from]);
        for (const auto& [node, pull] : {std::pair(beam.from, axis), {beam.to, -axis}}) {
            Meeting& meeting = meetings[node];
            meeting = {meeting.pull + pull, index, meeting.beams + 1,
                       meeting.squareBeams + (axis.x * axis.y == 0 ? 1 : 0)};
        }
    }
    for (std::size_t node = 0; node < places.size(); ++node) {
        if (!near.contains(places[node])) continue;
        const Meeting& meeting = meetings[node];
        // Three square ends cover their node already.
        if (meeting.beams == 0 || (length(meeting.pull) > view.pixels(1) && meeting.squareBeams < 3))
            joints_.push_back({meeting.beams > 0 ? std::optional(meeting.lastBeam) : std::nullopt, node});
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
    WallLooks looks(view.art);
    stroke.paint(platingWidth, [&](auto, std::size_t node) { return looks.of(hull.nodes[node]).color; });
    if (looks.hasPictures) paintWallPictures(view, hull, places, looks);
    if (view.camera.zoom < zoomForRivets) return;
    const Paint rivet = [](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(edge, 0.4));
        painter.drawEllipse(QRectF(0, 0, 1, 1));
    };
    Sprites sprites(view);
    for (std::size_t node = 0; node < places.size(); ++node) {
        if (const Vec2 place = places[node];
            view.visible.contains(place) && !looks.of(hull.nodes[node]).picture)
            sprites.paint(QStringLiteral("rivet"), Box{place, place}.grown(rivetRadius), {1, 1}, {}, rivet);
    }
}

void paintBar(View& view, const Segment& line, const QColor& color) {
    if (!Box::around(line.from, line.to).grown(1).meets(view.visible)) return;
    const double width = std::max(strutWidth, view.pixels(1.5));
    strokeLine(view, line, edge, width + view.pixels(2));
    strokeLine(view, line, color, width);
}

void paintStrut(View& view, const Segment& line, const QColor& color) {
    if (!Box::around(line.from, line.to).grown(1).meets(view.visible)) return;
    paintBar(view, line, color);
    view.painter.setPen(view.pen(edge));
    view.painter.setBrush(color);
    for (const Vec2 pin : {line.from, line.to}) view.painter.drawEllipse(toQt(pin), strutWidth, strutWidth);
}

}  // namespace slipway::submarine
