#pragma once

#include <memory>
#include <vector>

#include "core/check/trial.h"
#include "core/navigation/sight_lines.h"
#include "core/planet/analysis/senses.h"
#include "core/planet/analysis/shooting.h"
#include "core/planet/analysis/world.h"
#include "core/planet/flight/state.h"
#include "core/planet/flight/walls.h"

namespace slipway::planet {

/// What stays the same throughout a flight: a level, sorted by the parts that its entities play.
class Course {
public:
    struct Post {
        Sentry sentry;
        std::optional<Settings> gun;  ///< With every setting of a gun. None for a sentry that only watches.
        std::optional<SightLines> sight;  ///< Once there is a map, unless it rides a door.
    };

    /// Takes the replay's start and drag. Throws CannotTry.
    Course(std::shared_ptr<const Level> design, const Replay& replay);

    /// With a map of the rock, flights are the same, and several times as quick.
    void useMap(const std::shared_ptr<const ClearanceMap>& rock);

    /// The image of `point` that is nearest to `viewer`.
    Vec2 seenFrom(Vec2 viewer, Vec2 point) const { return wrap ? wrap->nearestImage(point, viewer) : point; }

    /// How far the door that an entity stands on has carried it.
    Vec2 rideOf(std::size_t entity, const FlightState& state) const {
        const std::optional<std::size_t>& door = level->actors[entity].door;
        return door ? level->planet.components[*door].door->open * walls.shareOpen(*door, state) : Vec2();
    }

    /// Where the orb of a pedestal sits now, or the eye of anything else is.
    Vec2 focusOf(std::size_t entity, const FlightState& state) const {
        return foci_[entity] + rideOf(entity, state);
    }

    /// The sentry of one of the posts, where it is now and as it has turned.
    Sentry sentryAt(std::size_t post, const FlightState& state) const {
        Sentry sentry = posts[post].sentry;
        sentry.eye += rideOf(sentry.entity, state);
        sentry.arc.center = state.watches[post].facing;
        return sentry;
    }

    bool seesShip(std::size_t post, const FlightState& state) const;

    /// The ship and what it tows, as one.
    Body centerOfMass(const FlightState& state) const;

    /// In ships. 0 with none in tow.
    double orbMassIn(const FlightState& state) const {
        return state.orb ? *level->actors[pedestals[*state.heldOrb]].settings.orbMass : 0;
    }

    /// A sentence on what ended the flight. Empty while it goes on.
    std::string describeEnding(const FlightState& state) const;

    const std::shared_ptr<const Level> level;
    const std::optional<Wrap> wrap;
    const Game& game = *level->planet.game;
    Settings ship;  ///< With every setting of a ship.
    double tether = 0;
    Sky sky;
    Box limits;

    // Entities.
    std::vector<std::size_t> pedestals = level->placed(Role::Pedestal);
    std::vector<std::size_t> pods = level->placed(Role::FuelPod);
    std::vector<std::size_t> switches = level->placed(Role::Switch);
    std::vector<Post> posts;
    std::vector<Target> targets;

    Walls walls{*level, switches};
    FlightState start;

private:
    void castEntities();
    void startWithOrb();

    std::vector<Vec2> foci_;  ///< For each entity, with the doors shut.
};

}  // namespace slipway::planet
