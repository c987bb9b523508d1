#include "widgets/planet/paint/navigation.h"

#include "core/planet/analysis/terrain.h"
#include "widgets/paint/convert.h"
#include "widgets/planet/paint/entity_art.h"
#include "widgets/planet/paint/terrain_art.h"

namespace slipway::planet {
namespace {

constexpr QSizeF largestMap(190, 150);  // Pixels.
constexpr double mapMargin = 10;

/// The pointer aims at the point of the way that is so many of the ship's radii ahead.
constexpr double pointerLead = 6;

/// Without the points that are within a pixel of the one before.
QPolygonF thinned(std::span<const Vec2> points, Vec2 shift, const QTransform& toMap) {
    QPolygonF line;
    for (const Vec2 point : points) {
        const QPointF pixel = toMap.map(toQt(point + shift));
        if (line.isEmpty() || (pixel - line.back()).manhattanLength() >= 1) line.append(pixel);
    }
    return line;
}

const char* howToThrow(const Actor& opener) {
    return opener.triggerArea ? "Fly into the marked area" : "Shoot the switch";
}

/// Passes over the switches whose doors a script holds open.
std::size_t stageToShow(const Guide& guide, const Course& course, const FlightState& state) {
    const auto isNeedless = [&](const Stop& stop) {
        return stop.task == Stop::Task::Shoot &&
               std::ranges::all_of(course.doorworks.doorsOfSwitch(stop.index), [&](std::size_t door) {
                   return state.doors[door].order == DoorRun::Order::Open;
               });
    };
    std::size_t stage = guide.stageOf(course, state);
    while (isNeedless(guide.stages[stage]->stop) || guide.isDone(stage, course, state)) ++stage;
    return stage;
}

void paintMapOfTerrain(QPainter& painter, const Course& course, const FlightState& state,
                       const QTransform& toMap) {
    const Level& level = *course.level;
    painter.setPen(Qt::NoPen);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        const std::optional<Door>& door = level.planet.components[i].door;
        painter.setBrush(door ? doorColor : mixed(skyColor, colorOf(level.planet.tint), 0.4));
        painter.drawPolygon(
            door ? thinned(cornersAt(level, i, course.doorworks.shareOpen(i, state)), {}, toMap)
                 : thinned(level.outlines[i].corners, {}, toMap));
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintMapOfWay(QPainter& painter, const Course& course, const WayAhead& way, const QTransform& toMap) {
    const double width = course.wrap ? course.wrap->width : 0;
    for (std::size_t i = way.paths.size(); i-- > 0;) {
        painter.setPen(QPen(withAlpha(ink::fits, i == 0 ? 1 : 0.35), i == 0 ? 1.5 : 1));
        for (const double image : course.wrap ? std::vector{-width, 0.0, width} : std::vector{0.0})
            painter.drawPolyline(thinned(way.paths[i], {image, 0}, toMap));
    }
}

void paintMapOfEntities(QPainter& painter, const Course& course, const FlightState& state,
                        const WayAhead& way, const QTransform& toMap) {
    const auto dot = [&](Vec2 at, const QColor& color, double radius) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawEllipse(toMap.map(toQt(course.wrap ? course.wrap->inside(at) : at)), radius, radius);
    };
    for (std::size_t i = 0; i < course.posts.size(); ++i) {
        if (!state.watches[i].isDestroyed) dot(course.sentryAt(i, state).eye, sightColor, 1.5);
    }
    for (std::size_t i = 0; i < course.pods.size(); ++i) {
        if (state.podFuel[i] > 0) dot(course.focusOf(course.pods[i], state), ink::selection, 1.5);
    }
    // There may be hundreds, and a square costs a fraction of a disc.
    std::vector<QColor> colors;
    for (const Breed& breed : course.bestiary.breeds) colors.push_back(colorOf(breed.look));
    for (std::size_t i = 0; state.fauna && i < state.fauna->creatures.size(); ++i) {
        const Creature& creature = state.fauna->creatures[i];
        const QPoint at = nearestPixel(toMap.map(toQt(creature.body.position)));
        if (!creature.isGone) painter.fillRect(QRect(at - QPoint(1, 1), QSize(3, 3)), colors[creature.breed]);
    }
    if (way.mark) dot(*way.mark, ink::fits, 3);
    dot(state.ship.position, ink::warning, 3);
}

}  // namespace

WayAhead::WayAhead(const Course& course, const FlightState& state, const Guide* guide) {
    const Vec2 ship = state.ship.position;
    const std::size_t stage = guide ? stageToShow(*guide, course, state) : 0;
    const bool isGuided = guide && std::isfinite(guide->stages[stage]->toGo.at(ship));
    const bool isShutIn = guide && !isGuided && guide->stages[stage]->room->lattice().squareAround(ship);
    const Stop stop = isGuided ? guide->stages[stage]->stop : Stop();
    const auto placeOf = [&](std::size_t entity) {
        return course.seenFrom(ship, course.focusOf(entity, state));
    };
    if (stop.task != Stop::Task::Escape) {
        mark = placeOf(stop.entityIn(course));
    } else if (!state.heldOrb && !course.pedestals.empty()) {
        mark = placeOf(std::ranges::min(course.pedestals, {},
                                        [&](std::size_t entity) { return distance(ship, placeOf(entity)); }));
    }

    const double climb =
        std::max(0.0, std::ceil(course.sky.climbLeft(state.orb.value_or(state.ship).position)));
    if (isGuided) {
        paths = guide->pathsFrom(ship, stage);
    } else if ((mark || state.heldOrb) && !isShutIn) {
        paths = {{ship, mark.value_or(ship + course.sky.up * climb)}};
    }
    goal = state.heldOrb && !state.orb      ? "Keep the beam on, and pull away"
           : isShutIn                       ? "No way on is known from here"
           : stop.task == Stop::Task::Shoot ? howToThrow(course.level->actors[stop.entityIn(course)])
           : state.orb                      ? QString("Climb %1 u to escape").arg(climb)
           : mark                           ? "Fetch the orb"
                                            : "There is no orb to fetch";
}

void paintPointer(View& view, const Course& course, const FlightState& state, const WayAhead& way) {
    if (way.paths.empty()) return;
    const Vec2 ship = state.ship.position;
    const double radius = *course.ship.radius;
    const std::vector<Vec2>& path = way.paths.front();
    const auto ahead =
        std::ranges::find_if(path, [&](Vec2 point) { return distance(ship, point) >= pointerLead * radius; });
    const Vec2 along = normalized((ahead != path.end() ? *ahead : way.mark.value_or(path.back())) - ship);
    const Vec2 base = ship + along * (2.2 * radius + view.pixels(6));
    const Vec2 wing = perpendicular(along) * view.pixels(6);
    view.line(std::array{base + wing, base + along * view.pixels(8), base - wing}, ink::fits, 2);
}

void paintSmallMap(View& view, const Course& course, const FlightState& state, const WayAhead& way) {
    Box area = course.level->extent().include(state.ship.position).grown(4 * *course.ship.radius);
    if (course.wrap) std::tie(area.min.x, area.max.x) = std::pair(course.wrap->left, course.wrap->right());
    const QSizeF room = largestMap.boundedTo(view.viewport().size() / 3);
    const double zoom = std::min(room.width() / area.size().x, room.height() / area.size().y);
    QRectF plate({}, QSizeF(area.size().x * zoom, area.size().y * zoom).expandedTo({40, 40}));
    plate.moveBottomRight(view.viewport().bottomRight() - QPointF(mapMargin, mapMargin));
    const QTransform toMap = QTransform::fromTranslate(plate.center().x(), plate.center().y())
                                 .scale(zoom, -zoom)
                                 .translate(-area.center().x, -area.center().y);

    view.onScreen([&] {
        QPainter& painter = view.painter;
        painter.setPen(withAlpha(ink::light, 0.35));
        painter.setBrush(withAlpha(skyColor, 0.92));
        painter.drawRect(plate);
        painter.setClipRect(plate.adjusted(1, 1, -1, -1));
        paintMapOfTerrain(painter, course, state, toMap);
        paintMapOfWay(painter, course, way, toMap);
        paintMapOfEntities(painter, course, state, way, toMap);
    });
}

}  // namespace slipway::planet
