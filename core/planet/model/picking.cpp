#include "core/planet/model/picking.h"

#include "core/base/expect.h"
#include "core/planet/model/decimals.h"

namespace slipway::planet {
namespace {

/// A class with no drawing is shown as a marker of this size.
constexpr Box plainBody{{-0.35, 0}, {0.35, 0.7}};

/// Keeps the nearest of the things that it is shown.
template <class Thing>
struct Nearest {
    void consider(const Thing& candidate, double away) {
        if (away > within) return;
        within = away;
        thing = candidate;
    }

    double within;
    std::optional<Thing> thing;
};

std::optional<std::size_t> entityAt(const Level& level, Vec2 at, double within) {
    Nearest<std::size_t> nearest{std::numeric_limits<double>::infinity()};
    for (std::size_t i = 0; i < level.actors.size(); ++i) {
        if (!level.actors[i].pose) continue;
        const Affine frame = frameOf(level.actors[i]);
        const Box body = bodyOf(level.actors[i]);
        const double scale = length(frame.xAxis);
        const Vec2 local =
            Vec2{dot(at - frame.offset, frame.xAxis), dot(at - frame.offset, frame.yAxis)} / (scale * scale);
        if (body.grown(within / scale).contains(local))
            nearest.consider(i, distance(at, frame.ofPoint(body.center())));
    }
    return nearest.thing;
}

std::optional<PointRef> pointAt(const Level& level, Vec2 at, double within) {
    Nearest<PointRef> nearest{within};
    for (std::size_t component = 0; component < level.outlines.size(); ++component) {
        for (PointRef point{component, 0}; point.index < level.outlines[component].spots.size();
             ++point.index) {
            if (const auto pose = level.pose(point)) nearest.consider(point, distance(pose->position, at));
        }
    }
    return nearest.thing;
}

/// The smallest, so that a door can be picked where it reaches into the rock.
std::optional<std::size_t> componentAt(const Level& level, Vec2 at, double within) {
    Nearest<std::size_t> smallest{std::numeric_limits<double>::infinity()};
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        const Outline& outline = level.outlines[i];
        if (outline.bounds.contains(at) && contains(outline.corners, at))
            smallest.consider(i, std::abs(outline.signedArea));
    }
    if (smallest.thing) return smallest.thing;
    const auto spot = level.nearestSpot(at, within, [](EdgeRef) { return true; });
    return spot ? std::optional(spot->edge.component) : std::nullopt;
}

/// What its picture or its drawing covers. Empty if it has neither.
Box shapeOf(const EntityClass& entityClass) {
    if (const std::optional<Vec2> size = entityClass.artSize; size && entityClass.art.isFile()) {
        const double bottom = entityClass.role() == Role::Ship ? -size->y / 2 : 0;
        return {{-size->x / 2, bottom}, {size->x / 2, bottom + size->y}};
    }
    Box box;
    for (const Stroke& stroke : entityClass.drawing.value_or(Drawing())) {
        if (stroke.size() == 3)
            box.include(Box().include(Vec2{stroke[0], stroke[1]}).grown(std::abs(stroke[2])));
        for (std::size_t i = 0; i + 1 < stroke.size(); i += 2) box.include(Vec2{stroke[i], stroke[i + 1]});
    }
    return box;
}

}  // namespace

Affine frameOf(const Actor& actor) {
    SLIPWAY_EXPECT(actor.pose);
    if (actor.role != Role::Ship)
        return {-perpendicular(actor.pose->up), actor.pose->up, actor.pose->position};
    const double scale = *actor.settings.radius / drawnShipRadius;
    return {{scale, 0}, {0, scale}, actor.focus()};
}

Box bodyOf(const Actor& actor) {
    Box box = shapeOf(*actor.entityClass);
    if (actor.role == Role::Pedestal)
        box.include(Box().include(Vec2{0, *actor.settings.orbHeight}).grown(orbRadius));
    return box.isEmpty() ? plainBody : box;
}

