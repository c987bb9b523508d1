#pragma once

#include <memory>
#include <vector>

#include "core/navigation/clearance_map.h"
#include "core/navigation/cost_field.h"
#include "core/planet/flight/course.h"

namespace slipway::planet {

/// Something to do on the way to a win.
struct Stop {
    /// A switch that has a trigger area is "shot" by flying into that.
    enum class Task { Shoot, Refuel, Lift, Escape };

    Task task = Task::Escape;
    std::size_t index = 0;  ///< Among the course's switches, pods or pedestals.

    bool operator==(const Stop&) const = default;
    bool operator<(const Stop& other) const {
        return std::tie(task, index) < std::tie(other.task, other.index);
    }

    /// It is no Escape.
    std::size_t entityIn(const Course& course) const;
};

/// It has one Lift, and ends with the Escape.
using Itinerary = std::vector<Stop>;

/// Whether a switch has a door that closes again, for which the itinerary has a stop after the Lift.
bool isReopenedOnWayOut(const Course& course, const Itinerary& itinerary, std::size_t switchIndex);

/// The way to one stop, with the doors as the stops before it leave them.
struct Stage {
    Stop stop;
    CostField toGo;  ///< From anywhere to the win, by way of this stop: in u, and more where it is tight.
    std::shared_ptr<const ClearanceMap> room;
};

/// Shows the way through an itinerary, from wherever a ship is.
struct Guide {
    /// The stage that a ship is in, which was in `stage` before.
    std::size_t stageOf(const Course& course, const FlightState& state, std::size_t stage = 0) const;

    /// False once the ship has thrown a switch, or taken an orb, that it was to leave alone.
    bool isKeptTo(const Course& course, const FlightState& state) const;

    /// By the stage's `toGo`.
    double leftFor(const Course& course, const FlightState& state, std::size_t stage) const;

    /// From when the stage's orb may come within reach in so many frames, until it is in tow. The beam takes
    /// any orb that it meets.
    bool wantsTractor(const Course& course, const FlightState& state, std::size_t stage, int frames) const;

    Itinerary itinerary() const;

    /// For each stage, the way from where the one before ends.
    std::vector<std::vector<Vec2>> pathsFrom(Vec2 start, std::size_t firstStage = 0) const;

    bool isDone(std::size_t stage, const Course& course, const FlightState& state) const;

    std::vector<std::shared_ptr<const Stage>> stages;
};

/// What follows the way: the center of mass, with an orb counted from when the beam locks on it.
Body guidedBody(const Course& course, const FlightState& state);

}  // namespace slipway::planet
