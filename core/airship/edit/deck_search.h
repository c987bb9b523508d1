#pragma once

#include <vector>

#include "core/airship/edit/draft_deck.h"
#include "core/base/dice.h"
#include "core/base/job.h"
#include "core/grid/way_search.h"

namespace slipway::airship {

/// Lays corridors and stores on a deck until it meets its brief, and then looks for a cheaper way: it takes
/// up a part, lays that anew with other luck, and keeps the result unless it is worse. The luck is seeded and
/// the effort is counted in tiles, so the result is always the same.
class DeckSearch {
public:
    /// `corridor` may be null. `deck` must outlive this.
    DeckSearch(DraftDeck& deck, const ModuleType* corridor, const std::vector<const ModuleType*>& stores,
               Job job);

    /// Lays what meets that demand, and does most for its price. False if it finds nothing. It weighs at most
    /// `tries` ways.
    bool meet(const DraftDeck::Demand& demand, std::size_t tries);
    /// All of the brief, as far as it can be met. `workToImprove` is in tiles gone over, of which a hundred
    /// million take about a second. False if it gave up before its first result was whole.
    bool arrange(std::size_t workToImprove);

private:
    using Pieces = std::vector<PlacedModule>;
    /// A store with one of its doors.
    struct Docking {
        PlacedModule store;  ///< With that door on the origin.
        Side side;
    };
    /// A way from a demand to `end`, where there is a store or one is to be.
    struct Offer {
        Tile end;
        std::optional<PlacedModule> store;
        double price;
    };

    std::size_t work() const { return deck_.work() + 4 * search_.visits(); }
    /// Whether crew could take that step, with corridors on the tiles that are free.
    bool couldStep(Tile tile, Side side) const;
    double msToCross(Tile tile) const;
    bool hasRoomFor(const PlacedModule& store) const;
    /// Along the last search.
    Pieces corridorsTo(Tile end) const;
    /// `msPerTile` is how much time it would give up to save a tile.
    std::vector<Offer> offersFor(const DraftDeck::Demand& demand, double msPerTile);
    void addDockings(Tile tile, std::size_t resource, double price, std::vector<Offer>& offers) const;

    /// Lays a corridor from the network of `start` to another, and returns where that ends.
    std::optional<Tile> joinToNearest(Tile start);
    void joinNetworks();
    void complete();
    /// Takes up each of those pieces that the brief does without.
    DraftDeck::Merit prune(Pieces suspects);
    void trimDeadEnds();
    /// Returns the area in which it has taken pieces up.
    TileRect ruin();
    void dropStore(const TileRect& near);

    DraftDeck& deck_;
    const ModuleType* corridor_;
    std::vector<Docking> dockings_;
    Job job_;
    Dice dice_{0};
    WaySearch search_;
    Grid<double> ms_;     ///< Of the last search's way to each tile.
    Grid<double> spent_;  ///< The price of the new tiles on it.
};

}  // namespace slipway::airship
