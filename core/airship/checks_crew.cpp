#include <algorithm>

#include <fmt/format.h>

#include "core/airship/access.h"
#include "core/airship/checks.h"
#include "core/base/text.h"

namespace slipway::airship {
namespace {

/// A suggestion costs two fields, so a ship's alerts come with as many as have this many tiles together.
/// The others find theirs when their fix is applied.
constexpr std::size_t tilesForSuggestions = 2'000'000;

bool isUnreachable(const Facts& facts, std::size_t module) {
    const Connections& connections = facts.study.connections;
    const ModuleType* type = facts.plan.modules()[module].type;
    if (!type || type->crew == 0 || !connections.isAttached(module)) return false;
    return std::ranges::none_of(facts.plan.walkableTilesOf(module),
                                [&](Tile tile) { return connections.isOnMainDeck(tile); });
}

void offerCorridor(const std::vector<Tile>& tiles, const ModuleType& corridor, Alert& alert) {
    alert.fixes.push_back(Fix::of<Airship>(
        fmt::format("Connect it with {} of {}", countOf(tiles.size(), "tile"), spaced(corridor.name)),
        [tiles, type = corridor.name](Airship& ship) {
            for (const Tile tile : tiles) build(ship, {type, tile});
        }));
}

std::string describe(const Planner::Suggestion& suggestion) {
    return fmt::format("{} at {}", withArticle(spaced(suggestion.module.type->name)),
                       nameOf(suggestion.module.rect.corner));
}

/// Looks for the place anew, because the fixes of other alerts may have taken it, or done the job.
FixResult speedUp(const Document& document, const Supply& wanted, const Job& job) {
    const AirshipStudy study(std::static_pointer_cast<const Airship>(document.clone()), job);
    const auto supply = std::ranges::find_if(study.logistics.supplies(), [&](const Supply& other) {
        return other.module == wanted.module && other.resource == wanted.resource;
    });
    const bool isMended = supply->ms && (!wanted.ms || supply->ms <= study.ship->requirements.supplyMs);
    if (isMended) return {study.ship, "Another fix has done it"};
    const auto suggestion = Planner(study).speedUp(*supply);
    if (!suggestion) return {study.ship, "No single corridor or store helps"};
    return {edited(*study.ship, [&](Airship& ship) { build(ship, moduleAt(suggestion->module)); }),
            fmt::format("It now takes {}", seconds(suggestion->ms))};
}

/// `earlier` is the number of alerts that the rule has raised before this one.
void offerSpeedUp(const Facts& facts, const Supply& supply, std::size_t earlier, Alert& alert) {
    std::string title = "Add the corridor or store that helps most";
    if (earlier * facts.plan.tiles().size.area() < tilesForSuggestions) {
        const auto suggestion = facts.planner().speedUp(supply);
        if (!suggestion) return;
        title = "Add " + describe(*suggestion);
        const std::string gain = supply.ms ? "saves " + seconds(*supply.ms - suggestion->ms)
                                           : "brings it in " + seconds(suggestion->ms);
        alert.message += fmt::format(" {} {}.", capitalized(describe(*suggestion)), gain);
        alert.evidence.push_back(Mark::box(suggestion->module.rect.box(), "one here " + gain));
    }
    alert.fixes.push_back({title, [supply](const Document& document, const Job& job) {
                               return speedUp(document, supply, job);
                           }});
}

}  // namespace

void checkUnreachable(const Facts& facts, Findings& alerts) {
    std::optional<Access> access;
    for (std::size_t module = 0; module < facts.plan.modules().size(); ++module) {
        if (!isUnreachable(facts, module)) continue;
        if (!facts.plan.modules()[module].type->moveMs) {
            alerts.push_back(
                facts.about(module, "needs crew, but they cannot enter it. Give its type a time to cross."));
            continue;
        }
        if (!access) access.emplace(facts.study, facts.planner());
        Alert alert = facts.about(
            module,
            "needs crew, but has no route to the rest of the ship. Lead a corridor to one of its doors.");
        std::ranges::move(access->obstacles(module), std::back_inserter(alert.evidence));
        const std::vector<Tile> corridor = access->shortestCorridor(module);
        if (!corridor.empty() && facts.planner().corridor())
            offerCorridor(corridor, *facts.planner().corridor(), alert);
        alerts.push_back(std::move(alert));
    }
}

void checkNoSupply(const Facts& facts, Findings& alerts) {
    for (const Supply& supply : facts.study.logistics.supplies()) {
        if (supply.ms) continue;
        const auto store = std::ranges::find_if(facts.plan.modules(), [&](const PlacedModule& module) {
            return module.type && module.type->isSupplierOf(supply.resource);
        });
        const bool hasStore = store != facts.plan.modules().end();
        Alert alert = facts.about(supply.module, fmt::format("needs {}, but {}", supply.resource,
                                                             hasStore ? "has no route to it. Connect the two."
                                                                      : "nothing supplies it. Add a store."));
        if (hasStore) alert.evidence.push_back(Mark::box(store->rect.box(), supply.resource));
        offerSpeedUp(facts, supply, alerts.size(), alert);
        alerts.push_back(std::move(alert));
    }
}

void checkSlowSupply(const Facts& facts, Findings& alerts) {
    const std::optional<double> limit = facts.ship.requirements.supplyMs;

    for (const Supply& supply : facts.study.logistics.supplies()) {
        if (!limit || !supply.ms || *supply.ms <= *limit) continue;
        Alert alert =
            facts.about(supply.module, fmt::format("waits {} for {}, and the limit is {}. Shorten the route.",
                                                   secondsBeside(*supply.ms, *limit), supply.resource,
                                                   secondsBeside(*limit, *supply.ms)));
        alert.evidence.push_back(Mark::path(supply.route, seconds(*supply.ms)));
        offerSpeedUp(facts, supply, alerts.size(), alert);
        alerts.push_back(std::move(alert));
    }
}

}  // namespace slipway::airship
