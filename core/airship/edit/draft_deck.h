#pragma once

#include <limits>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "core/airship/analysis/deck_plan.h"

namespace slipway::airship {

/// More than any time or price.
inline constexpr double never = std::numeric_limits<double>::infinity();

/// A ship's deck with passages and stores on trial, which are quick to lay and to take up again.
class DraftDeck {
public:
    /// What is fetched from stores of that name, or else a place to get to.
    struct Resource {
        bool isSuppliedBy(const ModuleType& type) const { return place.empty() && type.isSupplierOf(name); }

        std::string name;
        std::vector<Tile> place;
    };
    /// Some tiles, the nearest of which is to be within a time of a store.
    struct Demand {
        std::vector<Tile> tiles;
        std::size_t resource;
        double limitMs = never;
    };
    /// What the deck is to achieve.
    struct Brief {
        std::vector<Resource> resources;
        std::vector<Demand> demands;
        /// For each walkable tile, to the first resource. Infinite for any route, and none for no such
        /// demand.
        std::optional<double> fireMs;
        bool joinsAll = false;  ///< Crew are to get from every walkable tile to every other.
    };
    /// The less, the better, in this order.
    struct Merit {
        bool operator<(const Merit& other) const {
            return std::tie(faults, price, ms) < std::tie(other.faults, other.price, other.ms);
        }

        double faults = 0;
        double price = 0;
        double ms = 0;  ///< Of the demands that have a route, added up.
    };

    /// `prices` says what a new tile costs at each place, and 0 where none may be. `plan` must outlive this.
    DraftDeck(const DeckPlan& plan, Grid<double> prices, Brief brief);

    const Brief& brief() const { return brief_; }
    const WalkGrid& ways() const { return ways_; }
    TileRect tiles() const { return prices_.tiles(); }
    const std::vector<PlacedModule>& pieces() const { return pieces_; }

    /// Whether a corridor may go there now. It may have to replace a module.
    bool isFree(Tile tile) const { return prices_.valueOr(tile, 0) > 0 && cells_[tile].isFree; }
    bool isEmpty(Tile tile) const { return isFree(tile) && !plan_.ownerOf(tile); }
    double priceOf(const TileRect& area) const;
    bool opensToward(Tile tile, Side side) const {
        return cells_.contains(tile) && (cells_[tile].open >> indexOf(side) & 1U) != 0;
    }
    bool supplies(Tile tile, std::size_t resource) const;

    /// All its tiles are free.
    void lay(const PlacedModule& piece);
    void takeUp(PlacedModule piece);
    /// Makes these the pieces.
    void restore(const std::vector<PlacedModule>& pieces);

    /// It stops early, with too little, once the faults are more than `mostFaults`.
    Merit measure(double mostFaults = never);
    /// Those of the brief that are not met, and one for the tile that water reaches last if that is too late.
    std::vector<Demand> unmet();
    std::optional<double> msOf(const Demand& demand);
    /// The sets of tiles between which crew can walk.
    Regions networks();

    /// The tiles that it has gone over so far.
    std::size_t work() const { return work_; }

private:
    struct Cell {
        unsigned char open = 0;  ///< A bit for each Side.
        bool isFree = true;
    };

    void enter(const PlacedModule& module, Tile tile);
    TravelField fieldTo(std::size_t resource);

    const DeckPlan& plan_;
    Grid<double> prices_;
    Brief brief_;
    WalkGrid ways_;
    Grid<Cell> cells_;
    std::vector<std::vector<Tile>> stores_;  ///< By resource, the tiles that supply it.
    std::vector<PlacedModule> pieces_;
    std::size_t work_ = 0;
};

}  // namespace slipway::airship
