#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/check/key_checks.h"
#include "core/planet/analysis/terrain.h"
#include "core/planet/analysis/world.h"
#include "core/planet/edit/placing.h"
#include "core/planet/rules/facts.h"

namespace slipway::planet {
namespace {

/// How much room an entity other than the ship gets when it is dug out.
constexpr double standingRoom = 0.5;

bool hasRole(const Level& level, Role role) {
    return std::ranges::find(level.actors, role, &Actor::role) != level.actors.end();
}

/// A ship goes to the nearest place where it fits well, and anything else onto the ground there.
void digOut(Planet& planet, std::size_t entity) {
    const Level level(planet);
    const Actor& actor = level.actors[entity];
    const std::shared_ptr<const Solids> terrain = terrainOf(level);
    const double room = actor.role == Role::Ship ? 1.5 * *actor.settings.radius : standingRoom;
    const auto spot = findSpot(actor.pose->position, room / 2, [&, world = worldOf(level)](Vec2 at) {
        return world.contains(at) && fits(*terrain, at, room);
    });
    if (!spot) return;
    const auto ground =
        level.nearestSpot(*spot, 4 * room, [&](EdgeRef edge) { return level.isGround(edge); });
    if (actor.role != Role::Ship && ground) {
        const EdgeSpot seat{ground->edge, fractionAt(*level.segment(ground->edge), *spot, 0.05)};
        if (!terrain->isSolid(level.pose(seat)->above(standingRoom / 2)))
            return placeEntity(planet, entity, seat);
    }
    placeEntity(planet, entity, *spot);
}

/// To the nearest place that the ship could fly straight to, and where no sentry sees any part of it.
FixResult hideShip(const Document& document, const Job& job) {
    const PlanetStudy study(dynamic_cast<const Planet&>(document), job);
    const Actor& ship = *study.level->ship();
    const double radius = *ship.settings.radius;
    const Box world = worldOf(*study.level);
    const auto isHidden = [&](Vec2 at) {
        job.throwIfCancelled();
        const auto isSeen = [&](Vec2 corner) { return study.senses->danger(corner) > 0; };
        return world.contains(at) && fits(*study.terrain, at, 2 * radius) &&
               !study.terrain->blocks({ship.focus(), at}) && !isSeen(at) &&
               std::ranges::none_of(cornersOf(Box::around(at, at).grown(radius)), isSeen);
    };
    if (study.senses->danger(ship.focus()) == 0) return {document.clone(), "Another fix has done it"};
    const std::optional<Vec2> spot = findSpot(ship.focus(), radius, isHidden);
    if (!spot) return {document.clone(), "The sentries see every place near the start"};
    const std::size_t entity = study.level->placed(Role::Ship).front();
    return {edited(study.level->planet, [&](Planet& planet) { placeEntity(planet, entity, *spot); })};
}

/// To the nearest place, along its ground or in space, that is in the open and clear of the other entities.
void moveAside(Planet& planet, std::size_t entity) {
    const Level level(planet);
    const std::shared_ptr<const Solids> terrain = terrainOf(level);
    const Actor& actor = level.actors[entity];
    const Box world = worldOf(level);
    const auto suits = [&](const Pose& pose) {
        const auto isNear = [&](const Actor& other) {
            return other.pose && distance(other.pose->position, pose.position) < 2 * standingRoom;
        };
        return std::ranges::none_of(level.actors, isNear) && world.contains(pose.above(1)) &&
               fits(*terrain, pose.above(1), standingRoom) && !terrain->isSolid(pose.above(standingRoom / 2));
    };
    if (actor.point) {
        const auto spot = findGround(level, *actor.point, standingRoom, suits);
        if (spot) placeEntity(planet, entity, *spot);
    } else if (const auto spot = findSpot(actor.pose->position, 1, [&](Vec2 at) { return suits({at}); })) {
        placeEntity(planet, entity, *spot);
    }
}

void addOfRole(Planet& planet, Role role, const Location& where) {
    if (const auto name = planet.classWithRole(role)) addEntity(planet, *name, where);
}

/// Ground that the ship can get to, if there is any.
std::optional<EdgeSpot> groundForPedestal(const Facts& facts) {
    if (const std::optional<Roadmap>& roadmap = facts.study.reach->roadmaps.allShut) {
        const auto isReached = [&](const Pose& pose) {
            return roadmap->getsTo(pose.position + pose.up * (2 * roadmap->radius()));
        };
        if (const std::optional<EdgeSpot> spot = flattestGround(facts.level, {}, isReached)) return spot;
    }
    return flattestGround(facts.level);
}

}  // namespace

extern const Rule tintChannelRule{.id = "planet.tint-channel",
                                  .severity = Severity::Warning,
                                  .summary = "A channel of the tint is missing, or not from 0 to 1.",
                                  .remedy = "Set it.",
                                  .namesRecords = false};

void checkTintChannel(const Facts& facts, Findings& alerts) {
    const Tint& tint = facts.planet.tint;
    if (std::ranges::none_of(tint, [](const auto& channel) { return channel.has_value(); })) return;
    for (std::size_t i = 0; i < tint.size(); ++i) {
        const double nearest = std::clamp(tint[i].value_or(1), 0.0, 1.0);
        if (tint[i] == nearest) continue;
        const auto setTo = [i](double value) {
            return Fix::of<Planet>("Set it to " + decimal(value, 3),
                                   [i, value](Planet& planet) { planet.tint[i] = value; });
        };
        Alert alert{
            .message =
                tint[i] ? fmt::format("The tint's {} is {}. Make it 0 to 1.", quote(tintKeys[i]), *tint[i])
                        : fmt::format("The tint has no {}. Give it all four channels.", quote(tintKeys[i])),
            .element = tintKeys[i],
            .path = {"tint", tintKeys[i]},
            .followsFrom = {causeOfMissingKey(tintKeys[i])}};
        const bool isByte = tint[i] > 1 && tint[i] <= 255 && *tint[i] == std::round(*tint[i]);
        if (isByte) alert.fixes.push_back(setTo(rounded(*tint[i] / 255, 3)));
        if (tint[i] != 255) alert.fixes.push_back(setTo(nearest));
        alerts.push_back(std::move(alert));
    }
}

extern const Rule noShipRule{.id = "planet.no-ship",
                             .severity = Severity::Error,
                             .summary = "There is no Ship.",
                             .remedy = "Add one.",
                             .effect = Rule::Effect::HidesFaults,
                             .namesRecords = false};

void checkNoShip(const Facts& facts, Findings& alerts) {
    if (hasRole(facts.level, Role::Ship)) return;
    const Vec2 start = aboveTerrain(facts.level);
    alerts.push_back(
        {.message = "There is no Ship, so the level has no start. Add one.",
         .path = {"entities"},
         .evidence = {Mark::point(start, "a place to start")},
         .fixes = {Fix::of<Planet>("Add a ship above the terrain",
                                   [start](Planet& planet) { addOfRole(planet, Role::Ship, start); })},
         .followsFrom = {causeOfClass("Ship"), causeOfMissingKey("entities")}});
    adviseIfNoClassIs(Role::Ship, facts.planet, alerts.back());
}

extern const Rule noOrbRule{.id = "planet.no-orb",
                            .severity = Severity::Error,
                            .summary = "There is no Pedestal, so the level cannot be won.",
                            .remedy = "Add one.",
                            .effect = Rule::Effect::HidesFaults,
                            .namesRecords = false};

void checkNoOrb(const Facts& facts, Findings& alerts) {
    if (hasRole(facts.level, Role::Pedestal)) return;
    Alert alert{.message = "There is no Pedestal, so there is no orb to fetch. Add one.",
                .path = {"entities"},
                .followsFrom = {causeOfClass("Pedestal"), causeOfMissingKey("entities")}};
    if (const std::optional<EdgeSpot> spot = groundForPedestal(facts)) {
        alert.evidence = {Mark::point(facts.level.pose(*spot)->position, "flat ground")};
        alert.fixes = {Fix::of<Planet>("Add a pedestal on the flattest ground",
                                       [spot](Planet& planet) { addOfRole(planet, Role::Pedestal, *spot); })};
    }
    adviseIfNoClassIs(Role::Pedestal, facts.planet, alert);
    alerts.push_back(std::move(alert));
}

extern const Rule buriedRule{.id = "planet.buried",
                             .severity = Severity::Error,
                             .summary =
                                 "An entity is inside the terrain, or the ship does not fit at its start. "
                                 "Only a warning if the orb can still be brought out.",
                             .remedy = "Move it into the open.",
                             .effect = Rule::Effect::HidesFaults,
                             .follows = brokenOutline()};

void checkBuried(const Facts& facts, Findings& alerts) {
    for (std::size_t i = 0; i < facts.level.actors.size(); ++i) {
        facts.job.throwIfCancelled();
        if (!facts.isBuried(i)) continue;
        const Actor& actor = facts.level.actors[i];
        const Vec2 at = actor.role == Role::Ship ? actor.focus() : actor.eye();
        const Solids::Wall wall = *facts.study.terrain->nearestWall(at);
        const std::vector<std::size_t> around = facts.study.terrain->holding(at);
        const std::string name =
            quote(facts.planet.components[around.empty() ? wall.solid : around.front()].id);
        Alert alert = facts.aboutEntity(
            i, fmt::format("{} {}. Move it into the open.", around.empty() ? "touches" : "is inside", name));
        alert.evidence.push_back(
            Mark::path({at, wall.segment.nearestPoint(at)}, decimal(wall.segment.distanceTo(at))));

        alert.cause = causeOfBurial(i);
        alert.fixes = {Fix::on<Planet>(alert.record, "Move it into the open",
                                       [](Planet& planet, std::size_t i) { digOut(planet, i); })};
        alerts.push_back(std::move(alert), facts.milderIfWon());
    }
}

extern const Rule secondShipRule{.id = "planet.second-ship",
                                 .severity = Severity::Warning,
                                 .summary = "There is more than one Ship.",
                                 .remedy = "Remove the later one."};

void checkSecondShip(const Facts& facts, Findings& alerts) {
    const std::vector<std::size_t> ships = facts.level.placed(Role::Ship);
    for (std::size_t i = 1; i < ships.size(); ++i) {
        Alert alert = facts.aboutEntity(
            ships[i], "is a second ship, and only the first is checked and flown. Remove one.");
        alert.evidence.push_back(Mark::point(facts.level.ship()->focus(), "the start"));
        alert.fixes = {removingEntity(alert.record)};
        alerts.push_back(std::move(alert));
    }
}

extern const Rule sameSpotRule{.id = "planet.same-spot",
                               .severity = Severity::Warning,
                               .summary = "Two entities stand on one spot.",
                               .remedy = "Move or remove the later one."};

void checkSameSpot(const Facts& facts, Findings& alerts) {
    std::map<std::pair<double, double>, std::size_t> firstAt;
    for (std::size_t i = 0; i < facts.level.actors.size(); ++i) {
        const Actor& actor = facts.level.actors[i];
        if (!actor.pose) continue;
        const Vec2 spot = rounded(actor.pose->position, 2);
        const std::size_t first = firstAt.try_emplace({spot.x, spot.y}, i).first->second;
        const bool isTwin = facts.level.actors[first].entityClass == actor.entityClass;
        if (first == i || (isTwin && actor.role == Role::Ship)) continue;  // That is a second ship.
        Alert alert = facts.aboutEntity(i, fmt::format("stands on the same spot as {}. Move or remove one.",
                                                       facts.level.describe(first)));
        alert.fixes = {Fix::on<Planet>(alert.record, "Move it aside",
                                       [](Planet& planet, std::size_t i) { moveAside(planet, i); }),
                       removingEntity(alert.record)};
        alerts.push_back(std::move(alert));
    }
}

extern const Rule spawnExposedRule{.id = "planet.spawn-exposed",
                                   .severity = Severity::Warning,
                                   .summary = "A sentry sees the ship at its start.",
                                   .remedy = "Move the start, or shorten the sight."};

void checkSpawnExposed(const Facts& facts, Findings& alerts) {
    if (!facts.level.ship()) return;
    const Senses& senses = *facts.study.senses;
    for (std::size_t i = 0; i < senses.sentries.size(); ++i) {
        const Sentry& sentry = senses.sentries[i];
        const Notice found = senses.notice(sentry, facts.level.ship()->focus());
        if (!found.sees || &facts.level.actors[sentry.entity] == facts.level.ship()) continue;
        const double away = distance(sentry.eye, found.target);
        Alert alert = facts.aboutEntity(
            sentry.entity,
            "sees the ship at its start, and may fire before the player can move. Move one of the two.");
        alert.evidence = {Mark::outline(senses.views[i]),
                          Mark::path({sentry.eye, found.target}, decimal(away, 1))};
        alert.fixes = {{"Move the start out of sight", hideShip}};
        if (const double range = tidy(std::floor(away - *facts.level.ship()->settings.radius)); range > 0) {
            alert.fixes.push_back(Fix::on<Planet>(alert.record, "Shorten its sight to " + decimal(range),
                                                  [range](Planet& planet, std::size_t entity) {
                                                      planet.entities.edit(entity).settings.sightRange =
                                                          range;
                                                  }));
        }
        alerts.push_back(std::move(alert));
    }
}

}  // namespace slipway::planet
