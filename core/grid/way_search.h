#pragma once

#include <algorithm>
#include <functional>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "core/grid/grid.h"
#include "core/grid/walk_grid.h"

namespace slipway {

/// Dijkstra's algorithm for many searches on one area, each of which stops early and costs only what it
/// visits. For the times to every tile, a TravelField is faster.
class WaySearch {
public:
    static constexpr double noWay = std::numeric_limits<double>::infinity();

    explicit WaySearch(TileRect area) : corner_(area.corner), cells_(area.size) {}

    /// Forgets the search before.
    void restart() {
        ++round_;
        queue_.clear();
        last_.reset();
    }

    void restartFrom(const std::vector<Tile>& starts) {
        restart();
        for (const Tile tile : starts) start(tile, 0);
    }

    void start(Tile tile, double cost) { offer(tile, cost, std::nullopt); }

    /// The cheapest tile that it has not yet returned. `price(tile, side)` is the cost of a step off a tile
    /// that it has returned, or `noWay`.
    template <class Price>
    std::optional<Tile> next(const Price& price) {
        if (last_) spreadFrom(*std::exchange(last_, std::nullopt), price);
        while (!queue_.empty() && !last_) {
            std::ranges::pop_heap(queue_, Later());
            const Offer cheapest = queue_.back();
            queue_.pop_back();
            const Tile tile{static_cast<int>(cheapest.place & 0xFFFFU),
                            static_cast<int>(cheapest.place >> 16U)};
            if (cheapest.cost == cells_[tile].cost) last_ = corner_ + tile;
        }
        ++visits_;
        return last_;
    }

    template <class Price>
    void finish(const Price& price) {
        while (next(price)) {
        }
    }

    /// None for a tile that it has not come to.
    std::optional<double> costAt(Tile tile) const {
        const bool isReached = cells_.contains(tile - corner_) && cells_[tile - corner_].round == round_;
        return isReached ? std::optional(cells_[tile - corner_].cost) : std::nullopt;
    }

    /// The way back from a tile that it has come to. None on a start.
    std::optional<Side> backFrom(Tile tile) const { return cells_[tile - corner_].back; }

    /// From a tile that it has come to, back to a start.
    std::vector<Tile> wayFrom(Tile tile) const {
        std::vector<Tile> way{tile};
        while (const std::optional<Side> side = backFrom(way.back()))
            way.push_back(way.back() + offsetOf(*side));
        return way;
    }

    /// Over all its searches, as a measure of work.
    std::size_t visits() const { return visits_; }

private:
    struct Cell {
        double cost = 0;
        unsigned round = 0;
        std::optional<Side> back;
    };

    struct Offer {
        double cost;
        std::uint32_t place;  ///< Its row and then its column, so that ties go in reading order.
    };
    struct Later {
        bool operator()(const Offer& a, const Offer& b) const {
            return a.cost != b.cost ? a.cost > b.cost : a.place > b.place;
        }
    };

    template <class Price>
    void spreadFrom(Tile tile, const Price& price) {
        for (const Side side : allSides) {
            const Tile neighbor = tile + offsetOf(side);
            if (!cells_.contains(neighbor - corner_)) continue;
            if (const double step = price(tile, side); step < noWay)
                offer(neighbor, cells_[tile - corner_].cost + step, opposite(side));
        }
    }

    [[gnu::always_inline]] void offer(Tile tile, double cost, std::optional<Side> back) {
        Cell& cell = cells_[tile - corner_];
        if (cell.round == round_ && cell.cost <= cost) return;
        cell = {cost, round_, back};
        queue_.push_back(
            {cost, static_cast<std::uint32_t>((tile.y - corner_.y) << 16 | (tile.x - corner_.x))});
        std::ranges::push_heap(queue_, Later());
    }

    Tile corner_;
    Grid<Cell> cells_;
    unsigned round_ = 1;
    std::vector<Offer> queue_;
    std::optional<Tile> last_;
    std::size_t visits_ = 0;
};

/// The price that makes a search's costs those of a TravelField to its starts.
inline auto walkingOn(const WalkGrid& grid) {
    return [&grid](Tile tile, Side side) {
        return grid.canStep(tile, side) ? grid.msToCross(tile + offsetOf(side)) : WaySearch::noWay;
    };
}

}  // namespace slipway
