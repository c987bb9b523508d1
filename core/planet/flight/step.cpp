#include "core/planet/flight/step.h"

#include "core/base/expect.h"
#include "core/planet/analysis/terrain.h"

namespace slipway::planet {
namespace {

/// Keeps the ship between the seams. What it tows goes along.
void crossSeam(const Wrap& wrap, FlightState& state) {
    const Vec2 shift = wrap.inside(state.ship.position) - state.ship.position;
    state.ship.position += shift;
    state.shiftedByWrap -= shift.x;
    if (state.orb) state.orb->position += shift;
}

}  // namespace

Segment moveProjectile(Projectile& projectile, const Solids& terrain) {
    Body& body = projectile.body;
    Segment way{body.position, body.position + body.velocity * frameSeconds};
    projectile.secondsLeft = countedDown(projectile.secondsLeft);
    if (const std::optional<double> wall = terrain.firstCrossing(way)) {
        way.to = way.at(*wall);
        projectile.secondsLeft = 0;
    }
    body.position = terrain.wrap ? terrain.wrap->inside(way.to) : way.to;
    return way;
}

void advance(const Course& course, Dynamics& dynamics, FlightState& state, const Controls& controls,
             std::vector<Event>& events) {
    SLIPWAY_EXPECT(state.outcome == Outcome::Flying);
    ++state.frame;
    if (course.isAnyDoorSliding(state))
        state.terrain =
            slidTerrainOf(*course.level, [&](std::size_t door) { return course.shareOpen(door, state); });
    std::erase_if(state.rings,
                  [&](const Ring& ring) { return state.frame - ring.frame >= Ring::lifeFrames; });

    FlightStep step{course, state, controls, events};
    flyShip(step, dynamics);
    if (state.outcome != Outcome::Flying) return;
    if (course.wrap) crossSeam(*course.wrap, state);
    workBeam(step);
    refuel(step);
    fireShots(step);
    keepWatch(step);
    if (state.orb && course.sky.climbLeft(state.orb->position) <= 0)
        step.end(Outcome::Escaped, "The ship escaped with the orb.", state.ship.position);
}

}  // namespace slipway::planet
