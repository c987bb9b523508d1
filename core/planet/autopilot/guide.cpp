#include "core/planet/autopilot/guide.h"

#include <algorithm>
#include <span>

namespace slipway::planet {
namespace {

/// A tank this full is not worth waiting for.
constexpr double fullShare = 0.97;

/// For a stage whose switch was thrown, and has been let go of since: whether the ship has got past its
/// doors.
bool isPastDoors(const Guide& guide, std::size_t stage, const Course& course, const FlightState& state) {
    const auto later = std::span(guide.stages).subspan(stage + 1);
    const auto isLift = [](const auto& each) { return each->stop.task == Stop::Task::Lift; };
    if (state.heldOrb && std::ranges::any_of(later, isLift)) return true;
    return std::ranges::all_of(
        course.doorworks.doorsOfSwitch(guide.stages[stage]->stop.index), [&](std::size_t door) {
            const Vec2 doorway =
                course.level->outlines[course.doorworks.doors()[door].component].bounds.center();
            const auto through = std::ranges::find_if(
                later, [&](const auto& each) { return std::isfinite(each->toGo.at(doorway)); });
            return through == later.end() ||
                   (*through)->toGo.at(state.ship.position) < (*through)->toGo.at(doorway);
        });
}

}  // namespace

bool isReopenedOnWayOut(const Course& course, const Itinerary& itinerary, std::size_t switchIndex) {
    const Doorworks& works = course.doorworks;
    return std::any_of(
        std::ranges::find(itinerary, Stop::Task::Lift, &Stop::task), itinerary.end(), [&](const Stop& stop) {
            return stop.task == Stop::Task::Shoot &&
                   std::ranges::any_of(works.doorsOfSwitch(switchIndex), [&](std::size_t door) {
                       return works.doors()[door].closesAgain() &&
                              std::ranges::count(works.doorsOfSwitch(stop.index), door) > 0;
                   });
        });
}

bool Guide::isDone(std::size_t stage, const Course& course, const FlightState& state) const {
    const Stop& stop = stages[stage]->stop;
    switch (stop.task) {
        case Stop::Task::Shoot:
            return state.switchFrames[stop.index] &&
                   (course.doorworks.isThrown(stop.index, state) || isPastDoors(*this, stage, course, state));
        case Stop::Task::Lift: return state.heldOrb.has_value();
        case Stop::Task::Escape: return false;
        case Stop::Task::Refuel: break;
    }
    if (state.podFuel[stop.index] <= 0) return true;
    const Vec2 pod = course.seenFrom(state.ship.position, course.focusOf(course.pods[stop.index], state));
    return state.fuel >= fullShare * *course.ship.fuel &&
           distance(state.ship.position, pod) <= *course.ship.reach;
}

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
    // So may a door have.
    while (stage > 0 && stages[stage - 1]->stop.task == Stop::Task::Shoot &&
           course.doorworks.closesAgain(stages[stage - 1]->stop.index))
        --stage;
    // A pod that was passed by is left behind once a later stop is done.
    for (std::size_t next = stage; next < stages.size(); ++next) {
        const Stop& stop = stages[next]->stop;
        if (isDone(next, course, state) && (next == stage || stop.task != Stop::Task::Refuel)) {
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
        if (!state.switchFrames[i] || has({Stop::Task::Shoot, i})) continue;
        // The switch of any other door may be one that there is no way around.
        const auto isJudged = [&](std::size_t door) {
            return course.level->drives[course.doorworks.doors()[door].component].isJudged;
        };
        if (std::ranges::any_of(course.doorworks.doorsOfSwitch(i), isJudged)) return false;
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
