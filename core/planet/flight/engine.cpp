#include "core/planet/flight/engine.h"

#include "core/base/expect.h"
#include "core/planet/flight/step.h"

namespace slipway::planet {
namespace {

/// Keeps the ship between the seams. What it tows goes along.
void crossSeam(const Wrap& wrap, FlightState& state) {
    if (state.ship.position.x >= wrap.left && state.ship.position.x < wrap.right()) return;
    const Vec2 shift = wrap.inside(state.ship.position) - state.ship.position;
    state.ship.position += shift;
    state.shiftedByWrap -= shift.x;
    if (state.orb) state.orb->position += shift;
}

}  // namespace

Segment moveProjectile(Projectile& projectile, const FlightStep& step) {
    Body& body = projectile.body;
    Segment way{body.position, body.position + body.velocity * frameSeconds};
    projectile.secondsLeft = countedDown(projectile.secondsLeft);
    if (const std::optional<double> wall = step.course.walls.firstCrossing(way, step.state)) {
        way.to = way.at(*wall);
        projectile.secondsLeft = 0;
    }
    body.position = step.course.wrap ? step.course.wrap->inside(way.to) : way.to;
    return way;
}

void Engine::advance(FlightState& state, const Controls& controls, FlightLog* log) {
    SLIPWAY_EXPECT(state.outcome == Outcome::Flying);
    ++state.frame;
    FlightStep step{course_, state, controls, log};
    flyShip(step, dynamics_);
    if (state.outcome != Outcome::Flying) return;
    if (course_.wrap) crossSeam(*course_.wrap, state);
    workBeam(step);
    refuel(step);
    fireShots(step);
    keepWatch(step, dice_);
    if (state.orb && course_.sky.climbLeft(state.orb->position) <= 0)
        step.end(Outcome::Escaped, {state.ship.position});
}

}  // namespace slipway::planet
