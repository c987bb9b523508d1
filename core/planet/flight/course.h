#pragma once

#include <memory>
#include <vector>

#include "core/check/trial.h"
#include "core/navigation/sight_lines.h"
#include "core/planet/analysis/senses.h"
#include "core/planet/analysis/shooting.h"
#include "core/planet/analysis/world.h"
#include "core/planet/flight/bestiary.h"
#include "core/planet/flight/state.h"
#include "core/planet/flight/walls.h"

namespace slipway::planet {

/// What stays the same throughout a flight: a level, sorted by the parts that its entities play.
class Course {
public:
    struct Post {
        Sentry sentry;
        std::optional<Settings> gun;  ///< With every setting of a gun. None for a sentry that only watches.
        std::optional<SightLines> sight;  ///< Once there is a map, unless it moves.
    };

    /// Takes the replay's start and drag. Throws CannotTry.
    Course(std::shared_ptr<const Level> design, const Replay& replay);
    Course(const Course&) = delete;

    /// With a map of the rock, flights are the same, and several times as quick.
    void useMap(const std::shared_ptr<const ClearanceMap>& rock);

    /// The image of `point` that is nearest to `viewer`.
    Vec2 seenFrom(Vec2 viewer, Vec2 point) const { return wrap ? wrap->nearestImage(point, viewer) : point; }

    /// Whether a door or a script may take an entity elsewhere.
    bool moves(std::size_t entity) const { return cast_[entity].door || cast_[entity].creature; }

    /// From where an entity stands in the design to where it is now.
    Affine placementOf(std::size_t entity, const FlightState& state) const;

    /// Where a point of an entity is now.
    Vec2 carried(std::size_t entity, Vec2 point, const FlightState& state) const {
        return moves(entity) ? placementOf(entity, state).ofPoint(point) : point;
    }

    /// Where the orb of a pedestal sits now, or the eye of anything else is.
    Vec2 focusOf(std::size_t entity, const FlightState& state) const {
        return carried(entity, cast_[entity].focus, state);
    }

    /// Where it faces now.
    Direction directionOf(std::size_t entity, const FlightState& state) const;

    /// Its place among the state's creatures, if it has a script.
    std::optional<std::size_t> creatureOf(std::size_t entity) const { return cast_[entity].creature; }
    /// Whether its script has removed it.
    bool isGone(std::size_t entity, const FlightState& state) const {
        return cast_[entity].creature && state.fauna->creatures[*cast_[entity].creature].isGone;
    }

    /// The sentry of one of the posts, where it is now and as it has turned.
    Sentry sentryAt(std::size_t post, const FlightState& state) const {
        Sentry sentry = posts[post].sentry;
        sentry.eye = carried(sentry.entity, sentry.eye, state);
        sentry.arc.center = state.watches[post].facing;
        return sentry;
    }

    /// Its place among the posts, if it is a sentry.
    std::optional<std::size_t> postOf(std::size_t entity) const { return cast_[entity].post; }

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

    std::vector<std::size_t> triggers;  ///< The places among the switches of those that have an area.

    const Bestiary bestiary{*level};
    const Doorworks doorworks{*level};
    Walls walls{*level, doorworks};
    FlightState start;

private:
    struct Part {
        Vec2 focus;                       ///< As it is drawn.
        std::optional<std::size_t> door;  ///< Among the doors.
        std::optional<std::size_t> creature;
        std::optional<std::size_t> post;
    };

    void castEntities();
    void startWithFauna();
    void startWithOrb();

    std::vector<Part> cast_;  ///< For each entity.
};

}  // namespace slipway::planet
