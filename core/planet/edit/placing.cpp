#include "core/planet/edit/placing.h"

#include <algorithm>

#include "core/document/waivers.h"
#include "core/planet/model/format.h"
#include "core/planet/model/names.h"
#include "core/planet/model/picking.h"

namespace slipway::planet {
namespace {

std::string referenceTo(const Planet& planet, PointRef point) {
    const Component& component = planet.components[point.component];
    return component.referenceTo(component.attachments[point.index]);
}

bool hasUsersKeys(const Planet& planet, PointRef point) {
    return !attachmentTable()
                .draft(planet.components[point.component].attachments[point.index])
                .otherMembers()
                .empty();
}

std::optional<PointRef> pointOf(const Level& level, std::size_t entity) {
    const std::optional<std::string>& reference = level.planet.entities[entity].attachment;
    return reference ? level.findPoint(*reference) : std::nullopt;
}

/// The points that some of `entities` stand on, and no others.
std::set<PointRef> pointsOnlyOf(const Level& level, const std::set<std::size_t>& entities) {
    std::set<PointRef> points;
    for (const std::size_t entity : entities) {
        if (const auto point = pointOf(level, entity)) points.insert(*point);
    }
    for (std::size_t i = 0; i < level.actors.size(); ++i) {
        if (const auto point = pointOf(level, i); point && !entities.contains(i)) points.erase(*point);
    }
    return points;
}

void detachIf(const Level& before, Planet& planet, const std::function<bool(PointRef)>& isGoing) {
    withReferencesFollowing(planet, [&] {
        for (std::size_t i = 0; i < before.actors.size(); ++i) {
            const std::optional<PointRef> point = pointOf(before, i);
            if (point && isGoing(*point)) detach(before.actors[i], planet.entities.edit(i));
        }
    });
}

/// Keeps an entity's own direction at the same angle to the ground, as it goes to `spot`. One in space has
/// been facing straight up from nothing.
void turnWithGround(const Level& before, Planet& planet, std::size_t entity, const EdgeSpot& spot) {
    const Actor& actor = before.actors[entity];
    const std::optional<Pose> footing = before.pose(spot);
    if (!planet.entities[entity].direction || !actor.pose || !footing) return;
    const double turn = Direction::of(footing->up).degrees() - Direction::of(actor.pose->up).degrees();
    if (!actor.point) {
        planet.entities.edit(entity).direction.reset();
    } else if (rounded(turn, 2) != 0) {
        planet.entities.edit(entity).direction =
            rounded(Direction::fromDegrees(actor.direction.degrees() + turn).degrees(), 2);
    }
}

/// The surface that goes on from the end of `edge`, or from its start.
std::optional<EdgeRef> surfaceBeyond(const Level& level, EdgeRef edge, bool isForward) {
    const auto neighbor = [&](EdgeRef of) {
        const std::size_t count = level.outlines[of.component].vertices.size();
        return EdgeRef{of.component, (of.index + (isForward ? 1 : count - 1)) % count};
    };
    EdgeRef next = neighbor(edge);
    for (std::size_t turns = 0; turns < level.outlines.size() && level.segment(next); ++turns) {
        if (!level.outlines[next.component].isSeam[next.index]) return next;
        const Segment seam = *level.segment(next);
        const auto twin = level.nearestSpot(seam.at(0.5), 1e-6, [&](EdgeRef other) {
            return other.component != next.component && level.segment(other)->from == seam.to;
        });
        if (!twin) break;
        next = neighbor(twin->edge);
    }
    return std::nullopt;
}

Vec2 slideByOwnLength(const Box& bounds) {
    const Vec2 size = bounds.isEmpty() ? Vec2() : tidy(bounds.size());
    return size.x > size.y ? Vec2{size.x, 0} : Vec2{0, size.y};
}

}  // namespace

void unlist(Planet& planet, const std::set<PointRef>& points) {
    std::for_each(points.rbegin(), points.rend(), [&](PointRef point) {
        std::vector<Attachment>& list = planet.components.edit(point.component).attachments;
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(point.index));
    });
}

