
#include "core/planet/flight/step.h"

namespace slipway::planet {
namespace {

void flyMissile(FlightStep& step, Watch& watch, std::size_t entity) {
    if (missileHitsShip(*watch.missile, step))
        step.end(Outcome::Shot, {.at = step.state.ship.position, .shooter = entity});
    if (watch.missile->secondsLeft == 0) watch.missile.reset();
}

void turn(const Game& game, Watch& watch, Direction home) {
    const double way = watch.facing.turnTo(watch.alertSeconds > 0 ? watch.wanted : home);
    watch.facing = watch.facing.turned(
        std::clamp(way, -game.sentryTurnRate * frameSeconds, game.sentryTurnRate * frameSeconds));
}

void fire(FlightStep& step, Watch& watch, const Settings& gun, const Sentry& sentry, Dice& dice) {
    FlightState& state = step.state;
    const Vec2 toShip = step.course.seenFrom(sentry.eye, state.ship.position) - sentry.eye;
    const bool isAimed = dice.roll(state.rolls++) < *gun.aimedShare;
    const Direction way = isAimed ? leadOnShip(toShip, state.ship.velocity, *gun.missileSpeed)
                                  : watch.facing.turned((dice.roll(state.rolls++) - 0.5) * sentry.arc.width);
    watch.missile = Projectile{{sentry.eye, way.unit() * *gun.missileSpeed}, *gun.missileLife};
    watch.reloadSeconds = *gun.gunInterval;
    step.note("turret-fired", sentry.eye, sentry.entity);
}

}  // namespace

Direction leadOnShip(Vec2 toShip, Vec2 velocity, double speed) {
    const Vec2 line = normalized(toShip);
    const double across = cross(line, velocity);
    if (std::abs(across) >= speed) return Direction::of(toShip);
    const double along = std::sqrt(speed * speed - across * across);
    return Direction::of(along > dot(line, velocity) ? line * along + perpendicular(line) * across : toShip);
}

void alertSentries(FlightStep& step, Vec2 at, double radius) {
    for (std::size_t i = 0; i < step.state.watches.size(); ++i) {
        const Sentry sentry = step.course.sentryAt(i, step.state);
        const Vec2 noise = step.course.seenFrom(sentry.eye, at);
        if (!sentry.isWithin(radius, noise)) continue;
        step.state.watches[i].wanted = Direction::of(noise - sentry.eye);
        step.state.watches[i].alertSeconds = step.course.game.attentionSeconds;
    }
}

void keepWatch(FlightStep& step, Dice& dice) {
    FlightState& state = step.state;
    const Course& course = step.course;
    state.silenceSeconds = countedDown(state.silenceSeconds);
    for (std::size_t i = 0; i < state.watches.size(); ++i) {
        Watch& watch = state.watches[i];
        const Course::Post& post = course.posts[i];
        if (watch.missile) flyMissile(step, watch, post.sentry.entity);
        if (watch.isDestroyed) continue;

        watch.reloadSeconds = countedDown(watch.reloadSeconds);
        const bool moves = course.moves(post.sentry.entity);
        const Direction home = moves ? course.directionOf(post.sentry.entity, state) : post.sentry.arc.center;
        const bool isAtEase = watch.alertSeconds == 0 && watch.facing.degrees() == home.degrees();
        const double notices = std::max(step.noise, post.sentry.range);
        // Most sentries, in most frames, get no further than this.
        const Vec2 way = course.seenFrom(post.sentry.eye, state.ship.position) - post.sentry.eye;
        if (isAtEase && !moves && dot(way, way) > (notices + 1e-6) * (notices + 1e-6)) continue;

        const Sentry sentry = course.sentryAt(i, state);
        const Vec2 ship = course.seenFrom(sentry.eye, state.ship.position);
        const bool hears = step.noise > 0 && sentry.isWithin(step.noise, ship);
        const bool isReady =
            post.gun && !watch.missile && watch.reloadSeconds == 0 && state.silenceSeconds == 0;
        // Sight is the dearest part of a frame, so it looks only when something depends on it.
        const bool sees = (isReady || (!hears && watch.alertSeconds > 0)) &&
                          sentry.isWithin(sentry.range, ship) && course.seesShip(i, state);
        if (isReady && sees && state.outcome == Outcome::Flying) fire(step, watch, *post.gun, sentry, dice);

        if (hears) {
            watch.wanted = Direction::of(ship - sentry.eye);
            watch.alertSeconds = course.game.attentionSeconds;
        } else if (!sees) {
            watch.alertSeconds = countedDown(watch.alertSeconds);
        }
        turn(course.game, watch, home);
    }
}

}  // namespace slipway::planet
