#pragma once

#include <cstdint>
#include <vector>

#include "core/airship/model/occupancy.h"
#include "core/grid/walkways.h"

namespace slipway::airship {

/// A ship as its crew can walk it.
class DeckPlan final : public Occupancy, public Walkways {
public:
    explicit DeckPlan(const Airship& ship) : DeckPlan(ship, ship.tiles()) {}
    /// Of what lies in `frame`, with its corner as the origin.
    DeckPlan(const Airship& ship, const TileRect& frame);
    /// Of those modules alone, which it numbers by their places in that list.
    DeckPlan(const Airship& ship, std::span<const std::size_t> only);

    /// As if it had never been there. No index changes.
    void remove(std::size_t module);

    /// Whether crew can stand on `tile`, with no wall of its own on that side.
    bool opensToward(Tile tile, Side side) const;

    /// Those that no earlier module has taken.
    std::vector<Tile> walkableTilesOf(std::size_t module) const override;
    TileRect walkedArea() const override { return bounds(); }
    std::optional<std::size_t> itemAt(Tile tile) const override { return ownerOf(tile); }

    /// The bridge, or else any module that crew can enter.
    std::optional<std::size_t> usualDestination() const override { return usualDestination_; }

    TravelField fieldToSuppliersOf(std::string_view resource) const {
        return {*this,
                walkableTilesWhere([&](const ModuleType& type) { return type.isSupplierOf(resource); })};
    }

    /// The walkable tiles of each module whose type `wanted` accepts.
    template <class Wanted>
    std::vector<Tile> walkableTilesWhere(const Wanted& wanted) const {
        std::vector<Tile> found;
        for (std::size_t module = 0; module < modules().size(); ++module) {
            if (!modules()[module].type || !wanted(*modules()[module].type)) continue;
            const std::vector<Tile> own = walkableTilesOf(module);
            found.insert(found.end(), own.begin(), own.end());
        }
        return found;
    }

private:
    void findWays();
    std::optional<std::size_t> findUsualDestination() const;

    std::optional<std::size_t> usualDestination_ = findUsualDestination();
};

}  // namespace slipway::airship
