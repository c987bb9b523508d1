#pragma once

#include <memory>
#include <vector>

#include "core/check/trial.h"
#include "core/planet/analysis/senses.h"
#include "core/planet/analysis/shooting.h"
#include "core/planet/analysis/world.h"
#include "core/planet/flight/state.h"

namespace slipway::planet {

/// What stays the same throughout a flight: a level, sorted by the parts that its entities play.
class Course {
public:
    struct Post {
        Sentry sentry;
        std::optional<Settings> gun;  ///< With every setting of a gun. None for a sentry that only watches.
    };

    /// Takes the replay's start, drag and seed. Throws CannotTry.
    Course(std::shared_ptr<const Level> design, const Replay& replay);

    /// The image of `point` that is nearest to `viewer`.
    Vec2 seenFrom(Vec2 viewer, Vec2 point) const { return wrap ? wrap->nearestImage(point, viewer) : point; }

    /// From 0 to 1: how far a component that is a door has slid.
    double shareOpen(std::size_t component, const FlightState& state) const;
    bool isAnyDoorSliding(const FlightState& state) const;

    /// How far the door that an entity stands on has carried it.
    Vec2 rideOf(std::size_t entity, const FlightState& state) const;
    /// Where the orb of a pedestal sits now, or the eye of anything else is.
    Vec2 focusOf(std::size_t entity, const FlightState& state) const {
        return level->actors[entity].focus() + rideOf(entity, state);
    }

    Vec2 eyeOf(const Post& post, const FlightState& state) const {
        return post.sentry.eye + rideOf(post.sentry.entity, state);
    }

    const std::shared_ptr<const Level> level;
    const std::optional<Wrap> wrap;
    const Game& game = *level->planet.game;
    Settings ship;  ///< With every setting of a ship.
    double tether = 0;
    Sky sky;
    Box limits;

    // Entities.
    std::vector<std::size_t> pedestals;
    std::vector<std::size_t> pods;
    std::vector<std::size_t> switches;
    std::vector<Post> posts;
    std::vector<Target> targets;

    FlightState start;

private:
    void castEntities();
};

}  // namespace slipway::planet
