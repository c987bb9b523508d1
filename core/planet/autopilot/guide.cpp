#include "core/planet/autopilot/guide.h"

#include <algorithm>

namespace slipway::planet {
namespace {

/// A tank this full is not worth waiting for.
constexpr double fullShare = 0.97;

bool isDone(const Stop& stop, const Course& course, const FlightState& state) {
    switch (stop.task) {
        case Stop::Task::Shoot: return state.switchFrames[stop.index].has_value();
        case Stop::Task::Lift: return state.heldOrb.has_value();
        case Stop::Task::Escape: return false;
        case Stop::Task::Refuel: break;
    }
    if (state.podFuel[stop.index] <= 0) return true;
    const Vec2 pod = course.seenFrom(state.ship.position, course.focusOf(course.pods[stop.index], state));
    return state.fuel >= fullShare * *course.ship.fuel &&
           distance(state.ship.position, pod) <= *course.ship.reach;
}

}  // namespace

std::size_t Stop::entityIn(const Course& course) const {
    SLIPWAY_EXPECT(task != Task::Escape);
    return (task == Task::Shoot    ? course.switches
            : task == Task::Refuel ? course.pods
                                   : course.pedestals)[index];
}

std::size_t Guide::stageOf(const Course& course, const FlightState& state, std::size_t stage) const {
    // The beam may have let go.
    for (std::size_t earlier = 0; !state.heldOrb && earlier < stage; ++earlier) {
        if (stages[earlier]->stop.task == Stop::Task::Lift) stage = earlier;
    }
    // A pod that was passed by is left behind once a later stop is done.
    for (std::size_t next = stage; next < stages.size(); ++next) {
        const Stop& stop = stages[next]->stop;
        if (isDone(stop, course, state) && (next == stage || stop.task != Stop::Task::Refuel)) {
            stage = next + 1;
        } else if (stop.task != Stop::Task::Refuel) {
            break;
        }
    }
    return stage;
}

bool Guide::isKeptTo(const Course& course, const FlightState& state) const {
    const auto has = [&](const Stop& stop) {
        return std::ranges::any_of(stages, [&](const auto& stage) { return stage->stop == stop; });
    };
    for (std::size_t i = 0; i < state.switchFrames.size(); ++i) {
        if (state.switchFrames[i] && course.walls.opensAny(i) && !has({Stop::Task::Shoot, i})) return false;
    }
    return !state.heldOrb || has({Stop::Task::Lift, *state.heldOrb});
}

double Guide::leftFor(const Course& course, const FlightState& state, std::size_t stage) const {
    // The middle of the tether may be in rock, at a corner.
    const double left = stages[stage]->toGo.at(guidedBody(course, state).position);
    return std::isfinite(left) ? left : stages[stage]->toGo.at(state.ship.position) + course.tether;
}

bool Guide::wantsTractor(const Course& course, const FlightState& state, std::size_t stage,
                         int frames) const {
    const Stop& stop = stages[stage]->stop;
    if (state.heldOrb || stop.task != Stop::Task::Lift) return state.heldOrb && !state.orb;
    const Body& ship = state.ship;
    const Vec2 orb = course.seenFrom(ship.position, course.focusOf(stop.entityIn(course), state));
    return distance(ship.position, orb) <=
           1.5 * *course.ship.reach + length(ship.velocity) * frames * frameSeconds;
}

Itinerary Guide::itinerary() const {
    Itinerary stops;
    for (const auto& stage : stages) stops.push_back(stage->stop);
    return stops;
}

std::vector<std::vector<Vec2>> Guide::pathsFrom(Vec2 start, std::size_t firstStage) const {
    std::vector<std::vector<Vec2>> paths;
    for (std::size_t i = firstStage; i < stages.size(); ++i)
        start = paths.emplace_back(stages[i]->toGo.pathFrom(start)).back();
    return paths;
}

Body guidedBody(const Course& course, const FlightState& state) {
    if (state.orb || !state.heldOrb) return course.centerOfMass(state);
    const std::size_t pedestal = course.pedestals[*state.heldOrb];
    const double mass = *course.level->actors[pedestal].settings.orbMass;
    const Vec2 orb = course.seenFrom(state.ship.position, course.focusOf(pedestal, state));
    return {lerp(state.ship.position, orb, mass / (1 + mass)), state.ship.velocity / (1 + mass)};
}

}  // namespace slipway::planet
