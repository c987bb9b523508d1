#include <fmt/format.h>

#include "core/planet/flight/step.h"

namespace slipway::planet {
namespace {

/// From 0 to 1, and the same with every standard library.
double chance(std::mt19937& random) {
    return static_cast<double>(random()) / 0x1p32;
}

/// Where a missile must go to meet a ship that keeps its velocity. Straight at one that it cannot catch.
Direction lead(Vec2 toShip, Vec2 velocity, double speed) {
    const Vec2 line = normalized(toShip);
    const double across = cross(line, velocity);
    if (std::abs(across) >= speed) return Direction::of(toShip);
    const double along = std::sqrt(speed * speed - across * across);
    return Direction::of(along > dot(line, velocity) ? line * along + perpendicular(line) * across : toShip);
}

void flyMissile(FlightStep& step, Watch& watch, std::size_t entity) {
    const Segment way = moveProjectile(*watch.missile, *step.state.terrain);
    // As the ship sees it, so that two fast things cannot pass through each other.
    const Vec2 ship = step.course.seenFrom(way.to, step.state.ship.position);
    if (Segment{way.from + step.shipMove, way.to}.distanceTo(ship) <= *step.course.ship.radius) {
        step.end(Outcome::Shot, fmt::format("The ship was shot by {}.", step.course.level->describe(entity)),
                 step.state.ship.position, entity);
    }
    if (watch.missile->secondsLeft == 0) watch.missile.reset();
}

void turn(const Game& game, Watch& watch, const Sentry& sentry, const Notice& noticed, bool isNoisy) {
    if (isNoisy && noticed.hears) {
        watch.wanted = noticed.bearing;
        watch.alertSeconds = game.attentionSeconds;
    } else if (!noticed.sees) {
        watch.alertSeconds = countedDown(watch.alertSeconds);
    }
    const double way = watch.facing.turnTo(watch.alertSeconds > 0 ? watch.wanted : sentry.arc.center);
    watch.facing = watch.facing.turned(
        std::clamp(way, -game.sentryTurnRate * frameSeconds, game.sentryTurnRate * frameSeconds));
}

void fire(FlightStep& step, Watch& watch, const Course::Post& post, Vec2 ship) {
    const Settings& gun = *post.gun;
    const Vec2 eye = step.course.eyeOf(post, step.state);

    const bool isAimed = chance(step.state.random) < *gun.aimedShare;
    const Direction way =
        isAimed ? lead(ship - eye, step.state.ship.velocity, *gun.missileSpeed)
                : watch.facing.turned((chance(step.state.random) - 0.5) * post.sentry.arc.width);
    watch.missile = Projectile{{eye, way.unit() * *gun.missileSpeed}, *gun.missileLife};
    watch.reloadSeconds = *gun.gunInterval;
    step.note("turret-fired", eye, post.sentry.entity);
}

}  // namespace

void keepWatch(FlightStep& step) {
    FlightState& state = step.state;
    state.silenceSeconds = countedDown(state.silenceSeconds);
    for (std::size_t i = 0; i < state.watches.size(); ++i) {
        Watch& watch = state.watches[i];
        const Course::Post& post = step.course.posts[i];
        if (watch.missile) flyMissile(step, watch, post.sentry.entity);
        if (watch.isDestroyed) continue;

        Sentry turned = post.sentry;
        turned.arc.center = watch.facing;
        turned.eye = step.course.eyeOf(post, state);
        const Notice noticed = notice(*state.terrain, turned, state.ship.position, step.noise);
        watch.seesShip = noticed.sees;
        watch.reloadSeconds = countedDown(watch.reloadSeconds);
        const bool isReady =
            post.gun && !watch.missile && watch.reloadSeconds == 0 && state.silenceSeconds == 0;
        if (isReady && noticed.sees && state.outcome == Outcome::Flying)
            fire(step, watch, post, noticed.target);
        turn(step.course.game, watch, post.sentry, noticed, step.noise > 0);
    }
}

}  // namespace slipway::planet
