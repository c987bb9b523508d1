#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <compare>
#include <string>

#include "core/base/limits.h"
#include "core/geometry/vec2.h"

namespace slipway {

/// Covers [x, x + 1) x [y, y + 1), with y down. Also serves as an offset.
struct Tile {
    int x = 0;
    int y = 0;

    static Tile under(Vec2 point) {
        const auto whole = [](double value) {
            return static_cast<int>(
                std::clamp<double>(std::floor(value), -limits::tileCoordinate, limits::tileCoordinate));
        };
        return {whole(point.x), whole(point.y)};
    }

    Vec2 corner() const { return {static_cast<double>(x), static_cast<double>(y)}; }
    Vec2 center() const { return {x + 0.5, y + 0.5}; }

    Tile operator+(Tile other) const { return {x + other.x, y + other.y}; }
    Tile operator-(Tile other) const { return {x - other.x, y - other.y}; }
    bool operator==(const Tile&) const = default;

    /// In reading order.
    std::strong_ordering operator<=>(const Tile& other) const {
        return y != other.y ? y <=> other.y : x <=> other.x;
    }
};

/// "(3, 4)"
inline std::string nameOf(Tile tile) {
    return "(" + std::to_string(tile.x) + ", " + std::to_string(tile.y) + ")";
}

enum class Side : unsigned char { Left, Right, Up, Down };
inline constexpr std::array<Side, 4> allSides{Side::Left, Side::Right, Side::Up, Side::Down};
/// By Side, as files spell them.
inline constexpr std::array sideNames{"left", "right", "up", "down"};

inline constexpr std::size_t indexOf(Side side) {
    return static_cast<std::size_t>(side);
}
inline constexpr Side opposite(Side side) {
    return static_cast<Side>(indexOf(side) ^ 1U);
}
inline constexpr bool isHorizontal(Side side) {
    return side == Side::Left || side == Side::Right;
}

inline constexpr std::array<Tile, 4> sideOffsets{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

inline constexpr Tile offsetOf(Side side) {
    return sideOffsets[indexOf(side) % sideOffsets.size()];
}

/// What columns or rows are counted along.
struct Axis {
    bool operator==(const Axis&) const = default;
    /// The tile at `position` on this axis, and at `line` across it.
    Tile tile(int position, int line = 0) const {
        return along == &Tile::x ? Tile{position, line} : Tile{line, position};
    }

    int Tile::*along;
    int Tile::*across;
};

inline constexpr Axis columnAxis{&Tile::x, &Tile::y};
inline constexpr Axis rowAxis{&Tile::y, &Tile::x};

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
    std::size_t area() const { return static_cast<std::size_t>(width) * static_cast<std::size_t>(height); }
    /// The tile by which the mouse holds something of this size.
    Tile middle() const { return {(width - 1) / 2, (height - 1) / 2}; }
    bool contains(Tile tile) const { return tile.x >= 0 && tile.y >= 0 && tile.x < width && tile.y < height; }
};

/// A rectangle of tiles. Iterating it yields them in reading order.
struct TileRect {
    Tile corner;  ///< Top left.
    Size size;

    /// The smallest that holds both tiles.
    static TileRect spanning(Tile a, Tile b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1}};
    }
    static TileRect of(Tile tile) { return {tile, {1, 1}}; }

    bool operator==(const TileRect&) const = default;
    bool isEmpty() const { return size.width <= 0 || size.height <= 0; }
    Tile last() const { return corner + Tile{size.width - 1, size.height - 1}; }
    Box box() const { return {corner.corner(), last().corner() + Vec2{1, 1}}; }
    bool contains(Tile tile) const { return size.contains(tile - corner); }
    bool contains(const TileRect& other) const { return contains(other.corner) && contains(other.last()); }
    bool meets(const TileRect& other) const { return !clippedTo(other).isEmpty(); }

    TileRect grown(int margin) const {
        return {corner - Tile{margin, margin}, {size.width + 2 * margin, size.height + 2 * margin}};
    }

    TileRect clippedTo(const TileRect& other) const {
        const Tile from{std::max(corner.x, other.corner.x), std::max(corner.y, other.corner.y)};
        const Tile to{std::min(last().x, other.last().x), std::min(last().y, other.last().y)};
        return from.x <= to.x && from.y <= to.y ? spanning(from, to) : TileRect{};
    }

    TileRect united(const TileRect& other) const {
        if (isEmpty() || other.isEmpty()) return isEmpty() ? other : *this;
        return spanning({std::min(corner.x, other.corner.x), std::min(corner.y, other.corner.y)},
                        {std::max(last().x, other.last().x), std::max(last().y, other.last().y)});
    }

    struct Iterator {
        Tile tile;
        int left;
        int right;

        Tile operator*() const { return tile; }
        bool operator==(const Iterator& other) const { return tile == other.tile; }
        Iterator& operator++() {
            tile = tile.x < right ? Tile{tile.x + 1, tile.y} : Tile{left, tile.y + 1};
            return *this;
        }
    };
    Iterator begin() const { return {corner, corner.x, last().x}; }
    Iterator end() const {
        return {{corner.x, corner.y + (isEmpty() ? 0 : size.height)}, corner.x, last().x};
    }
};

template <class Test>
bool anyTile(const TileRect& area, const Test& test) {
    for (const Tile tile : area) {
        if (test(tile)) return true;
    }
    return false;
}

}  // namespace slipway
