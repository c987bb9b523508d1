#pragma once

#include <utility>
#include <vector>

#include "core/base/expect.h"
#include "core/geometry/tile.h"

namespace slipway {

/// A value for every tile, for analyses. Documents do not hold these, as copies share nothing.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, T value = {}) : size_(size), cells_(size.area(), value) {}

    Size size() const { return size_; }
    TileRect tiles() const { return {{}, size_}; }
    bool contains(Tile tile) const { return size_.contains(tile); }

    // The inner loops of every analysis are made of these, and their checks would keep them from being
    // inlined.
    [[gnu::always_inline]] std::size_t indexOf(Tile tile) const {
        SLIPWAY_EXPECT(contains(tile));
        return static_cast<std::size_t>(tile.y * size_.width + tile.x);
    }
    [[gnu::always_inline]] decltype(auto) operator[](Tile tile) { return cells_.begin()[offsetTo(tile)]; }
    [[gnu::always_inline]] decltype(auto) operator[](Tile tile) const {
        return cells_.begin()[offsetTo(tile)];
    }
    decltype(auto) operator[](std::size_t index) { return cells_[index]; }
    decltype(auto) operator[](std::size_t index) const { return cells_[index]; }

    [[gnu::always_inline]] T valueOr(Tile tile, T outside) const {
        return contains(tile) ? (*this)[tile] : outside;
    }

private:
    [[gnu::always_inline]] std::ptrdiff_t offsetTo(Tile tile) const {
        return static_cast<std::ptrdiff_t>(indexOf(tile));
    }

    Size size_;
    std::vector<T> cells_;
};

/// Spreads from `start` to the four neighbors, breadth first. `enter(tile, from)` is asked for each tile
/// that is reached, the start included, and must both mark it and say whether to go on from it.
template <class Enter>
void flood(Size size, Tile start, const Enter& enter) {
    if (!size.contains(start) || !enter(start, start)) return;
    std::vector<Tile> queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Tile from = queue[next];
        for (const Side side : allSides) {
            const Tile tile = from + offsetOf(side);
            if (size.contains(tile) && enter(tile, from)) queue.push_back(tile);
        }
    }
}

/// The tiles that connect to `start` and have the same `valueAt` as it has.
template <class ValueAt>
std::vector<Tile> areaLike(Size size, Tile start, const ValueAt& valueAt) {
    std::vector<Tile> area;
    Grid<char> seen(size);
    flood(size, start, [&](Tile tile, Tile /*from*/) {
        if (std::exchange(seen[tile], 1) != 0 || valueAt(tile) != valueAt(start)) return false;
        area.push_back(tile);
        return true;
    });
    return area;
}

struct Regions {
    Grid<int> labels;  ///< From 0, in reading order; -1 for a tile that is in none.
    std::vector<std::size_t> tileCounts;
};

/// Groups the tiles that `belongs` accepts. `joins(tile, side)` says whether two such neighbors connect.
template <class Belongs, class Joins>
Regions labelRegions(Size size, const Belongs& belongs, const Joins& joins) {
    Regions regions{Grid<int>(size, -1)};
    std::vector<Tile> stack;
    for (const Tile start : regions.labels.tiles()) {
        if (regions.labels[start] >= 0 || !belongs(start)) continue;
        const int label = regions.labels[start] = static_cast<int>(regions.tileCounts.size());
        std::size_t& count = regions.tileCounts.emplace_back();
        for (stack.push_back(start); !stack.empty(); ++count) {
            const Tile tile = stack.back();
            stack.pop_back();
            for (const Side side : allSides) {
                const Tile next = tile + offsetOf(side);
                if (regions.labels.valueOr(next, 0) >= 0 || !belongs(next) || !joins(tile, side)) continue;
                regions.labels[next] = label;
                stack.push_back(next);
            }
        }
    }
    return regions;
}

}  // namespace slipway
