#include "core/planet/autopilot/chart.h"

#include <algorithm>

#include "core/planet/analysis/terrain.h"

namespace slipway::planet {
namespace {

using Passage = CostField::Toll::Passage;

// In radii of the ship.
constexpr double latticeSpacing = 0.6;
constexpr double clearanceRange = 6;
constexpr double comfortableRoom = 3;  ///< Between the ship and a wall. Less costs more.
constexpr double chartMargin = 8;
constexpr double routeMargin = 40;  ///< What is charted around the route, of a level too large for the rest.

Lattice latticeFor(const Course& course, const Reach& reach, std::size_t mostValues) {
    const double radius = *course.ship.radius;
    Box route;
    for (const Leg& leg : reach.trip.legs) route.include(boundsOf(leg.route.points));
    const Vec2 exit = reach.trip.ship;
    route.include(exit + course.sky.up * std::max(course.sky.climbLeft(exit) + 2 * course.tether, 0.0));

    const Box whole = course.level->extent().include(route).grown(chartMargin * radius + course.tether);
    const double spacing = latticeSpacing * radius;
    const std::size_t mostPoints = mostValues / (reach.trip.legs.size() + 1) + 16;
    const bool isSmall =
        whole.size().x * whole.size().y <= static_cast<double>(mostPoints) * spacing * spacing;
    return {isSmall ? whole : route.grown(routeMargin * radius).clippedTo(whole), course.wrap, spacing,
            mostPoints};
}

/// `room` is a share of what is comfortable. A gap that the ship barely fits is worth a long way round.
float costOfTightness(double room) {
    const double tightness = std::clamp(1 - room, 0.0, 1.0);
    const double squared = tightness * tightness;
    const double fourth = squared * squared;
    return static_cast<float>(1 + 3 * squared + 20 * fourth * fourth * fourth);
}

}  // namespace

Chart::Chart(const Course& charted, const Reach& reach, std::size_t mostValues, const Job& job)
    : course(charted),
      job_(job),
      lattice_(latticeFor(course, reach, mostValues)),
      isOnRoute_(lattice_.size()),
      limits_(reach.limits) {
    const Level& level = *course.level;
    ClearanceMap rock(lattice_, std::max(clearanceRange * *course.ship.radius, 2 * lattice_.step()));
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        if (!level.planet.components[i].door) rock.add(level.outlines[i].corners, job);
    }
    rock_ = std::make_shared<const ClearanceMap>(std::move(rock));

    for (const Leg& leg : reach.trip.legs) {
        for (std::size_t i = 1; i < leg.route.points.size(); ++i) {
            const Segment stretch{leg.route.points[i - 1], leg.route.points[i]};
            const int samples = 1 + static_cast<int>(2 * stretch.length() / lattice_.step());
            for (int sample = 0; sample <= samples; ++sample) {
                const auto square = lattice_.squareAround(stretch.at(static_cast<double>(sample) / samples));
                if (!square) continue;
                for (const std::size_t corner : square->corners) isOnRoute_[corner] = true;
            }
        }
    }
}

FlightState Chart::startAfter(const Thrown& thrown) const {
    FlightState state = course.start;
    for (const std::size_t index : thrown) course.doorworks.throwLongAgo(index, state);
    return state;
}

const std::shared_ptr<const ClearanceMap>& Chart::roomAfter(const Thrown& thrown) {
    std::shared_ptr<const ClearanceMap>& known = rooms_[thrown];
    if (known) return known;
    const Level& level = *course.level;
    const FlightState state = startAfter(thrown);
    std::shared_ptr<ClearanceMap> room;
    for (std::size_t door = 0; door < state.doors.size(); ++door) {
        const Doorworks::Works& works = course.doorworks.doors()[door];
        // The search has to find the moment for these.
        const bool comesAndGoes = ((works.door->mechanism.timer || works.door->isSlow(course.game)) &&
                                   course.doorworks.isDriven(door, state)) ||
                                  (level.powers.worksDoors && works.switches.empty());
        if (comesAndGoes) continue;
        if (!room) room = std::make_shared<ClearanceMap>(*rock_);
        room->add(cornersAt(level, works.component, course.doorworks.shareOfWay(door, state)), job_);
    }
    return known = room ? room : rock_;
}

std::vector<CostField::Toll> Chart::tollsIn(const ClearanceMap& room,
                                            std::optional<std::size_t> towed) const {
    const double ship = *course.ship.radius;
    const double radius = towed ? std::max(ship, orbRadius) : ship;
    const double mass = towed ? *course.level->actors[course.pedestals[*towed]].settings.orbMass : 0;
    // From the center of mass, while the orb hangs still.
    const Vec2 toOrb = course.sky.gravity > 0 ? course.sky.up * (-course.tether / (1 + mass)) : Vec2();
    const Vec2 toShip = toOrb * -mass;

    std::vector<CostField::Toll> tolls(lattice_.size());
    lattice_.forEach([&](std::size_t index, Vec2 point) {
        const double clearance = room[index];
        const bool isOpen = (clearance >= radius && limits_.contains(point)) ||
                            (isOnRoute_[index] && clearance >= radius - 1.5 * lattice_.step());
        // Two points of the verge are never on two sides of a wall.
        if (!isOpen && clearance <= lattice_.step() / 2) return;
        float cost = costOfTightness((clearance - radius) / (comfortableRoom * ship));
        if (towed) {
            const double hanging =
                std::min(room.at(point + toShip) - ship, room.at(point + toOrb) - orbRadius);
            cost += static_cast<float>(2 * std::clamp(1 - hanging / (2 * ship), 0.0, 2.0));
        }
        tolls[index] = {cost, isOpen ? Passage::Open : Passage::Verge};
    });
    return tolls;
}

