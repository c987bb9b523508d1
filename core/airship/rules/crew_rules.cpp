#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "core/airship/rules/facts.h"
#include "core/base/text.h"

namespace slipway::airship {
namespace {

/// A suggestion costs some 25 fields, so a ship's alerts come with as many as have this many tiles together.
/// The others find theirs when their fix is applied.
constexpr std::size_t tilesForSuggestions = 100'000;

bool isUnreachable(const Facts& facts, std::size_t module) {
    const Connections& connections = facts.study.connections;
    const ModuleType* type = facts.plan.modules()[module].type;
    if (!type || type->crew == 0 || !connections.isAttached(module)) return false;
    return std::ranges::none_of(facts.plan.walkableTilesOf(module),
                                [&](Tile tile) { return connections.isOnMainDeck(tile); });
}

std::map<int, Network> networksOf(const Facts& facts) {
    std::map<int, Network> networks;
    for (std::size_t module = 0; module < facts.plan.modules().size(); ++module) {
        const ModuleType* type = facts.plan.modules()[module].type;
        if (!type) continue;
        for (const Tile tile : facts.plan.walkableTilesOf(module)) {
            const std::optional<int> number = facts.study.connections.networkOf(tile);
            Network* network = number ? &networks[*number] : nullptr;
            if (!network || (!network->modules.empty() && network->modules.back() == module)) continue;
            network->modules.push_back(module);
            network->crew += type->wholeCrew();
            network->berths += type->wholeBerths();
            network->hasWater = network->hasWater || type->isSupplierOf(water);
            network->isMainDeck = facts.study.connections.isOnMainDeck(tile);
        }
    }
    return networks;
}

std::string causeOfCut(int network) {
    return fmt::format("network {}", network);
}

/// None for a module that no crew can enter.
std::optional<int> networkOf(const Facts& facts, std::size_t module) {
    const std::vector<Tile> tiles = facts.plan.walkableTilesOf(module);
    return tiles.empty() ? std::nullopt : facts.study.connections.networkOf(tiles.front());
}

/// Has an alert follow from any that says that a module stands where it cannot, or is cut off.
void followModule(const Facts& facts, std::size_t module, Alert& alert) {
    alert.followsFrom.push_back(causeOfModule(module));
    if (const std::optional<int> network = networkOf(facts, module))
        alert.followsFrom.push_back(causeOfCut(*network));
}

/// About a module that is not on the main deck.
Alert aboutCutOff(const Facts& facts, std::size_t module, const std::string& predicate) {
    Alert alert = facts.about(module, predicate + " Add a corridor to one of its doors.");
    followModule(facts, module, alert);
    const std::optional<int> network = networkOf(facts, module);
    alert.cause = network ? causeOfCut(*network) : causeOfModule(module);
    alert.plan = [&facts, module](Alert& planned) { facts.showWayTo(module, planned); };
    return alert;
}

std::string describe(const Planner::Suggestion& suggestion) {
    const PlacedModule& last = suggestion.modules.back();
    const std::string one =
        fmt::format("{} at {}", withArticle(spaced(last.type->name)), nameOf(last.rect.corner));
    const std::size_t more = suggestion.modules.size() - 1;
    return more == 0 ? one
                     : fmt::format("{} with {} of {}", one, countOf(more, "tile"),
                                   spaced(suggestion.modules.front().type->name));
}

/// Looks for the place anew, because the fixes of other alerts may have taken it, or done the job.
FixResult speedUp(const Document& document, RecordRef module, const Supply& wanted, const Job& job) {
    const AirshipStudy study(std::static_pointer_cast<const Airship>(document.clone()), job);
    const auto supply = std::ranges::find_if(study.logistics.supplies(), [&](const Supply& other) {
        return other.module == document.find(module) && other.resource == wanted.resource;
    });
    const bool isMended = supply == study.logistics.supplies().end() ||
                          (supply->ms && (!wanted.ms || supply->ms <= study.ship->required("supplyMs")));
    if (isMended) return {study.ship, "Another fix has done it"};
    const auto suggestion = Planner(study).speedUp(*supply);
    if (!suggestion) return {study.ship, "No corridor or store helps"};
    return {edited(*study.ship, [&](Airship& ship) { build(ship, suggestion->modules); }),
            fmt::format("The supply now takes {}", seconds(suggestion->ms))};
}

/// `earlier` is the number of alerts that the rule has raised before this one.
void offerSpeedUp(const Facts& facts, const Supply& supply, std::size_t earlier, Alert& alert) {
    std::string title = "Add the corridor or store that helps most";
    if (earlier * facts.plan.bounds().size.area() < tilesForSuggestions) {
        const auto suggestion = facts.planner().speedUp(supply);
        if (!suggestion) return;
        title = "Add " + describe(*suggestion);
        const std::string gain = supply.ms ? "saves " + seconds(*supply.ms - suggestion->ms)
                                           : "gives a supply time of " + seconds(suggestion->ms);
        alert.message += fmt::format(" {} {}.", capitalized(describe(*suggestion)), gain);
        for (const PlacedModule& module : suggestion->modules)
            alert.evidence.push_back(
                Mark::box(module.rect.box(), module == suggestion->modules.back() ? "this " + gain : ""));
    }
    alert.fixes.push_back({title, [supply, module = alert.record](const Document& document, const Job& job) {
                               return speedUp(document, module, supply, job);
                           }});
}

}  // namespace

const std::map<int, Network>& Facts::networks() const {
    return networks_ ? *networks_ : networks_.emplace(networksOf(*this));
}

extern const Rule unreachableRule{.id = "airship.unreachable",
                                  .severity = Severity::Error,
                                  .summary = "A module needs crew, and has no route to the rest of the ship.",
                                  .remedy = "Add the shortest corridor.",
                                  .follows = {"airship.unknown-type"}};

void checkUnreachable(const Facts& facts, Findings& alerts) {
    for (std::size_t module = 0; module < facts.plan.modules().size(); ++module) {
        if (!isUnreachable(facts, module)) continue;
        if (facts.plan.modules()[module].type->moveMs) {
            alerts.push_back(
                aboutCutOff(facts, module, "needs crew, but has no route to the rest of the ship."));
            continue;
        }
        alerts.push_back(
            facts.about(module, "needs crew, but they cannot enter it. Give its type a time per tile."));
        alerts.back().cause = causeOfModule(module);
    }
}

extern const Rule unmannedRule{
    .id = "airship.unmanned",
    .severity = Severity::Error,
    .summary = "Stations stay short of crew, because crew have no route from their berths.",
    .remedy = "Add the shortest corridor.",
    .follows = {"airship.unknown-type"}};

void checkUnmanned(const Facts& facts, Findings& alerts) {
    const std::map<int, Network>& networks = facts.networks();
    const auto main =
        std::ranges::find_if(networks, [](const auto& entry) { return entry.second.isMainDeck; });
    if (main == networks.end() || main->second.berths >= main->second.crew) return;
    const Network& deck = main->second;

    for (std::size_t module = 0; module < facts.plan.modules().size(); ++module) {
        const ModuleType* type = facts.plan.modules()[module].type;
        if (!type || type->berths == 0 || std::ranges::binary_search(deck.modules, module) ||
            !facts.study.connections.isAttached(module))
            continue;
        const std::string shortage = fmt::format("{} of the {} crew that they need get there.",
                                                 decimal(deck.berths), decimal(deck.crew));
        Alert alert =
            type->moveMs
                ? aboutCutOff(facts, module, "has no route from its berths to the stations, so " + shortage)
                : facts.about(module, "has berths that crew cannot leave for the stations, so " + shortage +
                                          " Give its type a time per tile.");
        alerts.push_back(std::move(alert));
    }
}

extern const Rule waterCutOffRule{
    .id = "airship.water-cut-off",
    .severity = Severity::Warning,
    .summary = "Crew have no way to the water, or cannot carry it to some part of the ship.",
    .remedy = "Add the shortest corridor.",
    .follows = {"airship.unknown-type"}};

void checkWaterCutOff(const Facts& facts, Findings& alerts) {
    const auto isTap = [](const PlacedModule& module) {
        return module.type && module.type->isSupplierOf(water);
    };
    if (std::ranges::none_of(facts.plan.modules(), isTap)) return;
    const auto report = [&](std::size_t module, const std::string& predicate) {
        alerts.push_back(aboutCutOff(facts, module, predicate));
    };

    const std::map<int, Network>& networks = facts.networks();
    const auto isDeckDry = [](const auto& entry) {
        return entry.second.isMainDeck && !entry.second.hasWater;
    };
    const bool deckIsDry = std::ranges::any_of(networks, isDeckDry);
    for (std::size_t module = 0; module < facts.plan.modules().size(); ++module) {
        if (!isTap(facts.plan.modules()[module])) continue;
        const std::optional<int> number = networkOf(facts, module);
        const Network* network = number ? &networks.at(*number) : nullptr;
        const bool isTended = network && (network->isMainDeck || network->crew + network->berths > 0);
        if (!isTended || deckIsDry) report(module, "holds water, but the crew have no way to it.");
    }
    if (deckIsDry) return;

    const auto getsWater = [&](Tile tile) { return facts.study.logistics.fireMs(tile).has_value(); };
    for (const auto& entry : networks) {
        const auto dry = std::ranges::find_if(entry.second.modules, [&](std::size_t module) {
            return !entry.second.hasWater &&
                   !std::ranges::all_of(facts.plan.walkableTilesOf(module), getsWater);
        });
        if (dry != entry.second.modules.end())
            report(*dry, "has no route from any water, so a fire there burns on.");
    }
}

extern const Rule noSupplyRule{.id = "airship.no-supply",
                               .severity = Severity::Error,
                               .summary = "A module has no route to something that it needs.",
                               .remedy = "Add a corridor or a store.",
                               .follows = {"airship.unknown-type"}};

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
        // One store serves all that crew can walk to from it.
        const std::optional<int> network = networkOf(facts, supply.module);
        if (network) alert.cause = fmt::format("{} in {}", causeOfLack(supply.resource), *network);
        alert.followsFrom = {alert.cause, causeOfLack(supply.resource)};
        followModule(facts, supply.module, alert);
        if (hasStore) {
            alert.evidence.push_back(Mark::box(store->rect.box(), supply.resource));
            followModule(facts, static_cast<std::size_t>(store - facts.plan.modules().begin()), alert);
        }
        alert.plan = [&facts, &supply, earlier = alerts.size()](Alert& planned) {
            offerSpeedUp(facts, supply, earlier, planned);
        };
        alerts.push_back(std::move(alert));
    }
}

