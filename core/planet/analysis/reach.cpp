#include "core/planet/analysis/reach.h"

#include <algorithm>
#include <set>

#include "core/planet/analysis/world.h"

namespace slipway::planet {

namespace {

/// In a wrapped world a leg may start in another image than the one in which the route has arrived.
Route joined(const std::vector<Leg>& legs, bool hasOrb) {
    Route route;
    for (const Leg& leg : legs) {
        if (leg.hasOrb != hasOrb) continue;
        const std::vector<Vec2>& points = leg.route.points;
        const Vec2 shift = route.points.empty() ? Vec2() : route.points.back() - points.front();
        for (std::size_t i = route.points.empty() ? 0 : 1; i < points.size(); ++i)
            route.points.push_back(points[i] + shift);
        const std::optional<Segment>& gap = leg.route.narrowestGap;
        if (gap && (!route.narrowestGap || gap->length() < route.narrowestGap->length()))
            route.narrowestGap = gap->moved(shift);
    }
    return route;
}

/// Finds what is in the way, for the ship as it stands in one state of the doors.
class Obstacles {
public:
    Obstacles(const Airspace& airspace, Roadmap roadmap, OpenDoors opens, Vec2 ship)
        : airspace_(airspace), roadmap_(std::move(roadmap)), opens_(std::move(opens)), ship_(ship) {}

    /// None for an orb that the ship can lift and take along.
    std::optional<Blockage> toOrb(std::size_t pedestal) {
        const Vec2 orb = airspace_.focusOf(pedestal, opens_);
        const double reach = *airspace_.ship.reach;
        if (!roadmap_.reaches(orb, reach)) return toEntity(pedestal);
        switch (snagOf(airspace_, roadmap_, orb)) {
            case OrbSnag::None: return std::nullopt;
            case OrbSnag::TouchesTerrain: {
                const Vec2 wall = roadmap_.solids()->nearestWall(orb)->segment.nearestPoint(orb);
                return Blockage{
                    .entity = pedestal, .what = Blockage::What::OrbAtItsSeat, .attempt = {{orb, wall}}};
            }
            case OrbSnag::NoWayOut: break;
        }
        return between({pedestal, Blockage::What::OrbToShip}, airspace_.roadmapOfOrb(rockAlone(), orb),
                       roadmap_.approach(orb, reach).spot, 0);
    }

    Blockage toEntity(std::size_t entity) {
        return between({entity}, rockAlone(), airspace_.focusOf(entity, opens_), *airspace_.ship.reach);
    }

    Blockage toSky(std::size_t pedestal) {
        const Blockage blockage{pedestal, Blockage::What::WayOut};
        const std::optional<Vec2> sky = airspace_.skyOver(ship_);
        return between(blockage, rockAlone().from(ship_, roadmap_.radius()), sky.value_or(ship_), 0);
    }

private:
    /// Without the doors, whatever is still in the way is rock.
    const Roadmap& rockAlone() {
        if (airspace_.hasDoors() && !doorless_) doorless_ = airspace_.doorlessRoadmap(ship_);
        return doorless_ ? *doorless_ : roadmap_;
    }

    /// Every entity that is walled in asks this of the ship's roadmap, whose room is traced once.
    Vec2 nearestReached(const Roadmap& roadmap, Vec2 spot) {
        if (&roadmap != &rockAlone()) return roadmap.nearestReached(spot, roadmap.freeSpace());
        if (!roomOfShip_) roomOfShip_ = roadmap.freeSpace();
        return roadmap.nearestReached(spot, *roomOfShip_);
    }

    Blockage between(Blockage blockage, const Roadmap& roadmap, Vec2 goal, double reach) {
        airspace_.job.throwIfCancelled();
        const Roadmap::Approach approach = roadmap.approach(goal, reach);
        blockage.radius = roadmap.radius();
        blockage.isSealed = approach.isSealed;
        if (approach.isSealed) {
            blockage.attempt.points = {nearestReached(roadmap, approach.spot), approach.spot};
            blockage.attempt.squeezes = {blockage.attempt.points};
            blockage.cave = roadmap.regionAt(approach.spot);
        } else {
            blockage.attempt = roadmap.routeTo(approach.spot);
        }
        if (approach.isReached) blockage.door = doorOn(blockage.attempt, goal, blockage.radius);
        return blockage;
    }

