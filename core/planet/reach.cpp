#include "core/planet/reach.h"

#include <algorithm>
#include <set>

#include "core/planet/terrain.h"

namespace slipway::planet {
namespace {

/// Each switch that is thrown costs a new roadmap and a new look at each target. The search gives up once
/// it has been through this many edges, where a target counts as `edgesForTarget`.
constexpr std::size_t mostEdges = 1'500'000;
constexpr std::size_t edgesForTarget = 100;

bool isTarget(const Actor& actor) {
    return actor.pose && (actor.role == Role::Pedestal || actor.role == Role::Switch ||
                          actor.role == Role::FuelPod || actor.role == Role::Reactor);
}

/// In a wrapped world the leg may start in another image than the one in which the route has arrived.
void extend(Route& route, const Route& leg) {
    const Vec2 shift = route.points.empty() ? Vec2() : route.points.back() - leg.points.front();
    for (std::size_t i = route.points.empty() ? 0 : 1; i < leg.points.size(); ++i)
        route.points.push_back(leg.points[i] + shift);
    if (leg.narrowestGap &&
        (!route.narrowestGap || leg.narrowestGap->length() < route.narrowestGap->length()))
        route.narrowestGap = leg.narrowestGap->moved(shift);
}

class Tour {
public:
    Tour(const Level& level, std::shared_ptr<const Solids> terrain, const Job& job)
        : level_(level),
          job_(job),
          area_(level.extent()),
          radius_(*level.ship()->settings.radius),
          reach_(*level.ship()->settings.reach),
          ship_(level.ship()->focus()),
          terrain_(std::move(terrain)) {
        result_.opens.resize(level.outlines.size());
        for (std::size_t i = 0; i < level.actors.size(); ++i) {
            if (isTarget(level.actors[i])) unreached_.insert(i);
        }
        for (std::size_t i = 0; i < level.outlines.size(); ++i) {
            const std::optional<Door>& door = level.planet.components[i].door;
            const auto opener = door ? level.findSwitch(door->switchId) : std::nullopt;
            if (opener && level.actors[*opener].pose) doorsOf_[*opener].push_back(i);
        }
    }

    Reach fly() {
        for (std::size_t edges = 0; edges < mostEdges;) {
            edges +=
                terrain_->sides().segments().size() + edgesForTarget * (unreached_.size() + doorsOf_.size());
            job_.throwIfCancelled();
            const Roadmap roadmap(terrain_, area_, radius_, ship_);
            visitTargets(roadmap);
            if (throwSwitches(roadmap)) continue;
            result_.verdict = Reach::Verdict::Known;
            result_.room = roadmap.room();
            explainBlockages(roadmap);
            if (!result_.route) result_.switches.clear();
            return std::move(result_);
        }
        return {Reach::Verdict::TooIntricate};
    }

private:
    Vec2 targetOf(std::size_t entity) const { return level_.actors[entity].focus(); }

    void visitTargets(const Roadmap& roadmap) {
        std::erase_if(unreached_, [&](std::size_t entity) {
            job_.throwIfCancelled();
            if (!roadmap.reaches(targetOf(entity), reach_)) return false;
            if (level_.actors[entity].role == Role::Pedestal && !result_.route) {
                extend(flown_, roadmap.routeTo(roadmap.approach(targetOf(entity), reach_).spot));
                result_.route = flown_;
            }
            return true;
        });
    }

