#pragma once

#include <optional>
#include <vector>

#include "core/airship/analysis/study.h"
#include "core/airship/edit/draft_deck.h"

namespace slipway::airship {

/// Finds places for new modules, for Arrange and for the fixes. It never hems in a module that has a
/// placement rule, nor builds in front of a gun.
class Planner {
public:
    /// Of a corridor in the place of armor or structure, against the 1 of one on an empty tile.
    static constexpr double priceOfFiller = 3;

    struct Suggestion {
        std::vector<PlacedModule> modules;  ///< Corridors, and then perhaps a store.
        double ms = 0;                      ///< The supply time with it.
    };

    /// `study` must outlive this.
    explicit Planner(const AirshipStudy& study) : Planner(study, study.plan) {}
    /// `hull` says what is inside the ship, and is on the same grid.
    Planner(const AirshipStudy& study, const Occupancy& hull);

    /// Null if the catalog has none.
    const ModuleType* corridor() const { return corridor_; }

    /// Whether a corridor may go on `tile`: it is empty, or holds only armor or structure.
    bool takesCorridor(Tile tile) const;

    /// Whether a new module on `tile` would be in another's way.
    bool isKeptClear(Tile tile) const { return keptClear_[tile] != 0; }

    /// The place nearest to `near` at which a module of `type` joins the ship, with a door to the main deck
    /// if crew need one. It goes farther to stay out of the guns' arcs.
    std::optional<PlacedModule> placeFor(const ModuleType& type, Vec2 near) const;

    /// The fewest tiles of corridor and store that bring `supply` within the ship's requirement, or else
    /// nearer to it. As a last resort they replace armor, or stand in a gun's arc.
    std::optional<Suggestion> speedUp(const Supply& supply) const;

    struct Layout {
        std::vector<PlacedModule> modules;
        bool isFinished = true;  ///< False if the search gave up.
    };
    /// The corridors, ladders, stores and structure that join all rooms and meet the ship's requirements on
    /// supply, fire, battle stations and the rate of fire, or come nearest to that. They take only empty
    /// tiles that no gun fires through.
    Layout arrange(const Job& job) const;
    /// Whether it has modules on both sides, in its row or in its column.
    bool isInside(Tile tile) const;

private:
    bool hasRoomFor(const PlacedModule& module) const;
    /// The shares of the guns' arcs that a module there would block, added up.
    double arcsTakenBy(const TileRect& area) const;
    /// What a new tile costs at each place of `frame`, by the rules of Arrange or else by those of a fix.
    Grid<double> pricesIn(const TileRect& frame, bool isStrict) const;
    /// A plain store has no crew, no needs and no rule for its place.
    enum class Suppliers { PlainStores, Any };
    std::vector<const ModuleType*> storesFor(const DraftDeck::Brief& brief,
                                             Suppliers which = Suppliers::PlainStores) const;
    /// Its first demands are the study's supplies, in their order.
    DraftDeck::Brief briefOn(const DeckPlan& plan) const;
    /// Calls `visit(module, tile)` for each way to put `type` with a door against the door of a walkable
    /// `tile`.
    template <class Visit>
    void forEachDocking(const ModuleType& type, const Visit& visit) const;

    const AirshipStudy& study_;
    const DeckPlan& plan_;
    const ModuleType* corridor_ = nullptr;
    Grid<char> keptClear_;
    std::vector<TileRect> rows_;  ///< The occupied part of each.
    std::vector<TileRect> columns_;
    std::vector<std::pair<Tile, Side>> doorsToNothing_;
};

/// Adds a module, or turns the filler that stands on its tile into it. No module's index changes.
void build(Airship& ship, const PlacedItem& module);

inline PlacedItem moduleAt(const PlacedModule& place) {
    return {place.type->name, place.rect.corner, {.flip = place.flip}};
}

inline void build(Airship& ship, const std::vector<PlacedModule>& modules) {
    for (const PlacedModule& module : modules) build(ship, moduleAt(module));
}

}  // namespace slipway::airship
