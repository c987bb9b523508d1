#include "core/submarine/analysis/leaks.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/grid/shapes.h"

namespace slipway::submarine {
namespace {

/// Of the widest; or more that are narrower.
constexpr int mostGapsOfRoom = 4;
/// Tiles. How far into a hole the sea's way is drawn.
constexpr double shownDepth = 4;

/// For each tile of sea, the length of the shortest line of sea from wall to wall that it lies on.
Grid<int> gapWidths(const Hull& hull, int widest, const Job& job) {
    const int reach = widest + 1;
    std::vector<std::vector<Tile>> lines;
    for (const Tile end : TileRect::of({}).grown(reach)) {
        if (end > Tile{} && lineTiles({}, end).size() > 2) lines.push_back(lineTiles({}, end));
    }
    Grid<int> widths(hull.map.tiles().size, reach);
    for (const HullNode& node : hull.nodes) {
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

double worthOf(const Leak& leak) {
    return static_cast<double>(leak.drained.size()) / std::pow(leak.plug.size(), 1.5);
}

/// A few tiles across any inner corner enclose as many behind them. Walls with many gaps are a grating, and
/// no hull.
bool isLikeRoom(const Leak& leak, int widest) {
    const std::size_t plug = leak.plug.size();
    if (plug <= 1) return plug == 1;
    if (std::cmp_greater(plug, mostGapsOfRoom * widest)) return false;
    return leak.drained.size() > (std::cmp_greater(plug, widest) ? 2 * plug : plug);
}

}  // namespace

LeakFinder::LeakFinder(const Hull& hull, const Job& job, int widest, const std::vector<Tile>& ports)
    : map_(hull.map), job_(job), widest_(widest), openUpTo_(map_.tiles().size) {
    const Grid<int> widths = gapWidths(hull, widest, job);
    const TileRect inland = map_.tiles().grown(-1);
    for (int gap = 1; gap <= widest_; ++gap) {
        job.throwIfCancelled();
        const auto enter = [&](Tile tile, Tile /*from*/) {
            return map_.at(tile) == sea && widths[tile] > gap && std::exchange(openUpTo_[tile], gap) != gap;
        };
        for (const Tile tile : map_.tiles()) {
            if (!inland.contains(tile)) flood(widths.size(), tile, enter);
        }
    }
    for (const Tile port : ports) openFrom(port, widths);
}

/// From a port the sea spreads to where the space is widest, and on from there for as long as it does not
/// widen again. It stops short of a throat, such as a hole into the next room.
void LeakFinder::openFrom(Tile port, const Grid<int>& widths) {
    const auto isInland = [&](Tile tile) { return map_.at(tile) == sea && !isOutside(tile, widest_); };
    std::set<Tile> climbed;
    flood(widths.size(), port, [&](Tile tile, Tile from) {
        return isInland(tile) && widths[tile] >= widths[from] && climbed.insert(tile).second;
    });
    std::set<Tile> space;
    for (const Tile start : climbed) {
        flood(widths.size(), start, [&](Tile tile, Tile from) {
            return isInland(tile) && widths[tile] <= widths[from] && space.insert(tile).second;
        });
    }

    std::vector<Tile> opened;
    std::ranges::copy_if(space, std::back_inserter(opened), [&](Tile tile) {
        return std::ranges::none_of(allSides, [&](Side side) {
            return isInland(tile + offsetOf(side)) && !space.contains(tile + offsetOf(side));
        });
    });
    for (const Tile tile : opened) openUpTo_[tile] = widest_;
}

bool LeakFinder::isCutOff(Tile tile, int gap) const {
    const auto isOpen = [&](Side side) { return isOutside(tile + offsetOf(side), gap); };
    return map_.at(tile) == sea && !isOutside(tile, gap) && std::ranges::none_of(allSides, isOpen);
}

std::optional<Leak> LeakFinder::leakTo(Tile tile) const {
    std::optional<Leak> best;
    int bestGap = 0;
    Grid<int> seen(openUpTo_.size());
    for (int gap = 1; gap <= widest_; ++gap) {
        if (!isCutOff(tile, gap)) continue;
        if (Leak leak = leakWith(tile, gap, seen); !best || worthOf(leak) > worthOf(*best)) {
            best = std::move(leak);
            bestGap = gap;
        }
    }
    if (best) findWayIn(*best, tile, bestGap);
    return best;
}

std::optional<Leak> LeakFinder::anyLeak() const {
    std::vector<Tile> enclosed;
    Vec2 sum;
    for (const Tile tile : map_.tiles()) {
        if (!isCutOff(tile, widest_)) continue;
        enclosed.push_back(tile);
        sum += tile.center();
    }
    if (enclosed.empty()) return std::nullopt;
    const Vec2 middle = sum / static_cast<double>(enclosed.size());
    return leakTo(std::ranges::min(enclosed, {}, [&](Tile tile) { return distance(tile.center(), middle); }));
}

std::vector<Leak> LeakFinder::holes(const std::function<bool(Tile)>& hasPart) const {
    std::vector<std::pair<Leak, int>> found;
    Grid<int> seen(openUpTo_.size());
    for (int gap = 1; gap <= widest_; ++gap) {
        job_.throwIfCancelled();
        for (const Tile tile : map_.tiles()) {
            if (seen[tile] == gap || !isCutOff(tile, gap)) continue;
            if (Leak leak = leakWith(tile, gap, seen); isLikeRoom(leak, widest_))
                found.emplace_back(std::move(leak), gap);
        }
    }

    // Each closing may find the same space again, or a part of it.
    std::ranges::stable_sort(found, std::greater(), [&](const auto& entry) {
        return worthOf(entry.first) / (std::ranges::any_of(entry.first.plug, hasPart) ? 2 : 1);
    });
    std::vector<Leak> holes;
    Grid<char> isTaken(openUpTo_.size());
    for (auto& [leak, gap] : found) {
        if (std::ranges::any_of(leak.drained, [&](Tile tile) { return isTaken[tile] != 0; })) continue;
        for (const Tile tile : leak.drained) isTaken[tile] = 1;
        const auto offShownDepth = [mouth = leak.plug.front()](Tile tile) {
            return std::abs(distance(tile.center(), mouth.center()) - shownDepth);
        };
        findWayIn(leak, std::ranges::min(leak.drained, {}, offShownDepth), gap);
        holes.push_back(std::move(leak));
    }
    std::ranges::sort(holes, {}, [](const Leak& leak) { return leak.drained.front(); });
    return holes;
}

Leak LeakFinder::leakWith(Tile tile, int gap, Grid<int>& seen) const {
    Leak leak;
    std::set<Tile> plug;
    flood(seen.size(), tile, [&](Tile next, Tile /*from*/) {
        if (map_.at(next) != sea || seen[next] == gap) return false;
        if (!isCutOff(next, gap)) {
            plug.insert(next);
            return false;
        }
        seen[next] = gap;
        leak.drained.push_back(next);
        return true;
    });
    leak.plug.assign(plug.begin(), plug.end());
    return leak;
}

void LeakFinder::findWayIn(Leak& leak, Tile tile, int gap) const {
    std::map<Tile, Tile> cameFrom;
    std::optional<Tile> mouth;
    flood(openUpTo_.size(), tile, [&](Tile next, Tile from) {
        if (mouth || map_.at(next) != sea || !cameFrom.try_emplace(next, from).second) return false;
        if (!isCutOff(next, gap)) mouth = next;
        return true;
    });
    const auto leadsOut = [&](Side side) { return isOutside(*mouth + offsetOf(side), gap); };
    std::vector<Tile> way{*mouth + offsetOf(*std::ranges::find_if(allSides, leadsOut)), *mouth};
    while (way.back() != tile) way.push_back(cameFrom.at(way.back()));
    leak.wayIn = std::move(way);
    leak.mouth = *mouth;
}

}  // namespace slipway::submarine
