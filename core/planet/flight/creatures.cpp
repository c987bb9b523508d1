#include <span>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/planet/flight/step.h"

namespace slipway::planet {
namespace {

bool isTheShip(const Creature& creature, const Course& course) {
    return course.level->ship() && course.bestiary.entityOf(creature.serial) == course.level->shipEntity();
}

void flyMissilesOfCreatures(FlightStep& step) {
    const Course& course = step.course;
    std::vector<CreatureMissile>& missiles = step.state.fauna->missiles;
    for (CreatureMissile& missile : missiles) {
        if (!missileHitsShip(missile.projectile, step)) continue;
        Ending ending{.at = step.state.ship.position, .shooter = course.bestiary.entityOf(missile.serial)};
        if (!ending.shooter)
            ending.message = std::make_shared<const std::string>(fmt::format(
                "The ship was shot by {}.", withArticle(course.bestiary.breeds[missile.breed].look.name)));
        step.end(Outcome::Shot, ending);
    }
    std::erase_if(missiles,
                  [](const CreatureMissile& missile) { return missile.projectile.secondsLeft == 0; });
}

}  // namespace

void carryCreatures(FlightStep& step) {
    const Course& course = step.course;
    FlightState& state = step.state;
    for (Creature& creature : std::span(state.fauna->creatures).first(course.bestiary.natives.size())) {
        const std::optional<std::size_t>& component =
            course.level->actors[course.bestiary.natives[creature.serial].entity].door;
        if (isTheShip(creature, course)) {
            creature.body = state.ship;
            creature.facing = state.heading;
        } else if (component) {
            const std::size_t door = *course.doorworks.doorOf(*component);
            const Doorworks::Works& works = course.doorworks.doors()[door];
            const double before = works.shareAt(state.doors[door].travelBefore);
            const double now = course.doorworks.shareOfWay(door, state);
            if (now == before) continue;
            creature.body.position = works.door->placementAt(before)
                                         .inverse()
                                         .then(works.door->placementAt(now))
                                         .ofPoint(creature.body.position);
            creature.facing = creature.facing.turned(works.door->degreesAt(now - before));
        }
    }
}

void moveCreatures(FlightStep& step) {
    FlightState& state = step.state;
    std::erase_if(state.fauna->creatures, [&](const Creature& creature) {
        return creature.isGone && !step.course.bestiary.nativeOf(creature.serial);
    });
    for (Creature& creature : state.fauna->creatures) {
        Body& body = creature.body;
        if (isTheShip(creature, step.course)) {
            // Its script moves the ship itself, with what that tows.
            const Vec2 jump = body.position - state.ship.position;
            if (state.orb) state.orb->position += jump;
            if (jump != Vec2() || body.velocity != state.ship.velocity) state.isParked = false;
            if (jump != Vec2() && step.course.walls.isSolid(body.position, state))
                step.end(Outcome::Crashed, {.at = body.position,
                                            .message = std::make_shared<const std::string>(
                                                "Its script has moved the ship into the terrain.")});
            state.ship = body;
            if (std::exchange(state.heading, creature.facing).degrees() != creature.facing.degrees())
                state.nose = state.heading.unit();
        } else if (!creature.isGone) {
            body.position += body.velocity * frameSeconds;
            if (step.course.wrap) body.position = step.course.wrap->inside(body.position);
        }
    }
}

void alertCreatures(FlightStep& step, Vec2 at, double radius, const Creature* maker) {
    for (Creature& creature : step.state.fauna->creatures) {
        if (&creature == maker || !step.course.bestiary.breeds[creature.breed].has(Hook::Heard)) continue;
        const Vec2 noise = step.course.seenFrom(creature.body.position, at);
        if (distance(creature.body.position, noise) <= radius) creature.heard = noise;
    }
}

void meetCreatures(FlightStep& step) {
    const Course& course = step.course;
    flyMissilesOfCreatures(step);
    if (step.noise > 0) alertCreatures(step, step.state.ship.position, step.noise);
    for (Creature& creature : step.state.fauna->creatures) {
        if (!course.bestiary.breeds[creature.breed].has(Hook::Touched) || isTheShip(creature, course))
            continue;
        const Body& body = creature.body;
        const Vec2 ship = course.seenFrom(body.position, step.state.ship.position);
        const Segment way{ship - step.shipMove + body.velocity * frameSeconds, ship};
        const bool touches =
            way.distanceTo(body.position) <= *course.ship.radius + course.bestiary.radiusOf(creature);
        creature.wasTouched = !std::exchange(creature.isTouching, touches) && touches;
    }
}

}  // namespace slipway::planet