    /// The first door that a disc on `route` would touch, or that hides `goal` from its end. Those that stay
    /// shut come first.
    std::optional<std::size_t> doorOn(const Route& route, Vec2 goal, double radius) const {
        std::optional<std::tuple<bool, std::size_t, double, std::size_t>> first;
        for (std::size_t i = 0; i < route.points.size(); ++i) {
            const Segment leg{route.points[i], i + 1 < route.points.size() ? route.points[i + 1] : goal};
            for (const Solids::Wall& wall : roadmap_.solids()->wallsNear(leg.bounds().grown(2 * radius))) {
                if (!airspace_.level.planet.components[wall.solid].door ||
                    distance(leg, wall.segment) >= 2 * radius)
                    continue;
                const std::tuple<bool, std::size_t, double, std::size_t> met(
                    opens_[wall.solid], i, wall.segment.distanceTo(leg.from), wall.solid);
                if (!first || met < *first) first = met;
            }
        }
        return first ? std::optional(std::get<3>(*first)) : std::nullopt;
    }

    const Airspace& airspace_;
    Roadmap roadmap_;
    OpenDoors opens_;
    Vec2 ship_;
    std::optional<Roadmap> doorless_;
    std::optional<FreeSpace> roomOfShip_;
};

/// Works out the reach within one set of limits.
class Survey {
public:
    Survey(const Level& level, const std::shared_ptr<const Solids>& terrain, const Box& limits,
           const Job& job, const std::optional<Roadmap>& earlier)
        : airspace_(level, terrain, limits, job, {.latest = earlier}) {
        for (const Role role : {Role::Pedestal, Role::Switch, Role::FuelPod, Role::Reactor}) {
            for (const std::size_t entity : level.placed(role)) {
                if (!level.roams(entity) && !level.actors[entity].triggerArea) unreached_.insert(entity);
            }
        }
        search_ = TripSearch::run(airspace_, [this](const Roadmap& roadmap, const OpenDoors& opens) {
            visitTargets(roadmap, opens);
        });
    }

    bool hasGivenUp() const { return !search_; }
    bool escapes() const { return search_ && search_->trip.hasEscaped; }

    Reach finish(Reach::Leaves leaves) {
        if (hasGivenUp()) return {Reach::Status::TooIntricate};
        const Trip& trip = search_->trip;
        Reach reach{
            .status = Reach::Status::Known, .leaves = leaves, .limits = airspace_.limits, .trip = trip};
        if (trip.pedestal) reach.route = joined(trip.legs, false);
        if (trip.hasEscaped) reach.wayOut = joined(trip.legs, true);
        if (!trip.hasEscaped) explainLoss(reach);
        if (!exploreTheRest(reach)) return {Reach::Status::TooIntricate};
        reach.roadmaps = airspace_.built();
        return reach;
    }

private:
    void visitTargets(const Roadmap& roadmap, const OpenDoors& opens) {
        airspace_.spend(0, unreached_.size());
        std::erase_if(unreached_, [&](std::size_t entity) {
            airspace_.job.throwIfCancelled();
            const Role role = airspace_.level.actors[entity].role;
            if (role == Role::Switch || role == Role::Reactor)
                return airspace_.canHit(entity, roadmap, opens);
            const Vec2 focus = airspace_.focusOf(entity, opens);
            return roadmap.reaches(focus, *airspace_.ship.reach) &&
                   (role == Role::FuelPod || snagOf(airspace_, roadmap, focus) == OrbSnag::None);
        });
    }

