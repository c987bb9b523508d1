#include "core/planet/analysis/trip.h"

#include <algorithm>
#include <set>

#include "core/planet/analysis/world.h"

namespace slipway::planet {

namespace {

/// A roadmap that waits for other switches to be tried stays in memory, and so counts for more.
constexpr std::size_t costOfWaitingRoadmap = 3;

/// Depth first, and the nearest switch first.
class TripSearcher {
public:
    enum class Result { Escapes, Lost, GaveUp };

    /// With `opened` Gone, doors vanish and never shut anything, so what that search loses is lost in any
    /// order.
    TripSearcher(Airspace& airspace, TripSearch::Visit visit, DoorState opened = DoorState::Open)
        : airspace_(airspace),
          visit_(std::move(visit)),
          opened_(opened),
          pedestals_(pedestalsWorthTrying(airspace.level)) {}

    /// None at a dead end that leaves other ways to try: another call goes on with those.
    std::optional<Result> searchOn() {
        if (!best) {
            const Trip start{OpenDoors(airspace_.level.outlines.size()), airspace_.level.ship()->focus()};
            arrive(start, airspace_.roadmap(start.opens, start.ship));
        }
        while (!best->trip.hasEscaped && !shots_.empty()) {
            const Shot shot = std::move(shots_.back());
            shots_.pop_back();
            const std::size_t waiting = shots_.size();
            if (!airspace_.spend(waiting > 0 ? costOfWaitingRoadmap : 1, pedestals_.size()))
                return Result::GaveUp;
            fire(shot);
            if (!best->trip.hasEscaped && waiting > 0 && shots_.size() == waiting) return std::nullopt;
        }
        return best->trip.hasEscaped ? Result::Escapes : Result::Lost;
    }

    Result searchToTheEnd() {
        std::optional<Result> result;
        while (!result) result = searchOn();
        return *result;
    }

    std::optional<TripSearch> best;

private:
    /// A switch that is yet to be tried.
    struct Shot {
        std::shared_ptr<const TripSearch> from;
        std::size_t entity;
        bool onlyOpens;
    };

    static Trip flownTo(Vec2 spot, Trip trip, const Roadmap& roadmap) {
        trip.legs.push_back({roadmap.routeTo(spot), trip.opens, trip.pedestal.has_value()});
        trip.ship = spot;
        return trip;
    }

    void arrive(const Trip& trip, const Roadmap& roadmap) {
        if (best && best->trip.hasEscaped) return;
        if (visit_) visit_(roadmap, trip.opens);
        const std::optional<Vec2> sky = trip.pedestal ? airspace_.skyOver(trip.ship) : std::nullopt;
        if (sky && roadmap.getsTo(*sky)) {
            best = {flownTo(*sky, trip, roadmap), roadmap};
            best->trip.hasEscaped = true;
            return;
        }
        const auto progressOf = [](const Trip& of) {
            return std::pair(of.pedestal.has_value(), of.switches.size());
        };
        if (!best || progressOf(trip) > progressOf(best->trip)) best = {trip, roadmap};

        // A ship that is no smaller than the orb goes everywhere with it that it goes without.
        const bool hasLifted = !trip.pedestal && lift(trip, roadmap);
        if (!pedestals_.empty() && (!hasLifted || roadmap.radius() < orbRadius)) aim(trip, roadmap);
    }

    bool lift(const Trip& trip, const Roadmap& roadmap) {
        const double reach = *airspace_.ship.reach;
        const bool isOrbLarger = roadmap.radius() < orbRadius;
        bool hasLifted = false;
        for (const std::size_t pedestal : pedestals_) {
            airspace_.job.throwIfCancelled();
            const Vec2 orb = airspace_.focusOf(pedestal, trip.opens);
            if (!roadmap.reaches(orb, reach) || snagOf(airspace_, roadmap, orb) != OrbSnag::None) continue;
            Trip laden = flownTo(roadmap.approach(orb, reach).spot, trip, roadmap);
            laden.pedestal = pedestal;
            if (isOrbLarger && airspace_.limits.contains(orb)) laden.ship = orb;
            arrive(laden, roadmap.from(laden.ship, std::max(roadmap.radius(), orbRadius)));
            hasLifted = true;
            if (!isOrbLarger || best->trip.hasEscaped) break;
        }
        return hasLifted;
    }

    void aim(const Trip& trip, const Roadmap& roadmap) {
        if (best->trip.hasEscaped) return;
        std::vector<std::size_t> switches = airspace_.switchesToHit(roadmap, trip.opens);
        if (switches.empty()) return;
        std::ranges::stable_sort(switches, {}, [&](std::size_t entity) {
            return distance(trip.ship, airspace_.focusOf(entity, trip.opens));
        });
        const auto from = std::make_shared<const TripSearch>(TripSearch{trip, roadmap});
        const auto harmless = std::ranges::find_if(switches, [&](std::size_t entity) {
            return opened_ == DoorState::Gone || airspace_.onlyOpens(entity);
        });
        if (harmless != switches.end()) return shots_.push_back({from, *harmless, true});
        std::ranges::reverse(switches);
        for (const std::size_t entity : switches) shots_.push_back({from, entity, false});
    }