Box pictureBoxOf(const EntityClass& entityClass) {
    const Box shape = shapeOf(entityClass);
    return shape.isEmpty() ? plainBody : shape;
}

Box Planet::spriteBox() const {
    const Box rock = Level(*this).bounds;
    return {{std::floor(rock.min.x), std::floor(rock.min.y)}, {std::ceil(rock.max.x), std::ceil(rock.max.y)}};
}

std::vector<Box> Planet::itemBoxes() const {
    const Level level(*this);
    std::vector<Box> boxes(level.actors.size());
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        if (!level.actors[i].pose) continue;
        for (const Vec2 corner : cornersOf(bodyOf(level.actors[i])))
            boxes[i].include(frameOf(level.actors[i]).ofPoint(corner));
    }
    return boxes;
}

std::optional<std::size_t> nearestVertex(const Level& level, Vec2 at, double within,
                                         const std::function<bool(std::size_t)>& accepts) {
    Nearest<std::size_t> nearest{within};
    for (std::size_t i = 0; i < level.planet.vertices.size(); ++i) {
        const double away = distance(level.planet.vertices[i].position, at);
        if (away <= nearest.within && accepts(i)) nearest.consider(i, away);
    }
    return nearest.thing;
}

std::optional<EdgeSpot> nearestFooting(const Level& level, Vec2 at, double within) {
    return level.nearestSpot(
        at, within, [&](EdgeRef edge) { return !level.outlines[edge.component].isSeam[edge.index]; });
}

std::optional<EdgeSpot> footingInLine(const Level& level, Vec2 at, double Vec2::*axis) {
    Nearest<EdgeSpot> nearest{std::numeric_limits<double>::infinity()};
    for (std::size_t component = 0; component < level.outlines.size(); ++component) {
        const std::vector<bool>& isSeam = level.outlines[component].isSeam;
        for (EdgeRef edge{component, 0}; edge.index < isSeam.size(); ++edge.index) {
            const std::optional<Segment> line = level.segment(edge);
            if (!line || isSeam[edge.index] || line->vector().*axis == 0) continue;
            const double fraction = (at.*axis - line->from.*axis) / line->vector().*axis;
            if (fraction < 0 || fraction > 1) continue;
            nearest.consider({edge, fractionAt(*line, line->at(fraction), 1e-7)},
                             distance(line->at(fraction), at));
        }
    }
    return nearest.thing;
}

Selection objectAt(const Level& level, Vec2 at, double within) {
    if (const auto entity = entityAt(level, at, within / 2)) return {.entities = {*entity}};
    if (const auto component = componentAt(level, at, within)) return {.components = {*component}};
    return {};
}

Selection nodeAt(const Level& level, Vec2 at, double within) {
    const auto vertex = nearestVertex(level, at, within, [](std::size_t) { return true; });
    const double toVertex = vertex ? distance(level.planet.vertices[*vertex].position, at) : within;
    if (const auto point = pointAt(level, at, vertex ? toVertex / 2 : within)) return {.points = {*point}};
    if (vertex) return {.vertices = {*vertex}};
    if (const auto spot = level.nearestSpot(at, within * 0.75, [](EdgeRef) { return true; }))
        return {.edges = {spot->edge}};
    if (const auto entity = entityAt(level, at, 0)) return {.entities = {*entity}};
    return {};
}

Selection objectsIn(const Level& level, const Box& box) {
    Selection caught;
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        const Box& bounds = level.outlines[i].bounds;
        if (box.contains(bounds.min) && box.contains(bounds.max)) caught.components.insert(i);
    }
    for (std::size_t i = 0; i < level.actors.size(); ++i) {
        if (level.actors[i].pose && box.contains(level.actors[i].pose->position)) caught.entities.insert(i);
    }
    return caught;
}

Selection verticesIn(const Level& level, const Box& box) {
    Selection caught;
    for (std::size_t i = 0; i < level.planet.vertices.size(); ++i) {
        if (box.contains(level.planet.vertices[i].position)) caught.vertices.insert(i);
    }
    return caught;
}

}  // namespace slipway::planet
