#include <algorithm>

#include <fmt/format.h>

#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/planet/analysis/world.h"
#include "core/planet/edit/placing.h"
#include "core/planet/rules/facts.h"

namespace slipway::planet {

namespace {

/// On the ground near a door, where the ship gets without opening any.
Location placeBefore(const Level& level, std::size_t door) {
    const Box& bounds = level.outlines[door].bounds;
    const std::shared_ptr<const Solids> terrain = terrainOf(level);
    if (!level.ship() || bounds.isEmpty() || isTooIntricate(*terrain)) return aboveTerrain(level);
    const Settings& ship = level.ship()->settings;
    const Roadmap roadmap(terrain, level.extent(), *ship.radius, level.ship()->focus(),
                          worldOf(level).include(level.ship()->focus()));
    const Vec2 near = roadmap.nearestReached(bounds.center(), roadmap.freeSpace());
    const auto ground =
        level.nearestSpot(near, limits::magnitude, [&](EdgeRef edge) { return level.isGround(edge); });
    if (!ground) return near;
    const EdgeSpot seat{ground->edge, fractionAt(*level.segment(ground->edge), near, 0.05)};
    const Vec2 eye = Actor{.point = PointRef(), .pose = level.pose(seat)}.eye();
    return fits(*terrain, eye, 0.1) && roadmap.reaches(eye, *ship.reach) ? Location(seat) : Location(near);
}

/// In place of the one that the door calls `unknown`, or else of its first.
Fix addSwitch(RecordRef record, const std::string& unknown = {}) {
    return Fix::on<Planet>(
        record, "Add a switch before the door", [unknown](Planet& planet, std::size_t door) {
            const std::vector<std::string> more =
                planet.components[door].door.value_or(Door()).mechanism.moreSwitches;
            const auto later = std::ranges::find(more, unknown);
            const auto place = static_cast<std::size_t>(later == more.end() ? 0 : later - more.begin() + 1);
            if (const auto name = planet.classWithRole(Role::Switch))
                linkDoor(planet, door, addEntity(planet, *name, placeBefore(Level(planet), door)), place);
        });
}

Fix movingBefore(const Facts& facts, std::string title, std::size_t entity, std::size_t door) {
    return Fix::on<Planet>(facts.planet.entities.refAt(entity), std::move(title),
                           [record = facts.planet.components.refAt(door)](Planet& planet, std::size_t moved) {
                               if (const auto index = planet.find(record))
                                   placeEntity(planet, moved, placeBefore(Level(planet), *index));
                           });
}

/// Has the door slide out of the way of a path: further in its own direction if that does it, and else along
/// its length or across it, into rock for choice. None if no such slide does.
std::optional<Fix> slidingClear(const Facts& facts, std::size_t door, const std::vector<Vec2>& path) {
    const Outline& outline = facts.level.outlines[door];
    const Vec2 size = outline.bounds.size();
    const Vec2 open = facts.planet.components[door].door->open;
    std::vector<Vec2> slides{{size.x, 0}, {-size.x, 0}, {0, -size.y}, {0, size.y}};
    std::ranges::stable_sort(slides, {}, [&](Vec2 slide) {
        return !facts.study.terrain->isSolid(outline.bounds.center() + slide);
    });
    const double ownLength =
        std::abs(dot(normalized(open), {size.x, 0})) + std::abs(dot(normalized(open), {0, size.y}));
    if (open != Vec2())
        slides.insert(slides.begin(), {normalized(open) * std::max(ownLength, length(open)),
                                       open + normalized(open) * ownLength});

    for (const Vec2 slide : slides) {
        const Solids slid({moved(outline.corners, slide)}, facts.level.wrap());
        bool isClear = tidy(slide) != open;
        for (std::size_t i = 1; isClear && i < path.size(); ++i)
            isClear = !slid.firstTouched({path[i - 1], path[i]}, *facts.level.shipSettings().radius) &&
                      !slid.isSolid(path[i]);
        if (!isClear) continue;
        const std::string name = quote(facts.planet.components[door].id);
        return Fix::on<Planet>(facts.planet.components.refAt(door),
                               dot(slide, open) > 0 ? fmt::format("Open {} further", name)
                                                    : fmt::format("Have {} slide clear", name),
                               [slide](Planet& planet, std::size_t door) {
                                   planet.components.edit(door).door->open = tidy(slide);
                               });
    }
    return std::nullopt;
}

void planSlide(const Facts& facts, std::size_t door, std::vector<Vec2> path, Alert& alert) {
    alert.plan = [&facts, door, path = std::move(path)](Alert& planned) {
        if (std::optional<Fix> fix = slidingClear(facts, door, path))
            planned.fixes.push_back(std::move(*fix));
    };
}

}  // namespace

void blameDoor(const Facts& facts, std::size_t door, bool hasSlid, const Route& attempt, Alert& alert) {
    const Component& component = facts.planet.components[door];
    const Polygon& corners = facts.level.outlines[door].corners;
    alert.message += fmt::format("the door {} is in the way", quote(component.id));
    alert.cause = causeOfDoor(door);
    if (hasSlid) {
        alert.message += " once its switch is shot. Change where it slides to.";
        alert.evidence.push_back(Mark::outline(moved(corners, component.door->open), "ends up here"));
        planSlide(facts, door, attempt.points, alert);
        return;
    }

    alert.evidence.push_back(Mark::outline(corners, "stays shut"));
    if (const Drive& drive = facts.level.drives[door]; !drive.isJudged) {
        alert.message += ", and the ship cannot first throw the switches that it needs. Move them.";
        for (const std::size_t entity : drive.switches) {
            alert.evidence.push_back(Mark::point(facts.level.actors[entity].eye(), "its switch"));
            alert.fixes.push_back(movingBefore(
                facts, fmt::format("Move {} before the door", quote(facts.planet.entities[entity].id)),
                entity, door));
        }
        if (drive.switches.size() > 1 && component.door->mechanism.needs == Needs::All) {
            alert.fixes.push_back(
                Fix::on<Planet>(facts.planet.components.refAt(door), "Let any of them open it",
                                [](Planet& planet, std::size_t i) {
                                    planet.components.edit(i).door->mechanism.needs = Needs::Any;
                                })
                    .choice());
        }
        return;
    }
    const std::optional<std::size_t> opener = facts.level.openerOf(door);
    if (!opener) {
        alert.message += ", and has no switch. Give it one.";
        alert.fixes.push_back(addSwitch(facts.planet.components.refAt(door)));
        adviseIfNoClassIs(Role::Switch, facts.planet, alert);
        return;
    }
    alert.message +=
        fmt::format(", and its switch cannot be hit first, by a shot that flies {} u. Move the switch.",
                    decimal(facts.planet.game->shotRange()));
    alert.evidence.push_back(Mark::point(facts.level.actors[*opener].eye(), "its switch"));
    alert.fixes.push_back(movingBefore(facts, "Move the switch before the door", *opener, door));
}

void blameRide(const Facts& facts, std::size_t entity, Alert& alert) {
    const Actor& actor = facts.level.actors[entity];
    const Component& door = facts.planet.components[*actor.door];
    alert.message += fmt::format("the door {} carries it off. Move it, or change where the door slides to.",
                                 quote(door.id));
    alert.evidence.back() = Mark::path({actor.focus(), actor.focus() + door.door->open}, "carried off");
    alert.fixes.push_back(movingBefore(facts, "Move it off the door", entity, *actor.door));
}

extern const Rule unknownSwitchRule{.id = "planet.unknown-switch",
                                    .severity = Severity::Error,
                                    .summary =
                                        "A door has no switch, or names one that does not exist. Only a "
                                        "warning if the orb can still be brought out.",
                                    .remedy = "Add one, or make it plain terrain.",
                                    .effect = Rule::Effect::HidesFaults,
                                    .namesRecords = false};

void checkUnknownSwitch(const Facts& facts, Findings& alerts) {
    std::vector<std::string> ids;
    for (const std::size_t entity : facts.level.placed(Role::Switch)) {
        if (!facts.planet.entities[entity].id.empty()) ids.push_back(facts.planet.entities[entity].id);
    }
    NameIndex known(std::move(ids));
    for (std::size_t i = 0; i < facts.planet.components.size(); ++i) {
        const std::optional<Door>& door = facts.planet.components[i].door;
        if (!door) continue;
        const std::vector<std::string> named = door->switchIds();
        const auto unknown =
            std::ranges::find_if(named, [&](const std::string& id) { return !facts.level.findSwitch(id); });
        if (named.empty() ? !facts.level.drives[i].isJudged : unknown == named.end()) continue;
        const std::string typed = named.empty() ? "" : *unknown;
        Alert alert = facts.aboutComponent(
            i, typed.empty() ? "has no switch, so it never opens. Link it to one."
                             : fmt::format("is opened by {}, but no Switch has that id.", quote(typed)));
        alert.path = {"components", i, "slipway", "door", typed == door->switchId ? "switch" : "mechanism"};
        alert.cause = causeOfDoor(i);
        alert.followsFrom = {causeOfClass("Switch")};
        alert.fixes = {
            addSwitch(alert.record, typed),
            Fix::on<Planet>(alert.record, "Make it plain terrain",
                            [](Planet& planet, std::size_t i) { planet.components.edit(i).door.reset(); })};
        adviseIfNoClassIs(Role::Switch, facts.planet, alert);
        offerName(typed.empty() ? std::nullopt : known.nearestTo(typed), alert,
                  [typed](Planet& planet, std::size_t i, const std::string& id) {
                      planet.components.edit(i).door->renameSwitch(typed, id);
                  });
        alerts.push_back(std::move(alert), facts.milderIfWon());
    }
}

extern const Rule idleTriggerRule{.id = "planet.idle-trigger",
                                  .severity = Severity::Warning,
                                  .summary = "No door names a trigger area.",
                                  .remedy = "Choose it as a door's switch, or remove it."};

void checkIdleTrigger(const Facts& facts, Findings& alerts) {
    std::set<std::string> named;
    for (const Component& component : facts.planet.components) {
        for (std::string& id : component.door.value_or(Door()).switchIds()) named.insert(std::move(id));
    }
    for (const std::size_t entity : facts.level.placed(Role::Switch)) {
        if (!facts.level.actors[entity].triggerArea || named.contains(facts.planet.entities[entity].id))
            continue;
        Alert alert = facts.aboutEntity(
            entity, "is a trigger area that works no door. Select a door, and choose it as a switch.");
        alert.fixes = {removingEntity(alert.record)};
        alerts.push_back(std::move(alert));
    }
}

extern const Rule doorStuckRule{.id = "planet.door-stuck",
                                .severity = Severity::Warning,
                                .summary = "A door does not move, or leaves no way through when it has.",
                                .remedy = "Have it slide clear.",
                                .namesRecords = false};

void checkDoorStuck(const Facts& facts, Findings& alerts) {
    for (const DoorUse& use : facts.doorUses()) {
        const Vec2 open = facts.planet.components[use.door].door->open;
        if (!use.stillBarred && open != Vec2()) continue;
        Alert alert = facts.aboutComponent(
            use.door, open == Vec2()
                          ? "does not move when it opens. Drag its handle to where it should slide."
                          : fmt::format("slides by {} u, which leaves no way through. Have it slide further.",
                                        decimal(length(open))));
        alert.path = {"components", use.door, "slipway", "door", "open"};
        alert.followsFrom = {causeOfDoor(use.door)};
        std::vector<Vec2> way;
        if (use.stillBarred) way = {use.stillBarred->from, use.stillBarred->to};
        if (use.stillBarred) alert.evidence.push_back(Mark::path(way, "still barred"));
        planSlide(facts, use.door, way, alert);
        alerts.push_back(std::move(alert));
    }
}

extern const Rule doorBypassedRule{.id = "planet.door-bypassed",
                                   .severity = Severity::Warning,
                                   .summary = "A door can be flown around.",
                                   .remedy = "Lengthen it, or close the other way.",
                                   .namesRecords = false};

void checkDoorBypassed(const Facts& facts, Findings& alerts) {
    for (const DoorUse& use : facts.doorUses()) {
        if (use.wayRound.empty()) continue;
        Alert alert = facts.aboutComponent(
            use.door,
            "can be flown around, so its switch is never needed. Lengthen it, or close the other way.");
        alert.evidence.push_back(Mark::path(use.wayRound, "the way around"));
        alerts.push_back(std::move(alert));
    }
}

}  // namespace slipway::planet
