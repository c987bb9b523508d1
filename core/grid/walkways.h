#pragma once

#include <optional>
#include <vector>

#include "core/grid/travel_field.h"

namespace slipway {

/// A design on a grid as its crew can walk it, with its items as destinations.
class Walkways : public WalkGrid {
public:
    virtual ~Walkways() = default;

    /// No tile outside it is walkable, so overlays need look no further.
    virtual TileRect walkedArea() const = 0;

    virtual std::optional<std::size_t> itemAt(Tile tile) const = 0;

    /// Where crew stand to be at an item. Empty if they cannot.
    virtual std::vector<Tile> walkableTilesOf(std::size_t item) const = 0;

    /// The item to show the times to while no other is chosen.
    virtual std::optional<std::size_t> usualDestination() const = 0;

    TravelField fieldTo(std::size_t item) const { return {*this, walkableTilesOf(item)}; }

protected:
    using WalkGrid::WalkGrid;
    Walkways(const Walkways&) = default;
    Walkways(Walkways&&) = default;
    Walkways& operator=(const Walkways&) = default;
    Walkways& operator=(Walkways&&) = default;
};

}  // namespace slipway
