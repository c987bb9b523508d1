#include "core/planet/edit/aligning.h"

#include <algorithm>

#include "core/planet/edit/arranging.h"
#include "core/planet/edit/placing.h"
#include "core/planet/model/picking.h"

namespace slipway::planet {
namespace {

/// What moves as one.
struct Alignable {
    Members things;
    std::optional<RecordRef> vertex;
    Box bounds;
};

std::vector<Alignable> bodiesOf(const Level& level, const Selection& selection) {
    std::vector<Alignable> bodies;
    Selection rest = selection;
    const auto take = [&](const Selection& part) {
        bodies.push_back({part.members(level.planet), {}, part.bounds(level)});
        rest.remove(part);
    };
    for (const Group& group : level.planet.markup.groups) {
        const Selection part = Selection::of(level.planet, group.members);
        if (!part.isEmpty() && rest.contains(part) && part != selection) take(part);
    }
    for (const Polygon& cave : Selection(rest).caves) {
        Selection part = withContents(level, cave);
        std::erase_if(part.entities, [&](std::size_t entity) { return !rest.entities.contains(entity); });
        std::erase_if(part.components,
                      [&](std::size_t component) { return !rest.components.contains(component); });
        take(part);
    }
    while (!rest.components.empty()) take(Selection{{*rest.components.begin()}}.withWholeRocks(level));
    for (const std::size_t entity : Selection(rest).entities) {
        const Actor& actor = level.actors[entity];
        if (actor.pose && !(actor.point && selection.components.contains(actor.point->component)))
            take({.entities = {entity}});
    }
    for (const std::size_t vertex : rest.allVertices(level))
        bodies.push_back(
            {{}, level.planet.vertices.refAt(vertex), Box().include(level.planet.vertices[vertex].position)});
    std::erase_if(bodies, [](const Alignable& body) { return body.bounds.isEmpty(); });
    return bodies;
}

/// `shifts` has one for each body.
Selection shiftEach(Planet& planet, const Selection& selection, const std::vector<Alignable>& bodies,
                    double Vec2::*axis, const std::vector<double>& shifts) {
    Members moved;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        Vec2 offset;
        offset.*axis = shifts[i];
        Selection part = Selection::of(planet, bodies[i].things);
        if (bodies[i].vertex) {
            if (const auto vertex = planet.vertices.find(*bodies[i].vertex))
                planet.vertices.edit(*vertex).position =
                    transformed(bodies[i].bounds.min, Affine::moving(offset));
        } else if (part.size() == 1 && part.entities.size() == 1 &&
                   planet.entities[*part.entities.begin()].attachment) {
            if (const auto spot = footingInLine(Level(planet), bodies[i].bounds.min + offset, axis))
                placeEntity(planet, *part.entities.begin(), *spot);
        } else if (shifts[i] != 0) {
            part = transform(planet, part, Affine::moving(offset));
        }
        moved.add(part.members(planet));
    }
    return selection.caves.empty() ? selection : Selection::of(planet, moved);
}

}  // namespace

Selection align(Planet& planet, const Selection& selection, double Vec2::*axis, double side) {
    const std::vector<Alignable> bodies = bodiesOf(Level(planet), selection);
    const auto sideOfBox = [&](const Box& box) { return std::lerp(box.min.*axis, box.max.*axis, side); };
    Box all;
    for (const Alignable& body : bodies) all.include(body.bounds);
    std::vector<double> shifts;
    shifts.reserve(bodies.size());
    for (const Alignable& body : bodies) shifts.push_back(sideOfBox(all) - sideOfBox(body.bounds));
    return shiftEach(planet, selection, bodies, axis, shifts);
}

Selection distribute(Planet& planet, const Selection& selection, double Vec2::*axis) {
    std::vector<Alignable> bodies = bodiesOf(Level(planet), selection);
    if (bodies.size() < 3) return selection;
    const auto middleOf = [&](const Alignable& body) { return body.bounds.center().*axis; };
    std::ranges::stable_sort(bodies, {}, middleOf);
    std::vector<double> shifts;
    for (const Alignable& body : bodies) {
        const double share = static_cast<double>(shifts.size()) / static_cast<double>(bodies.size() - 1);
        shifts.push_back(std::lerp(middleOf(bodies.front()), middleOf(bodies.back()), share) -
                         middleOf(body));
    }
    return shiftEach(planet, selection, bodies, axis, shifts);
}

}  // namespace slipway::planet
