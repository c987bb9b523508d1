
#include "core/planet/flight/step.h"

namespace slipway::planet {
namespace {

constexpr int framesBetweenRings = 12;

void burnFuel(FlightStep& step) {
    FlightState& state = step.state;
    const bool wasThrusting = std::exchange(state.isThrusting, step.controls.thrust && state.fuel > 0);
    if (!state.isThrusting) return;
    state.isParked = false;
    state.fuel = countedDown(state.fuel);
    if (state.fuel == 0) step.note("out-of-fuel", state.ship.position);
    step.noise = *step.course.ship.thrustNoise;
    if (!wasThrusting || state.frame % framesBetweenRings == 0) step.showNoise(step.noise);
}

/// It slows the ship and the orb as one, which leaves the swing alone.
void applyDrag(FlightState& state, const Course& course) {
    const Vec2 common = course.centerOfMass(state).velocity;
    const Vec2 change = dragged(common, course.ship) - common;
    for (Body* body : {&state.ship, state.orb ? &*state.orb : nullptr}) {
        if (!body) continue;
        body->velocity += change;
        body->position += change * frameSeconds;
    }
}

/// Along the whole way, so that nothing is too fast to crash.
void collide(FlightStep& step, const Segment& way, bool isOrb) {
    const double radius = isOrb ? orbRadius : *step.course.ship.radius;
    const std::optional<Solids::Wall> wall =
        step.course.walls.firstTouched(way, radius * snugShare, step.state);
    if (!wall) return;
    const std::optional<double> through = crossing(way, wall->segment);
    step.end(Outcome::Crashed, {.at = wall->segment.nearestPoint(way.at(through.value_or(1))),
                                .struck = Ending::Side{wall->solid, wall->side},
                                .wasOrb = isOrb});
}

/// On a door with a mechanism it has that door's speed, and can be run into a wall.
void rideGround(FlightStep& step) {
    const Level& level = *step.course.level;
    Body& ship = step.state.ship;
    const Vec2 from = std::exchange(ship.position, step.course.focusOf(level.shipEntity(), step.state));
    const std::optional<std::size_t>& ground = level.ship()->door;
    if (!ground || !level.planet.components[*ground].door->hasMechanism() || step.state.frame == 1) return;
    const Vec2 move = ship.position - step.course.seenFrom(ship.position, from);
    ship.velocity = move / frameSeconds;
    collide(step, {ship.position - move, ship.position}, false);
}

/// By the same measure as the analysis of reach.
bool isInReach(const FlightStep& step, std::size_t entity) {
    const Vec2 ship = step.state.ship.position;
    const Segment line{ship, step.course.seenFrom(ship, step.course.focusOf(entity, step.state))};
    const double reach = *step.course.ship.reach;
    return std::abs(line.vector().y) <= reach && line.length() <= reach &&
           !step.course.walls.blocks(line, step.state);
}

}  // namespace

void flyShip(FlightStep& step, Dynamics& dynamics) {
    FlightState& state = step.state;
    const Settings& settings = step.course.ship;
    if (state.frame == 1 && step.course.walls.isSolid(state.ship.position, state))
        return step.end(Outcome::Crashed, {state.ship.position});

    if (step.controls.turn != 0) {
        state.heading = state.heading.turned(step.controls.turn * *settings.turnRate * frameSeconds);
        state.nose = state.heading.unit();
    }
    if (state.isParked) rideGround(step);
    burnFuel(step);
    if (state.isParked) return;

    const Vec2 shipFrom = state.ship.position;
    const Vec2 orbFrom = state.orb.value_or(Body()).position;
    const Vec2 thrust = state.nose * (state.isThrusting ? *settings.thrust : 0);
    dynamics.step(state.ship, state.orb, step.course.orbMassIn(state),
                  {step.course.level->planet.gravity + step.push, thrust});
    if (!state.isThrusting) applyDrag(state, step.course);
    step.shipMove = state.ship.position - shipFrom;

    collide(step, {shipFrom, state.ship.position}, false);
    if (state.orb) collide(step, {orbFrom, state.orb->position}, true);
    if (!step.course.limits.contains(state.ship.position)) step.end(Outcome::Lost, {state.ship.position});
}

void enterTriggers(FlightStep& step) {
    const Course& course = step.course;
    FlightState& state = step.state;
    for (const std::size_t index : course.triggers) {
        const std::size_t entity = course.switches[index];
        const Vec2 middle = course.seenFrom(state.ship.position, course.focusOf(entity, state));
        const Box area = course.level->actors[entity].areaAround(middle);
        if (course.isGone(entity, state) ||
            !clip({state.ship.position - step.shipMove, state.ship.position}, area))
            continue;
        const bool wasInside = state.switchFrames[index] == state.frame - 1;
        if (course.doorworks.throwSwitch(index, state) && !wasInside)
            step.note("trigger-entered", state.ship.position, entity);
    }
}

void workBeam(FlightStep& step) {
    FlightState& state = step.state;
    const Course& course = step.course;
    state.isBeaming = step.controls.tractor && !state.orb;
    if (state.orb) return;
    if (!state.isBeaming) return state.heldOrb.reset();

    for (std::size_t i = 0; !state.heldOrb && i < course.pedestals.size(); ++i) {
        if (!isInReach(step, course.pedestals[i])) continue;
        state.heldOrb = i;
        step.note("tractor-locked", course.focusOf(course.pedestals[i], state), course.pedestals[i]);
    }
    if (!state.heldOrb) return;
    const Vec2 orb =
        course.seenFrom(state.ship.position, course.focusOf(course.pedestals[*state.heldOrb], state));
    if (distance(state.ship.position, orb) < course.tether) return;
    state.orb = Body{orb};
    step.note("orb-lifted", orb, course.pedestals[*state.heldOrb]);
}

void refuel(FlightStep& step) {
    FlightState& state = step.state;
    const std::optional<std::size_t> before = std::exchange(state.drainedPod, std::nullopt);
    for (std::size_t i = 0; i < step.course.pods.size(); ++i) {
        const std::size_t pod = step.course.pods[i];
        if (state.podFuel[i] <= 0 || !isInReach(step, pod) || step.course.isGone(pod, state)) continue;
        const double taken = std::min({step.course.game.refuelRate * frameSeconds, state.podFuel[i],
                                       *step.course.ship.fuel - state.fuel});
        if (taken <= 0 && before != i) continue;
        state.podFuel[i] -= taken;
        state.fuel += taken;
        state.drainedPod = i;
        if (before != i) step.note("refueling", step.course.focusOf(pod, state), pod);
        return;
    }
}

}  // namespace slipway::planet
