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
    doorworks.reset(start);
    for (std::size_t i = 0; i < switches.size(); ++i) {
        if (replay.doorsOpen) doorworks.throwLongAgo(i, start);
        if (level->actors[switches[i]].triggerArea) triggers.push_back(i);
    }
    if (level->hasScripts()) startWithFauna();
    if (replay.orbInTow) startWithOrb();
}

void Course::castEntities() {
    for (std::size_t i = 0, creatures = 0; i < level->actors.size(); ++i) {
        const Actor& actor = level->actors[i];
        Part& part = cast_.emplace_back();
        if (!actor.pose) continue;
        part.focus = actor.focus();
        if (actor.door) part.door = doorworks.doorOf(*actor.door);
        if (actor.hasScript) part.creature = creatures++;
        if (actor.role == Role::Ship) continue;

        const bool isSentry = actor.settings.hasSight();
        if (isSentry) {
            part.post = posts.size();
            posts.push_back({Sentry(i, actor)});
        }
        if (isSentry && actor.settings.hasGun())
            posts.back().gun = actor.settings.over(level->planet.usual(Role::Turret));
        const bool feelsShots =
            actor.hasScript && bestiary.breeds[*bestiary.breedNamed(actor.entityClass->name)].has(Hook::Shot);
        if (isSentry || feelsShots || (actor.role == Role::Switch && !actor.triggerArea) ||
            actor.role == Role::Reactor)
            targets.push_back(Target::of(*level, i));
    }
}

void Course::startWithFauna() {
    Fauna& fauna = start.fauna.emplace();
    for (const Native& native : bestiary.natives) {
        const Actor& actor = level->actors[native.entity];
        Creature creature{.serial = fauna.nextSerial++,
                          .breed = *bestiary.breedNamed(actor.entityClass->name),
                          .body = {native.home.center},
                          .facing = actor.direction};
        if (actor.door) {
            const Door& door = *level->planet.components[*actor.door].door;
            const double share = doorworks.shareOpen(*actor.door, start);
            creature.body.position = door.placementAt(share).ofPoint(native.home.center);
            creature.facing = actor.direction.turned(door.degreesAt(share));
        }
        fauna.creatures.push_back(std::move(creature));
    }
}

Affine Course::placementOf(std::size_t entity, const FlightState& state) const {
    const Part& part = cast_[entity];
    if (part.creature && &level->actors[entity] != level->ship()) {
        const Creature& creature = state.fauna->creatures[*part.creature];
        const Vec2 home = bestiary.natives[*part.creature].home.center;
        const Affine shift = Affine::moving(creature.body.position - home);
        const double turn = level->actors[entity].direction.turnTo(creature.facing);
        return turn == 0 ? shift : Affine::turning(turn, home).then(shift);
    }
    if (!part.door) return {};
    const Doorworks::Works& works = doorworks.doors()[*part.door];
    return works.door->placementAt(doorworks.shareOfWay(*part.door, state));
}

Direction Course::directionOf(std::size_t entity, const FlightState& state) const {
    const Part& part = cast_[entity];
    if (part.creature) return state.fauna->creatures[*part.creature].facing;
    const Direction drawn = level->actors[entity].direction;
    if (!part.door) return drawn;
    const Doorworks::Works& works = doorworks.doors()[*part.door];
    return drawn.turned(works.door->degreesAt(doorworks.shareOfWay(*part.door, state)));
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
        if (moves(sentry.entity) || walls.rock().isSolid(sentry.eye)) continue;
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
    if (ending.message) return *ending.message;
    switch (state.outcome) {
        case Outcome::Flying:
        case Outcome::Failed: return {};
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
