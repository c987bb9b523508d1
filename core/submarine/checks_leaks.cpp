#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/grid/naming.h"
#include "core/submarine/checks.h"
#include "core/submarine/leaks.h"
#include "core/submarine/remedies.h"

namespace slipway::submarine {

namespace {

/// Adds the sea's way in to an alert, and the fix that closes it.
void addLeak(const Facts& facts, const Leak& leak, Alert& alert) {
    std::vector<Vec2> way;
    for (const Tile tile : leak.wayIn) way.push_back(tile.center());
    alert.evidence.push_back(Mark::path(std::move(way), "the sea's way in"));
    for (const Tile tile : leak.plug) alert.evidence.push_back(Mark::box(TileRect::of(tile).box()));

    const Tile mouth = leak.wayIn[1];
    const std::vector<Tile> beside =
        facts.boat.walls.within(TileRect::of(mouth).grown(LeakFinder::widestGap + 1));
    const auto distanceToGap = [&](Tile wall) { return distance(wall.center(), mouth.center()); };
    const std::string material =
        beside.empty() ? std::string(plainSteel)
                       : facts.boat.materialAt(std::ranges::min(beside, {}, distanceToGap)).name;
    alert.fixes.push_back(
        Fix::of<Submarine>("Plug it with " + countOf(leak.plug.size(), "wall tile"),
                           [plug = leak.plug, material](Submarine& boat) { boat.paint(plug, material); }));
}

void blameGap(const Facts& facts, const Leak& leak, Alert& alert) {
    alert.message += fmt::format(" The sea gets in at {}. Plug the gap.", nameOf(leak.wayIn[1]));
    addLeak(facts, leak, alert);
    for (const Tile tile : leak.plug) alert.followsFrom.push_back(causeOfGap(tile));
    alert.cause = causeOfGap(leak.wayIn[1]);
}

std::vector<Tile> floodPortsOf(const Submarine& boat) {
    std::vector<Tile> ports;
    for (const Part& part : boat.parts) {
        const PartType* type = boat.types.find(part.type);
        if (type && type->job() == floodPortRole) ports.push_back(part.corner);
    }
    return ports;
}

/// The port goes against a wall, well away from the mouth.
Fix markingAsMeant(const Leak& hole) {
    return attempt(
               "It floods on purpose",
               [drained = hole.drained, mouth = hole.wayIn[1]](Submarine& boat) {
                   const std::vector<const PartType*> types = boat.types.all();
                   const auto port = std::ranges::find(types, floodPortRole, &PartType::job);
                   const Grid<int> owners = partOwners(boat);
                   std::vector<Tile> places = drained;
                   std::erase_if(places, [&](Tile tile) {
                       return owners[tile] >= 0 || boat.walls.within(TileRect::of(tile).grown(1)).empty();
                   });
                   if (port == types.end() || places.empty()) return false;
                   const Vec2 middle = boat.boundsOf({.tiles = drained}).box().center();
                   const auto costOf = [&](Tile tile) {
                       return distance(tile.center(), middle) - distance(tile.center(), mouth.center()) / 10;
                   };
                   boat.parts.append({(*port)->name, std::ranges::min(places, {}, costOf)});
                   return true;
               },
               "There is no free place for a flood port")
        .choice();
}

}  // namespace

void checkHole(const Facts& facts, Findings& alerts) {
    const auto widest = static_cast<int>(holeTilesLimit.in(facts.boat.ruleLimits));
    for (const Leak& hole : LeakFinder(facts.hull, facts.job, widest, floodPortsOf(facts.boat)).holes()) {
        const Tile mouth = hole.wayIn[1];
        Alert alert{.message = fmt::format(
                        "The hull has a hole at {}, which floods {}. Plug it, or mark the space as meant.",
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

void checkNoDryRoom(const Facts& facts, Findings& alerts) {
    if (!facts.hull.rooms().empty()) return;
    Alert alert = facts.aboutBoat("No room is dry.", {"rows"});
    if (const auto leak = LeakFinder(facts.hull, facts.job).anyLeak()) {
        alert.evidence.clear();
        blameGap(facts, *leak, alert);
    } else {
        alert.message += " Draw walls all the way round one.";
    }
    alerts.push_back(std::move(alert));
}

void checkLeak(const Facts& facts, Findings& alerts) {
    std::vector<std::size_t> soaked;
    for (std::size_t part = facts.boat.parts.size(); part-- > 0;) {
        if (facts.misplacementOfPart(part) == Misplacement::InSea) soaked.push_back(part);
    }
    if (soaked.empty()) return;

    const LeakFinder finder(facts.hull, facts.job);
    while (!soaked.empty()) {
        const std::size_t part = soaked.back();
        soaked.pop_back();
        Alert alert = facts.aboutPart(part, "stands in the sea.");
        if (const auto leak = finder.leakTo(facts.boat.parts[part].corner)) {
            // One alert serves all the parts behind one gap.
            const std::set<Tile> drained(leak->drained.begin(), leak->drained.end());
            const std::size_t others = std::erase_if(
                soaked, [&](std::size_t other) { return drained.contains(facts.boat.parts[other].corner); });
            if (others > 0)
                alert = facts.aboutPart(
                    part, fmt::format("and {} stand in the sea.", countOf(others, "other dry part")));
            blameGap(facts, *leak, alert);
        } else {
            alert.message += " Move it into a dry room, or build one round it.";
        }
        alert.fixes.push_back(restowing(part));
        alerts.push_back(std::move(alert));
    }
}

}  // namespace slipway::submarine