std::vector<CostField::Goal> Chart::goalsInArea(std::size_t trigger, const FlightState& state,
                                                const Stage& next,
                                                std::span<const CostField::Toll> tolls) const {
    const Vec2 middle = course.focusOf(trigger, state);
    const Box area = course.level->actors[trigger]
                         .areaAround(course.wrap ? course.wrap->inside(middle) : middle)
                         .grown(lattice_.step() / 2);
    std::vector<CostField::Goal> goals;
    lattice_.forEachIn(area, [&](std::size_t index, Vec2 point) {
        if (area.contains(point) && tolls[index].passage == Passage::Open && std::isfinite(next.toGo[index]))
            goals.push_back({index, next.toGo[index] + distance(point, area.center())});
    });
    return goals;
}

std::vector<CostField::Goal> Chart::goalsOf(const Stop& stop, const Thrown& thrown, const Stage* next,
                                            std::span<const CostField::Toll> tolls) const {
    std::vector<CostField::Goal> goals;
    if (stop.task == Stop::Task::Escape) {
        lattice_.forEach([&](std::size_t index, Vec2 point) {
            if (tolls[index].passage != Passage::Open) return;
            // The orb may hang a tether's length behind.
            const double climb = course.sky.climbLeft(point);
            if (climb <= lattice_.step()) goals.push_back({index, std::max(climb + 2 * course.tether, 0.0)});
        });
        return goals;
    }

    const FlightState state = startAfter(thrown);
    const std::size_t entity = stop.entityIn(course);
    if (course.level->actors[entity].triggerArea) return goalsInArea(entity, state, *next, tolls);
    const bool isShot = stop.task == Stop::Task::Shoot;
    Target target = Target::of(*course.level, entity);
    target.center = course.carried(entity, target.center, state);
    const std::vector<Vec2> aims = isShot ? target.aimPoints() : std::vector{course.focusOf(entity, state)};
    const double range = isShot ? shotRange(*course.level, course.ship) : *course.ship.reach;
    const Vec2 center = course.wrap ? course.wrap->inside(aims.front()) : aims.front();
    lattice_.forEachIn(
        Box{center, center}.grown(range + lattice_.step()), [&](std::size_t index, Vec2 point) {
            const double away = distance(point, center);
            if (tolls[index].passage != Passage::Open || away > range + lattice_.step() ||
                !std::isfinite(next->toGo[index]))
                return;
            job_.throwIfCancelled();
            const Vec2 from = point + (aims.front() - center);
            const auto seen = std::ranges::find_if(aims, [&](Vec2 aim) {
                return !course.walls.blocks({from, aim}, state);
            });
            if (seen == aims.end()) return;
            // A long shot is hard, and more so at a target that is half hidden.
            const double aiming = !isShot ? 0 : seen == aims.begin() ? 0.8 * away : 1.5 * away;
            // Nor does anybody want to stop beside a wall.
            const double cramping = 4 * *course.ship.radius * (tolls[index].cost - 1);
            goals.push_back(
                {index, next->toGo[index] + aiming + cramping + 10 * std::max(away - 0.7 * range, 0.0)});
        });
    return goals;
}

std::optional<Guide> Chart::guideFor(const Itinerary& itinerary) {
    Guide guide{std::vector<std::shared_ptr<const Stage>>(itinerary.size())};
    for (std::size_t index = itinerary.size(); index-- > 0;) {
        const auto stop = itinerary.begin() + static_cast<std::ptrdiff_t>(index);
        Thrown thrown;
        std::optional<std::size_t> towed;
        for (const Stop& earlier : std::span(itinerary.begin(), stop)) {
            if (earlier.task == Stop::Task::Shoot) thrown.insert(earlier.index);
            if (earlier.task != Stop::Task::Lift) continue;
            towed = earlier.index;
            std::erase_if(thrown, [&](std::size_t thrownBefore) {
                return isReopenedOnWayOut(course, itinerary, thrownBefore);
            });
        }

        std::shared_ptr<const Stage>& stage = stages_[{thrown, towed, Itinerary(stop, itinerary.end())}];
        if (!stage) {
            const std::shared_ptr<const ClearanceMap>& room = roomAfter(thrown);
            const std::vector<CostField::Toll> tolls = tollsIn(*room, towed);
            const Stage* next = index + 1 < itinerary.size() ? guide.stages[index + 1].get() : nullptr;
            stage = std::make_shared<const Stage>(
                Stage{*stop, CostField(lattice_, tolls, goalsOf(*stop, thrown, next, tolls), job_), room});
            values_ += lattice_.size();
        }
        guide.stages[index] = stage;
    }
    if (!std::isfinite(guide.leftFor(course, course.start, 0))) return std::nullopt;
    return guide;
}

CostField Chart::detoursFrom(std::span<const Vec2> path, const Stage& stage) {
    const std::vector<CostField::Toll> tolls = tollsIn(*stage.room, std::nullopt);
    std::vector<CostField::Goal> goals;
    for (const Vec2 point : path) {
        if (const auto square = lattice_.squareAround(point)) goals.push_back({square->corners[0], 0});
    }
    values_ += lattice_.size();
    return {lattice_, tolls, goals, job_};
}

}  // namespace slipway::planet
