#include "core/planet/model/picking.h"

#include "core/base/expect.h"
#include "core/geometry/pockets.h"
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

/// The nearest first.
std::vector<std::size_t> entitiesAt(const Level& level, Vec2 at, double within) {
    std::multimap<double, std::size_t> found;
    for (std::size_t i = level.actors.size(); i-- > 0;) {
        if (!level.actors[i].pose) continue;
        const Affine frame = frameOf(level.actors[i]);
        const Box body = bodyOf(level.actors[i]);
        if (body.grown(within / length(frame.xAxis)).contains(frame.inverse().ofPoint(at)))
            found.emplace(distance(at, frame.ofPoint(body.center())), i);
    }
    std::vector<std::size_t> entities;
    for (const auto& entry : found) entities.push_back(entry.second);
    return entities;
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

/// The smallest first, so that a door can be picked where it reaches into the rock.
std::vector<std::size_t> componentsAt(const Level& level, Vec2 at, double within) {
    std::vector<std::size_t> found;
    for (std::size_t i = level.outlines.size(); i-- > 0;) {
        if (level.outlines[i].bounds.contains(at) && contains(level.outlines[i].corners, at))
            found.push_back(i);
    }
    std::ranges::stable_sort(found, {},
                             [&](std::size_t i) { return std::abs(level.outlines[i].signedArea); });
    const auto spot = level.nearestSpot(
        at, within, [&](EdgeRef edge) { return std::ranges::count(found, edge.component) == 0; });
    if (spot) found.push_back(spot->edge.component);
    return found;
}

Selection firstUnguarded(const Level& level, const std::vector<Selection>& things) {
    for (const Selection& thing : things) {
        if (!thing.unguarded(level).isEmpty()) return thing;
    }
    return {};
}

/// What its picture or its drawing covers. Empty if it has neither.
Box shapeOf(const EntityClass& entityClass) {
    if (const std::optional<Vec2> size = entityClass.artSize; size && entityClass.art.isFile()) {
        const double bottom = entityClass.role() == Role::Ship ? -size->y / 2 : 0;
        return {{-size->x / 2, bottom}, {size->x / 2, bottom + size->y}};
    }
    Box box;
    if (!entityClass.drawing) return box;
    for (const Stroke& stroke : *entityClass.drawing) {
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

std::vector<Selection> objectsAt(const Level& level, Vec2 at, double within) {
    std::vector<Selection> all;
    for (const std::size_t entity : entitiesAt(level, at, within / 2)) all.push_back({.entities = {entity}});
    for (const std::size_t component : componentsAt(level, at, within))
        all.push_back({.components = {component}});
    return all;
}

bool isOnWall(const Polygon& cave, Vec2 point) {
    constexpr double rounding = 0.002;
    for (std::size_t i = 0; i < cave.size(); ++i) {
        if (sideOf(cave, i).distanceTo(point) < rounding) return true;
    }
    return false;
}

Selection withContents(const Level& level, const Polygon& cave) {
    const auto holds = [&](Vec2 point) { return contains(cave, point) || isOnWall(cave, point); };
    Selection all = objectsIn(level, boundsOf(cave).grown(0.01));
    std::erase_if(all.entities,
                  [&](std::size_t entity) { return !holds(level.actors[entity].pose->position); });
    std::erase_if(all.components, [&](std::size_t component) {
        const auto isIsland = [&](std::size_t piece) {
            return std::ranges::all_of(level.outlines[piece].corners,
                                       [&](Vec2 corner) { return contains(cave, corner); });
        };
        return !std::ranges::all_of(Selection{{component}}.withWholeRocks(level).components, isIsland);
    });
    all.caves = {cave};
    return all;
}

std::vector<Selection> cavesAt(const Level& level, Vec2 at) {
    std::vector<Polygon> rock;
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        if (!level.planet.components[i].door && level.outlines[i].corners.size() >= 3)
            rock.push_back(level.outlines[i].corners);
    }
    // That of a group keeps the outline that it was given, whatever has been dug into it since.
    std::vector<Polygon> caves = pocketsAt(rock, at);
    for (const Group& group : level.planet.markup.groups) {
        for (const Polygon& cave : group.members.caves) {
            if (!caves.empty() && contains(cave, at)) caves.insert(caves.begin(), cave);
        }
    }
    std::vector<Selection> all;
    for (const Polygon& cave : caves) {
        const auto wall = level.nearestSpot(cave.front(), limits::magnitude,
                                            [&](EdgeRef edge) { return level.isGround(edge); });
        if (wall && !level.isGuarded(wall->edge.component)) all.push_back(withContents(level, cave));
    }
    return all;
}

bool isCorner(const Level& level, std::size_t vertex) {
    if (level.vertexUses[vertex] < 2) return true;
    std::vector<Vec2> ends;
    for (const Outline& outline : level.outlines) {
        for (std::size_t i = 0;
             !outline.neighbors.empty() && outline.isWhole() && i < outline.vertices.size(); ++i) {
            const std::size_t next = (i + 1) % outline.vertices.size();
            if (!outline.isSeam[i] && outline.vertices[i] == vertex) ends.push_back(outline.corners[next]);
            if (!outline.isSeam[i] && outline.vertices[next] == vertex) ends.push_back(outline.corners[i]);
        }
    }
    if (ends.size() == 2)
        return Segment{ends[0], ends[1]}.distanceTo(level.planet.vertices[vertex].position) > 2e-4;
    const auto hasSeams = [&](std::size_t component) { return !level.outlines[component].neighbors.empty(); };
    return !ends.empty() ||
           !std::ranges::all_of(Selection{.vertices = {vertex}}.touchedComponents(level), hasSeams);
}

Selection objectAt(const Level& level, Vec2 at, double within) {
    return firstUnguarded(level, objectsAt(level, at, within));
}

Selection nodeAt(const Level& level, Vec2 at, double within) {
    const auto isFree = [&](const Selection& thing) { return !thing.unguarded(level).isEmpty(); };
    const auto vertex =
        nearestVertex(level, at, within, [&](std::size_t each) { return isFree({.vertices = {each}}); });
    const double toVertex = vertex ? distance(level.planet.vertices[*vertex].position, at) : within;
    std::vector<Selection> things;
    if (const auto point = pointAt(level, at, vertex ? toVertex / 2 : within))
        things.push_back({.points = {*point}});
    if (vertex) things.push_back({.vertices = {*vertex}});
    if (const auto spot =
            level.nearestSpot(at, within * 0.75, [&](EdgeRef edge) { return isFree({.edges = {edge}}); }))
        things.push_back({.edges = {spot->edge}});
    for (const std::size_t entity : entitiesAt(level, at, 0)) things.push_back({.entities = {entity}});
    return firstUnguarded(level, things);
}

Selection objectsIn(const Level& level, const Box& box) {
    Selection caught;
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        const Box& bounds = level.outlines[i].bounds;
        if (box.contains(bounds.min) && box.contains(bounds.max)) caught.components.insert(i);
    }
    // A rock is caught whole or not at all.
    Selection cutThrough = caught.withWholeRocks(level);
    cutThrough.remove(caught);
    caught.remove(cutThrough.withWholeRocks(level));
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
