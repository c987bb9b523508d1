#include "core/planet/autopilot/gunner.h"

#include <algorithm>
#include <numbers>

namespace slipway::planet {

bool Gunner::isWorthShooting(std::size_t entity, const FlightState& state) const {
    if (course_.isGone(entity, state)) return false;
    if (course_.level->actors[entity].role == Role::Reactor)
        return state.silenceSeconds == 0 && !state.watches.empty();
    const std::optional<std::size_t> post = course_.postOf(entity);
    if (post && course_.posts[*post].gun) return !state.watches[*post].isDestroyed;
    return shootsCreatures_ && course_.creatureOf(entity);
}

void Gunner::look(const FlightState& state, const Guide& guide, std::size_t stage) {
    const Vec2 ship = state.ship.position;
    const Stop& stop = guide.stages[stage]->stop;
    const double range = shotRange(*course_.level, course_.ship) + length(state.ship.velocity);
    targets_.clear();
    for (Target target : course_.targets) {
        target.center = course_.seenFrom(ship, course_.carried(target.entity, target.center, state));
        if (distance(ship, target.center) > range + target.radius) continue;
        const Role role = course_.level->actors[target.entity].role;
        if (role == Role::Switch) {
            // Not from a place that its doors would shut the ship into.
            if (stop.task == Stop::Task::Shoot && stop.entityIn(course_) == target.entity &&
                std::isfinite(guide.stages[stage + 1]->toGo.at(ship)))
                targets_.insert(targets_.begin(), target);
        } else if (isWorthShooting(target.entity, state)) {
            targets_.push_back(target);
        }
    }
}

std::optional<Gunner::Hit> Gunner::hitAfter(double turn, const FlightState& state) const {
    if (targets_.empty() || state.reloadSeconds > frameSeconds) return std::nullopt;
    // One frame's turn is small enough to be taken along the tangent.
    const double radians = turn * *course_.ship.turnRate * frameSeconds * std::numbers::pi / 180;
    const Vec2 nose = state.nose * (1 - radians * radians / 2) + perpendicular(state.nose) * radians;
    const Vec2 muzzle =
        state.ship.position + state.ship.velocity * frameSeconds + nose * *course_.ship.radius;
    const Vec2 velocity = state.ship.velocity + nose * course_.game.shotSpeed;
    const double squaredSpeed = dot(velocity, velocity);
    for (const Target& target : targets_) {
        const Vec2 line = course_.seenFrom(muzzle, target.center) - muzzle;
        const double miss = cross(velocity, line);
        const double depth = 0.9 * target.radius * target.radius * squaredSpeed - miss * miss;
        if (depth <= 0 || dot(velocity, line) <= 0) continue;
        const double seconds = std::max(dot(velocity, line) - std::sqrt(depth), 0.0) / squaredSpeed;
        if (seconds < course_.game.shotSeconds &&
            !course_.walls.blocks({muzzle, muzzle + velocity * seconds}, state))
            return Hit{target.entity, 2 + static_cast<int>(seconds * framesPerSecond)};
    }
    return std::nullopt;
}

Vec2 Gunner::aimAt(const Target& target, const FlightState& state) const {
    const Vec2 line = normalized(course_.seenFrom(state.ship.position, target.center) - state.ship.position);
    const double drift = std::clamp(cross(line, state.ship.velocity) / course_.game.shotSpeed, -1.0, 1.0);
    return line * std::sqrt(1 - drift * drift) - perpendicular(line) * drift;
}

bool Gunner::isInSight(const Target& target, const FlightState& state) const {
    const Vec2 ship = state.ship.position;
    const Vec2 center = course_.seenFrom(ship, target.center);
    return !course_.walls.blocks({ship, center - normalized(center - ship) * target.radius}, state);
}

}  // namespace slipway::planet
