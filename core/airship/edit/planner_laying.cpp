// The members of Planner that lay corridors and stores.
#include <algorithm>

#include "core/airship/edit/deck_search.h"
#include "core/airship/edit/planner.h"
#include "core/model/snapshot.h"

namespace slipway::airship {
namespace {

/// How far beyond the modules' bounds it may build, in tiles.
constexpr int margin = 3;
/// How far from a module a fix looks for its supply.
constexpr int reachOfFix = 60;
constexpr std::size_t triesOfFix = 24;
// Of Arrange. Each later round asks for more, where a figure is missed that is no time of one route.
constexpr int mostRounds = 8;
constexpr std::size_t firstEffort = 60'000'000;
constexpr std::size_t laterEffort = 6'000'000;

// Against the 1 of an empty tile within the hull.
constexpr double priceOutside = 1.25;
constexpr double strictPriceOutside = 100;

constexpr double priceInArc = 20;

std::vector<PlacedModule> shifted(std::vector<PlacedModule> modules, Tile by) {
    for (PlacedModule& module : modules) module.rect.corner = module.rect.corner + by;
    return modules;
}

/// The tiles of `frame` that a gun's shot crosses on its way out of the ship.
Grid<char> linesOfFire(const AirshipStudy& study, const TileRect& frame) {
    constexpr double step = 0.2;  // Tiles.
    Grid<char> isCrossed(frame.size);
    for (const FieldOfFire& gun : study.armament.guns) {
        const Vec2 muzzle = gun.outline.front();
        const double range = study.plan.modules()[gun.module].type->weapon->range;
        for (const Vec2 end : gun.outline) {
            const auto span =
                distance(muzzle, end) > range - 1e-6 ? clip({muzzle, end}, frame.box()) : std::nullopt;
            const int steps =
                span ? static_cast<int>(std::ceil((span->second - span->first) * range / step)) : 0;
            for (int i = 0; i < steps; ++i) {
                const Tile tile =
                    Tile::under(lerp(muzzle, end, std::lerp(span->first, span->second, (i + 0.5) / steps)));
                if (frame.contains(tile)) isCrossed[tile - frame.corner] = 1;
            }
        }
    }
    return isCrossed;
}

/// The lightest, or null.
const ModuleType* typeThat(const Airship& ship, bool (ModuleType::*is)() const) {
    const ModuleType* best = nullptr;
    for (const ModuleType* type : ship.types.all()) {
        if ((type->*is)() && type->placement.empty() && (!best || type->mass < best->mass)) best = type;
    }
    return best;
}

/// Where no store can be near enough, one as near as can be is still better than none.
void setLimit(DraftDeck::Demand& demand, double ms, const DeckPlan& plan) {
    demand.limitMs = demand.tiles.empty() ? ms : std::max(ms, plan.msToCross(demand.tiles.front()));
}

/// If `result` fires too slowly, has its guns that wait for shot get that sooner. Returns whether it did.
bool askForRateOfFire(const AirshipStudy& result, const DeckPlan& plan, DraftDeck::Brief& brief) {
    constexpr double tightening = 0.8;
    const Reading rate = result.read("shotsPerMinute");
    if (rate.meets({.least = result.ship->limitOn(*rate.figure).least})) return false;
    bool hasAsked = false;
    for (std::size_t index = 0; index < result.logistics.supplies().size(); ++index) {
        const Supply& supply = result.logistics.supplies()[index];
        const ModuleType& type = *result.plan.modules()[supply.module].type;
        if (!type.weapon || !supply.ms || supply.roundTripMs / runnersOf(type) <= combatOf(type).reloadMs)
            continue;
        setLimit(brief.demands[index], tightening * *supply.ms, plan);
        hasAsked = hasAsked || brief.demands[index].limitMs < *supply.ms;
    }
    return hasAsked;
}

/// The same for each walk from a berth to a station that takes too long. `plan` has its origin on `corner`.
bool askForBattleStations(const AirshipStudy& result, const DeckPlan& plan, Tile corner,
                          DraftDeck::Brief& brief) {
    const std::optional<double> limit = result.ship->limitOn(result.ship->figure("stationsMs")).most;
    const std::size_t known = brief.demands.size();
    for (const Muster::Call& call : result.muster.calls) {
        if (!limit || call.ms <= *limit) continue;
        brief.demands.push_back({plan.walkableTilesOf(*plan.ownerOf(call.route.front() - corner)),
                                 brief.resources.size(), *limit});
        brief.resources.push_back({.place = plan.walkableTilesOf(call.station)});
    }
    return brief.demands.size() > known;
}

/// Puts a ladder in the place of each corridor that is only ever climbed.
void useLadders(DraftDeck& deck, const ModuleType& corridor, const ModuleType& ladder) {
    if (ladder.mass > corridor.mass || ladder.moveMs > corridor.moveMs) return;
    for (const PlacedModule& piece : std::vector(deck.pieces())) {
        const Tile tile = piece.rect.corner;
        if (piece.type != &corridor || deck.ways().canStep(tile, Side::Left) ||
            deck.ways().canStep(tile, Side::Right))
            continue;
        deck.takeUp(piece);
        deck.lay(PlacedModule::of(&ladder, tile));
    }
}

/// Joins what still shares no edge with the main body to it, the nearest first.
void attachAll(DraftDeck& deck, const DeckPlan& plan, const ModuleType& girder) {
    Grid<char> isSolid(deck.tiles().size);
    for (const Tile tile : plan.bounds()) isSolid[tile] = plan.ownerOf(tile) ? 1 : 0;
    for (const PlacedModule& piece : deck.pieces()) {
        for (const Tile tile : piece.rect) isSolid[tile] = 1;
    }
    const auto price = [&](Tile tile, Side side) -> double {
        const Tile next = tile + offsetOf(side);
        if (isSolid[next] != 0) return 0;
        return deck.isFree(next) ? deck.priceOf(TileRect::of(next)) : WaySearch::noWay;
    };
    const Regions bodies = labelRegions(
        deck.tiles().size, [&](Tile tile) { return isSolid[tile] != 0; }, [](Tile, Side) { return true; });
    if (bodies.tileCounts.size() < 2) return;

    WaySearch search(deck.tiles());
    const auto largest = std::ranges::max_element(bodies.tileCounts) - bodies.tileCounts.begin();
    for (const Tile tile : deck.tiles()) {
        if (bodies.labels[tile] == largest) search.start(tile, 0);
    }
    while (const std::optional<Tile> end = search.next(price)) {
        if (isSolid[*end] == 0 || *search.costAt(*end) == 0) continue;
        for (const Tile tile : search.wayFrom(*end)) {
            if (std::exchange(isSolid[tile], 1) == 0) deck.lay(PlacedModule::of(&girder, tile));
            search.start(tile, 0);
        }
    }
}

}  // namespace

Grid<double> Planner::pricesIn(const TileRect& frame, bool isStrict) const {
    const Grid<char> isInArc = linesOfFire(study_, frame);
    Grid<double> prices(frame.size);
    for (const Tile tile : frame) {
        double& price = prices[tile - frame.corner];
        if (plan_.ownerOf(tile)) {
            price = !isStrict && takesCorridor(tile) ? priceOfFiller : 0;
        } else if (isKeptClear(tile)) {
            price = 0;
        } else if (isInArc[tile - frame.corner] != 0) {
            price = isStrict ? 0 : priceInArc;
        } else {
            price = isInside(tile) ? 1 : isStrict ? strictPriceOutside : priceOutside;
        }
    }
    return prices;
}

std::vector<const ModuleType*> Planner::storesFor(const DraftDeck::Brief& brief, Suppliers which) const {
    std::vector<const ModuleType*> stores = study_.ship->types.all();
    std::erase_if(stores, [&](const ModuleType* type) {
        const auto isSupplied = [&](const DraftDeck::Resource& resource) {
            return resource.isSuppliedBy(*type);
        };
        const bool isPlain = type->isStore() && type->placement.empty();
        return !(which == Suppliers::Any ? type->moveMs.has_value() : isPlain) ||
               !plan_.tiles().contains(TileRect{{}, type->size}) ||
               std::ranges::none_of(brief.resources, isSupplied);
    });
    return stores;
}

std::optional<Planner::Suggestion> Planner::speedUp(const Supply& supply) const {
    const TileRect frame = plan_.modules()[supply.module]
                               .rect.grown(reachOfFix)
                               .clippedTo(plan_.bounds().grown(margin))
                               .clippedTo(plan_.tiles());
    if (frame.isEmpty()) return std::nullopt;
    const DeckPlan plan(*study_.ship, frame);
    const double limit = study_.ship->required("supplyMs").value_or(never);
    // With all that need the same, so that one store may serve them.
    DraftDeck::Brief brief{.resources = {{supply.resource}}};
    for (const Supply& other : study_.logistics.supplies()) {
        if (other.resource == supply.resource && frame.meets(plan_.modules()[other.module].rect))
            brief.demands.push_back({plan.walkableTilesOf(other.module), 0, limit});
    }
    for (const Suppliers which : {Suppliers::PlainStores, Suppliers::Any}) {
        if (which == Suppliers::Any && !storesFor(brief).empty()) break;
        DraftDeck deck(plan, pricesIn(frame, false), brief);
        DeckSearch search(deck, corridor_, storesFor(brief, which), {});
        for (const double limitMs : {limit, std::nextafter(supply.ms.value_or(never), 0)}) {
            const DraftDeck::Demand demand{plan.walkableTilesOf(supply.module), 0, limitMs};
            if (search.meet(demand, triesOfFix))
                return Suggestion{shifted(deck.pieces(), frame.corner), *deck.msOf(demand)};
        }
    }
    return std::nullopt;
}

DraftDeck::Brief Planner::briefOn(const DeckPlan& plan) const {
    const Airship& ship = *study_.ship;
    DraftDeck::Brief brief{.resources = {{std::string(water)}}, .joinsAll = true};
    if (!storesFor(brief).empty() || study_.logistics.toWater().longestMs() > 0)
        brief.fireMs = ship.required("fireMs").value_or(never);
    for (const Supply& supply : study_.logistics.supplies()) {
        const auto resource = static_cast<std::size_t>(
            std::ranges::find(brief.resources, supply.resource, &DraftDeck::Resource::name) -
            brief.resources.begin());
        if (resource == brief.resources.size()) brief.resources.push_back({supply.resource});
        brief.demands.push_back({plan.walkableTilesOf(supply.module), resource});
        setLimit(brief.demands.back(), ship.required("supplyMs").value_or(never), plan);
    }
    return brief;
}

Planner::Layout Planner::arrange(const Job& job) const {
    if (plan_.bounds().isEmpty()) return {};
    const Airship& ship = *study_.ship;
    const TileRect frame = plan_.bounds().grown(margin).clippedTo(plan_.tiles());
    const DeckPlan plan(ship, frame);
    const Grid<double> prices = pricesIn(frame, true);
    DraftDeck::Brief brief = briefOn(plan);

    Layout layout;
    std::optional<DraftDeck> deck;
    for (int round = 0; round < mostRounds && layout.isFinished; ++round) {
        deck.emplace(plan, prices, brief).restore(layout.modules);
        layout.isFinished = DeckSearch(*deck, corridor_, storesFor(brief), job)
                                .arrange(round == 0 ? firstEffort : laterEffort);
        layout.modules = deck->pieces();
        const auto laid = edited(ship, [&](Airship& copy) {
            for (const PlacedModule& module : shifted(layout.modules, frame.corner))
                copy.items.append(moduleAt(module));
        });
        const AirshipStudy result(laid, job);
        const bool asksForShot = askForRateOfFire(result, plan, brief);
        if (!askForBattleStations(result, plan, frame.corner, brief) && !asksForShot) break;
    }
    if (const ModuleType* ladder = typeThat(ship, &ModuleType::isLadder); ladder && corridor_)
        useLadders(*deck, *corridor_, *ladder);
    if (const ModuleType* girder = typeThat(ship, &ModuleType::isFiller); girder || corridor_)
        attachAll(*deck, plan, girder ? *girder : *corridor_);

    layout.modules = shifted(deck->pieces(), frame.corner);
    std::ranges::sort(layout.modules, {}, [](const PlacedModule& module) { return module.rect.corner; });
    return layout;
}

}  // namespace slipway::airship
