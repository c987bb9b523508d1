#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/grid/naming.h"
#include "core/submarine/analysis/leaks.h"
#include "core/submarine/rules/facts.h"
#include "core/submarine/rules/fixes.h"

namespace slipway::submarine {

namespace {

/// Adds the sea's way in to an alert, and the fix that closes it.
void addLeak(const Facts& facts, const Leak& leak, Alert& alert) {
    std::vector<Vec2> way;
    for (const Tile tile : leak.wayIn) way.push_back(tile.center());
    alert.evidence.push_back(Mark::path(std::move(way), "the sea's way in"));
    for (const Tile tile : leak.plug) alert.evidence.push_back(Mark::box(TileRect::of(tile).box()));

    const Tile mouth = leak.mouth;
    const std::vector<Tile> beside =
        facts.boat.walls.within(TileRect::of(mouth).grown(LeakFinder::widestGap + 1));
    const auto distanceToGap = [&](Tile wall) { return distance(wall.center(), mouth.center()); };
    const std::string material =
        beside.empty() ? facts.boat.game->standInMaterial
                       : facts.boat.materialAt(std::ranges::min(beside, {}, distanceToGap)).name;
    alert.fixes.push_back(
        Fix::of<Submarine>("Plug it with " + countOf(leak.plug.size(), "wall tile"),
                           [plug = leak.plug, material](Submarine& boat) { boat.paint(plug, material); }));
}

void blameGap(const Facts& facts, const Leak& leak, Alert& alert) {
    alert.message += fmt::format(" The sea gets in at {}. Plug the gap.", nameOf(leak.mouth));
    addLeak(facts, leak, alert);
    alert.cause = causeOfGap(leak.mouth);
    alert.followsFrom = {alert.cause};
}

/// Null if it is in none.
const Leak* holeThatFloods(const Facts& facts, Tile tile) {
    const auto floodsIt = [&](const Leak& hole) { return std::ranges::count(hole.drained, tile) > 0; };
    const auto found = std::ranges::find_if(facts.holes(), floodsIt);
    return found == facts.holes().end() ? nullptr : &*found;
}

/// The port goes against a wall, well away from the mouth.
Fix markingAsMeant(const Leak& hole) {
    return attempt(
               "It floods on purpose",
               [drained = hole.drained, mouth = hole.mouth](Submarine& boat) {
                   const PartType* port = boat.typeWithRole(floodPortRole);
                   const Grid<int> owners = boat.itemOwners();
                   std::vector<Tile> places = drained;
                   std::erase_if(places, [&](Tile tile) {
                       return owners[tile] >= 0 || boat.walls.within(TileRect::of(tile).grown(1)).empty();
                   });
                   if (!port || places.empty()) return false;
                   const Vec2 middle = boat.boundsOf({.tiles = drained}).box().center();
                   const auto costOf = [&](Tile tile) {
                       return distance(tile.center(), middle) - distance(tile.center(), mouth.center()) / 10;
                   };
                   boat.items.append({port->name, std::ranges::min(places, {}, costOf)});
                   return true;
               },
               "There is no free place for a flood port")
        .choice();
}

}  // namespace

extern const Rule holeRule{.id = "submarine.hole",
                           .severity = Severity::Warning,
                           .summary = "The sea fills a space that a few wall tiles would make a room.",
                           .remedy = "Plug it, or mark it with a flood port.",
                           .namesRecords = false};

void checkHole(const Facts& facts, Findings& alerts) {
    for (const Leak& hole : facts.holes()) {
        const Tile mouth = hole.mouth;
        Alert alert{
            .message = fmt::format(
                "The hull has a hole at {}, which floods {}. Plug it, or mark the space with a flood port.",
                nameOf(mouth), countOf(hole.drained.size(), "tile")),
            .element = elementAt(mouth),
            .path = {"rows", static_cast<std::size_t>(mouth.y)},
            .evidence = {Mark::box(TileRect::of(mouth).box()),
                         Mark::box(facts.boat.boundsOf({.tiles = hole.drained}).box())},
            .cause = causeOfGap(mouth)};
        addLeak(facts, hole, alert);

        alert.fixes.push_back(markingAsMeant(hole));
        alerts.push_back(std::move(alert));
    }
}

extern const Rule noDryRoomRule{.id = "submarine.no-dry-room",
                                .severity = Severity::Error,
                                .summary = "The walls enclose no room.",
                                .remedy = "Plug the gap, where there is one."};

void checkNoDryRoom(const Facts& facts, Findings& alerts) {
    if (!facts.hull.rooms().empty()) return;
    Alert alert = facts.aboutBoat("No room is dry.", {"rows"});
    if (!facts.holes().empty()) {
        alert.evidence.clear();
        blameGap(facts, facts.holes().front(), alert);
    } else if (const auto leak = LeakFinder(facts.hull, facts.job).anyLeak()) {
        alert.evidence.clear();
        blameGap(facts, withLikeliestPlug(*leak, facts.boat), alert);
    } else {
        alert.message += " Draw walls all the way around one.";
    }
    alerts.push_back(std::move(alert));
}

extern const Rule leakRule{.id = "submarine.leak",
                           .severity = Severity::Error,
                           .summary = "A part that must stay dry stands in the sea.",
                           .remedy = "Plug it, or move the part."};

void checkLeak(const Facts& facts, Findings& alerts) {
    std::vector<std::size_t> soaked;
    for (std::size_t part = facts.boat.items.size(); part-- > 0;) {
        if (facts.misplacementOfPart(part) == Misplacement::InSea) soaked.push_back(part);
    }
    if (soaked.empty()) return;

    const LeakFinder finder(facts.hull, facts.job);
    while (!soaked.empty()) {
        const std::size_t part = soaked.back();
        soaked.pop_back();
        Alert alert = facts.parts.about(part, "stands in the sea.");
        const Tile corner = facts.boat.items[part].corner;
        std::optional<Leak> leak = finder.leakTo(corner);
        if (leak) leak = withLikeliestPlug(std::move(*leak), facts.boat);
        if (leak) {
            // One alert serves all the parts behind one gap.
            const std::set<Tile> drained(leak->drained.begin(), leak->drained.end());
            const std::size_t others = std::erase_if(
                soaked, [&](std::size_t other) { return drained.contains(facts.boat.items[other].corner); });
            if (others > 0)
                alert = facts.parts.about(
                    part, fmt::format("and {} stand in the sea.", countOf(others, "other dry part")));
            blameGap(facts, *leak, alert);
        } else {
            alert.message += " Move it into a dry room, or build one around it.";
        }
        if (const Leak* hole = holeThatFloods(facts, corner))
            alert.followsFrom.push_back(causeOfGap(hole->mouth));
        alert.fixes.push_back(movingToFreePlace(alert.record));
        alerts.push_back(std::move(alert));
    }
}

}  // namespace slipway::submarine
