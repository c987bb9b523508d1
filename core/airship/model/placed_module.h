#pragma once

#include <vector>

#include "core/airship/model/module_type.h"

namespace slipway::airship {

/// A type at a place on the ship. It answers in the ship's coordinates, with the flip applied.
struct PlacedModule {
    const ModuleType* type = nullptr;  ///< Null if the catalog does not know it.
    TileRect rect;
    bool flip = false;

    static PlacedModule of(const ModuleType* type, Tile corner, bool flip = false) {
        return {type, {corner, type ? type->size : Size{1, 1}}, flip};
    }

    Vec2 center() const { return rect.box().center(); }
    /// Toward the bow. Only for one of a known type.
    double thrust() const { return flip ? -type->thrust : type->thrust; }
    bool operator==(const PlacedModule&) const = default;

    /// Whether it has no wall on that side of one of its tiles.
    bool isOpen(Tile tile, Side side) const;

    /// Calls `visit` with each tile that crew can stand on.
    template <class Visit>
    void forEachWalkableTile(const Visit& visit) const {
        if (!type || !type->moveMs) return;
        if (!type->walkable) {
            for (const Tile tile : rect) visit(tile);
            return;
        }
        for (const Tile tile : *type->walkable) {
            if (rect.size.contains(tile)) visit(rect.corner + flipped(tile));
        }
    }

    /// Where it is open to the outside.
    std::vector<std::pair<Tile, Side>> doors() const;
    /// The sides beyond which no other module may stand.
    std::vector<Side> clearSides() const;

    /// The tiles of `grid` in line with it beyond one side.
    TileRect beyond(Side side, const TileRect& grid) const;

    // Only for a module that has a weapon.
    Vec2 muzzle() const;
    Arc arc() const;

private:
    Tile flipped(Tile local) const { return flip ? Tile{rect.size.width - 1 - local.x, local.y} : local; }
    Side flipped(Side side) const { return flip && isHorizontal(side) ? opposite(side) : side; }
};

}  // namespace slipway::airship
