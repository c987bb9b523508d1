#include "core/grid/shapes.h"

namespace slipway {
namespace {

template <class IsInside>
std::vector<Tile> outlineOf(const TileRect& bounds, const IsInside& isInside) {
    std::vector<Tile> tiles;
    for (const Tile tile : bounds) {
        const auto isOpen = [&](Side side) { return !isInside(tile + offsetOf(side)); };
        if (isInside(tile) && std::ranges::any_of(allSides, isOpen)) tiles.push_back(tile);
    }
    return tiles;
}

}  // namespace

std::vector<Tile> lineTiles(Tile from, Tile to) {
    const Tile span = to - from;
    const int steps = std::max(std::abs(span.x), std::abs(span.y));
    std::vector<Tile> tiles{from};
    for (int step = 1; step <= steps; ++step) {
        const Vec2 offset = span.corner() * step / steps;
        tiles.push_back(
            from + Tile{static_cast<int>(std::lround(offset.x)), static_cast<int>(std::lround(offset.y))});
    }
    return tiles;
}

std::vector<Tile> rectangleTiles(const TileRect& bounds) {
    return outlineOf(bounds, [&](Tile tile) { return bounds.contains(tile); });
}

std::vector<Tile> ellipseTiles(const TileRect& bounds) {
    const Box box = bounds.box();
    return outlineOf(bounds, [&](Tile tile) {
        const Vec2 offset = tile.center() - box.center();
        // The middle rows and columns reach the bounds even where the ellipse is only two tiles across.
        const bool isOnAxis = std::abs(offset.x) < 1 || std::abs(offset.y) < 1;
        return bounds.contains(tile) &&
               (isOnAxis || length({offset.x / box.size().x, offset.y / box.size().y}) <= 0.5);
    });
}

std::vector<Tile> withInside(const std::vector<Tile>& outline) {
    std::vector<Tile> tiles;
    for (const Tile tile : outline) {
        while (!tiles.empty() && tiles.back().y == tile.y && tiles.back().x + 1 < tile.x)
            tiles.push_back(tiles.back() + Tile{1, 0});
        tiles.push_back(tile);
    }
    return tiles;
}

Tile straightened(Tile from, Tile to) {
    const Tile span = to - from;
    if (std::abs(span.x) > 2 * std::abs(span.y)) return {to.x, from.y};
    if (std::abs(span.y) > 2 * std::abs(span.x)) return {from.x, to.y};
    return squared(from, to);
}

Tile squared(Tile from, Tile to) {
    const Tile span = to - from;
    const int side = std::max(std::abs(span.x), std::abs(span.y));
    return from + Tile{span.x < 0 ? -side : side, span.y < 0 ? -side : side};
}

}  // namespace slipway
