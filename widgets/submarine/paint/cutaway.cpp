#include "widgets/submarine/paint/cutaway.h"

#include <QPainterPath>
#include <map>

#include "core/geometry/fitting.h"
#include "widgets/paint/sprites.h"
#include "widgets/paint/theme_colors.h"
#include "widgets/paint/tile_image.h"
#include "widgets/submarine/paint/part_art.h"
#include "widgets/submarine/paint/plating.h"

namespace slipway::submarine {
namespace {

/// m. The depth at which half of the daylight is gone.
constexpr double twilight = 400;

/// Tiles. How far from a part a wall is looked for, to carry it.
constexpr int farthestCarrier = 8;

const QColor lamplight(0xe6, 0xd5, 0xac);
const QColor bilge(0xb3, 0x9d, 0x76);

void paintWater(QPainter& painter, const QRectF& sea, double depth, bool isOnPaper) {
    if (isOnPaper) return painter.fillRect(sea, QColor(0xdd, 0xed, 0xf4));
    const double gloom = depth / (depth + twilight);
    const QColor abyss(0x05, 0x0e, 0x1c);
    QLinearGradient water(sea.topLeft(), sea.bottomLeft());
    water.setStops({{0, mixed(shallowsColor(), abyss, 0.7 * gloom)},
                    {1, mixed(shallowsColor(), abyss, 0.65 + 0.3 * gloom)}});
    painter.fillRect(sea, water);
    // Specks that rise past the boat as it sinks.
    for (int speck = 1; speck <= 70; ++speck) {
        const double size = 1 + speck % 3 * 0.5;
        const double x = std::fmod(speck * speck * 0.618034, 1.0);
        const double y = 1 - std::fmod(speck * 0.414214 + size * std::sqrt(depth) / 12, 1.0);
        painter.fillRect(QRectF(x * sea.width(), y * sea.height(), size, size), withAlpha(ink::light, 0.16));
    }
}

}  // namespace

QColor shallowsColor() {
    return currentTheme() == Theme::Dark ? QColor(0x19, 0x47, 0x62) : QColor(0x25, 0x6a, 0x8c);
}

QColor floodColor() {
    return {0x14, 0x5a, 0x8e};
}

void paintSea(View& view, double depth) {
    view.onScreen([&] { paintWater(view.painter, view.viewport(), depth, view.isOnPaper); });
}

void paintStillSea(View& view, double depth) {
    paintBackdropOnce(
        view, QString("sea %1 %2 %3").arg(depth).arg(shallowsColor().rgb()).arg(view.isOnPaper),
        [&](QPainter& painter) { paintWater(painter, view.viewport(), depth, view.isOnPaper); });
}

Cutaway::Cutaway(std::shared_ptr<const Submarine> boat, std::shared_ptr<const Submarine> visible)
    : boat_(std::move(boat)),
      visible_(visible ? std::move(visible) : boat_),
      hull_(*boat_),
      places_(hull_.places()),
      outlines_(hull_.roomOutlines()) {
    if (visible_ != boat_) visibleHull_.emplace(*visible_);
}

bool Cutaway::isInWall(const PlacedItem& part) const {
    return hull_.map.at(part.corner) == solid;
}

void Cutaway::paint(View& view, const Flooding& flooding, const std::function<void()>& paintBehind) const {
    const bool isFar = view.camera.zoom < zoomForPlating;
    if (isFar) {
        paintFromAfar(view, flooding);
    } else {
        paintRooms(view, places_, flooding, false);
    }
    if (paintBehind) paintBehind();
    paintParts(view, false);
    if (!isFar) {
        paintRooms(view, places_, flooding, true);
        if (visibleHull_) {
            paintPlating(view, *visibleHull_, visibleHull_->places());
        } else {
            paintPlating(view, hull_, places_);
        }
    }
    paintStruts(view, places_);
    paintDoors(view);
}

void Cutaway::paintParts(View& view, bool areInWalls) const {
    for (const std::size_t index : visible_->itemsIn(
             TileRect::spanning(Tile::under(view.visible.min), Tile::under(view.visible.max)))) {
        if (const PlacedItem& part = visible_->items[index]; isInWall(part) == areInWalls)
            paintPart(view, *boat_, part);
    }
}

void Cutaway::paintBent(View& view, std::span<const Vec2> places, const Flooding& flooding,
                        const std::function<void()>& paintWater) const {
    const auto paintCarried = [&](bool inWalls) {
        for (const PlacedItem& part : boat_->items) {
            if (isInWall(part) == inWalls && view.camera.zoom >= zoomForPlating)
                paintPart(view, *boat_, part, carrierOf(part, places));
        }
    };
    paintRooms(view, places, flooding, false);
    paintCarried(false);
    paintRooms(view, places, flooding, true);
    if (paintWater) paintWater();
    paintPlating(view, hull_, places);
    paintStruts(view, places);
    paintCarried(true);
}

QPainterPath Cutaway::shapeOf(Region room, std::span<const Vec2> places) const {
    QPainterPath shape;
    for (const Hull::Loop& loop : outlines_[room]) {
        shape.moveTo(toQt(places[loop.back()]));
        for (const std::size_t node : loop) shape.lineTo(toQt(places[node]));
    }
    return shape;
}

void Cutaway::paintRooms(View& view, std::span<const Vec2> places, const Flooding& flooding, bool wet) const {
    view.painter.setRenderHint(QPainter::Antialiasing, !view.isRaster());  // The plating hides their edges.
    for (Region room = 0; room < std::ssize(outlines_); ++room) {
        if (flooding.isWet(room) != wet) continue;
        const Box box = hull_.rooms()[room].bounds.box();
        if (places.data() == places_.data() && !box.grown(1).meets(view.visible)) continue;
        const QPainterPath shape = shapeOf(room, places);
        if (!shape.controlPointRect().intersects(toQt(view.visible))) continue;
        QLinearGradient light(0, box.min.y, 0, box.max.y);
        light.setStops({{0, lamplight}, {1, bilge}});
        view.painter.fillPath(shape, wet ? QBrush(withAlpha(floodColor(), 0.7)) : QBrush(light));
    }
    view.painter.setRenderHint(QPainter::Antialiasing);
}

void Cutaway::paintFromAfar(View& view, const Flooding& flooding) const {
    std::map<char32_t, QColor> colors;
    tintTiles(view, boat_->tiles(), [&](Tile tile) {
        const Region region = hull_.map.at(tile);
        if (region == solid) {
            if (visibleHull_ && visibleHull_->map.at(tile) != solid) return noTint;
            QColor& color = colors[boat_->walls.at(tile)];
            if (!color.isValid()) color = colorOf(boat_->materialAt(tile), view.art);
            return color.rgba();
        }
        if (region == sea) return noTint;
        return (flooding.isWet(region) ? floodColor() : bilge).rgba();
    });
}

void Cutaway::paintStruts(View& view, std::span<const Vec2> places) const {
    const auto placeOf = [&](Tile end) {
        const auto node = hull_.nodeAt(end);
        return node ? places[*node] : end.center();
    };
    for (const Strut& strut : visible_->struts)
        paintStrut(view, {placeOf(strut.from), placeOf(strut.to)},
                   colorOf(boat_->materialNamed(strut.material), view.art));
}

Affine Cutaway::carrierOf(const PlacedItem& part, std::span<const Vec2> places) const {
    const TileRect rect = boat_->rectOf(part);
    const Region room = hull_.map.at(rect.corner);
    std::vector<std::size_t> nodes;
    if (isRoom(room)) {
        for (const Hull::Loop& loop : outlines_[room]) nodes.insert(nodes.end(), loop.begin(), loop.end());
    } else {
        for (const Tile wall : boat_->walls.within(rect.grown(farthestCarrier)))
            nodes.push_back(*hull_.nodeAt(wall));
    }
    if (nodes.empty()) return {};

    // The nearest walls count by far the most.
    std::vector<Vec2> from;
    std::vector<Vec2> to;
    std::vector<double> weights;
    for (const std::size_t node : nodes) {
        from.push_back(places_[node]);
        to.push_back(places[node]);
        weights.push_back(std::pow(0.5 + distance(places_[node], rect.box().nearestTo(places_[node])), -4));
    }
    return isRoom(room) ? affineFit(from, to, weights) : rigidFit(from, to, weights);
}

}  // namespace slipway::submarine
