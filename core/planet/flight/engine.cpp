#include "core/planet/flight/engine.h"

#include "core/base/expect.h"
#include "core/planet/flight/script_host.h"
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

bool missileHitsShip(Projectile& missile, const FlightStep& step) {
    const Segment way = moveProjectile(missile, step);
    // As the ship sees it, so that two fast things cannot pass through each other.
    const Vec2 ship = step.course.seenFrom(way.to, step.state.ship.position);
    return Segment{way.from + step.shipMove, way.to}.distanceTo(ship) <= *step.course.ship.radius;
}

Engine::Engine(const Course& course, std::uint32_t seed, Dynamics::Solver solver)
    : course_(course), seed_(seed), dynamics_(course.tether, solver), dice_(seed) {}

Engine::~Engine() = default;

int Engine::runScripts(FlightStep& step) {
    constexpr double usualStepsOfCreature = 400;
    carryCreatures(step);
    try {
        if (!scripts_) scripts_ = std::make_unique<ScriptHost>(course_.bestiary, seed_);
        const double steps = scripts_->runHooks(step);
        moveCreatures(step);
        return 1 + static_cast<int>(steps / usualStepsOfCreature /
                                    static_cast<double>(course_.bestiary.natives.size()));
    } catch (const script::Failure& failure) {
        scripts_.reset();
        // It counts ahead of an ending that another script has asked for.
        step.state.outcome = Outcome::Flying;
        step.end(Outcome::Failed, {.at = step.state.ship.position,
                                   .message = std::make_shared<const std::string>(failure.what())});
        return 1;
    }
}

int Engine::advance(FlightState& state, const Controls& controls, FlightLog* log) {
    SLIPWAY_EXPECT(state.outcome == Outcome::Flying);
    ++state.frame;
    FlightStep step{course_, state, controls, log};
    if (!state.areDoorsAtRest) course_.doorworks.move(state);
    const int cost = state.fauna ? runScripts(step) : 1;
    if (state.outcome == Outcome::Flying) flyShip(step, dynamics_);
    if (state.outcome != Outcome::Flying) return cost;
    if (course_.wrap) crossSeam(*course_.wrap, state);
    if (!course_.triggers.empty()) enterTriggers(step);
    workBeam(step);
    refuel(step);
    fireShots(step);
    keepWatch(step, dice_);
    if (state.fauna) meetCreatures(step);
    if (state.orb && course_.sky.climbLeft(state.orb->position) <= 0)
        step.end(Outcome::Escaped, {state.ship.position});
    return cost;
}

}  // namespace slipway::planet