    /// One on the way to the orb, and all at once after that. Returns false if none can be reached.
    bool throwSwitches(const Roadmap& roadmap) {
        std::vector<std::size_t> switches;
        for (const auto& [entity, doors] : doorsOf_) {
            if (!unreached_.contains(entity) && roadmap.reaches(targetOf(entity), reach_))
                switches.push_back(entity);
        }
        if (switches.empty()) return false;
        if (!result_.route)
            switches.assign(1, std::ranges::min(switches, {}, [&](std::size_t entity) {
                                return distance(ship_, targetOf(entity));
                            }));
        for (const std::size_t entity : switches) {
            for (const std::size_t door : doorsOf_[entity]) result_.opens[door] = true;
            doorsOf_.erase(entity);
        }
        terrain_ = terrainWith(DoorState::Shut);
        if (result_.route) return true;

        Route leg = roadmap.routeTo(roadmap.approach(targetOf(switches.front()), reach_).spot);
        extend(flown_, leg);
        result_.switches.push_back(switches.front());
        if (!fits(*terrain_, leg.points.back(), radius_)) {
            // The door slides onto that spot, so the ship backs off the way it came.
            std::ranges::reverse(leg.points);
            extend(flown_, leg);
        }
        ship_ = leg.points.back();
        return true;
    }

    std::shared_ptr<const Solids> terrainWith(DoorState unopened) const {
        return terrainOf(level_,
                         [&](std::size_t door) { return result_.opens[door] ? DoorState::Open : unopened; });
    }

    bool isShutDoor(std::size_t component) const {
        return level_.planet.components[component].door && !result_.opens[component];
    }

    /// The first shut door that a ship on `route` would touch.
    std::optional<std::size_t> doorOn(const Route& route) const {
        for (std::size_t i = 1; i < route.points.size(); ++i) {
            const Segment leg{route.points[i - 1], route.points[i]};
            std::optional<std::pair<double, std::size_t>> first;
            for (const Solids::Wall& wall : terrain_->wallsNear(leg.bounds().grown(2 * radius_))) {
                const Segment& side = wall.segment;
                const bool touches = distance(leg, side) < 2 * radius_;
                const std::pair met(side.distanceTo(leg.from), wall.solid);
                if (touches && isShutDoor(wall.solid) && (!first || met < *first)) first = met;
            }
            if (first) return first->second;
        }
        return std::nullopt;
    }

    /// Without the doors that stay shut, whatever is still in the way is rock.
    void explainBlockages(const Roadmap& asItIs) {
        std::optional<Roadmap> doorless;
        for (std::size_t i = 0; !unreached_.empty() && !doorless && i < level_.outlines.size(); ++i) {
            if (isShutDoor(i)) doorless.emplace(terrainWith(DoorState::Gone), area_, radius_, ship_);
        }
        const Roadmap& roadmap = doorless ? *doorless : asItIs;
        for (const std::size_t entity : unreached_) {
            job_.throwIfCancelled();
            const Roadmap::Approach approach = roadmap.approach(targetOf(entity), reach_);
            Blockage blockage{.entity = entity,
                              .isOrb = level_.actors[entity].role == Role::Pedestal,
                              .isSealed = approach.isSealed};
            if (approach.isSealed) {
                blockage.attempt.points = {roadmap.nearestReached(approach.spot), approach.spot};
                blockage.attempt.squeezes = {blockage.attempt.points};
            } else {
                blockage.attempt = roadmap.routeTo(approach.spot);
            }
            if (approach.isReached) blockage.door = doorOn(blockage.attempt);
            result_.blockages.push_back(std::move(blockage));
        }
    }

    const Level& level_;
    const Job& job_;
    Box area_;
    double radius_;
    double reach_;
    Vec2 ship_;
    std::shared_ptr<const Solids> terrain_;
    std::set<std::size_t> unreached_;
    std::map<std::size_t, std::vector<std::size_t>> doorsOf_;  ///< For each switch that is not yet thrown.
    Route flown_;
    Reach result_;
};

}  // namespace

Reach Reach::of(const Level& level, const std::shared_ptr<const Solids>& terrain, const Job& job) {
    if (isTooIntricate(*terrain)) return {Verdict::TooIntricate};
    if (!level.ship()) return {Verdict::NoShip};
    if (!fits(*terrain, level.ship()->focus(), *level.ship()->settings.radius)) return {Verdict::ShipStuck};
    return Tour(level, terrain, job).fly();
}

}  // namespace slipway::planet
