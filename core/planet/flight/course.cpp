#include "core/planet/flight/course.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/planet/analysis/terrain.h"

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
    start.switchFrames.resize(switches.size());
    start.terrain = terrainOf(*level);
    start.random.seed(replay.seed);
}

void Course::castEntities() {
    pedestals = level->placed(Role::Pedestal);
    pods = level->placed(Role::FuelPod);
    switches = level->placed(Role::Switch);
    for (std::size_t i = 0; i < level->actors.size(); ++i) {
        const Actor& actor = level->actors[i];
        if (!actor.pose || actor.role == Role::Ship) continue;
        const bool isSentry = actor.settings.hasSight();
        if (isSentry) posts.push_back({Sentry(i, actor)});
        if (isSentry && actor.settings.hasGun())
            posts.back().gun = actor.settings.over(level->planet.usual(Role::Turret));
        if (isSentry || actor.role == Role::Switch || actor.role == Role::Reactor)
            targets.push_back(Target::of(*level, i));
    }
}

Vec2 Course::rideOf(std::size_t entity, const FlightState& state) const {
    const std::optional<std::size_t> door = level->actors[entity].door;
    return door ? level->planet.components[*door].door->open * shareOpen(*door, state) : Vec2();
}

double Course::shareOpen(std::size_t component, const FlightState& state) const {
    const auto opener = level->openerOf(component);
    const auto found = opener ? std::ranges::find(switches, *opener) : switches.end();
    if (found == switches.end()) return 0;
    const std::optional<int> shot = state.switchFrames[static_cast<std::size_t>(found - switches.begin())];
    return shot ? std::min(1.0,
                           static_cast<double>(state.frame - *shot) / (game.doorSeconds * framesPerSecond))
                : 0;
}

bool Course::isAnyDoorSliding(const FlightState& state) const {
    return std::ranges::any_of(state.switchFrames, [&](std::optional<int> shot) {
        return shot && state.frame - *shot <= (game.doorSeconds * framesPerSecond);
    });
}

}  // namespace slipway::planet
