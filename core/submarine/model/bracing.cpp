#include "core/submarine/model/bracing.h"

#include <algorithm>

namespace slipway::submarine {
namespace {

/// Tiles. How near a wall an end must come to snap to it.
constexpr double snapReach = 1.3;

}  // namespace

bool endsOnWalls(const Walls& walls, const Strut& strut) {
    return walls.has(strut.from) && walls.has(strut.to) && strut.from != strut.to;
}

Tile snappedToWall(const Walls& walls, Vec2 point) {
    const auto distanceTo = [&](Tile tile) { return distance(tile.center(), point); };
    const std::vector<Tile> near = walls.within(TileRect::of(Tile::under(point)).grown(1));
    const Tile nearest = near.empty() ? Tile::under(point) : std::ranges::min(near, {}, distanceTo);
    return distanceTo(nearest) <= snapReach ? nearest : Tile::under(point);
}

std::optional<Strut> strutThrough(const Walls& walls, Tile start, Tile step) {
    const auto wallToward = [&](Tile way) -> std::optional<Tile> {
        for (Tile tile = start + way; walls.size().contains(tile); tile = tile + way) {
            if (walls.has(tile)) return tile;
        }
        return std::nullopt;
    };
    const auto before = wallToward(Tile{} - step);
    const auto after = wallToward(step);
    if (!walls.has(start)) return before && after ? std::optional(Strut{*before, *after}) : std::nullopt;
    if (after && *after != start + step) return Strut{start, *after};
    if (before && *before != start - step) return Strut{*before, start};
    return std::nullopt;
}

}  // namespace slipway::submarine
