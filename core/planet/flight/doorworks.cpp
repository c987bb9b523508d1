#include "core/planet/flight/doorworks.h"

#include <algorithm>
#include <cmath>

namespace slipway::planet {
namespace {

int wholeFrames(double seconds) {
    return static_cast<int>(std::lround(seconds * framesPerSecond));
}

int framesOfRound(const Doorworks::Works& works) {
    const DoorTimer& timer = *works.door->mechanism.timer;
    return wholeFrames(timer.shut) + works.fullTravel +
           (works.door->goesRound() ? 0 : wholeFrames(timer.open) + works.fullTravel);
}

int travelOnTimer(const Doorworks::Works& works, int clock) {
    const DoorTimer& timer = *works.door->mechanism.timer;
    const int round = framesOfRound(works);
    const int inRound = std::max(clock - wholeFrames(timer.delay), 0) % round;
    const int opened = std::clamp(inRound - wholeFrames(timer.shut), 0, works.fullTravel);
    return works.door->goesRound() ? opened : std::min(opened, round - inRound);
}

}  // namespace

Doorworks::Doorworks(const Level& level) : doorOf_(level.outlines.size()) {
    const std::vector<std::size_t> switches = level.placed(Role::Switch);
    doorsOfSwitch_.resize(switches.size());
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        const std::optional<Door>& door = level.planet.components[i].door;
        if (!door) continue;
        const double frames =
            door->mechanism.seconds.value_or(level.planet.game->doorSeconds) * framesPerSecond;
        Works works{i, &*door, {}, level.drives[i].runsByItself, frames, static_cast<int>(std::ceil(frames))};
        for (const std::size_t entity : level.drives[i].switches) {
            works.switches.push_back(
                static_cast<std::size_t>(std::ranges::lower_bound(switches, entity) - switches.begin()));
            doorsOfSwitch_[works.switches.back()].push_back(doors_.size());
        }
        doorOf_[i] = doors_.size();
        doors_.push_back(std::move(works));
    }
}

void Doorworks::reset(FlightState& state) const {
    state.switchFrames.assign(doorsOfSwitch_.size(), std::nullopt);
    state.doors.assign(doors_.size(), {});
    state.areDoorsAtRest = doors_.empty();
}

bool Doorworks::isDriven(std::size_t door, const FlightState& state) const {
    const Works& works = doors_[door];
    const DoorRun& run = state.doors[door];
    if (run.order != DoorRun::Order::None) return run.order == DoorRun::Order::Open;
    const auto thrown = std::ranges::count_if(
        works.switches, [&](std::size_t index) { return state.switchFrames[index] > run.releasedAt; });
    if (thrown == 0) return works.runsByItself;
    const Needs needs = works.door->mechanism.needs;
    return needs == Needs::Any ||
           (needs == Needs::All ? thrown == std::ssize(works.switches) : thrown % 2 == 1);
}

bool Doorworks::moveOne(std::size_t door, FlightState& state) const {
    const Works& works = doors_[door];
    DoorRun& run = state.doors[door];
    run.travelBefore = run.travel;
    const bool driven = isDriven(door, state);
    if (works.door->mechanism.timer) {
        if (driven) run.travel = travelOnTimer(works, ++run.clock);
        return driven;
    }

    run.travel = std::clamp(run.travel + (driven ? 1 : -1), 0, works.fullTravel);
    if (run.travel != run.travelBefore) return true;
    if (!driven || !works.closesAgain()) return false;
    if (++run.clock >= wholeFrames(*works.door->mechanism.closesAfter)) {
        run.clock = 0;
        run.releasedAt = state.frame - 1;  // A switch may yet be thrown in this frame.
        run.order = DoorRun::Order::None;
    }
    return true;
}

void Doorworks::move(FlightState& state) const {
    state.areDoorsAtRest = true;
    for (std::size_t door = 0; door < doors_.size(); ++door) {
        if (moveOne(door, state)) state.areDoorsAtRest = false;
    }
}

bool Doorworks::closesAgain(std::size_t index) const {
    return std::ranges::any_of(doorsOfSwitch_[index],
                               [&](std::size_t door) { return doors_[door].closesAgain(); });
}

bool Doorworks::throwSwitch(std::size_t index, FlightState& state) const {
    if (state.switchFrames[index] && !closesAgain(index)) return false;
    state.switchFrames[index] = state.frame;
    state.areDoorsAtRest = false;
    for (const std::size_t door : doorsOfSwitch_[index]) {
        if (doors_[door].closesAgain()) state.doors[door].clock = 0;
    }
    return true;
}

void Doorworks::throwLongAgo(std::size_t index, FlightState& state) const {
    state.switchFrames[index] = -1;
    for (const std::size_t door : doorsOfSwitch_[index]) {
        DoorRun& run = state.doors[door];
        if (!doors_[door].door->mechanism.timer)
            run.travel = run.travelBefore = isDriven(door, state) ? doors_[door].fullTravel : 0;
    }
}

bool Doorworks::isThrown(std::size_t index, const FlightState& state) const {
    const std::optional<int>& frame = state.switchFrames[index];
    return frame && std::ranges::all_of(doorsOfSwitch_[index], [&](std::size_t door) {
               return *frame > state.doors[door].releasedAt;
           });
}

int Doorworks::framesOfShow(std::size_t door) const {
    const Works& works = doors_[door];
    const Mechanism& mechanism = works.door->mechanism;
    if (mechanism.timer) return wholeFrames(mechanism.timer->delay) + framesOfRound(works);
    return works.fullTravel +
           (works.closesAgain() ? std::max(wholeFrames(*mechanism.closesAfter), 1) + works.fullTravel : 0);
}

FlightState Doorworks::preview(std::size_t door, int frames) const {
    FlightState state;
    reset(state);
    const Works& works = doors_[door];
    for (const std::size_t index : works.switches) {
        if (!isDriven(door, state)) throwSwitch(index, state);
    }
    if (!isDriven(door, state)) state.doors[door].order = DoorRun::Order::Open;
    while (state.frame < frames) {
        ++state.frame;
        move(state);
    }
    return state;
}

}  // namespace slipway::planet
