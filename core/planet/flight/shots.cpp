#include "core/planet/flight/step.h"

namespace slipway::planet {
namespace {

/// Null for an entity that is no sentry.
Watch* watchOf(FlightStep& step, std::size_t entity) {
    for (std::size_t i = 0; i < step.course.posts.size(); ++i) {
        if (step.course.posts[i].sentry.entity == entity) return &step.state.watches[i];
    }
    return nullptr;
}

/// Where it is now.
std::optional<Target> firstHit(FlightStep& step, const Segment& way) {
    std::optional<Target> first;
    double nearest = std::numeric_limits<double>::infinity();
    for (Target target : step.course.targets) {
        target.center += step.course.rideOf(target.entity, step.state);
        Target image = target;
        image.center = step.course.seenFrom(way.from, target.center);
        if (!image.isHitBy(way) || distance(way.from, image.center) >= nearest) continue;
        if (const Watch* watch = watchOf(step, target.entity); watch && watch->isDestroyed) continue;
        first = target;
        nearest = distance(way.from, image.center);
    }
    return first;
}

void strike(FlightStep& step, const Target& target) {
    const Actor& actor = step.course.level->actors[target.entity];
    if (actor.role == Role::Switch) {
        const auto index =
            std::ranges::find(step.course.switches, target.entity) - step.course.switches.begin();
        std::optional<int>& shot = step.state.switchFrames[static_cast<std::size_t>(index)];
        if (shot) return;
        shot = step.state.frame;
        step.note("switch-shot", target.center, target.entity);
    } else if (actor.role == Role::Reactor) {
        step.state.silenceSeconds = std::max(step.state.silenceSeconds, *actor.settings.silence);
        step.note("reactor-shot", target.center, target.entity);
    } else {
        watchOf(step, target.entity)->isDestroyed = true;
        step.note("turret-destroyed", target.center, target.entity);
    }
}

}  // namespace

void fireShots(FlightStep& step) {
    FlightState& state = step.state;
    for (Projectile& shot : state.shots) {
        if (const std::optional<Target> target = firstHit(step, moveProjectile(shot, step))) {
            strike(step, *target);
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
