#include "core/airship/edit/arranging.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "core/airship/edit/planner.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/model/snapshot.h"

namespace slipway::airship {
namespace {

std::vector<std::size_t> modulesToLayAnew(const Airship& ship) {
    const ModuleType* corridor = ship.corridorType();
    std::vector<std::size_t> modules;
    for (std::size_t module = 0; module < ship.items.size(); ++module) {
        const ModuleType* type = ship.placed(module).type;
        if (type && (type == corridor || type->isLadder() || type->isStore()) &&
            ship.items[module].id.empty() && !ship.markup.guards(ship.items.refAt(module)))
            modules.push_back(module);
    }
    return modules;
}

/// "2 corridors and 1 ladder"
std::string listOf(const Airship& ship, const std::vector<std::size_t>& modules) {
    std::map<std::string, std::size_t> counts;
    for (const std::size_t module : modules) ++counts[ship.items[module].type];
    std::string list;
    std::size_t left = counts.size();
    for (const auto& [type, count] : counts) {
        --left;
        list += countOf(count, spaced(type)) + (left > 1 ? ", " : left == 1 ? " and " : "");
    }
    return list;
}

std::vector<std::string> effectsOf(const Study& before, const Study& after) {
    std::vector<std::string> effects;
    for (const char* id :
         {"supplyMs", "fireMs", "stationsMs", "shotsPerMinute", "criticalModules", "spareLift", "cost"}) {
        const Reading was = before.read(id);
        const Reading is = after.read(id);
        if (was.text() != is.text())
            effects.push_back(fmt::format("{}: {} → {}", is.figure->label, was.text(), is.text()));
    }
    return effects;
}

}  // namespace

Arrangement::Arrangement(const std::shared_ptr<const Airship>& before, Arranging how, const Job& job) {
    const Occupancy hull(*before);
    if (const std::size_t tiles = hull.bounds().size.area(); tiles > limits::arrangedTiles)
        throw Refusal(
            Refusal::Cause::Limit,
            fmt::format(
                "A ship that is arranged has at most {} tiles within its bounds, and this one has {}.",
                limits::arrangedTiles, tiles));

    std::vector<std::size_t> leaving =
        how == Arranging::Anew ? modulesToLayAnew(*before) : std::vector<std::size_t>();
    const AirshipStudy bare(edited(*before, [&](Airship& copy) { copy.erase({.items = leaving}); }), job);
    const Planner planner(bare, hull);
    Planner::Layout layout = planner.arrange(job);
    std::vector<PlacedModule>& laid = layout.modules;

    // A module that would be laid just where it was stays, with its keys.
    std::erase_if(leaving, [&](std::size_t module) {
        const PlacedModule old = before->placed(module);
        return 0 < std::erase_if(laid, [&](const PlacedModule& piece) {
                   return piece.rect == old.rect && piece.type->name == old.type->name &&
                          (piece.flip == old.flip || old.rect.size.width == 1);
               });
    });
    for (const std::size_t module : leaving) removed.push_back(before->itemRect(module));
    ship = edited(*before, [&](Airship& copy) {
        copy.erase({.items = leaving});
        for (const PlacedModule& piece : laid) {
            added.push_back(copy.items.size());
            copy.items.append(moduleAt(piece));
        }
    });

    summary = changesNothing() ? "There is nothing to lay."
              : added.empty()  ? ""
                               : "Lays " + listOf(*ship, added) + '.';
    if (!leaving.empty())
        summary += (added.empty() ? "Takes up " : " Takes up ") + listOf(*before, leaving) + '.';
    std::ranges::copy_if(added, std::back_inserter(outside), [&](std::size_t module) {
        return anyTile(ship->itemRect(module), [&](Tile tile) { return !planner.isInside(tile); });
    });
    if (!outside.empty())
        summary += ' ' + countOf(outside.size(), "new module stands", "new modules stand") +
                   " outside the hull, for want of room.";
    if (!layout.isFinished)
        summary += " The ship is so large that the search gave up. Arrange it again to go on.";

    const Report report = Analysis::runWithoutFixes(ship, job);
    effects = effectsOf(AirshipStudy(before, job), *report.study);
    errors = report.errors();
}

}  // namespace slipway::airship
