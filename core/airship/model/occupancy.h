#pragma once

#include <optional>
#include <vector>

#include "core/airship/model/airship.h"
#include "core/grid/grid.h"

namespace slipway::airship {

/// Which module stands on each tile. Of two that overlap, the earlier keeps the tile. A module of an
/// unknown type takes none. The ship's types must outlive this.
class Occupancy {
public:
    struct Overlap {
        std::size_t module;
        std::size_t earlier;
    };

    explicit Occupancy(const Airship& ship) : Occupancy(ship, ship.tiles()) {}
    /// Of what lies in `frame`, with its corner as the origin.
    Occupancy(const Airship& ship, const TileRect& frame);
    /// Of those modules alone, which it numbers by their places in that list.
    Occupancy(const Airship& ship, std::span<const std::size_t> only);

    TileRect tiles() const { return owners_.tiles(); }
    const std::vector<PlacedModule>& modules() const { return modules_; }

    /// The first for each module that has one.
    const std::vector<Overlap>& overlaps() const { return overlaps_; }

    /// The modules that do not have all of their tiles, in ascending order.
    const std::vector<std::size_t>& strays() const { return strays_; }

    /// Of the occupied tiles.
    TileRect bounds() const { return bounds_; }

    /// Painting asks for each tile, and a call that returns an optional costs more than the lookup.
    [[gnu::always_inline]] std::optional<std::size_t> ownerOf(Tile tile) const {
        const int owner = owners_.valueOr(tile, nobody);
        return owner == nobody ? std::nullopt : std::optional(static_cast<std::size_t>(owner));
    }

    std::optional<std::size_t> firstIn(const TileRect& area) const;

    /// Whether any module shares an edge with `area`.
    bool touchesAny(const TileRect& area) const;

    /// A module whose placement rule would be broken by another in `area`.
    std::optional<std::size_t> hemmedInBy(const TileRect& area) const;

protected:
    /// Frees its tiles, and leaves it without a type. The bounds stay.
    void vacate(std::size_t module);

private:
    static constexpr int nobody = -1;

    void add(const PlacedModule& module);
    void occupy(std::size_t module);

    std::vector<PlacedModule> modules_;
    Grid<int> owners_;
    TileRect bounds_;
    std::vector<Overlap> overlaps_;
    std::vector<std::size_t> strays_;
};

}  // namespace slipway::airship
