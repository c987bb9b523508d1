#pragma once

#include <vector>

#include "core/planet/flight/state.h"
#include "core/planet/model/level.h"

namespace slipway::planet {

/// What moves the doors of a level: its switches, its timers and its scripts' orders. Doors count as in a
/// state's `doors`, and switches as in its `switchFrames`.
class Doorworks {
public:
    /// Times are in frames.
    struct Works {
        std::size_t component;
        const Door* door;
        std::vector<std::size_t> switches;
        bool runsByItself;
        double frames;  ///< That its way takes, which need not be whole.
        int fullTravel;

        double shareAt(int travel) const { return travel >= frames ? 1 : travel / frames; }
        bool closesAgain() const { return door->mechanism.closesAfter && !door->mechanism.timer; }
    };

    /// The level outlives it.
    explicit Doorworks(const Level& level);

    /// Gives a state its doors and switches, all as they are drawn.
    void reset(FlightState& state) const;
    /// Takes the doors on to the state's frame.
    void move(FlightState& state) const;

    /// Returns false if that changes nothing, since it was thrown before and none of its doors closes again.
    bool throwSwitch(std::size_t index, FlightState& state) const;
    /// The same, so early that its doors have finished opening.
    void throwLongAgo(std::size_t index, FlightState& state) const;
    /// False before it is thrown, and once one of its doors has let go of it.
    bool isThrown(std::size_t index, const FlightState& state) const;
    /// Whether it is asked to be open, or on a timer to run.
    bool isDriven(std::size_t door, const FlightState& state) const;

    /// From 0 to 1: how far a door is along its way.
    double shareOfWay(std::size_t door, const FlightState& state) const {
        return doors_[door].shareAt(state.doors[door].travel);
    }

    /// The same for a component, which need not be a door.
    double shareOpen(std::size_t component, const FlightState& state) const {
        const std::optional<std::size_t>& door = doorOf_[component];
        return door ? shareOfWay(*door, state) : 0;
    }

    const std::vector<Works>& doors() const { return doors_; }
    std::optional<std::size_t> doorOf(std::size_t component) const { return doorOf_[component]; }
    const std::vector<std::size_t>& doorsOfSwitch(std::size_t index) const { return doorsOfSwitch_[index]; }
    /// Whether any of a switch's doors does.
    bool closesAgain(std::size_t index) const;

    /// How long it takes a door to do all that it does, once its switches are thrown.
    int framesOfShow(std::size_t door) const;
    /// The doors so long after the switches that one of them needs were thrown.
    FlightState preview(std::size_t door, int frames) const;

private:
    /// Returns whether it has more to do.
    bool moveOne(std::size_t door, FlightState& state) const;

    std::vector<Works> doors_;
    std::vector<std::optional<std::size_t>> doorOf_;
    std::vector<std::vector<std::size_t>> doorsOfSwitch_;
};

}  // namespace slipway::planet
