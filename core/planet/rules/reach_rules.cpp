#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/geometry/clipping.h"
#include "core/planet/analysis/world.h"
#include "core/planet/edit/carving.h"
#include "core/planet/edit/placing.h"
#include "core/planet/rules/facts.h"
#include "core/planet/rules/passages.h"

namespace slipway::planet {

namespace {

using What = Blockage::What;

void blameRock(const Facts& facts, const Blockage& blockage, Alert& alert) {
    const std::optional<Segment>& gap = blockage.attempt.narrowestGap;
    const bool isShip =
        blockage.radius == *facts.level.ship()->settings.radius && blockage.what != What::OrbToShip;
    if (gap && gap->length() < 2 * blockage.radius) {
        const std::string width = decimal(gap->length(), 3);
        const std::string needed = decimal(2 * blockage.radius, 3);
        alert.message += fmt::format("the widest way has a gap of {}, and the {} needs {}. Widen it.", width,
                                     isShip ? "ship" : "orb", needed);
        alert.evidence.push_back(
            Mark::path({gap->from, gap->to}, fmt::format("gap {}, needs {}", width, needed)));
        alert.cause = fmt::format("gap {} {}", decimal(gap->at(0.5).x), decimal(gap->at(0.5).y));
        alert.fixes.push_back(cutPassage("Widen the gap", facts, blockage));
    } else if (blockage.isSealed) {
        alert.message += "it is walled in. Cut a way.";
        if (blockage.cave) alert.cause = fmt::format("cave {}", *blockage.cave);
        alert.fixes.push_back(
            cutPassage(blockage.what == What::ShipToEntity ? "Cut a tunnel to it" : "Cut a tunnel out", facts,
                       blockage));
    } else {
        alert.message += "there is no room beside it. Make some.";
        alert.fixes.push_back(
            cutPassage(isShip ? "Cut room for the ship" : "Cut room for the orb", facts, blockage));
    }
}

/// Along its ground, or through space, to the nearest place where the orb has room.
void moveOrbClear(Planet& planet, std::size_t entity) {
    const Level level(planet);
    const Actor& actor = level.actors[entity];
    const std::shared_ptr<const Solids> terrain = terrainOf(level);
    const Box world = worldOf(level);
    const auto hasRoom = [&](Vec2 orb) { return fits(*terrain, orb, 2 * orbRadius) && world.contains(orb); };
    if (actor.point) {
        const auto spot = findGround(level, *actor.point, orbRadius / 2, [&](const Pose& pose) {
            return hasRoom(pose.above(*actor.settings.orbHeight));
        });
        if (spot) placeEntity(planet, entity, *spot);
    } else if (const std::optional<Vec2> orb = findSpot(actor.focus(), orbRadius, hasRoom)) {
        placeEntity(planet, entity, tidy(*orb - (actor.focus() - actor.pose->position)));
    }
}

Alert aboutTouchingOrb(const Facts& facts, const Blockage& blockage) {
    const std::vector<Vec2>& toWall = blockage.attempt.points;
    const std::string away = decimal(pathLength(toWall), 3);
    Alert alert = facts.aboutEntity(
        blockage.entity,
        fmt::format("has its orb {} u from the terrain, and the orb's radius is {}, so lifting it is a "
                    "crash. Move it clear.",
                    facts.study.terrain->isSolid(toWall.front()) ? "0" : away, decimal(orbRadius)));
    alert.evidence.push_back(Mark::box(Box().include(toWall.front()).grown(orbRadius)));
    alert.evidence.push_back(Mark::path(toWall, fmt::format("{}, needs {}", away, decimal(orbRadius))));
    alert.fixes = {Fix::on<Planet>(alert.record, "Move it clear",
                                   [](Planet& planet, std::size_t entity) { moveOrbClear(planet, entity); }),
                   Fix::of<Planet>("Cut room for the orb", [orb = toWall.front()](Planet& planet) {
                       cutRock(planet, thickened(std::array{orb}, 2.2 * orbRadius).front());
                   })};
    if (const Actor& actor = facts.level.actors[blockage.entity];
        actor.point && *actor.settings.orbHeight < orbRadius) {
        const double usual = *facts.planet.usual(Role::Pedestal).orbHeight;
        alert.fixes = {Fix::on<Planet>(alert.record, "Raise the orb to " + decimal(usual),
                                       [usual](Planet& planet, std::size_t entity) {
                                           planet.entities.edit(entity).settings.orbHeight = usual;
                                       })};
    }
    return alert;
}

/// The ends of the world, as far as they bound `area`.
Mark endsOf(const Box& world, const Box& area) {
    const Box box = area.grown(2).clippedTo(world);
    return Mark::path({{box.min.x, box.max.y}, box.min, {box.max.x, box.min.y}, box.max},
                      "the end of the world");
}

Alert aboutObstacle(const Facts& facts, const Blockage& blockage) {
    const Role role = facts.level.actors[blockage.entity].role;
    const std::string name = facts.level.describe(blockage.entity);
    Alert alert = facts.aboutEntity(blockage.entity, "");
    if (blockage.what != What::ShipToEntity) {
        alert.message = fmt::format("The orb of {} cannot be brought out: ", name);
    } else {
        alert.message = fmt::format(
            "The ship cannot {} {}{}: ", role == Role::Switch || role == Role::Reactor ? "hit" : "reach",
            role == Role::Pedestal ? "the orb of " : "", name);
    }
    alert.evidence.push_back(Mark::path(blockage.attempt.points, blockage.isSealed ? "walled in" : ""));
    const Reach& reach = *facts.study.reach;
    const OpenDoors& opens = blockage.losesLevel ? reach.trip.opens : reach.opens;
    const Actor& actor = facts.level.actors[blockage.entity];
    const bool isToEntity = blockage.what == What::ShipToEntity;
    if (blockage.door) {
        blameDoor(facts, *blockage.door, opens[*blockage.door], blockage.attempt, alert);
    } else if (isToEntity && actor.door && opens[*actor.door]) {
        blameRide(facts, blockage.entity, alert);
    } else if (isToEntity && !reach.limits.contains(actor.focus())) {
        alert.message += "it is beyond the end of the world. Move it, or widen the bounds.";
        alert.evidence.back() = endsOf(reach.limits, Box(facts.level.bounds).include(actor.focus()));
    } else {
        blameRock(facts, blockage, alert);
    }
    return alert;
}

void explainAll(const Facts& facts, Findings& alerts, const std::function<bool(const Blockage&)>& isWanted) {
    for (const Blockage& blockage : facts.study.reach->blockages) {
        if (!isWanted(blockage) || facts.isBuried(blockage.entity)) continue;
        Alert alert = blockage.what == What::OrbAtItsSeat ? aboutTouchingOrb(facts, blockage)
                                                          : aboutObstacle(facts, blockage);
        if (!alert.cause.empty()) alert.followsFrom.push_back(alert.cause);
        const bool isSwitch = facts.level.actors[blockage.entity].role == Role::Switch;
        for (std::size_t door = 0; isSwitch && door < facts.level.outlines.size(); ++door) {
            if (facts.level.openerOf(door) == blockage.entity) alert.followsFrom.push_back(causeOfDoor(door));
        }
        if (const auto opener = blockage.door ? facts.level.openerOf(*blockage.door) : std::nullopt)
            alert.followsFrom.push_back(causeOfBurial(*opener));
        alerts.push_back(std::move(alert));
    }
}

/// The rules that say that the trip ends before the orb is in tow.
std::vector<std::string> orbNotLifted() {
    std::vector<std::string> rules = brokenOutline();
    rules.insert(rules.end(), {"planet.unreachable", "planet.orb-touches"});
    return rules;
}

}  // namespace

extern const Rule unreachableRule{
    .id = "planet.unreachable",
    .severity = Severity::Error,
    .summary = "The ship cannot get within reach of any orb.",
    .remedy = "Widen the gap, cut a tunnel, move the switch, or have the door slide clear.",
    .follows = brokenOutline()};

void checkUnreachable(const Facts& facts, Findings& alerts) {
    explainAll(facts, alerts, [](const Blockage& blockage) {
        return blockage.losesLevel && blockage.what == What::ShipToEntity;
    });
}

extern const Rule orbTouchesRule{
    .id = "planet.orb-touches",
    .severity = Severity::Error,
    .summary = "The orb touches the terrain where it sits, so lifting it is a crash.",
    .remedy = "Move the Pedestal clear, or cut room.",
    .follows = orbNotLifted()};

void checkOrbTouches(const Facts& facts, Findings& alerts) {
    explainAll(facts, alerts, [](const Blockage& blockage) {
        return blockage.losesLevel && blockage.what == What::OrbAtItsSeat;
    });
}

extern const Rule noEscapeRule{
    .id = "planet.no-escape",
    .severity = Severity::Error,
    .summary = "The ship or the orb has no way out, with the doors as they end up.",
    .remedy = "Widen the gap, cut a tunnel, move the switch, or have the door slide clear.",
    .follows = orbNotLifted()};

void checkNoEscape(const Facts& facts, Findings& alerts) {
    explainAll(facts, alerts, [](const Blockage& blockage) {
        return blockage.losesLevel && (blockage.what == What::OrbToShip || blockage.what == What::WayOut);
    });
}

extern const Rule outOfReachRule{
    .id = "planet.out-of-reach",
    .severity = Severity::Warning,
    .summary = "The ship cannot hit a switch or a reactor, or get at a fuel pod or a spare orb.",
    .remedy = "Widen the gap, cut a tunnel, or move the switch.",
    .follows = brokenOutline()};

void checkOutOfReach(const Facts& facts, Findings& alerts) {
    explainAll(facts, alerts, [](const Blockage& blockage) { return !blockage.losesLevel; });
}

extern const Rule outsideRule{.id = "planet.outside",
                              .severity = Severity::Warning,
                              .summary =
                                  "The level needs a way around the outside of the world. It is an error "
                                  "beyond bounds that you have set.",
                              .remedy = "Keep it inside, or widen the bounds.",
                              .namesRecords = false};

void checkOutside(const Facts& facts, Findings& alerts) {
    const Reach& reach = *facts.study.reach;
    if (reach.leaves == Reach::Leaves::Nothing) return;
    const bool isLost = reach.leaves == Reach::Leaves::SetBounds;
    const Box world = isLost ? setLimitsOf(facts.level) : worldOf(facts.level);
    const Vec2 start = facts.level.ship()->focus();
    Alert alert{.message = fmt::format(
                    "{} {}. Keep the level inside, or widen the bounds.",
                    world.contains(start) ? "The only way to fetch the orb leads" : "The ship starts",
                    isLost ? "beyond the bounds that are set, where a flight is lost"
                           : "outside the world, which ends at the terrain's sides and bottom"),
                .path = {"slipway", "bounds"},
                .evidence = {Mark::point(start)}};

    Box needed = Box().include(start);
    for (const std::optional<Route>& way : {reach.route, reach.wayOut}) {
        if (way) needed.include(boundsOf(way->points));
        if (way && world.contains(start)) alert.evidence.push_back(Mark::path(way->points));
    }
    alert.evidence.push_back(endsOf(world, Box(needed).include(facts.level.bounds)));

    Bounds wider = facts.planet.bounds;
    const Box roomy = needed.grown(4 * *facts.level.ship()->settings.radius);
    for (const BoundsSide& side : boundsSides) {
        const double outward = side.outward.*side.axis;
        if (side.of(needed) * outward > side.of(world) * outward)
            wider.*side.value = tidy(outward * std::ceil(side.of(roomy) * outward));
    }
    if (wider != facts.planet.bounds && wider.isSound())
        alert.fixes = {
            Fix::of<Planet>("Widen the bounds", [wider](Planet& planet) { planet.bounds = wider; }).choice()};
    alerts.push_back(std::move(alert), isLost ? Severity::Error : Severity::Warning);
}

}  // namespace slipway::planet
