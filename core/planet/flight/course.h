#pragma once

#include <memory>
#include <stdexcept>
#include <vector>

#include "core/planet/flight/state.h"
#include "core/planet/senses.h"

namespace slipway::planet {

/// Its message names the cause.
struct CannotFly : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// What stays the same throughout a flight: a level, sorted by the parts that its entities play.
class Course {
public:
    /// How far above the terrain the orb must be carried.
    static constexpr double escapeHeight = 10;

    /// An entity that the ship's shots can hit.
    struct Target {
        std::size_t entity;
        Vec2 center;
        double radius;
    };

    struct Post {
        Sentry sentry;
        std::optional<Settings> gun;  ///< With every setting of a gun. None for a sentry that only watches.
    };

    /// Takes the replay's start, drag and seed. Throws CannotFly.
    Course(std::shared_ptr<const Level> design, const Replay& replay);

    /// The image of `point` that is nearest to `viewer`.
    Vec2 seenFrom(Vec2 viewer, Vec2 point) const { return wrap ? wrap->nearestImage(point, viewer) : point; }

    /// From 0 to 1: how far a component that is a door has slid.
    double shareOpen(std::size_t component, const FlightState& state) const;
    bool isAnyDoorSliding(const FlightState& state) const;

    /// How much higher, against gravity, a point must be to count as escaped.
    double climbLeft(Vec2 point) const { return escapeLevel_ - dot(point, up); }

    const std::shared_ptr<const Level> level;
    const std::optional<Wrap> wrap;
    Settings ship;  ///< With every setting of a ship.
    double tether = 0;
    Vec2 up{0, 1};

    // Entities.
    std::vector<std::size_t> pedestals;
    std::vector<std::size_t> pods;
    std::vector<std::size_t> switches;
    std::vector<Post> posts;
    std::vector<Target> targets;

    FlightState start;

private:
    void findEscapeLevel();
    void castEntities();

    double escapeLevel_ = 0;
};

}  // namespace slipway::planet
