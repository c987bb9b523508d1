#include "core/planet/autopilot/itineraries.h"

#include <algorithm>
#include <map>

namespace slipway::planet {
namespace {

using Task = Stop::Task;

/// Of each sort of alternative, the nearest so many are tried.
constexpr std::size_t mostAlternatives = 6;

/// What a stop costs beyond the way to it, in radii of the ship.
constexpr double stopCost = 8;
/// The same for counting on a door to be still open.
constexpr double raceCost = 100;

/// The share of the time that the engine burns for steering, on top of what holds the ship up.
constexpr double steeringShare = 0.25;

std::size_t placeAmong(const std::vector<std::size_t>& entities, std::size_t entity) {
    return static_cast<std::size_t>(std::ranges::lower_bound(entities, entity) - entities.begin());
}

Itinerary itineraryOf(const Course& course, const Trip& trip) {
    Itinerary stops;
    for (const std::size_t entity : trip.switches)
        stops.push_back({Task::Shoot, placeAmong(course.switches, entity)});
    stops.insert(stops.begin() + std::ranges::count(trip.legs, false, &Leg::hasOrb) - 1,
                 {Task::Lift, placeAmong(course.pedestals, *trip.pedestal)});
    stops.push_back({Task::Escape});
    return stops;
}

/// Of the doors that reach has left out, those that a leg leads through and that have switches, in its order.
std::vector<std::size_t> doorsAcross(const Leg& leg, const Course& course) {
    const Level& level = *course.level;
    const std::vector<Vec2>& points = leg.route.points;
    std::multimap<std::size_t, std::size_t> doorsByStretch;
    for (std::size_t door = 0; door < course.doorworks.doors().size(); ++door) {
        const Doorworks::Works& works = course.doorworks.doors()[door];
        if (level.drives[works.component].isJudged || works.switches.empty()) continue;
        const Solids shut({level.outlines[works.component].corners}, course.wrap);
        const auto met = std::ranges::adjacent_find(points, [&](Vec2 from, Vec2 to) {
            return shut.firstTouched({from, to}, *course.ship.radius).has_value();
        });
        if (met != points.end()) doorsByStretch.emplace(met - points.begin(), door);
    }
    std::vector<std::size_t> doors;
    for (const auto& entry : doorsByStretch) doors.push_back(entry.second);
    return doors;
}

/// The trip's stops, each after the switches of those doors on the way to it. A door that closes again gets
/// them on the way out too if it `reopens`.
Itinerary withSwitchesOfMechanisms(const Course& course, const Trip& trip, bool reopens) {
    const Itinerary plain = itineraryOf(course, trip);
    Itinerary stops;
    std::set<std::pair<std::size_t, bool>> opened;
    for (std::size_t i = 0; i < plain.size(); ++i) {
        const Leg& leg = trip.legs[i];
        for (const std::size_t door : doorsAcross(leg, course)) {
            const Doorworks::Works& works = course.doorworks.doors()[door];
            if (!opened.emplace(door, reopens && leg.hasOrb && works.closesAgain()).second) continue;
            const Vec2 from = leg.route.points.front();
            std::vector<std::size_t> switches = works.switches;
            std::ranges::stable_sort(switches, {}, [&](std::size_t index) {
                return distance(from,
                                course.seenFrom(from, course.focusOf(course.switches[index], course.start)));
            });
            if (works.door->mechanism.needs != Needs::All) switches.resize(1);
            for (const std::size_t index : switches) stops.push_back({Task::Shoot, index});
        }
        stops.push_back(plain[i]);
    }
    return stops;
}

/// The switches on the way in whose doors may have closed again on the way out, with no stop to see to that.
double racesIn(const Itinerary& itinerary, const Course& course) {
    return static_cast<double>(std::count_if(
        itinerary.begin(), std::ranges::find(itinerary, Task::Lift, &Stop::task), [&](const Stop& stop) {
            return stop.task == Task::Shoot && course.doorworks.closesAgain(stop.index) &&
                   !isReopenedOnWayOut(course, itinerary, stop.index);
        }));
}

/// Those of `stops` that `itinerary` lacks, the nearest to the start first.
Itinerary nearestOthers(Itinerary stops, const Itinerary& itinerary, const Course& course) {
    std::erase_if(stops, [&](const Stop& stop) { return std::ranges::count(itinerary, stop) > 0; });
    const Vec2 start = course.start.ship.position;
    std::ranges::stable_sort(stops, {}, [&](const Stop& stop) {
        return distance(start, course.seenFrom(start, course.focusOf(stop.entityIn(course), course.start)));
    });
    stops.resize(std::min(stops.size(), mostAlternatives));
    return stops;
}

/// With another orb, a switch more, all the near ones, or a switch less.
std::vector<Itinerary> variantsOf(const Itinerary& itinerary, const Course& course) {
    Itinerary orbs;
    for (const std::size_t entity : pedestalsWorthTrying(*course.level))
        orbs.push_back({Task::Lift, placeAmong(course.pedestals, entity)});
    Itinerary switches;
    for (std::size_t i = 0; i < course.switches.size(); ++i) {
        if (!course.doorworks.doorsOfSwitch(i).empty()) switches.push_back({Task::Shoot, i});
    }
    switches = nearestOthers(std::move(switches), itinerary, course);

    const std::ptrdiff_t lift = std::ranges::find(itinerary, Task::Lift, &Stop::task) - itinerary.begin();
    std::vector<Itinerary> variants;
    for (const Stop& orb : nearestOthers(std::move(orbs), itinerary, course))
        variants.emplace_back(itinerary)[static_cast<std::size_t>(lift)] = orb;
    const auto addWith = [&](std::span<const Stop> more, std::ptrdiff_t place) {
        Itinerary& variant = variants.emplace_back(itinerary);
        variant.insert(variant.begin() + place, more.begin(), more.end());
    };
    for (const Stop& stop : switches) addWith({&stop, 1}, lift);
    addWith(switches, lift);
    for (const Stop& stop : itinerary) {
        if (stop.task == Task::Shoot) std::erase(variants.emplace_back(itinerary), stop);
    }
    for (const Stop& stop : switches) {
        addWith({&stop, 1}, 0);
        addWith({&stop, 1}, lift + 1);
    }
    return variants;
}

}  // namespace

std::vector<Guide> guidesToTry(Chart& chart, const Reach& reach, std::size_t mostValues) {
    const Course& course = chart.course;
    std::vector<Guide> guides;
    std::set<Itinerary> tried;
    const auto consider = [&](const Itinerary& itinerary) {
        if (!tried.insert(itinerary).second) return;
        if (std::optional<Guide> guide = chart.guideFor(itinerary)) guides.push_back(std::move(*guide));
    };
    const auto costOf = [&](const Guide& guide) {
        return guide.leftFor(course, course.start, 0) +
               *course.ship.radius * (stopCost * static_cast<double>(guide.stages.size()) +
                                      raceCost * racesIn(guide.itinerary(), course));
    };

    Itinerary best = itineraryOf(course, reach.trip);
    consider(best);
    if (course.level->hasUnjudgedDoors()) {
        for (const bool reopens : {false, true})
            consider(best = withSwitchesOfMechanisms(course, reach.trip, reopens));
        if (!guides.empty()) best = std::ranges::min(guides, {}, costOf).itinerary();
    }
    for (Itinerary varied; best != varied;) {
        varied = best;
        for (const Itinerary& variant : variantsOf(varied, course)) {
            if (chart.values() < mostValues) consider(variant);
        }
        std::ranges::stable_sort(guides, {}, costOf);
        if (!guides.empty()) best = guides.front().itinerary();
    }
    return guides;
}

FuelPlanner::FuelPlanner(Chart& chart, const Guide& guide)
    : course_(chart.course), stops_(guide.itinerary()) {
    const std::vector<std::vector<Vec2>> paths = guide.pathsFrom(course_.start.ship.position);
    FlightState state = course_.start;
    double mass = 1;
    for (std::size_t stage = 0; stage < paths.size() && !course_.pods.empty(); ++stage) {
        const std::vector<Vec2>& path = paths[stage];
        const double burning =
            std::min(course_.sky.gravity * mass / *course_.ship.thrust + steeringShare, 1.0);
        const CostField detours = chart.detoursFrom(path, *guide.stages[stage]);
        for (std::size_t pod = 0; pod < course_.pods.size(); ++pod) {
            const Actor& actor = course_.level->actors[course_.pods[pod]];
            const Vec2 beside =
                course_.focusOf(course_.pods[pod], state) + actor.pose->up * (*course_.ship.reach / 2);
            if (!std::isfinite(detours.at(beside))) continue;
            const std::vector<Vec2> detour = detours.pathFrom(beside);
            const auto fork = std::ranges::min_element(path, {}, [&](Vec2 point) {
                return distance(point, course_.seenFrom(point, detour.back()));
            });
            visits_.push_back({pod, stage, wholeWay_ + burning * pathLength({path.begin(), fork}),
                               burning * pathLength(detour)});
        }
        wholeWay_ += burning * pathLength(path);
        const Stop& stop = stops_[stage];
        if (stop.task == Task::Shoot) course_.doorworks.throwLongAgo(stop.index, state);
        if (stop.task == Task::Lift) mass += *course_.level->actors[stop.entityIn(course_)].settings.orbMass;
    }
    std::ranges::stable_sort(visits_, {}, &Visit::reachedAfter);
}

FuelPlanner::Forecast FuelPlanner::forecast(const std::vector<bool>& isMade, double speed) const {
    const double tank = *course_.ship.fuel * speed;
    std::vector<double> pods = course_.start.podFuel;
    double dryAfter = tank;
    std::optional<std::size_t> best;
    double bestGain = 0;
    for (std::size_t i = 0; i < visits_.size(); ++i) {
        const Visit& visit = visits_[i];
        const double onArrival = dryAfter - visit.reachedAfter - visit.detour;
        const double taken = std::min(pods[visit.pod] * speed, tank - onArrival);
        const double gain = taken - 2 * visit.detour;
        if (isMade[i]) {
            if (onArrival < 0) return {false, best};
            dryAfter += gain;
            pods[visit.pod] -= taken / speed;
        } else if (onArrival >= 0 && gain > bestGain) {
            best = i;
            bestGain = gain;
        }
    }
    return {dryAfter >= wholeWay_, best};
}

std::optional<std::vector<bool>> FuelPlanner::visitsAt(double speed) const {
    constexpr int mostVisits = 8;
    std::vector<bool> isMade(visits_.size());
    for (int made = 0;; ++made) {
        const Forecast ahead = forecast(isMade, speed);
        if (ahead.arrives) return isMade;
        if (!ahead.bestToAdd || made == mostVisits) return std::nullopt;
        isMade[*ahead.bestToAdd] = true;
    }
}

Itinerary FuelPlanner::itineraryAt(double speed) const {
    constexpr int mostRaises = 40;
    std::optional<std::vector<bool>> isMade;
    for (int raises = 0; !isMade && raises < mostRaises; ++raises)
        isMade = visitsAt(speed * std::pow(1.1, raises));
    Itinerary stops = stops_;
    for (std::size_t i = isMade ? visits_.size() : 0; i-- > 0;) {
        if ((*isMade)[i])
            stops.insert(stops.begin() + static_cast<std::ptrdiff_t>(visits_[i].stage),
                         {Task::Refuel, visits_[i].pod});
    }
    return stops;
}

}  // namespace slipway::planet
