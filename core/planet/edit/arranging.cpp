#include "core/planet/edit/arranging.h"

#include <algorithm>
#include <utility>

#include "core/document/grouping.h"
#include "core/document/waivers.h"
#include "core/planet/edit/caves.h"
#include "core/planet/edit/outlines.h"
#include "core/planet/edit/placing.h"
#include "core/planet/model/names.h"

namespace slipway::planet {
namespace {

void turnEntity(const Actor& actor, Entity& entity, const Affine& affine) {
    if (std::optional<Vec2>& area = entity.triggerArea) {
        // It stays upright, so it lies on its side only after about a quarter turn.
        const Vec2 size{area->x * length(affine.xAxis), area->y * length(affine.yAxis)};
        const Vec2 turned = std::abs(affine.xAxis.y) > std::abs(affine.xAxis.x) ? Vec2{size.y, size.x} : size;
        area = Entity::triggerSizes.nearestTo(tidy(turned));
    }
    // A ship always starts nose up, and an attached entity with no direction of its own turns with its edge.
    if (!entity.direction && (actor.point || actor.role == Role::Ship)) return;
    const double degrees = rounded(Direction::of(affine.ofVector(actor.direction.unit())).degrees(), 2);
    if (degrees != rounded(actor.direction.degrees(), 2)) entity.direction = degrees;
}

void transformSolids(Planet& planet, const Selection& selection, const Affine& affine) {
    const Level before(planet);
    const std::set<std::size_t> vertices = selection.allVertices(before);
    for (const std::size_t vertex : vertices)
        planet.vertices.edit(vertex).position = transformed(before.planet.vertices[vertex].position, affine);
    withReferencesFollowing(planet, [&] {
        for (const std::size_t entity : selection.entities) {
            const Actor& actor = before.actors[entity];
            if (actor.pose && !actor.point)
                planet.entities.edit(entity).position = transformed(actor.pose->position, affine);
        }
    });

    std::set<std::size_t> whole;
    const auto isMoved = [&](std::optional<std::size_t> vertex) {
        return !vertex || vertices.contains(*vertex);
    };
    for (std::size_t i = 0; i < before.outlines.size(); ++i) {
        const std::optional<Door>& door = before.planet.components[i].door;
        if (affine.onlyMoves() && !(door && door->mechanism.hinge)) continue;
        if (before.outlines[i].corners.empty() || !std::ranges::all_of(before.outlines[i].vertices, isMoved))
            continue;
        whole.insert(i);
        if (door) planet.components.edit(i).door->follow(affine);
    }
    if (affine.onlyMoves()) return;
    if (affine.mirrors()) reverse(planet, whole);
    for (std::size_t i = 0; i < before.actors.size(); ++i) {
        const Actor& actor = before.actors[i];
        if (actor.point ? whole.contains(actor.point->component) : selection.entities.contains(i))
            turnEntity(actor, planet.entities.edit(i), affine);
    }
}

}  // namespace

Vec2 transformed(Vec2 point, const Affine& affine) {
    const Vec2 exact = affine.ofPoint(point);
    return {exact.x == point.x ? point.x : tidy(exact.x), exact.y == point.y ? point.y : tidy(exact.y)};
}

Selection transform(Planet& planet, const Selection& selection, const Affine& affine) {
    if (selection.caves.empty()) {
        if (!planet.markup.groups.empty()) followMove(planet, selection.members(planet), affine);
        transformSolids(planet, selection, affine);
        // The edges of a mirrored component are in another order.
        return affine.mirrors() && !selection.edges.empty()
                   ? Selection{.vertices = selection.allVertices(Level(planet))}
                   : selection;
    }
    return moveCaves(planet, selection, affine);
}

Selection transformInPlace(Planet& planet, const Selection& selection, Affine linear) {
    const Box bounds = selection.bounds(Level(planet));
    if (bounds.isEmpty()) return selection;
    linear.offset = bounds.center() - linear.ofVector(bounds.center());
    return transform(planet, selection, linear);
}

Selection nudge(Planet& planet, const Selection& selection, Vec2 offset) {
    if (!selection.caves.empty()) return transform(planet, selection, Affine::moving(offset));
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
    fillCaves(planet, selection.caves);
}

}  // namespace slipway::planet
