#include "core/planet/arranging.h"

#include <algorithm>
#include <utility>

#include "core/planet/names.h"
#include "core/planet/outlines.h"
#include "core/planet/placing.h"

namespace slipway::planet {
namespace {

/// A coordinate that the transform leaves alone keeps all its digits.
Vec2 transformed(Vec2 point, const Affine& affine) {
    const Vec2 exact = affine.ofPoint(point);
    return {exact.x == point.x ? point.x : tidy(exact.x), exact.y == point.y ? point.y : tidy(exact.y)};
}

void turnEntity(const Actor& actor, Entity& entity, const Affine& affine) {
    // A ship always starts nose up, and an attached entity with no direction of its own turns with its edge.
    if (!entity.direction && (actor.point || actor.role == Role::Ship)) return;
    const double degrees = rounded(Direction::of(affine.ofVector(actor.direction.unit())).degrees(), 2);
    if (degrees != rounded(actor.direction.degrees(), 2)) entity.direction = degrees;
}

}  // namespace

void transform(Planet& planet, const Selection& selection, const Affine& affine) {
    const Level before(planet);
    const std::set<std::size_t> vertices = selection.allVertices(before);
    for (const std::size_t vertex : vertices)
        planet.vertices.edit(vertex).position = transformed(before.planet.vertices[vertex].position, affine);
    for (const std::size_t entity : selection.entities) {
        const Actor& actor = before.actors[entity];
        if (actor.pose && !actor.point)
            planet.entities.edit(entity).position = transformed(actor.pose->position, affine);
    }
    if (affine.onlyMoves()) return;

    std::set<std::size_t> whole;
    const auto isMoved = [&](std::optional<std::size_t> vertex) {
        return !vertex || vertices.contains(*vertex);
    };
    for (std::size_t i = 0; i < before.outlines.size(); ++i) {
        if (before.outlines[i].corners.empty() || !std::ranges::all_of(before.outlines[i].vertices, isMoved))
            continue;
        whole.insert(i);
        if (const auto& door = before.planet.components[i].door)
            planet.components.edit(i).door->open = tidy(affine.ofVector(door->open));
    }
    if (affine.mirrors()) reverse(planet, whole);
    for (std::size_t i = 0; i < before.actors.size(); ++i) {
        const Actor& actor = before.actors[i];
        if (actor.point ? whole.contains(actor.point->component) : selection.entities.contains(i))
            turnEntity(actor, planet.entities.edit(i), affine);
    }
}

void transformInPlace(Planet& planet, const Selection& selection, Affine linear) {
    const Box bounds = selection.bounds(Level(planet));
    if (bounds.isEmpty()) return;
    linear.offset = bounds.center() - linear.ofVector(bounds.center());
    transform(planet, selection, linear);
}

Selection nudge(Planet& planet, const Selection& selection, Vec2 offset) {
    const Level before(planet);
    transform(planet, selection, Affine::moving(offset));

    std::set<PointRef> sliding = selection.points;
    for (const std::size_t entity : selection.entities) {
        if (before.actors[entity].point) sliding.insert(*before.actors[entity].point);
    }
    const std::set<std::size_t> moved = selection.touchedComponents(before);
    // Last first, since a point that crosses a seam leaves its component's list.
    std::vector<std::string> references;
    std::for_each(sliding.rbegin(), sliding.rend(), [&](PointRef point) {
        const bool isSelected = selection.points.contains(point);
        if (before.pose(point) && !moved.contains(point.component)) {
            const EdgeSpot spot = *before.outlines[point.component].spots[point.index];
            point = movePoint(planet, point, slid(before, spot, offset.x + offset.y));
        }
        const Component& home = planet.components[point.component];
        if (isSelected) references.push_back(home.referenceTo(home.attachments[point.index]));
    });

    const Level after(planet);
    Selection kept = selection;
    kept.points.clear();
    for (const std::string& reference : references) kept.points.insert(*after.findPoint(reference));
    return kept;
}

void erase(Planet& planet, const Selection& selection) {
    // Each step shifts the lists, so what is left of the selection is looked up anew.
    Selection rest = selection;
    rest.vertices =
        Selection{.vertices = selection.vertices, .edges = selection.edges}.allVertices(Level(planet));
    const auto step = [&](const auto& edit) {
        const Level before(planet);
        edit();
        rest = rest.carriedOver(before.planet, Level(planet));
    };
    step([&] { eraseEntities(planet, rest.entities); });
    step([&] { erasePoints(planet, rest.points); });
    step([&] { eraseComponents(planet, rest.components); });
    eraseVertices(planet, rest.vertices);
}

Planet extract(const Level& level, const Selection& selection) {
    Planet clip = level.planet;
    clip.origin = {};
    clip.waivers.clear();
    clip.wrap = false;
    clip.vertices = {};
    clip.components = {};
    clip.entities = {};
    clip.classes.setOwn({});

    std::set<std::size_t> components = selection.components;
    const std::set<std::size_t> vertices = selection.allVertices(level);
    const auto isSelected = [&](std::optional<std::size_t> vertex) {
        return !vertex || vertices.contains(*vertex);
    };
    for (const std::size_t touched : selection.touchedComponents(level)) {
        if (std::ranges::all_of(level.outlines[touched].vertices, isSelected)) components.insert(touched);
    }
    for (const std::size_t vertex : Selection{components}.allVertices(level))
        clip.vertices.append(level.planet.vertices[vertex]);
    for (const std::size_t component : components) clip.components.append(level.planet.components[component]);

    for (std::size_t i = 0; i < level.actors.size(); ++i) {
        const Actor& actor = level.actors[i];
        const bool comesAlong = actor.point && components.contains(actor.point->component);
        if (!comesAlong && !(actor.pose && selection.entities.contains(i))) continue;
        Entity entity = level.planet.entities[i];
        if (!comesAlong) setAdrift(actor, entity);
        if (level.planet.classes.isOwn(entity.subclassName) && !clip.classes.isOwn(entity.subclassName))
            clip.classes.define(*level.planet.classes.find(entity.subclassName));
        clip.entities.append(std::move(entity));
    }
    return clip;
}

Selection paste(Planet& planet, const Planet& clip, Vec2 offset) {
    const Affine move = Affine::moving(offset);
    using Renames = std::unordered_map<std::string, std::string>;
    const auto follow = [](const Renames& renames, std::string& name) {
        if (const auto found = renames.find(name); found != renames.end()) name = found->second;
    };

    Renames vertexIds;
    FreshNames vertexNames = FreshNames::forVertices(planet);
    for (const Vertex& vertex : clip.vertices) {
        const std::string id = vertexNames.like(vertex.id);
        vertexIds.try_emplace(vertex.id, id);
        planet.vertices.append({id, transformed(vertex.position, move), vertex.origin});
    }

    Renames entityIds;
    FreshNames entityNames = FreshNames::forEntities(planet);
    std::vector<Entity> entities(clip.entities.begin(), clip.entities.end());
    for (Entity& entity : entities) {
        if (entity.id.empty()) continue;
        const std::string id = entityNames.like(entity.id);
        entityIds.try_emplace(std::exchange(entity.id, id), id);
    }

    Selection added;
    Renames references;
    FreshNames componentNames = FreshNames::forComponents(planet);
    for (const Component& original : clip.components) {
        Component component = original;
        component.id = componentNames.like(original.id);
        for (std::string& node : component.nodes) follow(vertexIds, node);
        for (const Attachment& point : component.attachments)
            references.try_emplace(original.referenceTo(point), component.referenceTo(point));
        if (component.door) follow(entityIds, component.door->switchId);
        added.components.insert(planet.components.size());
        planet.components.append(std::move(component));
    }

    for (Entity& entity : entities) {
        if (entity.attachment) follow(references, *entity.attachment);
        if (entity.position) entity.position = transformed(*entity.position, move);
        planet.classes.adopt(clip.classes, entity.subclassName);
        added.entities.insert(planet.entities.size());
        planet.entities.append(std::move(entity));
    }
    return added;
}

}  // namespace slipway::planet
