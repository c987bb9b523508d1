#include <span>

#include "core/planet/flight/step.h"

namespace slipway::planet {
namespace {

/// What a shot may hit, where it is now.
struct Quarry {
    Target target;
    Creature* spawned = nullptr;  ///< The target then has no entity.
};

std::optional<Quarry> firstHit(FlightStep& step, const Segment& way) {
    const Course& course = step.course;
    std::optional<Quarry> first;
    double nearest = std::numeric_limits<double>::infinity();
    const auto isNearerHit = [&](Target image) {
        image.center = course.seenFrom(way.from, image.center);
        if (!image.isHitBy(way) || distance(way.from, image.center) >= nearest) return false;
        nearest = distance(way.from, image.center);
        return true;
    };
    for (Target target : course.targets) {
        const std::optional<std::size_t> post = course.postOf(target.entity);
        if ((post && step.state.watches[*post].isDestroyed) || course.isGone(target.entity, step.state))
            continue;
        target.center = course.carried(target.entity, target.center, step.state);
        if (isNearerHit(target)) first = Quarry{target};
    }
    if (!step.state.fauna) return first;
    for (Creature& creature :
         std::span(step.state.fauna->creatures).subspan(course.bestiary.natives.size())) {
        const Breed& breed = course.bestiary.breeds[creature.breed];
        const Target target{0, creature.body.position, breed.radius};
        if (breed.has(Hook::Shot) && isNearerHit(target)) first = Quarry{target, &creature};
    }
    return first;
}

void strike(FlightStep& step, const Quarry& quarry) {
    const Course& course = step.course;
    const Target& target = quarry.target;
    if (quarry.spawned) {
        ++quarry.spawned->hits;
        return step.note("entity-shot", target.center);
    }
    const std::optional<std::size_t> index = course.creatureOf(target.entity);
    Creature* creature = index ? &step.state.fauna->creatures[*index] : nullptr;
    const bool hasHook = creature && course.bestiary.breeds[creature->breed].has(Hook::Shot);
    if (hasHook) ++creature->hits;

    const Actor& actor = course.level->actors[target.entity];
    if (actor.role == Role::Switch) {
        const auto place = static_cast<std::size_t>(std::ranges::find(course.switches, target.entity) -
                                                    course.switches.begin());
        if (!actor.triggerArea && course.doorworks.throwSwitch(place, step.state))
            step.note("switch-shot", target.center, target.entity);
    } else if (actor.role == Role::Reactor) {
        step.state.silenceSeconds = std::max(step.state.silenceSeconds, *actor.settings.silence);
        step.note("reactor-shot", target.center, target.entity);
    } else if (hasHook) {
        step.note("entity-shot", target.center, target.entity);
    } else {
        step.state.watches[*course.postOf(target.entity)].isDestroyed = true;
        if (creature && actor.role != Role::Pedestal) creature->isGone = true;
        step.note("turret-destroyed", target.center, target.entity);
    }
}

}  // namespace

void fireShots(FlightStep& step) {
    FlightState& state = step.state;
    for (Projectile& shot : state.shots) {
        if (const std::optional<Quarry> quarry = firstHit(step, moveProjectile(shot, step))) {
            strike(step, *quarry);
            shot.secondsLeft = 0;
        }
    }
    std::erase_if(state.shots, [](const Projectile& shot) { return shot.secondsLeft == 0; });

    state.reloadSeconds = countedDown(state.reloadSeconds);
    if (!step.controls.fire || state.reloadSeconds > 0) return;
    state.reloadSeconds = step.course.game.reloadSeconds;
    const Vec2 nose = state.nose;
    const Vec2 muzzle = state.ship.position + nose * (*step.course.ship.radius * snugShare);
    state.shots.push_back(
        {{muzzle, state.ship.velocity + nose * step.course.game.shotSpeed}, step.course.game.shotSeconds});
    step.showNoise(*step.course.ship.shotNoise);
    step.noise = std::max(step.noise, *step.course.ship.shotNoise);
    step.note("ship-fired", muzzle);
}

}  // namespace slipway::planet
