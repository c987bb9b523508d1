#include "core/submarine/leaks.h"

#include <algorithm>

#include "core/grid/shapes.h"

namespace slipway::submarine {
namespace {

/// For each tile of sea, the length of the shortest line of sea from wall to wall that it lies on.
Grid<int> gapWidths(const Hull& hull, const Job& job) {
    constexpr int reach = LeakFinder::widestGap + 1;
    std::vector<std::vector<Tile>> lines;
    for (const Tile end : TileRect::of({}).grown(reach)) {
        if (end > Tile{} && lineTiles({}, end).size() > 2) lines.push_back(lineTiles({}, end));
    }
    Grid<int> widths(hull.map.tiles().size, reach);
    for (const Node& node : hull.nodes) {
        job.throwIfCancelled();
        const auto isSea = [&](Tile offset) { return hull.map.at(node.tile + offset) == sea; };
        if (!anyTile(TileRect::of({}).grown(1), isSea)) continue;
        for (const std::vector<Tile>& line : lines) {
            const std::span<const Tile> gap(line.data() + 1, line.size() - 2);
            if (hull.map.at(node.tile + line.back()) != solid || !std::ranges::all_of(gap, isSea)) continue;
            for (const Tile offset : gap) {
                int& width = widths[node.tile + offset];
                width = std::min(width, static_cast<int>(gap.size()));
            }
        }
    }
    return widths;
}

}  // namespace

LeakFinder::LeakFinder(const Hull& hull, const Job& job) : map_(hull.map), openUpTo_(map_.tiles().size) {
    const Grid<int> widths = gapWidths(hull, job);
    const TileRect inland = map_.tiles().grown(-1);
    for (int gap = 1; gap <= widestGap; ++gap) {
        job.throwIfCancelled();
        const auto enter = [&](Tile tile, Tile /*from*/) {
            return map_.at(tile) == sea && widths[tile] > gap && std::exchange(openUpTo_[tile], gap) != gap;
        };
        for (const Tile tile : map_.tiles()) {
            if (!inland.contains(tile)) flood(widths.size(), tile, enter);
        }
    }
}

bool LeakFinder::isCutOff(Tile tile, int gap) const {
    const auto isOpen = [&](Side side) { return isOutside(tile + offsetOf(side), gap); };
    return map_.at(tile) == sea && !isOutside(tile, gap) && std::ranges::none_of(allSides, isOpen);
}

std::optional<Leak> LeakFinder::leakTo(Tile tile) const {
    std::optional<Leak> best;
    int bestGap = 0;
    const auto worth = [](const Leak& leak) {
        return static_cast<double>(leak.drained.size()) / std::pow(leak.plug.size(), 2);
    };
    for (int gap = 1; gap <= widestGap; ++gap) {
        if (!isCutOff(tile, gap)) continue;
        if (Leak leak = leakWith(tile, gap); !best || worth(leak) > worth(*best)) {
            best = std::move(leak);
            bestGap = gap;
        }
    }
    if (best) best->wayIn = wayIn(tile, bestGap);
    return best;
}

std::optional<Leak> LeakFinder::anyLeak() const {
    std::vector<Tile> enclosed;
    Vec2 sum;
    for (const Tile tile : map_.tiles()) {
        if (!isCutOff(tile, widestGap)) continue;
        enclosed.push_back(tile);
        sum += tile.center();
    }
    if (enclosed.empty()) return std::nullopt;
    const Vec2 middle = sum / static_cast<double>(enclosed.size());
    return leakTo(std::ranges::min(enclosed, {}, [&](Tile tile) { return distance(tile.center(), middle); }));
}

Leak LeakFinder::leakWith(Tile tile, int gap) const {
    Leak leak;
    Grid<char> seen(openUpTo_.size());
    flood(seen.size(), tile, [&](Tile next, Tile /*from*/) {
        if (map_.at(next) != sea || std::exchange(seen[next], 1) != 0) return false;
        const bool isInside = isCutOff(next, gap);
        (isInside ? leak.drained : leak.plug).push_back(next);
        return isInside;
    });
    return leak;
}

std::vector<Tile> LeakFinder::wayIn(Tile tile, int gap) const {
    Grid<std::optional<Tile>> cameFrom(openUpTo_.size());
    std::optional<Tile> mouth;
    flood(cameFrom.size(), tile, [&](Tile next, Tile from) {
        if (mouth || map_.at(next) != sea || cameFrom[next]) return false;
        cameFrom[next] = from;
        if (!isCutOff(next, gap)) mouth = next;
        return true;
    });
    const auto leadsOut = [&](Side side) { return isOutside(*mouth + offsetOf(side), gap); };
    std::vector<Tile> way{*mouth + offsetOf(*std::ranges::find_if(allSides, leadsOut)), *mouth};
    while (way.back() != tile) way.push_back(*cameFrom[way.back()]);
    return way;
}

}  // namespace slipway::submarine
