#include "core/airship/model/placed_module.h"

#include <algorithm>

#include "core/base/expect.h"

namespace slipway::airship {

bool PlacedModule::isOpen(Tile tile, Side side) const {
    const auto& doors = type->doors[indexOf(flipped(side))];
    if (!doors || rect.contains(tile + offsetOf(side))) return true;
    const Tile local = flipped(tile - rect.corner);
    return std::ranges::find(*doors, isHorizontal(side) ? local.y : local.x) != doors->end();
}

std::vector<std::pair<Tile, Side>> PlacedModule::doors() const {
    std::vector<std::pair<Tile, Side>> found;
    forEachWalkableTile([&](Tile tile) {
        for (const Side side : allSides) {
            if (!rect.contains(tile + offsetOf(side)) && isOpen(tile, side)) found.emplace_back(tile, side);
        }
    });
    return found;
}

std::vector<Side> PlacedModule::clearSides() const {
    std::vector<Side> sides = type ? type->placement : std::vector<Side>();
    for (Side& side : sides) side = flipped(side);
    return sides;
}

TileRect PlacedModule::beyond(Side side, const TileRect& grid) const {
    constexpr int far = limits::gridSide;
    const Size size = isHorizontal(side) ? Size{far, rect.size.height} : Size{rect.size.width, far};
    const std::array<Tile, 4> offsets{{{-far, 0}, {rect.size.width, 0}, {0, -far}, {0, rect.size.height}}};
    return TileRect{rect.corner + offsets[indexOf(side)], size}.clippedTo(grid);
}

Vec2 PlacedModule::muzzle() const {
    SLIPWAY_EXPECT(type && type->weapon);
    const Vec2 local = type->weapon->muzzle;
    return rect.corner.corner() + Vec2{flip ? rect.size.width - local.x : local.x, local.y};
}

Arc PlacedModule::arc() const {
    SLIPWAY_EXPECT(type && type->weapon);
    const Arc arc{Direction::fromDegrees(type->weapon->direction), type->weapon->arc};
    return flip ? arc.mirroredLeftRight() : arc;
}

}  // namespace slipway::airship
