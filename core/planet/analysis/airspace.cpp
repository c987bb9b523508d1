#include "core/planet/analysis/airspace.h"

#include <algorithm>

#include "core/planet/analysis/world.h"

namespace slipway::planet {

namespace {

/// Each switch that is thrown costs a new roadmap and a new look at each target. The work ends once it has
/// been through this many edges, where a target counts as `edgesForTarget`.
constexpr std::size_t mostEdges = 1'500'000;
constexpr std::size_t edgesForTarget = 100;

/// The most points of one edge of a door that are tried for being in rock.
constexpr double mostSamplesOfEdge = 64;

}  // namespace

Vec2 rideOf(const Level& level, std::size_t entity, const OpenDoors& opens) {
    const std::optional<std::size_t> door = level.actors[entity].door;
    return door && opens[*door] ? level.planet.components[*door].door->open : Vec2();
}

Airspace::Airspace(const Level& studied, std::shared_ptr<const Solids> allShut, const Box& within,
                   const Job& running, Built earlier)
    : level(studied),
      ship(level.shipSettings()),
      limits(within),
      job(running),
      allShut_(std::move(allShut)),
      area_(level.extent().grown(4 * orbRadius)),
      built_(std::move(earlier)) {
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        hasDoors_ = hasDoors_ || (level.planet.components[i].door && level.drives[i].isJudged);
        if (const std::optional<std::size_t> opener = level.openerOf(i)) doorsOf_[*opener].push_back(i);
    }

    const Sky sky(level);
    isSkyAbove_ = sky.up.y >= std::abs(sky.up.x);
    if (!isSkyAbove_) {
        const Polygon corners = cornersOf(area_.grown(level.planet.game->escapeHeight).clippedTo(limits));
        const Vec2 highest = std::ranges::max(corners, {}, [&](Vec2 corner) { return dot(corner, sky.up); });
        if (sky.up.y > 0 || sky.climbLeft(highest) <= tetherOf(ship)) skyCorner_ = highest;
        area_.include(highest);
    }
    isStuck_.resize(level.outlines.size());
    if (level.hasUnjudgedDoors()) findStuckDoors();
}

bool Airspace::canThrow(std::size_t entity, const Roadmap& roadmap, std::optional<FreeSpace>& room) const {
    const Actor& actor = level.actors[entity];
    if (actor.hasScript || actor.door) return true;
    if (!actor.triggerArea) return canHit(entity, roadmap, OpenDoors(level.outlines.size()));
    if (roadmap.getsTo(actor.focus())) return true;

    if (!room) room = roadmap.freeSpace();
    const std::optional<Wrap> wrap = level.wrap();
    for (const Polygon& loop : room->reached) {
        for (std::size_t side = 0; side < loop.size(); ++side) {
            const Segment rim = sideOf(loop, side);
            const Vec2 middle = wrap ? wrap->nearestImage(actor.focus(), rim.at(0.5)) : actor.focus();
            // A little more, since the rim's curves are cut short.
            if (clip(rim, actor.areaAround(middle).grown(*ship.radius / 4))) return true;
        }
    }
    return false;
}

/// It starts with all those shut that need a switch, and frees them as their switches come within reach.
/// Every other door is taken to be gone, so one that is left can never move.
void Airspace::findStuckDoors() {
    for (std::size_t i = 0; i < isStuck_.size(); ++i)
        isStuck_[i] =
            !level.drives[i].isJudged && !level.drives[i].switches.empty() && !level.powers.worksDoors;
    for (bool hasFreed = true; std::exchange(hasFreed, false) && std::ranges::count(isStuck_, true) > 0;) {
        job.throwIfCancelled();
        if (!spend(1, level.placed(Role::Switch).size())) {
            isStuck_.assign(isStuck_.size(), false);
            break;
        }
        const auto stateOf = [&](std::size_t door) {
            return isStuck_[door] ? DoorState::Shut : DoorState::Gone;
        };
        const Roadmap roadmap = build(terrainOf(level, stateOf), level.ship()->focus());
        std::optional<FreeSpace> room;
        const auto isInReach = [&](std::size_t entity) { return canThrow(entity, roadmap, room); };
        for (std::size_t i = 0; i < isStuck_.size(); ++i) {
            if (!isStuck_[i]) continue;
            const std::vector<std::size_t>& switches = level.drives[i].switches;
            const bool needsAll = level.planet.components[i].door->mechanism.needs == Needs::All;
            isStuck_[i] = !(needsAll ? std::ranges::all_of(switches, isInReach)
                                     : std::ranges::any_of(switches, isInReach));
            hasFreed = hasFreed || !isStuck_[i];
        }
    }
    hasDoors_ = hasDoors_ || std::ranges::count(isStuck_, true) > 0;
    allShut_ = terrainOf(level, [&](std::size_t door) {
        return level.drives[door].isJudged || isStuck_[door] ? DoorState::Shut : DoorState::Gone;
    });
}

Roadmap Airspace::build(std::shared_ptr<const Solids> solids, Vec2 start) const {
    built_.latest = Roadmap(std::move(solids), area_, *ship.radius, start, limits, built_.latest);
    return *built_.latest;
}

