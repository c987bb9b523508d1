#include "core/planet/edit/caves.h"

#include <algorithm>

#include "core/document/grouping.h"
#include "core/document/waivers.h"
#include "core/planet/edit/arranging.h"
#include "core/planet/edit/carving.h"
#include "core/planet/edit/placing.h"
#include "core/planet/model/decimals.h"
#include "core/planet/model/picking.h"

namespace slipway::planet {
namespace {

std::set<PointRef> pointsOnWalls(const Level& level, const std::vector<Polygon>& caves) {
    std::set<PointRef> points;
    for (std::size_t component = 0; component < level.outlines.size(); ++component) {
        if (level.planet.components[component].door || level.isGuarded(component)) continue;
        for (PointRef point{component, 0}; point.index < level.outlines[component].spots.size();
             ++point.index) {
            const std::optional<Pose> pose = level.pose(point);
            if (pose && std::ranges::any_of(
                            caves, [&](const Polygon& cave) { return isOnWall(cave, pose->position); }))
                points.insert(point);
        }
    }
    return points;
}

/// Puts the points that were lifted, and what stood on them, on the walls where those are now. A point that
/// nothing stood on goes to the nearest ground, however far.
void seatAgain(const Level& before, Planet& planet, const std::set<PointRef>& lifted, const Affine& affine) {
    const Level after(planet);
    std::map<PointRef, std::string> references;
    for (const PointRef point : lifted) {
        const Vec2 at = affine.ofPoint(before.pose(point)->position);
        const bool isVacant = std::ranges::count(before.actors, point, &Actor::point) == 0;
        std::optional<EdgeSpot> spot = after.nearestSpot(at, isVacant ? limits::magnitude : 0.01,
                                                         [&](EdgeRef edge) { return after.isGround(edge); });
        if (!spot) continue;
        spot->fraction = fractionAt(*after.segment(spot->edge), at, 1e-6);
        const PointRef seated =
            addPoint(planet, before.planet.components[point.component].attachments[point.index], *spot);
        const Component& ground = planet.components[seated.component];
        references[point] = ground.referenceTo(ground.attachments[seated.index]);
    }
    for (std::size_t i = 0; i < before.actors.size(); ++i) {
        const std::optional<PointRef>& point = before.actors[i].point;
        if (!point || !references.contains(*point)) continue;
        standOn(planet.entities.edit(i), references.at(*point));
        if (!before.planet.entities[i].direction) planet.entities.edit(i).direction.reset();
    }
}

Selection refillAndCut(Planet& planet, const Selection& selection, const Affine& affine) {
    const Level before(planet);
    Members things = selection.members(planet);
    std::set<PointRef> lifted = pointsOnWalls(before, selection.caves);
    std::erase_if(lifted, [&](PointRef point) { return selection.components.contains(point.component); });

    withReferencesFollowing(planet, [&] {
        Selection rest{.components = selection.components, .entities = selection.entities};
        for (std::size_t i = 0; i < before.actors.size(); ++i) {
            if (!before.actors[i].point || !lifted.contains(*before.actors[i].point)) continue;
            detach(before.actors[i], planet.entities.edit(i));
            rest.entities.insert(i);
        }
        unlist(planet, lifted);
        // The groups follow once, below.
        const Markup markup = planet.markup;
        transform(planet, rest, affine);
        planet.markup = markup;
        followMove(planet, things, affine);
        for (const Polygon& cave : things.caves) fillCave(planet, cave, things);
        things.follow(nullptr, affine);
        for (const Polygon& cave : things.caves) cutRock(planet, cave, things);
        seatAgain(before, planet, lifted, affine);
    });
    return Selection::of(planet, things);
}

}  // namespace

struct LiftedCaves {
    Planet base;     ///< As it was before the first move.
    Selection held;  ///< In that.
    Affine moves;    ///< All of them since.
    Planet landed;
    Members things;  ///< In that.
};

Selection moveCaves(Planet& planet, const Selection& selection, const Affine& affine) {
    const std::shared_ptr<const LiftedCaves>& last = selection.lifted;
    const bool floats = last && last->things == selection.members(planet) &&
                        planet.folder == last->base.folder && planet.saysTheSameAs(last->landed);
    const Planet base = floats ? last->base : planet;
    Selection held = floats ? last->held : selection;
    held.lifted.reset();
    const Affine moves = floats ? last->moves.then(affine) : affine;

    planet.vertices = base.vertices;
    planet.components = base.components;
    planet.entities = base.entities;
    planet.waivers = base.waivers;
    planet.markup = base.markup;
    const bool isHome = moves.onlyMoves() && length(moves.offset) < spotTolerance;
    Selection after = isHome ? held : refillAndCut(planet, held, moves);
    after.lifted =
        std::make_shared<const LiftedCaves>(LiftedCaves{base, held, moves, planet, after.members(planet)});
    return after;
}

void fillCaves(Planet& planet, const std::vector<Polygon>& caves) {
    if (caves.empty()) return;
    erasePoints(planet, pointsOnWalls(Level(planet), caves));
    for (const Polygon& cave : caves) fillCave(planet, cave);
    planet.markup.forget({.caves = caves});
}

}  // namespace slipway::planet