extern const Rule slowSupplyRule{.id = "airship.slow-supply",
                                 .severity = Severity::Error,
                                 .summary = "A supply takes longer than the ship's requirement.",
                                 .remedy = "Add the corridors or stores that save most.",
                                 .follows = {"airship.unknown-type"}};

void checkSlowSupply(const Facts& facts, Findings& alerts) {
    const std::optional<double> limit = facts.ship.required("supplyMs");

    for (const Supply& supply : facts.study.logistics.supplies()) {
        if (!limit || !supply.ms || *supply.ms <= *limit) continue;
        Alert alert =
            facts.about(supply.module, fmt::format("waits {} for {}, and the limit is {}. Shorten the route.",
                                                   secondsBeside(*supply.ms, *limit), supply.resource,
                                                   decimal(*limit / 1000, 6) + " s"));
        alert.evidence.push_back(
            Mark::path(facts.study.logistics.routes().cornersOf(supply.route), seconds(*supply.ms)));
        alert.figure = "supplyMs";
        alert.measure(*supply.ms, Figure::Better::Lower);
        alert.plan = [&facts, &supply, earlier = alerts.size()](Alert& planned) {
            offerSpeedUp(facts, supply, earlier, planned);
        };
        alerts.push_back(std::move(alert));
    }
}

}  // namespace slipway::airship