    /// Of several orbs, the one that is nearest to being won.
    void explainLoss(Reach& reach) {
        const Trip& trip = reach.trip;
        Obstacles obstacles(airspace_, search_->roadmap, trip.opens, trip.ship);
        std::optional<Blockage> loss =
            trip.pedestal ? std::optional(obstacles.toSky(*trip.pedestal)) : std::nullopt;
        const auto rankOf = [](const Blockage& blockage) {
            return std::pair(blockage.what == Blockage::What::ShipToEntity, blockage.isSealed);
        };
        for (const std::size_t pedestal : pedestalsWorthTrying(airspace_.level)) {
            const std::optional<Blockage> blockage = trip.pedestal ? std::nullopt : obstacles.toOrb(pedestal);
            if (blockage && (!loss || rankOf(*blockage) < rankOf(*loss))) loss = blockage;
        }
        if (!loss) return;

        if (!trip.pedestal && loss->what != Blockage::What::ShipToEntity) {
            const Roadmap& roadmap = search_->roadmap;
            const Vec2 orb = airspace_.focusOf(loss->entity, trip.opens);
            std::vector<Leg> legs = trip.legs;
            legs.push_back({roadmap.routeTo(roadmap.approach(orb, *airspace_.ship.reach).spot), trip.opens});
            reach.route = joined(reach.trip.legs = legs, false);
        }
        loss->losesLevel = true;
        unreached_.erase(loss->entity);
        reach.blockages.push_back(std::move(*loss));
    }

    /// From where the trip ends, it throws every switch that it can, for what else that brings within reach.
    bool exploreTheRest(Reach& reach) {
        const Vec2 ship = reach.trip.ship;
        reach.opens = reach.trip.opens;
        Roadmap roadmap = search_->roadmap.from(ship, *airspace_.ship.radius);
        for (std::vector<std::size_t> switches;
             !(switches = airspace_.switchesToHit(roadmap, reach.opens)).empty();) {
            if (!airspace_.spend(1, 0)) return false;
            OpenDoors opens = reach.opens;
            for (const std::size_t entity : switches)
                opens = airspace_.afterThrowing(entity, std::move(opens));
            Roadmap next = airspace_.roadmap(opens, ship);
            if (!next.regionAt(ship)) break;
            roadmap = std::move(next);
            reach.opens = std::move(opens);
            visitTargets(roadmap, reach.opens);
        }
        reach.freeSpace = roadmap.freeSpace();

        Obstacles obstacles(airspace_, roadmap, reach.opens, ship);
        for (const std::size_t entity : unreached_) {
            const bool isOrb = airspace_.level.actors[entity].role == Role::Pedestal;
            if (auto blockage = isOrb ? obstacles.toOrb(entity) : obstacles.toEntity(entity))
                reach.blockages.push_back(std::move(*blockage));
        }
        return true;
    }

    Airspace airspace_;
    std::set<std::size_t> unreached_;
    std::optional<TripSearch> search_;
};

}  // namespace

Reach Reach::of(const Level& level, const std::shared_ptr<const Solids>& terrain, const Job& job,
                std::optional<Roadmap> earlier) {
    if (isTooIntricate(*terrain)) return {Status::TooIntricate};
    if (!level.ship()) return {Status::NoShip};
    const Vec2 start = level.ship()->focus();
    if (!fits(*terrain, start, *level.ship()->settings.radius)) return {Status::ShipStuck};
    if (isTooVast(level)) return {Status::TooIntricate};

    // The narrowest limits within which it is won. If it is lost in all, the narrowest that hold the start.
    const std::array<std::pair<Box, Leaves>, 3> tiers{{{worldOf(level), Leaves::Nothing},
                                                       {setLimitsOf(level), Leaves::TheTerrain},
                                                       {Box::everywhere(), Leaves::SetBounds}}};
    std::optional<Reach> narrowest;
    Box tried;
    for (const auto& [limits, leaves] : tiers) {
        if (!limits.contains(start) || std::exchange(tried, limits) == limits) continue;
        Survey survey(level, terrain, limits, job, earlier);
        if (survey.escapes() || survey.hasGivenUp() || level.placed(Role::Pedestal).empty())
            return survey.finish(leaves);
        if (!narrowest) narrowest = survey.finish(leaves);
        earlier = narrowest->roadmaps.latest;
    }
    return *narrowest;
}

}  // namespace slipway::planet