Roadmap Airspace::roadmap(const OpenDoors& opens, Vec2 start, DoorState state) const {
    job.throwIfCancelled();
    const auto stateOf = [&](std::size_t door) {
        if (level.drives[door].isJudged) return opens[door] ? state : DoorState::Shut;
        return isStuck_[door] && !(opens[door] && state == DoorState::Gone) ? DoorState::Shut
                                                                            : DoorState::Gone;
    };
    const bool isAnyOpen = std::ranges::count(opens, true) > 0;
    const auto solids = [&] { return isAnyOpen ? terrainOf(level, stateOf) : allShut_; };
    bool areAllOpen = state == DoorState::Open;
    for (std::size_t i = 0; i < opens.size(); ++i)
        areAllOpen =
            areAllOpen && (opens[i] || !level.planet.components[i].door || !level.drives[i].isJudged);
    if (isAnyOpen && (!hasDoors_ || !areAllOpen)) return build(solids(), start);
    std::optional<Roadmap>& known = isAnyOpen ? built_.allOpen : built_.allShut;
    return known ? known->from(start, *ship.radius) : known.emplace(build(solids(), start));
}

Roadmap Airspace::doorlessRoadmap(Vec2 start) const {
    return roadmap(OpenDoors(level.outlines.size(), true), start, DoorState::Gone);
}

Roadmap Airspace::roadmapOfOrb(const Roadmap& ships, Vec2 orb) const {
    return limits.contains(orb) ? ships.from(orb, orbRadius) : Roadmap(ships.solids(), area_, orbRadius, orb);
}

std::vector<Vec2> Airspace::aimPointsOf(std::size_t entity, const Roadmap& roadmap,
                                        const OpenDoors& opens) const {
    Target target = Target::of(level, entity);
    target.center += rideOf(level, entity, opens);
    std::vector<Vec2> points = target.aimPoints();
    std::erase_if(points, [&](Vec2 point) { return roadmap.solids()->isSolid(point); });
    return points;
}

bool Airspace::canHit(std::size_t entity, const Roadmap& roadmap, const OpenDoors& opens) const {
    job.throwIfCancelled();
    const std::vector<Vec2> points = aimPointsOf(entity, roadmap, opens);
    // A look round costs what it takes in, and most can be flown up to.
    return !points.empty() &&
           (roadmap.reaches(points.front(), closeRange()) || std::ranges::any_of(points, [&](Vec2 point) {
                return roadmap.reaches(point, shotRange(level, ship));
            }));
}

std::optional<Vec2> Airspace::skyOver(Vec2 point) const {
    if (!isSkyAbove_) return skyCorner_;
    // The roadmap ends a few of the ship's radii further up, and an orb that is larger must fit there too.
    const double orbsExcess = std::max(orbRadius - *ship.radius, 0.0);
    return limits.nearestTo({point.x, area_.max.y + 2 * (*ship.radius - orbsExcess)});
}

std::vector<std::size_t> Airspace::switchesToHit(const Roadmap& roadmap, const OpenDoors& opens) const {
    std::vector<std::size_t> switches;
    for (const auto& [entity, doors] : doorsOf_) {
        if (!opens[doors.front()] && canHit(entity, roadmap, opens)) switches.push_back(entity);
    }
    return switches;
}

OpenDoors Airspace::afterThrowing(std::size_t entity, OpenDoors opens) const {
    for (const std::size_t door : doorsOf_.at(entity)) opens[door] = true;
    return opens;
}

bool Airspace::onlyOpens(std::size_t entity) const {
    const std::vector<std::size_t>& doors = doorsOf_.at(entity);
    const auto isCarriedOff = [&](const Actor& actor) {
        return actor.door && actor.role != Role::Turret && actor.role != Role::Scenery &&
               std::ranges::count(doors, *actor.door) > 0;
    };
    return std::ranges::all_of(doors, [&](std::size_t door) { return slidesIntoRock(door); }) &&
           std::ranges::none_of(level.actors, isCarriedOff);
}

bool Airspace::slidesIntoRock(std::size_t door) const {
    const Polygon opened = moved(level.outlines[door].corners, level.planet.components[door].door->open);
    const Vec2 center = boundsOf(opened).center();
    const auto stays = [&](std::size_t solid) {
        return solid == door || !level.planet.components[solid].door;
    };
    for (std::size_t side = 0; side < opened.size(); ++side) {
        const Segment edge = sideOf(opened, side);
        const int samples =
            static_cast<int>(std::clamp(2 * edge.length() / *ship.radius, 1.0, mostSamplesOfEdge));
        for (int i = 0; i < samples; ++i) {
            // A little inside, since a door often ends flush with a wall.
            const Vec2 point = lerp(edge.at(static_cast<double>(i) / samples), center, 1e-4);
            if (std::ranges::none_of(allShut_->holding(point), stays)) return false;
        }
    }
    return true;
}

bool Airspace::spend(std::size_t roadmaps, std::size_t targets) {
    const bool isLeft = spent_ < mostEdges;
    spent_ += roadmaps * allShut_->sides().segments().size() + edgesForTarget * targets;
    return isLeft;
}

}  // namespace slipway::planet
