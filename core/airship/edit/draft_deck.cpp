#include "core/airship/edit/draft_deck.h"

#include <algorithm>

namespace slipway::airship {
namespace {

// A room that is cut off is worse than a missing store, and that is worse than a slow one.
constexpr double faultsOfNetwork = 4;
constexpr double faultsOfNoRoute = 2;
constexpr double faultsOfDryTile = 0.125;

std::optional<double> leastMs(const TravelField& field, const std::vector<Tile>& tiles) {
    const std::optional<Tile> nearest = field.nearestOf(tiles);
    return nearest ? field.msAt(*nearest) : std::nullopt;
}

}  // namespace

DraftDeck::DraftDeck(const DeckPlan& plan, Grid<double> prices, Brief brief)
    : plan_(plan),
      prices_(std::move(prices)),
      brief_(std::move(brief)),
      ways_(prices_.size()),
      cells_(prices_.size()) {
    for (const Resource& resource : brief_.resources) stores_.push_back(resource.place);
    for (const Tile tile : plan.bounds()) {
        if (plan.isWalkable(tile)) enter(plan.modules()[*plan.ownerOf(tile)], tile);
    }
}

void DraftDeck::enter(const PlacedModule& module, Tile tile) {
    if (ways_.isWalkable(tile)) return;  // Its type lists it twice.
    ways_.makeWalkable(tile, *module.type->moveMs);
    for (const Side side : allSides) {
        if (!module.isOpen(tile, side)) continue;
        cells_[tile].open |= 1U << indexOf(side);
        if (opensToward(tile + offsetOf(side), opposite(side))) ways_.connect(tile, side);
    }
    for (std::size_t resource = 0; resource < stores_.size(); ++resource) {
        if (brief_.resources[resource].isSuppliedBy(*module.type)) stores_[resource].push_back(tile);
    }
}

double DraftDeck::priceOf(const TileRect& area) const {
    double price = 0;
    for (const Tile tile : area) price += prices_[tile];
    return price;
}

bool DraftDeck::supplies(Tile tile, std::size_t resource) const {
    return std::ranges::find(stores_[resource], tile) != stores_[resource].end();
}

void DraftDeck::lay(const PlacedModule& piece) {
    for (const Tile tile : piece.rect) cells_[tile].isFree = false;
    piece.forEachWalkableTile([&](Tile tile) { enter(piece, tile); });
    pieces_.push_back(piece);
}

void DraftDeck::takeUp(PlacedModule piece) {
    for (const Tile tile : piece.rect) {
        cells_[tile] = {};
        ways_.block(tile);
    }
    for (std::vector<Tile>& store : stores_) {
        if (!piece.type->supplies.empty())
            std::erase_if(store, [&](Tile tile) { return piece.rect.contains(tile); });
    }
    std::erase(pieces_, piece);
}

void DraftDeck::restore(const std::vector<PlacedModule>& pieces) {
    for (const PlacedModule& piece : std::exchange(pieces_, {})) takeUp(piece);
    for (const PlacedModule& piece : pieces) lay(piece);
}

TravelField DraftDeck::fieldTo(std::size_t resource) {
    work_ += tiles().size.area();
    return {ways_, stores_[resource]};
}

Regions DraftDeck::networks() {
    work_ += tiles().size.area();
    return labelRegions(
        tiles().size, [&](Tile tile) { return ways_.isWalkable(tile); },
        [&](Tile tile, Side side) { return ways_.canStep(tile, side); });
}

DraftDeck::Merit DraftDeck::measure(double mostFaults) {
    Merit merit;
    for (const PlacedModule& piece : pieces_) merit.price += priceOf(piece.rect);
    if (brief_.joinsAll)
        merit.faults = faultsOfNetwork * std::max(0.0, static_cast<double>(networks().tileCounts.size()) - 1);
    for (std::size_t resource = 0; resource < stores_.size() && merit.faults <= mostFaults; ++resource) {
        const TravelField field = fieldTo(resource);
        for (const Demand& demand : brief_.demands) {
            if (demand.resource != resource) continue;
            const std::optional<double> ms = leastMs(field, demand.tiles);
            merit.faults += !ms ? faultsOfNoRoute : *ms > demand.limitMs ? 1 : 0;
            merit.ms += ms.value_or(0);
        }
        if (resource > 0 || !brief_.fireMs) continue;
        for (const Tile tile : tiles()) {
            if (ways_.isWalkable(tile) && (!field.msAt(tile) || *field.msAt(tile) > *brief_.fireMs))
                merit.faults += faultsOfDryTile;
        }
    }
    return merit;
}

std::optional<double> DraftDeck::msOf(const Demand& demand) {
    return leastMs(fieldTo(demand.resource), demand.tiles);
}

std::vector<DraftDeck::Demand> DraftDeck::unmet() {
    std::vector<Demand> unmet;
    for (std::size_t resource = 0; resource < stores_.size(); ++resource) {
        const TravelField field = fieldTo(resource);
        for (const Demand& demand : brief_.demands) {
            if (demand.resource != resource) continue;
            if (const std::optional<double> ms = leastMs(field, demand.tiles); !ms || *ms > demand.limitMs)
                unmet.push_back(demand);
        }
        if (resource > 0 || !brief_.fireMs) continue;
        const auto lateness = [&](Tile tile) { return field.msAt(tile).value_or(never); };
        std::optional<Tile> last;
        for (const Tile tile : tiles()) {
            if (ways_.isWalkable(tile) && (!last || lateness(tile) > lateness(*last))) last = tile;
        }
        if (last && (!field.msAt(*last) || lateness(*last) > *brief_.fireMs))
            unmet.push_back({{*last}, 0, *brief_.fireMs});
    }
    return unmet;
}

}  // namespace slipway::airship
