#pragma once

#include <optional>
#include <vector>

#include "core/base/job.h"
#include "core/submarine/model/hull.h"

namespace slipway::submarine {

struct Leak {
    std::vector<Tile> plug;     ///< The walls that would keep the sea out.
    std::vector<Tile> drained;  ///< The tiles that would then be dry.
    std::vector<Tile> wayIn;    ///< From outside, through the plug, to the tile that was asked about.
    Tile mouth;                 ///< The tile of the plug that it comes by.
};

/// Finds the gaps by which the sea gets into what was meant to be a room.
///
/// It closes all gaps of one tile, then all of two, and so on, and sees what each closing cuts off from the
/// outside. Of those it picks the one that drains most for the least wall.
class LeakFinder {
public:
    /// Closes gaps of up to `widest` tiles. The space round each of `ports` counts as outside.
    LeakFinder(const Hull& hull, const Job& job, int widest = widestGap, const std::vector<Tile>& ports = {});

    /// None for a tile in open water.
    std::optional<Leak> leakTo(Tile tile) const;

    /// The leak into the middle of whatever is nearly enclosed.
    std::optional<Leak> anyLeak() const;
    /// The leaks into every space that is more than a nook in the hull's outline, in reading order. A plug on
    /// a tile that `hasPart` counts for less.
    std::vector<Leak> holes(const std::function<bool(Tile)>& hasPart) const;

    /// Tiles. A wider opening is not taken for a leak.
    static constexpr int widestGap = 8;

private:
    bool isOutside(Tile tile, int gap) const { return openUpTo_.valueOr(tile, widestGap) >= gap; }
    bool isCutOff(Tile tile, int gap) const;
    /// Marks in `seen` what it drains.
    Leak leakWith(Tile tile, int gap, Grid<int>& seen) const;
    void findWayIn(Leak& leak, Tile tile, int gap) const;
    void openFrom(Tile port, const Grid<int>& widths);

    const RoomMap& map_;
    const Job& job_;
    int widest_;
    Grid<int> openUpTo_;  ///< The widest closing that leaves a tile open to the outside. 0 for none.
};

}  // namespace slipway::submarine
