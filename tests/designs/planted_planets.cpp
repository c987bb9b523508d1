#include <fmt/format.h>

#include "core/grid/grid.h"
#include "core/planet/analysis/study.h"
#include "core/planet/edit/arranging.h"
#include "core/planet/edit/outlines.h"
#include "core/planet/edit/placing.h"
#include "core/planet/flight/flight.h"
#include "tests/designs/planted.h"

namespace slipway::test {

namespace {

namespace world = planet;

/// These say that the file is malformed. Slipway's own flight puts up with that, and a game need not.
const std::vector<std::string_view> malformed{"planet.clockwise", "planet.self-intersection",
                                              "planet.degenerate"};

void starve(world::Planet& design, const world::Level& level, Dice& dice) {
    world::Settings& ship = design.entities.edit(level.shipEntity()).settings;
    switch (dice.below(5)) {
        case 0: ship.fuel = dice.between(0, 40); break;
        case 1: ship.thrust = dice.between(1, 12) / 2.0; break;
        case 2: ship.radius = dice.between(2, 20) / 10.0; break;
        case 3: design.bounds.bottom = level.bounds.min.y + dice.between(-5, 15); break;
        default: design.gravity.y *= dice.between(1, 3); break;
    }
}

/// A slab across the ship's way, as rock or as a door.
void seal(world::Planet& design, Dice& dice) {
    const world::PlanetStudy study = world::PlanetStudy(design).withReach();
    if (!study.reach->route) return;
    const std::vector<Vec2>& way = study.reach->route->points;
    const Vec2 at = rounded(way[dice.below(way.size())], 0) + Vec2{dice.between(-4, 4) / 2.0, 0};
    const Vec2 half =
        dice.below(2) == 0 ? Vec2{1.0 * dice.between(2, 6), 0.5} : Vec2{0.5, 1.0 * dice.between(2, 6)};
    const std::size_t slab =
        world::addComponent(design, cornersOf({at - half, at + half}), "slab", world::Corners::Own);
    if (dice.below(3) == 0) world::makeDoor(design, slab);
}

void damagePlanet(Document& document, Harm harm, Dice& dice) {
    auto& design = dynamic_cast<world::Planet&>(document);
    const world::Level level(design);
    if (!level.ship() || design.vertices.empty()) return;
    const std::size_t entity = dice.below(design.entities.size());
    const std::size_t vertex = dice.below(design.vertices.size());
    const std::size_t component = dice.below(design.components.size());
    const Vec2 aside = Vec2{1.0 * dice.between(-6, 6), 1.0 * dice.between(-6, 6)} / 2;
    const std::size_t where = dice.below(3);
    const world::Selection selection = where == 0            ? world::Selection{.entities = {entity}}
                                       : where == 1          ? world::Selection{.vertices = {vertex}}
                                       : harm == Harm::Erase ? world::Selection{.vertices = {vertex}}
                                                             : world::Selection{.components = {component}};
    switch (harm) {
        case Harm::Erase: world::erase(design, selection); break;
        case Harm::Move: world::nudge(design, selection, aside); break;
        case Harm::Flip:
            if (std::optional<world::Door>& door = design.components.edit(component).door) {
                door->open = door->open * (dice.between(-2, 1) / 2.0);
            } else if (where == 0) {
                world::reverse(design, {component});
            } else {
                const Vec2 at = level.actors[entity].focus();
                world::placeEntity(design, entity, world::tidy({2 * level.bounds.center().x - at.x, at.y}));
            }
            break;
        case Harm::Double: {
            world::Entity copy = design.entities[entity];
            copy.id.clear();
            design.entities.append(copy);
            if (where == 0) world::nudge(design, {.entities = {design.entities.size() - 1}}, aside);
            break;
        }
        case Harm::Seal: seal(design, dice); break;
        case Harm::Starve: starve(design, level, dice); break;
    }
}

bool replayWins(const world::PlanetStudy& study) {
    const std::optional<world::Replay> replay = world::sampleReplay(study.level->planet.title());
    try {
        return world::Flight(study.level, replay.value()).last().outcome == world::Outcome::Escaped;
    } catch (const CannotTry&) {
        return false;
    }
}

/// A flood on a grid, which shares nothing with the roadmap. It is lenient: doors are gone, and the ship is
/// smaller by what the grid can miss. So what it cannot do, no flight can.
bool isWalledIn(const world::Level& level) {
    const double step = *level.ship()->settings.radius;
    const auto rock = world::terrainOf(level, [](std::size_t) { return world::DoorState::Gone; });
    const std::optional<Wrap> wrap = level.wrap();
    const Vec2 copies{wrap ? wrap->width : 0, 0};
    const Box area = Box{level.extent().min - copies, level.extent().max + copies}.grown(4 * step);
    const Tile last = Tile::under(area.size() / step);
    Grid<char> isSeen({last.x + 1, last.y + 1});
    const auto placeOf = [&](Tile tile) { return area.min + tile.center() * step; };
    const std::vector<std::size_t> pedestals = level.placed(world::Role::Pedestal);

    bool getsOut = false;
    bool getsOrb = false;
    flood(isSeen.size(), Tile::under((level.ship()->focus() - area.min) / step), [&](Tile tile, Tile from) {
        const Vec2 at = placeOf(tile);
        if (isSeen[tile] != 0 || rock->firstTouched({placeOf(from), at}, step / 4)) return false;
        getsOut = getsOut || at.y > level.bounds.max.y;
        for (const std::size_t pedestal : pedestals) {
            const Vec2 orb = level.actors[pedestal].focus();
            getsOrb = getsOrb || distance(at, wrap ? wrap->nearestImage(orb, at) : orb) <=
                                     *level.ship()->settings.reach + step;
        }
        isSeen[tile] = 1;
        return !getsOut || !getsOrb;
    });
    return !getsOut || !getsOrb;
}

std::vector<std::string> planetDisagreements(const Document& /*sample*/, const Report& report,
                                             std::vector<std::string>& seen) {
    const auto& study = dynamic_cast<const world::PlanetStudy&>(*report.study);
    std::vector<std::string> found;
    if (replayWins(study)) {
        seen.emplace_back(raisesAny(report, malformed) ? "the replay wins on a malformed outline"
                                                       : "the replay wins");
        for (const Alert& alert : *report.alerts) {
            if (alert.isError() && std::ranges::count(malformed, alert.rule) == 0)
                found.push_back(fmt::format("The replay wins, but: {}", alert.message));
        }
    } else if (!study.level->ship() || isWalledIn(*study.level)) {
        seen.emplace_back("no flight can win");
        if (countAlerts(*report.alerts, Severity::Error) == 0)
            found.emplace_back("No flight can win, and it has no error.");
    }
    return found;
}

}  // namespace

Planting planetPlanting() {
    return {damagePlanet, planetDisagreements};
}

}  // namespace slipway::test