PointRef addPoint(Planet& planet, Attachment attachment, const EdgeSpot& spot) {
    Component& component = planet.components.edit(spot.edge.component);
    nameEdges(component);
    attachment.id = FreshNames::forPoints(component).like(attachment.id);
    attachment.edge = component.edges[spot.edge.index];
    attachment.fraction = spot.fraction;
    component.attachments.push_back(std::move(attachment));
    return {spot.edge.component, component.attachments.size() - 1};
}

std::size_t addEntity(Planet& planet, const std::string& subclassName, const Location& place) {
    planet.entities.append({.subclassName = subclassName, .position = Vec2()});
    placeEntity(planet, planet.entities.size() - 1, place);
    return planet.entities.size() - 1;
}

void placeEntity(Planet& planet, std::size_t entity, const Location& place) {
    // A level costs as much as the planet is large, and a new entity needs none.
    std::optional<Level> before;
    if (planet.entities[entity].attachment || planet.entities[entity].direction) before.emplace(planet);
    const std::set<PointRef> own = before ? pointsOnlyOf(*before, {entity}) : std::set<PointRef>();
    withReferencesFollowing(planet, [&] {
        if (const Vec2* position = std::get_if<Vec2>(&place)) {
            if (!own.empty() && !hasUsersKeys(planet, *own.begin())) unlist(planet, own);
            planet.entities.edit(entity).attachment.reset();
            planet.entities.edit(entity).position = tidy(*position);
        } else if (!own.empty()) {
            movePoint(planet, *own.begin(), std::get<EdgeSpot>(place));
        } else {
            if (before) turnWithGround(*before, planet, entity, std::get<EdgeSpot>(place));
            const Attachment point{pointNameFor(planet.entities[entity].subclassName)};
            const std::string reference =
                referenceTo(planet, addPoint(planet, point, std::get<EdgeSpot>(place)));
            standOn(planet.entities.edit(entity), reference);
        }
    });
}

void land(Planet& planet, const std::set<std::size_t>& entities, bool keepsAim) {
    constexpr double entityHeight = 1;
    if (entities.empty()) return;
    const Level before(planet);
    for (const std::size_t entity : entities) {
        const Actor& actor = before.actors[entity];
        std::optional<EdgeSpot> spot =
            actor.pose ? nearestFooting(before, actor.pose->position, entityHeight) : std::nullopt;
        if (!spot || actor.point) continue;
        spot->fraction = fractionAt(*before.segment(spot->edge), actor.pose->position, 1e-4);
        planet.entities.edit(entity).direction.reset();
        placeEntity(planet, entity, *spot);
        if (keepsAim && actor.role != Role::Ship &&
            std::abs(actor.direction.turnTo(Direction::of(before.pose(*spot)->up))) > 0.5)
            planet.entities.edit(entity).direction = rounded(actor.direction.degrees(), 2);
    }
}

PointRef movePoint(Planet& planet, PointRef point, const EdgeSpot& spot) {
    const Level before(planet);
    for (std::size_t i = 0; i < before.actors.size(); ++i) {
        if (before.actors[i].point == point) turnWithGround(before, planet, i, spot);
    }
    if (spot.edge.component == point.component) {
        Component& component = planet.components.edit(point.component);
        nameEdges(component);
        component.attachments[point.index].edge = component.edges[spot.edge.index];
        component.attachments[point.index].fraction = spot.fraction;
        return point;
    }
    const PointRef added =
        addPoint(planet, before.planet.components[point.component].attachments[point.index], spot);
    unlist(planet, {point});
    rewriteReferences(before, planet, {{point, referenceTo(planet, added)}});
    return added;
}

void erasePoints(Planet& planet, const std::set<PointRef>& points) {
    if (points.empty()) return;
    detachIf(Level(planet), planet, [&](PointRef point) { return points.contains(point); });
    unlist(planet, points);
}

void eraseEntities(Planet& planet, const std::set<std::size_t>& entities) {
    if (entities.empty()) return;
    const Level before(planet);
    for (const std::size_t entity : entities) {
        const std::string& id = before.planet.entities[entity].id;
        if (before.findSwitch(id) == entity) renameInDoors(planet, id, "");
    }
    unlist(planet, pointsOnlyOf(before, entities));
    planet.entities.erase({entities.begin(), entities.end()});
}

