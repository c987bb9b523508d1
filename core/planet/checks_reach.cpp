#include <fmt/format.h>

#include "core/base/text.h"
#include "core/geometry/clipping.h"
#include "core/planet/carving.h"
#include "core/planet/checks.h"
#include "core/planet/placing.h"
#include "core/planet/terrain.h"

namespace slipway::planet {
namespace {

/// In radii of the ship: half the width of a passage that a fix cuts.
constexpr double passageRadius = 1.5;

/// On the ground near a door, where the ship gets without opening any.
Place placeBefore(const Level& level, std::size_t door) {
    const Box& bounds = level.outlines[door].bounds;
    const std::shared_ptr<const Solids> terrain = terrainOf(level);
    if (!level.ship() || bounds.isEmpty() || isTooIntricate(*terrain)) return aboveTerrain(level);
    const Settings& ship = level.ship()->settings;
    const Roadmap roadmap(terrain, level.extent(), *ship.radius, level.ship()->focus());
    const Vec2 near = roadmap.nearestReached(bounds.center());
    const auto ground =
        level.nearestSpot(near, limits::magnitude, [&](EdgeRef edge) { return level.isGround(edge); });
    if (!ground) return near;
    const EdgeSpot seat{ground->edge, fractionAt(*level.segment(ground->edge), near, 0.05)};
    const Vec2 eye = Actor{.point = PointRef(), .pose = level.pose(seat)}.eye();
    return fits(*terrain, eye, 0.1) && roadmap.reaches(eye, *ship.reach) ? Place(seat) : Place(near);
}

Fix addSwitch(std::size_t door) {
    return Fix::of<Planet>("Add a switch before the door", [door](Planet& planet) {
        linkDoor(planet, door, addEntity(planet, "Switch", placeBefore(Level(planet), door)));
    });
}

void blameDoor(const Facts& facts, std::size_t door, Alert& alert) {
    const Component& component = facts.planet.components[door];
    const std::optional<std::size_t> opener = facts.level.findSwitch(component.door->switchId);
    alert.evidence.push_back(Mark::outline(facts.level.outlines[door].corners, "stays shut"));
    if (!opener || !facts.level.actors[*opener].pose) {
        alert.message +=
            fmt::format("the door {} is in the way, and has no switch. Give it one.", quote(component.id));
        alert.fixes.push_back(addSwitch(door));
        return;
    }
    alert.message +=
        fmt::format("the door {} is in the way, and its switch cannot be reached first. Move the switch.",
                    quote(component.id));
    alert.evidence.push_back(Mark::point(facts.level.actors[*opener].eye(), "its switch"));
    alert.fixes.push_back(
        Fix::of<Planet>("Move the switch before the door", [door, entity = *opener](Planet& planet) {
            placeEntity(planet, entity, placeBefore(Level(planet), door));
        }));
}

Fix cutPassage(std::string title, const Level& level, const Route& attempt) {
    const double radius = passageRadius * *level.ship()->settings.radius;
    return Fix::of<Planet>(std::move(title),
                           [squeezes = attempt.squeezes, radius, wrap = level.wrap()](Planet& planet) {
                               for (const std::vector<Vec2>& squeeze : squeezes) {
                                   Polygon passage = thickened(simplified(squeeze, radius / 10), radius);
                                   for (Vec2& corner : passage)
                                       corner = rounded(corner, radius > 0.5 ? 2 : coordinateDecimals);
                                   if (!wrap) {
                                       cut(planet, passage);
                                       continue;
                                   }
                                   const Vec2 home = wrap->inside(squeeze.front()) - squeeze.front();
                                   for (const double image : {-1, 0, 1})
                                       cut(planet, moved(passage, home + Vec2{image * wrap->width, 0}));
                               }
                           });
}

void blameGap(const Facts& facts, const Route& attempt, Alert& alert) {
    const Segment& gap = *attempt.narrowestGap;
    const double needed = 2 * *facts.level.ship()->settings.radius;
    alert.message += fmt::format("the widest way there has a gap of {}, and the ship needs {}. Widen it.",
                                 decimal(gap.length(), 3), decimal(needed, 3));
    alert.evidence.push_back(Mark::path(
        {gap.from, gap.to}, fmt::format("gap {}, needs {}", decimal(gap.length(), 3), decimal(needed, 3))));

    // A door that opens too little is not rock that a cut could take away.
    for (std::size_t i = 0; i < facts.level.outlines.size(); ++i) {
        if (!facts.study.reach->opens[i]) continue;
        const Vec2 open = facts.planet.components[i].door->open;
        const Solids door({moved(facts.level.outlines[i].corners, open)}, facts.level.wrap());
        if (std::min(door.clearance(gap.from), door.clearance(gap.to)) > needed / 1000) continue;
        const Vec2 wider = tidy(open + normalized(open) * (passageRadius * needed));
        alert.fixes.push_back(
            Fix::of<Planet>(fmt::format("Open {} further", quote(facts.planet.components[i].id)),
                            [i, wider](Planet& planet) { planet.components.edit(i).door->open = wider; }));
        break;
    }
    alert.fixes.push_back(cutPassage("Widen the gap", facts.level, attempt));
}

Alert explain(const Facts& facts, const Blockage& blockage) {
    Alert alert = facts.aboutEntity(blockage.entity, "");
    alert.message = fmt::format("The ship cannot reach {}{}: ", blockage.isOrb ? "the orb of " : "",
                                facts.level.describe(blockage.entity));
    const Route& attempt = blockage.attempt;
    alert.evidence.push_back(Mark::path(attempt.points, blockage.isSealed ? "walled in" : ""));
    if (blockage.door) {
        blameDoor(facts, *blockage.door, alert);
    } else if (attempt.narrowestGap &&
               attempt.narrowestGap->length() < 2 * *facts.level.ship()->settings.radius) {
        blameGap(facts, attempt, alert);
    } else {
        alert.message += blockage.isSealed ? "it is walled in. Cut a way to it."
                                           : "there is no room beside it. Make some.";
        alert.fixes.push_back(cutPassage(blockage.isSealed ? "Cut a tunnel to it" : "Cut room for the ship",
                                         facts.level, attempt));
    }
    return alert;
}

void explainAll(const Facts& facts, bool ofOrbs, Findings& alerts) {
    for (const Blockage& blockage : facts.study.reach->blockages) {
        if (blockage.isOrb == ofOrbs && !facts.isBuried(blockage.entity))
            alerts.push_back(explain(facts, blockage));
    }
}

}  // namespace

void checkUnknownSwitch(const Facts& facts, Findings& alerts) {
    std::vector<std::string> ids;
    for (const std::size_t entity : facts.level.placed(Role::Switch)) {
        if (!facts.planet.entities[entity].id.empty()) ids.push_back(facts.planet.entities[entity].id);
    }
    for (std::size_t i = 0; i < facts.planet.components.size(); ++i) {
        const std::optional<Door>& door = facts.planet.components[i].door;
        if (!door || facts.level.findSwitch(door->switchId)) continue;
        Alert alert = facts.aboutComponent(
            i, door->switchId.empty()
                   ? "has no switch, so it never opens. Link it to one."
                   : fmt::format("is opened by {}, but no Switch has that id.", quote(door->switchId)));
        alert.path = {"components", i, "slipway", "door", "switch"};
        alert.fixes = {addSwitch(i), Fix::of<Planet>("Make it plain terrain", [i](Planet& planet) {
                           planet.components.edit(i).door.reset();
                       })};
        offerName(
            door->switchId.empty() ? std::nullopt : facts.suggest(door->switchId, ids), alert,
            [i](Planet& planet, const std::string& id) { planet.components.edit(i).door->switchId = id; });
        alerts.push_back(std::move(alert));
    }
}

void checkUnreachable(const Facts& facts, Findings& alerts) {
    explainAll(facts, true, alerts);
}

void checkOutOfReach(const Facts& facts, Findings& alerts) {
    explainAll(facts, false, alerts);
}

}  // namespace slipway::planet
