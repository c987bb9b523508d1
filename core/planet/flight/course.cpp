#include "core/planet/flight/course.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"

namespace slipway::planet {
namespace {

/// Empty for a sound outline.
std::string_view faultOf(const Outline& outline) {
    if (!outline.isWhole()) return "names a vertex that is not there";
    if (isFlat(outline.corners)) return "is degenerate: it has no area";
    for (std::size_t side = 0; side < outline.corners.size(); ++side) {
        if (sideOf(outline.corners, side).vector() == Vec2())
            return "is degenerate: it has an edge of no length";
    }
    return {};
}

void requireFlyable(const Level& level, const Replay& replay) {
    if (!level.ship() && !replay.start) throw CannotTry("The planet has no Ship to fly. Place one.");
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        if (const std::string_view fault = faultOf(level.outlines[i]); !fault.empty()) {
            throw CannotTry(fmt::format("The planet cannot be flown, because the component {} {}.",
                                        quote(level.planet.components[i].id), fault));
        }
    }
}

}  // namespace

Course::Course(std::shared_ptr<const Level> design, const Replay& replay)
    : level(std::move(design)),
      wrap(level->wrap()),
      ship(level->shipSettings()),
      sky(*level),
      limits(setLimitsOf(*level)) {
    requireFlyable(*level, replay);
    if (replay.drag) ship.dragModel = replay.drag;
    tether = tetherOf(ship);
    castEntities();

    start.ship.position = replay.start ? *replay.start : level->ship()->focus();
    start.isParked = !replay.start && level->ship()->point;
    start.fuel = *ship.fuel;
    for (const Post& post : posts) start.watches.push_back({.facing = post.sentry.arc.center});
    for (const std::size_t pod : pods) start.podFuel.push_back(*level->actors[pod].settings.fuel);
    start.switchFrames.resize(switches.size(),
                              replay.doorsOpen ? std::optional(FlightState::longAgo) : std::nullopt);
    if (replay.orbInTow) startWithOrb();
}

void Course::castEntities() {
    for (std::size_t i = 0; i < level->actors.size(); ++i) {
        const Actor& actor = level->actors[i];
        foci_.push_back(actor.pose ? actor.focus() : Vec2());
        if (!actor.pose || actor.role == Role::Ship) continue;
        const bool isSentry = actor.settings.hasSight();
        if (isSentry) posts.push_back({Sentry(i, actor)});
        if (isSentry && actor.settings.hasGun())
            posts.back().gun = actor.settings.over(level->planet.usual(Role::Turret));
        if (isSentry || actor.role == Role::Switch || actor.role == Role::Reactor)
            targets.push_back(Target::of(*level, i));
    }
}

/// The nearest orb, hanging as low as there is room for.
void Course::startWithOrb() {
    if (pedestals.empty()) throw CannotTry("The planet has no orb to tow. Place a Pedestal.");
    const Vec2 at = start.ship.position;
    const auto away = [&](std::size_t entity) { return distance(at, seenFrom(at, focusOf(entity, start))); };
    start.heldOrb = std::ranges::min_element(pedestals, {}, away) - pedestals.begin();
    start.isParked = false;
    for (int swing = 0; swing <= 180; swing += 15) {
        for (const int side : {1, -1}) {
            const Vec2 orb = at + Direction::of(-sky.up).turned(side * swing).unit() * tether;
            start.orb = Body{orb};
            if (!walls.firstTouched({at, orb}, orbRadius, start)) return;
        }
    }
    throw CannotTry("There is no room there for the ship with the orb in tow.");
}

bool Course::seesShip(std::size_t post, const FlightState& state) const {
    const Sentry sentry = sentryAt(post, state);
    const Vec2 target = seenFrom(sentry.eye, state.ship.position);
    const std::optional<SightLines>& sight = posts[post].sight;
    const std::optional<bool> isBehindRock = sight ? sight->isHidden(target) : std::nullopt;
    return isBehindRock != true && sentry.faces(target) &&
           !walls.blocks({sentry.eye, target}, state, isBehindRock);
}

void Course::useMap(const std::shared_ptr<const ClearanceMap>& rock) {
    walls.useMap(rock);
    for (Post& post : posts) {
        const Sentry& sentry = post.sentry;
        if (level->actors[sentry.entity].door || walls.rock().isSolid(sentry.eye)) continue;
        post.sight.emplace(rock, sentry.eye, walls.rock().clearance(sentry.eye) * snugShare, sentry.range);
    }
}

Body Course::centerOfMass(const FlightState& state) const {
    if (!state.orb) return state.ship;
    const double mass = orbMassIn(state);
    const double share = mass / (1 + mass);
    return {lerp(state.ship.position, state.orb->position, share),
            lerp(state.ship.velocity, state.orb->velocity, share)};
}

std::string Course::describeEnding(const FlightState& state) const {
    const Ending& ending = state.ending;
    switch (state.outcome) {
        case Outcome::Flying: return {};
        case Outcome::Escaped: return "The ship escaped with the orb.";
        case Outcome::Lost: return "The ship left the bounds of the world.";
        case Outcome::Shot: return fmt::format("The ship was shot by {}.", level->describe(*ending.shooter));
        case Outcome::Crashed: break;
    }
    if (!ending.struck) return "The ship starts inside the terrain.";
    const Component& component = level->planet.components[ending.struck->component];
    const std::size_t side = ending.struck->index;
    return fmt::format(
        "The {} hit {}{}.", ending.wasOrb ? "orb" : "ship",
        side < component.edges.size() ? "the edge " + quote(component.edges[side]) + " of " : "",
        quote(component.id));
}

}  // namespace slipway::planet
