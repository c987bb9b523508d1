#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/document/unknown_name.h"
#include "core/submarine/checks.h"
#include "core/submarine/leaks.h"
#include "core/submarine/placement.h"
#include "core/submarine/stowage.h"

namespace slipway::submarine {
namespace {

const std::string noPlace = "There is no free place for it";

Fix removal(std::size_t part) {
    return Fix::of<Submarine>("Remove it", [part](Submarine& boat) { boat.parts.erase(part); });
}

Fix relocation(std::size_t part) {
    return attempt(
        "Move it to the nearest place that suits it", [part](Submarine& boat) { return restow(boat, part); },
        noPlace);
}

Misplacement faultOf(const Facts& facts, std::size_t part) {
    const PartType* type = facts.boat.types.find(facts.boat.parts[part].type);
    return type ? misplacementOf(type->place, facts.boat.itemRect(part), facts.hull.map) : Misplacement::None;
}

/// Adds the sea's way in to an alert, and the fix that closes it.
void addLeak(const Facts& facts, const Leak& leak, Alert& alert) {
    alert.message += fmt::format(" The sea gets in at {}. Plug the gap.", nameOf(leak.wayIn[1]));
    std::vector<Vec2> way;
    for (const Tile tile : leak.wayIn) way.push_back(tile.center());
    alert.evidence.push_back(Mark::path(std::move(way), "the sea's way in"));
    for (const Tile tile : leak.plug) alert.evidence.push_back(Mark::box(TileRect::of(tile).box()));

    const auto distanceToGap = [&](const Node& node) {
        return distance(node.tile.center(), leak.wayIn[1].center());
    };
    const std::string material = std::ranges::min(facts.hull.nodes, {}, distanceToGap).material->name;
    alert.fixes.push_back(
        Fix::of<Submarine>("Plug it with " + countOf(leak.plug.size(), "wall tile"),
                           [plug = leak.plug, material](Submarine& boat) { boat.paint(plug, material); }));
}

}  // namespace

void checkUnknownType(const Facts& facts, Findings& alerts) {
    for (std::size_t part = 0; part < facts.boat.parts.size(); ++part) {
        const std::string& name = facts.boat.parts[part].type;
        if (facts.boat.types.find(name)) continue;
        Alert alert =
            facts.aboutPart(part, fmt::format("is of the type {}, which no catalog has.", quote(name)));
        alert.path.emplace_back("type");
        adviseOnUnknownName(
            alert, facts.boat, &Submarine::types, "type", name,
            [part](Submarine& boat, const std::string& type) { boat.parts.edit(part).type = type; });
        alert.fixes.push_back(removal(part));
        alerts.push_back(std::move(alert));
    }
}

void checkNoDryRoom(const Facts& facts, Findings& alerts) {
    if (!facts.hull.rooms().empty()) return;
    Alert alert = facts.aboutBoat("No room is dry.", {"rows"});
    if (const auto leak = LeakFinder(facts.hull, facts.job).anyLeak()) {
        alert.evidence.clear();
        addLeak(facts, *leak, alert);
    } else {
        alert.message += " Draw walls all the way round one.";
    }
    alerts.push_back(std::move(alert));
}

void checkLeak(const Facts& facts, Findings& alerts) {
    std::vector<std::size_t> soaked;
    for (std::size_t part = facts.boat.parts.size(); part-- > 0;) {
        if (faultOf(facts, part) == Misplacement::InSea) soaked.push_back(part);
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
            addLeak(facts, *leak, alert);
        } else {
            alert.message += " Move it into a dry room, or build one round it.";
        }
        alert.fixes.push_back(relocation(part));
        alerts.push_back(std::move(alert));
    }
}

void checkPartPlacement(const Facts& facts, Findings& alerts) {
    if (facts.boat.parts.empty()) return;
    const Grid<int> owners = partOwners(facts.boat);
    for (std::size_t part = 0; part < facts.boat.parts.size(); ++part) {
        std::size_t first = part;
        for (const Tile tile : facts.boat.itemRect(part).clippedTo(owners.tiles()))
            first = std::min(first, static_cast<std::size_t>(owners[tile]));
        const Misplacement fault = faultOf(facts, part);
        const bool isLeftToLeak = fault == Misplacement::InSea;
        if (first == part && (fault == Misplacement::None || isLeftToLeak)) continue;

        const std::string predicate =
            first != part ? "overlaps " + facts.boat.describe(first) : std::string(predicateOf(fault));
        Alert alert = facts.aboutPart(part, predicate + ". Move or remove it.");
        if (first != part) alert.evidence.push_back(Mark::box(facts.boat.itemRect(first).box()));
        alert.fixes = {relocation(part), removal(part)};
        alerts.push_back(std::move(alert));
    }
}

void checkMissingPart(const Facts& facts, Findings& alerts) {
    if (facts.hull.rooms().empty()) return;
    std::set<std::string_view> roles;
    for (const Part& part : facts.boat.parts) {
        if (const PartType* type = facts.boat.types.find(part.type)) roles.insert(type->job());
    }
    for (const std::string_view role : essentialRoles) {
        if (roles.contains(role)) continue;
        std::vector<std::string> choices;
        for (const PartType* type : facts.boat.types.all()) {
            if (type->job() == role) choices.push_back(type->name);
        }
        Alert alert = facts.aboutBoat(fmt::format("The boat has no {}. Place one.", role), {"parts"});
        alert.element = role;
        const auto place = [choices](Submarine& boat) {
            return std::ranges::any_of(choices, [&](const std::string& type) { return addPart(boat, type); });
        };
        alert.fixes = {attempt("Place " + withArticle(role), place, noPlace)};
        alerts.push_back(std::move(alert));
    }
}

void checkDuplicateId(const Facts& facts, Findings& alerts) {
    for (const std::size_t part : facts.boat.itemsWithTakenIds()) {
        alerts.push_back(facts.aboutPart(part, "is also the id of an earlier part. Rename one."));
        alerts.back().fixes = {GridDesign::givingOwnId(part)};
    }
}

}  // namespace slipway::submarine
