// The members of Planner that lay corridors and stores.
#include <algorithm>

#include "core/airship/edit/deck_search.h"
#include "core/airship/edit/planner.h"

namespace slipway::airship {
namespace {

/// How far beyond the modules' bounds it may build, in tiles.
constexpr int margin = 3;
/// How far from a module a fix looks for its supply.
constexpr int reachOfFix = 60;
constexpr std::size_t triesOfFix = 24;

// Against the 1 of an empty tile within the hull.
constexpr double priceOutside = 1.25;
constexpr double strictPriceOutside = 8;
constexpr double priceOfFiller = 3;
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
    const auto price = [&](Tile tile, Side side) -> std::optional<double> {
        const Tile next = tile + offsetOf(side);
        if (isSolid[next] != 0) return 0;
        return deck.isFree(next) ? std::optional(deck.priceOf(TileRect::of(next))) : std::nullopt;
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

std::vector<const ModuleType*> Planner::storesOf(const std::vector<std::string>& resources) const {
    std::vector<const ModuleType*> stores = study_.ship->types.all();
    std::erase_if(stores, [&](const ModuleType* type) {
        const auto isSupplied = [&](const std::string& resource) { return type->isSupplierOf(resource); };
        return !type->isStore() || !type->placement.empty() ||
               !plan_.tiles().contains(TileRect{{}, type->size}) ||
               std::ranges::none_of(resources, isSupplied);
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
    DraftDeck::Brief brief{.resources = {supply.resource}};
    for (const Supply& other : study_.logistics.supplies()) {
        if (other.resource == supply.resource && frame.meets(plan_.modules()[other.module].rect))
            brief.demands.push_back({plan.walkableTilesOf(other.module), 0, limit});
    }
    DraftDeck deck(plan, pricesIn(frame, false), brief);
    DeckSearch search(deck, corridor_, storesOf(brief.resources), {});
    DraftDeck::Demand demand{plan.walkableTilesOf(supply.module), 0, limit};
    if (!search.meet(demand, triesOfFix)) {
        demand.limitMs = std::nextafter(supply.ms.value_or(never), 0);
        if (!search.meet(demand, triesOfFix)) return std::nullopt;
    }
    return Suggestion{shifted(deck.pieces(), frame.corner), *deck.msOf(demand)};
}

std::vector<PlacedModule> Planner::arrange(const Job& job) const {
    if (plan_.bounds().isEmpty()) return {};
    const Airship& ship = *study_.ship;
    const TileRect frame = plan_.bounds().grown(margin).clippedTo(plan_.tiles());
    const DeckPlan plan(ship, frame);

    DraftDeck::Brief brief{.resources = {std::string(water)}, .joinsAll = true};
    if (!storesOf(brief.resources).empty() || study_.logistics.toWater().longestMs() > 0)
        brief.fireMs = ship.required("fireMs").value_or(never);
    for (const Supply& supply : study_.logistics.supplies()) {
        const auto resource = static_cast<std::size_t>(std::ranges::find(brief.resources, supply.resource) -
                                                       brief.resources.begin());
        if (resource == brief.resources.size()) brief.resources.push_back(supply.resource);
        DraftDeck::Demand demand{plan.walkableTilesOf(supply.module), resource,
                                 ship.required("supplyMs").value_or(never)};
        // Where no store can be near enough, one as near as can be is still better than none.
        if (!demand.tiles.empty())
            demand.limitMs = std::max(demand.limitMs, plan.msToCross(demand.tiles.front()));
        brief.demands.push_back(std::move(demand));
    }

    DraftDeck deck(plan, pricesIn(frame, true), brief);
    DeckSearch(deck, corridor_, storesOf(brief.resources), job).arrange();
    if (const ModuleType* ladder = typeThat(ship, &ModuleType::isLadder); ladder && corridor_)
        useLadders(deck, *corridor_, *ladder);
    if (const ModuleType* girder = typeThat(ship, &ModuleType::isFiller); girder || corridor_)
        attachAll(deck, plan, girder ? *girder : *corridor_);

    std::vector<PlacedModule> modules = shifted(deck.pieces(), frame.corner);
    std::ranges::sort(modules, {}, [](const PlacedModule& module) { return module.rect.corner; });
    return modules;
}

}  // namespace slipway::airship
