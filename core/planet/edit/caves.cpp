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

}  // namespace

/// What is the same wherever the caves go: the planet with them filled, and what they take along.
class CaveLift {
public:
    CaveLift(const Planet& planet, Selection selection)
        : before_(planet),
          held_(std::move(selection)),
          points_(pointsOnWalls(before_, held_.caves)),
          filled_(planet) {
        held_.lifted.reset();
        std::erase_if(points_, [&](PointRef point) { return held_.components.contains(point.component); });
        Selection rest{.components = held_.components, .entities = held_.entities};
        for (std::size_t i = 0; i < before_.actors.size(); ++i) {
            if (!before_.actors[i].point || !points_.contains(*before_.actors[i].point)) continue;
            detach(before_.actors[i], filled_.entities.edit(i));
            rest.entities.insert(i);
        }
        rest_ = rest.members(filled_);
        unlist(filled_, points_);
        for (const Polygon& cave : held_.caves) fillCave(filled_, cave, held_.members(planet));
    }

    Selection putDown(Planet& planet, const Affine& affine) const {
        takeContentOf(before_.planet, planet);
        if (affine.onlyMoves() && length(affine.offset) < spotTolerance) return held_;
        Members things = held_.members(planet);
        withReferencesFollowing(planet, [&] {
            takeContentOf(filled_, planet);
            transform(planet, Selection::of(planet, rest_), affine);
            planet.markup = filled_.markup;  // The groups follow once, with their caves.
            followMove(planet, things, affine);
            things.follow(nullptr, affine);
            for (const Polygon& cave : things.caves) cutRock(planet, cave, things);
            seatAgain(before_, planet, points_, affine);
        });
        return Selection::of(planet, things);
    }

private:
    static void takeContentOf(const Planet& source, Planet& planet) {
        planet.vertices = source.vertices;
        planet.components = source.components;
        planet.entities = source.entities;
        planet.waivers = source.waivers;
        planet.markup = source.markup;
    }

    Level before_;
    Selection held_;
    std::set<PointRef> points_;
    Planet filled_;
    Members rest_;
};

struct LiftedCaves {
    std::shared_ptr<const CaveLift> lift;
    Affine moves;  ///< All of them since.
    Planet landed;
    Members things;  ///< In that.
};

Selection withCavesLifted(const Planet& planet, Selection selection) {
    const std::shared_ptr<const LiftedCaves>& last = selection.lifted;
    const Members things = selection.members(planet);
    if (selection.caves.empty() || (last && last->things == things && planet.folder == last->landed.folder &&
                                    planet.saysTheSameAs(last->landed)))
        return selection;
    selection.lifted = std::make_shared<const LiftedCaves>(
        LiftedCaves{std::make_shared<const CaveLift>(planet, selection), {}, planet, things});
    return selection;
}

Selection moveCaves(Planet& planet, const Selection& selection, const Affine& affine) {
    const std::shared_ptr<const LiftedCaves> last = withCavesLifted(planet, selection).lifted;
    const Affine moves = last->moves.then(affine);
    Selection after = last->lift->putDown(planet, moves);
    after.lifted =
        std::make_shared<const LiftedCaves>(LiftedCaves{last->lift, moves, planet, after.members(planet)});
    return after;
}

void fillCaves(Planet& planet, const std::vector<Polygon>& caves) {
    if (caves.empty()) return;
    erasePoints(planet, pointsOnWalls(Level(planet), caves));
    for (const Polygon& cave : caves) fillCave(planet, cave);
    planet.markup.forget({.caves = caves});
}

}  // namespace slipway::planet