void standOn(Entity& entity, const std::string& reference) {
    entity.attachment = reference;
    const bool positionHasUsersKeys = entity.origin.find("position").childCount() > 2;
    if (!positionHasUsersKeys) entity.position.reset();
}

void detach(const Actor& actor, Entity& entity) {
    entity.attachment.reset();
    if (!actor.point && entity.position) return;
    entity.position =
        actor.pose ? tidy(actor.role == Role::Ship ? actor.focus() : actor.pose->position) : Vec2();
    if (actor.pose && !entity.direction && actor.direction.degrees() != 90)
        entity.direction = rounded(actor.direction.degrees(), 2);
}

void detach(const Level& before, Planet& planet, const std::set<std::size_t>& components) {
    detachIf(before, planet, [&](PointRef point) { return components.contains(point.component); });
}

EdgeSpot slid(const Level& level, EdgeSpot spot, double distance) {
    const bool isForward = (distance < 0) == (level.outlines[spot.edge.component].signedArea >= 0);
    double left = std::abs(distance);
    for (std::size_t corners = 0; corners <= level.planet.vertices.size(); ++corners) {
        const Segment edge = *level.segment(spot.edge);
        const double room = (isForward ? 1 - spot.fraction : spot.fraction) * edge.length();
        const std::optional<EdgeRef> next =
            left > room ? surfaceBeyond(level, spot.edge, isForward) : std::nullopt;
        if (!next) {
            const Vec2 end = edge.at(spot.fraction) + normalized(edge.vector()) * (isForward ? left : -left);
            return {spot.edge, fractionAt(edge, end, std::abs(distance) / 20)};
        }
        left -= room;
        spot = {*next, isForward ? 0.0 : 1.0};
    }
    return spot;
}

void linkDoor(Planet& planet, std::size_t component, std::size_t entity, std::size_t place) {
    if (planet.entities[entity].id.empty())
        renameEntity(
            planet, entity,
            FreshNames::forEntities(planet).like(planet.entities[entity].triggerArea ? "trigger" : "switch"));
    if (!planet.components[component].door) makeDoor(planet, component);
    Door& door = *planet.components.edit(component).door;
    std::vector<std::string>& more = door.mechanism.moreSwitches;
    (place == 0             ? door.switchId
     : place <= more.size() ? more[place - 1]
                            : more.emplace_back()) = planet.entities[entity].id;
}

void linkNearestDoor(Planet& planet, std::size_t entity) {
    const Level level(planet);
    std::vector<std::size_t> idle;
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        const std::optional<Door>& door = planet.components[i].door;
        if (door && door->switchIds().empty() && !door->mechanism.timer && !level.outlines[i].corners.empty())
            idle.push_back(i);
    }
    if (idle.empty() || !level.actors[entity].pose) return;
    const auto away = [&](std::size_t door) {
        return distance(level.actors[entity].eye(), level.outlines[door].bounds.center());
    };
    linkDoor(planet, std::ranges::min(idle, {}, away), entity);
}

void setHinged(Planet& planet, std::size_t door, bool isHinged) {
    const Box bounds = Level(planet).outlines[door].bounds;
    Door& edited = *planet.components.edit(door).door;
    if (bounds.isEmpty() || edited.mechanism.hinge.has_value() == isHinged) return;
    const Vec2 along = slideByOwnLength(bounds);
    if (edited.mechanism.path.empty())
        edited.open = isHinged ? Vec2() : edited.open == Vec2() ? along : edited.open;
    edited.mechanism.hinge =
        isHinged ? std::optional(Hinge{tidy(bounds.center() - along / 2), -90}) : std::nullopt;
}

void makeDoor(Planet& planet, std::size_t component) {
    const Level level(planet);
    const Box& bounds = level.outlines[component].bounds;
    if (planet.components[component].door) return;
    planet.components.edit(component).door = Door{slideByOwnLength(bounds)};

    std::vector<std::size_t> idle = level.placed(Role::Switch);
    for (const Drive& other : level.drives) {
        for (const std::size_t opener : other.switches) std::erase(idle, opener);
    }
    if (idle.empty() || bounds.isEmpty()) return;
    const auto away = [&](std::size_t entity) {
        return distance(level.actors[entity].eye(), bounds.center());
    };
    linkDoor(planet, component, std::ranges::min(idle, {}, away));
}

}  // namespace slipway::planet