    /// Beside the switch if the ship gets there, and then further off.
    std::vector<Vec2> firingSpots(const Shot& shot) const {
        const auto& [trip, roadmap] = *shot.from;
        const std::vector<Vec2> points = airspace_.aimPointsOf(shot.entity, roadmap, trip.opens);
        std::vector<Vec2> spots;
        const auto beside = roadmap.approach(points.front(), airspace_.closeRange());
        if (beside.isReached) spots.push_back(beside.spot);
        if (beside.isReached && shot.onlyOpens) return spots;

        for (const Vec2 point : points)
            std::ranges::copy(roadmap.spotsReaching(point, shotRange(airspace_.level, airspace_.ship)),
                              std::back_inserter(spots));
        const double roomy = 2 * roadmap.radius();
        std::vector<std::tuple<bool, double, std::size_t>> ranks;
        for (std::size_t i = 0; i < spots.size(); ++i) {
            const bool isFirst = beside.isReached && i == 0;
            ranks.emplace_back(!isFirst && roadmap.solids()->clearance(spots[i]) < roomy,
                               isFirst ? 0 : distance(spots[i], points.front()), i);
        }
        std::ranges::sort(ranks);
        std::vector<Vec2> ranked;
        for (const auto& rank : ranks) ranked.push_back(spots[std::get<2>(rank)]);
        return ranked;
    }

    /// Goes on from each part of the world that the ship can be in once the doors have slid.
    void fire(const Shot& shot) {
        const Trip& trip = shot.from->trip;
        const Roadmap& before = shot.from->roadmap;
        const OpenDoors opens = airspace_.afterThrowing(shot.entity, trip.opens);
        std::vector<Vec2> spots = firingSpots(shot);
        Roadmap after = airspace_.roadmap(opens, spots.front(), opened_);
        if (before.radius() != after.radius()) after = after.from(spots.front(), before.radius());
        // Where a door slides onto every one of them, the ship backs off the way it came.
        if (std::ranges::none_of(spots, [&](Vec2 spot) { return after.regionAt(spot).has_value(); }))
            spots = {trip.ship};

        for (const Vec2 spot : spots) {
            const std::optional<std::size_t> region = after.regionAt(spot);
            if (!region || !seen_.emplace(opens, trip.pedestal.has_value(), *region).second) continue;
            Trip next = flownTo(spot, trip, before);
            next.opens = opens;
            next.switches.push_back(shot.entity);
            arrive(next, after.from(spot, after.radius()));
        }
    }

    Airspace& airspace_;
    TripSearch::Visit visit_;
    DoorState opened_;
    std::vector<std::size_t> pedestals_;
    std::vector<Shot> shots_;
    std::set<std::tuple<OpenDoors, bool, std::size_t>> seen_;  ///< The doors, the orb, and the ship's region.
};

/// True if no order of the switches can win, whatever the doors shut. What rides a door spoils that proof.
bool isLostInAnyOrder(Airspace& airspace) {
    const auto rides = [](const Actor& actor) {
        return actor.door && (actor.role == Role::Switch || actor.role == Role::Pedestal);
    };
    if (std::ranges::any_of(airspace.level.actors, rides)) return false;
    return TripSearcher(airspace, {}, DoorState::Gone).searchToTheEnd() == TripSearcher::Result::Lost;
}

}  // namespace

OrbSnag snagOf(const Airspace& airspace, const Roadmap& roadmap, Vec2 orb) {
    if (!fits(*roadmap.solids(), orb, orbRadius)) return OrbSnag::TouchesTerrain;
    if (roadmap.radius() >= orbRadius && roadmap.getsTo(orb)) return OrbSnag::None;
    const Vec2 ship = roadmap.approach(orb, *airspace.ship.reach).spot;
    const bool follows = roadmap.radius() < orbRadius || airspace.roadmapOfOrb(roadmap, orb).getsTo(ship);
    return follows ? OrbSnag::None : OrbSnag::NoWayOut;
}

double lightestOrbOf(const Level& level) {
    std::vector<double> masses;
    for (const std::size_t pedestal : level.placed(Role::Pedestal))
        masses.push_back(*level.actors[pedestal].settings.orbMass);
    return masses.empty() ? 0 : std::ranges::min(masses);
}

std::vector<std::size_t> pedestalsWorthTrying(const Level& level) {
    const std::vector<std::size_t> all = level.placed(Role::Pedestal);
    const double gravity = Sky(level).gravity;
    std::vector<std::size_t> light;
    std::ranges::copy_if(all, std::back_inserter(light), [&](std::size_t pedestal) {
        return *level.shipSettings().thrust > gravity * (1 + *level.actors[pedestal].settings.orbMass);
    });
    return light.empty() ? all : light;
}

std::optional<TripSearch> TripSearch::run(Airspace& airspace, const Visit& visit) {
    TripSearcher searcher(airspace, visit);
    std::optional<TripSearcher::Result> result = searcher.searchOn();
    if (!result && isLostInAnyOrder(airspace)) return searcher.best;
    if (!result) result = searcher.searchToTheEnd();
    return result == TripSearcher::Result::GaveUp ? std::nullopt : searcher.best;
}

}  // namespace slipway::planet
