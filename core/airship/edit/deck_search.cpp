#include "core/airship/edit/deck_search.h"

#include <algorithm>
#include <cmath>

namespace slipway::airship {
namespace {

// In tiles gone over.
constexpr std::size_t mostWork = 1'000'000'000;
constexpr int mostRoundsWithoutGain = 1500;
constexpr std::size_t usualTries = 4;
/// An offer that costs this many tiles more than the cheapest is not weighed.
constexpr double dearerTiles = 3;

}  // namespace

DeckSearch::DeckSearch(DraftDeck& deck, const ModuleType* corridor,
                       const std::vector<const ModuleType*>& stores, Job job)
    : deck_(deck),
      corridor_(corridor),
      job_(std::move(job)),
      search_(deck.tiles()),
      ms_(deck.tiles().size),
      spent_(deck.tiles().size) {
    for (const ModuleType* type : stores) {
        for (const bool flip : {false, true}) {
            for (const auto& [tile, side] : PlacedModule::of(type, {}, flip).doors())
                dockings_.push_back({PlacedModule::of(type, Tile() - tile, flip), side});
        }
    }
}

bool DeckSearch::couldStep(Tile tile, Side side) const {
    const auto isOpen = [&](Tile each, Side toward) {
        return deck_.opensToward(each, toward) || (corridor_ && deck_.isFree(each));
    };
    return isOpen(tile, side) && isOpen(tile + offsetOf(side), opposite(side));
}

double DeckSearch::msToCross(Tile tile) const {
    return deck_.ways().isWalkable(tile) ? deck_.ways().msToCross(tile) : *corridor_->moveMs;
}

bool DeckSearch::hasRoomFor(const PlacedModule& store) const {
    return !anyTile(store.rect, [&](Tile tile) { return !deck_.isEmpty(tile); });
}

DeckSearch::Pieces DeckSearch::corridorsTo(Tile end) const {
    Pieces pieces;
    for (const Tile tile : search_.wayFrom(end)) {
        if (deck_.isFree(tile)) pieces.push_back(PlacedModule::of(corridor_, tile));
    }
    return pieces;
}

void DeckSearch::addDockings(Tile tile, std::size_t resource, double price,
                             std::vector<Offer>& offers) const {
    for (const Docking& docking : dockings_) {
        const Side toward = opposite(docking.side);
        if (!deck_.isFree(tile + offsetOf(toward)) ||
            !(deck_.isFree(tile) || deck_.opensToward(tile, toward)) ||
            !deck_.brief().resources[resource].isSuppliedBy(*docking.store.type))
            continue;
        PlacedModule store = docking.store;
        store.rect.corner = store.rect.corner + tile + offsetOf(toward);
        if (hasRoomFor(store)) offers.push_back({tile, store, price + deck_.priceOf(store.rect)});
    }
}

// A supply time counts each tile of its route but the store's.
std::vector<DeckSearch::Offer> DeckSearch::offersFor(const DraftDeck::Demand& demand, double msPerTile) {
    const auto newPriceOf = [&](Tile tile) {
        return deck_.isFree(tile) ? deck_.priceOf(TileRect::of(tile)) : 0;
    };
    double least = never;
    const auto price = [&](Tile tile, Side side) -> double {
        const Tile next = tile + offsetOf(side);
        if (ms_[tile] > demand.limitMs || !couldStep(tile, side) ||
            spent_[tile] + newPriceOf(next) > least + dearerTiles)
            return WaySearch::noWay;
        return newPriceOf(next) * msPerTile * dice_.between(1, 1.1) + msToCross(next);
    };

    std::vector<Offer> offers;
    search_.restartFrom(demand.tiles);
    while (const std::optional<Tile> tile = search_.next(price)) {
        const std::optional<Side> back = search_.backFrom(*tile);
        ms_[*tile] = msToCross(*tile) + (back ? ms_[*tile + offsetOf(*back)] : 0);
        spent_[*tile] = newPriceOf(*tile) + (back ? spent_[*tile + offsetOf(*back)] : 0);
        const std::size_t known = offers.size();
        if (!deck_.isFree(*tile) && deck_.supplies(*tile, demand.resource)) {
            offers.push_back({*tile, std::nullopt, spent_[*tile]});
        } else if (ms_[*tile] <= demand.limitMs) {
            addDockings(*tile, demand.resource, spent_[*tile], offers);
        }
        for (std::size_t offer = known; offer < offers.size(); ++offer)
            least = std::min(least, offers[offer].price);
    }
    std::erase_if(offers,
                  [&](const Offer& offer) { return offer.price == 0 || offer.price > least + dearerTiles; });
    return offers;
}

bool DeckSearch::meet(const DraftDeck::Demand& demand, std::size_t tries) {
    const double pace = std::max(1.0, corridor_ ? *corridor_->moveMs : 0);
    // The way with the fewest new tiles may be too slow, where a quicker one is not.
    std::vector<Offer> offers = offersFor(demand, pace * std::array{1000.0, 6.0, 2.0}.at(dice_.below(3)));
    if (offers.empty()) offers = offersFor(demand, 0);
    if (offers.empty()) return false;

    // Half of the tries go to the cheapest offers, and the rest to any.
    dice_.shuffle(offers);
    for (auto first = offers.begin();
         first != offers.begin() + static_cast<std::ptrdiff_t>(std::min(tries / 2, offers.size())); ++first)
        std::iter_swap(first, std::ranges::min_element(first, offers.end(), {}, &Offer::price));

    const DraftDeck::Merit before = deck_.measure();
    std::pair<double, double> best{never, never};
    Pieces chosen;
    for (auto offer = offers.begin(); offer != offers.end() && tries > 0; ++offer) {
        Pieces pieces = corridorsTo(offer->end);
        const auto isUnderStore = [&](const PlacedModule& piece) {
            return offer->store->rect.meets(piece.rect);
        };
        if (offer->store && std::ranges::any_of(pieces, isUnderStore)) continue;
        if (offer->store) pieces.push_back(*offer->store);
        --tries;
        for (const PlacedModule& piece : pieces) deck_.lay(piece);
        const DraftDeck::Merit after = deck_.measure();
        for (const PlacedModule& piece : pieces) deck_.takeUp(piece);
        // What leaves new tiles too far from water is still taken, if nothing else helps.
        const std::pair rank(offer->price / std::max(before.faults - after.faults, 1e-3), after.ms);
        if (rank >= best) continue;
        best = rank;
        chosen = std::move(pieces);
    }
    for (const PlacedModule& piece : chosen) deck_.lay(piece);
    return !chosen.empty();
}

std::optional<Tile> DeckSearch::joinToNearest(Tile start) {
    const auto price = [&](Tile tile, Side side) -> double {
        const Tile next = tile + offsetOf(side);
        if (!couldStep(tile, side)) return WaySearch::noWay;
        return deck_.isFree(next) ? deck_.priceOf(TileRect::of(next)) * dice_.between(1, 1.3) : 0;
    };
    search_.restartFrom({start});
    while (const std::optional<Tile> end = search_.next(price)) {
        if (*search_.costAt(*end) == 0 || deck_.isFree(*end)) continue;
        for (const PlacedModule& piece : corridorsTo(*end)) deck_.lay(piece);
        return end;
    }
    return std::nullopt;
}

// Borůvka's method: in each round, every network that has not yet grown is joined to the nearest other.
void DeckSearch::joinNetworks() {
    for (bool hasJoined = true; hasJoined && work() < mostWork;) {
        job_.throwIfCancelled();
        const Regions networks = deck_.networks();
        if (networks.tileCounts.size() < 2) return;
        std::vector<Tile> starts(networks.tileCounts.size());
        for (const Tile tile : deck_.tiles()) {
            if (networks.labels[tile] >= 0) starts[static_cast<std::size_t>(networks.labels[tile])] = tile;
        }
        starts.erase(starts.begin() +
                     (std::ranges::max_element(networks.tileCounts) - networks.tileCounts.begin()));
        dice_.shuffle(starts);

        hasJoined = false;
        std::vector<bool> hasGrown(networks.tileCounts.size());
        for (const Tile start : starts) {
            if (hasGrown[static_cast<std::size_t>(networks.labels[start])]) continue;
            const std::optional<Tile> end = joinToNearest(start);
            if (!end) continue;
            if (networks.labels[*end] >= 0) hasGrown[static_cast<std::size_t>(networks.labels[*end])] = true;
            hasJoined = true;
        }
    }
}

void DeckSearch::complete() {
    joinNetworks();
    std::vector<DraftDeck::Demand> hopeless;
    const auto isHopeless = [&](const DraftDeck::Demand& demand) {
        return std::ranges::any_of(hopeless, [&](const DraftDeck::Demand& other) {
            return other.resource == demand.resource && other.tiles == demand.tiles;
        });
    };
    while (work() < mostWork) {
        job_.throwIfCancelled();
        std::vector<DraftDeck::Demand> unmet = deck_.unmet();
        std::erase_if(unmet, isHopeless);
        if (unmet.empty()) return;
        const DraftDeck::Demand& demand = unmet[dice_.below(unmet.size())];
        if (meet(demand, usualTries)) continue;
        hopeless.push_back(demand);
        if (!deck_.msOf(demand)) meet({demand.tiles, demand.resource, never}, usualTries);
    }
}

void DeckSearch::trimDeadEnds() {
    const auto isDeadEnd = [&](const PlacedModule& piece) {
        const auto leadsOn = [&](Side side) { return deck_.ways().canStep(piece.rect.corner, side); };
        return piece.type == corridor_ && std::ranges::count_if(allSides, leadsOn) < 2;
    };
    for (std::size_t count = 0; count != deck_.pieces().size();) {
        count = deck_.pieces().size();
        for (const PlacedModule& piece : Pieces(deck_.pieces())) {
            if (isDeadEnd(piece)) deck_.takeUp(piece);
        }
    }
}

DraftDeck::Merit DeckSearch::prune(Pieces suspects) {
    trimDeadEnds();
    const double faults = deck_.measure().faults;
    dice_.shuffle(suspects);
    for (const PlacedModule& piece : suspects) {
        if (work() >= mostWork || std::ranges::find(deck_.pieces(), piece) == deck_.pieces().end()) continue;
        job_.throwIfCancelled();
        deck_.takeUp(piece);
        if (deck_.measure(faults).faults > faults) {
            deck_.lay(piece);
        } else {
            trimDeadEnds();
        }
    }
    return deck_.measure();
}

TileRect DeckSearch::ruin() {
    const TileRect middle = deck_.pieces()[dice_.below(deck_.pieces().size())].rect;
    const TileRect area = middle.grown(std::array{0, 0, 1, 2, 3, 5}.at(dice_.below(6)));
    for (const PlacedModule& piece : Pieces(deck_.pieces())) {
        if (piece.rect.meets(area)) deck_.takeUp(piece);
    }
    trimDeadEnds();
    return area;
}

// A store can stand where it also joins two rooms, which no offer looks for.
void DeckSearch::dropStore(const TileRect& near) {
    const TileRect area = near.grown(2);
    for (int tries = 0; tries < 8 && !dockings_.empty(); ++tries) {
        PlacedModule store = dockings_[dice_.below(dockings_.size())].store;
        store.rect.corner.x =
            area.corner.x + static_cast<int>(dice_.below(static_cast<std::size_t>(area.size.width)));
        store.rect.corner.y =
            area.corner.y + static_cast<int>(dice_.below(static_cast<std::size_t>(area.size.height)));
        if (hasRoomFor(store)) return deck_.lay(store);
    }
}

bool DeckSearch::arrange(std::size_t workToImprove) {
    complete();
    DraftDeck::Merit kept = prune(deck_.pieces());
    DraftDeck::Merit best = kept;
    Pieces bestPieces = deck_.pieces();
    for (int idle = 0; idle < mostRoundsWithoutGain && work() < workToImprove && !deck_.pieces().empty();
         ++idle) {
        job_.report({static_cast<double>(work()) / static_cast<double>(workToImprove), "Arranging"});
        const Pieces before = deck_.pieces();
        const TileRect area = ruin();
        const auto standing = static_cast<std::ptrdiff_t>(deck_.pieces().size());
        if (dice_.chance(0.3)) dropStore(area);
        complete();

        Pieces suspects(deck_.pieces().begin() + standing, deck_.pieces().end());
        std::ranges::copy_if(deck_.pieces().begin(), deck_.pieces().begin() + standing,
                             std::back_inserter(suspects), [&](const PlacedModule& piece) {
                                 return piece.rect.meets(area.grown(piece.type == corridor_ ? 1 : 12));
                             });
        const DraftDeck::Merit merit = prune(std::move(suspects));
        if (std::pair(merit.faults, merit.price) < std::pair(best.faults, best.price)) idle = 0;
        if (merit < best) {
            best = merit;
            bestPieces = deck_.pieces();
        }
        // Now and then it goes on from a result that is a tile dearer than the best, to get out of a rut.
        if (std::pair(merit.faults, merit.price) <=
            std::pair(kept.faults, dice_.chance(0.05) ? best.price + 1 : kept.price)) {
            kept = merit;
        } else {
            deck_.restore(before);
        }
    }
    deck_.restore(bestPieces);
    return work() < mostWork;
}

}  // namespace slipway::airship
