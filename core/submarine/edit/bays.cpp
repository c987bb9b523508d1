#include "core/submarine/edit/bays.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/grid/symmetry.h"
#include "core/submarine/edit/hold.h"

namespace slipway::submarine {
namespace {

/// Tiles. A longer strut buckles under a small share of its yield load.
constexpr int longestStrut = 48;
constexpr int leastSpacing = 2;
constexpr int mostStrutsInBay = 24;

/// Between two walls or struts. Its struts are upright or level, and are spaced along the other axis.
struct Bay {
    int along(Tile tile) const { return isUpright ? tile.x : tile.y; }

    /// Tiles from one of its bounds to the other.
    int span() const { return along(area.last()) - along(area.corner) + 2; }

    /// The line of tiles that is so far from its start.
    TileRect lineAt(int offset) const {
        const int index = (isReversed ? span() - offset : offset) - 1;
        return isUpright ? TileRect{area.corner + Tile{index, 0}, {1, area.size.height}}
                         : TileRect{area.corner + Tile{0, index}, {area.size.width, 1}};
    }

    Region room = 0;
    TileRect area;
    bool isUpright = true;
    bool isReversed = false;  ///< It starts at its far end, as the mirror image of another.
};

std::vector<Bay> baysOf(const Hull& hull, Region room, bool isUpright) {
    const Bay whole{room, hull.rooms()[room].bounds, isUpright};
    std::set<int> bounds{0, whole.span()};
    for (const Bar& bar : hull.bars) {
        const Segment line = hull.segmentOf(bar);
        const Tile middle = Tile::under(line.at(0.5));
        if (hull.map.at(middle) == room &&
            (std::abs(line.vector().y) > std::abs(line.vector().x)) == isUpright)
            bounds.insert(whole.along(middle) - whole.along(whole.area.corner) + 1);
    }
    std::vector<Bay> bays;
    for (auto start = bounds.begin(), end = std::next(start); end != bounds.end(); start = end++) {
        if (*end - *start >= 2 * leastSpacing)
            bays.push_back({room, whole.lineAt(*start + 1).united(whole.lineAt(*end - 1)), isUpright});
    }
    return bays;
}

/// Bays that mirror each other, each turned to start at the same end. One that mirrors itself is there twice.
std::vector<std::vector<Bay>> bayFamiliesOf(const Hull& hull, const std::vector<TileTransform>& symmetries) {
    std::map<std::tuple<bool, Tile, Tile>, std::vector<Bay>> families;
    for (const bool isUpright : {true, false}) {
        for (Region room = 0; room < std::ssize(hull.rooms()); ++room) {
            for (Bay bay : baysOf(hull, room, isUpright)) {
                const auto keyOf = [&](const TileTransform& image) {
                    return std::tuple(!isUpright, image.apply(bay.area).corner, image.apply(bay.area).last());
                };
                const auto least = keyOf(std::ranges::min(symmetries, {}, keyOf));
                for (const TileTransform& image : symmetries) {
                    bay.isReversed = bay.along(image.apply(Tile{})) > bay.along(image.apply(Tile{1, 1}));
                    if (keyOf(image) == least) families[least].push_back(bay);
                }
            }
        }
    }
    std::vector<std::vector<Bay>> list;
    list.reserve(families.size());
    for (auto& [key, family] : families) list.push_back(std::move(family));
    return list;
}

class Bracer {
public:
    Bracer(const Submarine& boat, const Hull& hull) : boat_(boat), hull_(hull), owners_(boat.itemOwners()) {}

    StrutPatterns patternsOf(const std::vector<Bay>& family) const {
        const int span = family.front().span();
        const bool mirrorsItself = std::ranges::any_of(family, [&](const Bay& bay) {
            return bay.area == family.front().area && bay.isReversed != family.front().isReversed;
        });
        StrutPatterns patterns;
        for (int count = 1; count <= mostStrutsInBay && span >= (count + 1) * leastSpacing; ++count) {
            if (mirrorsItself && count % 2 == 1 && span % 2 == 1)
                continue;  // Its middle lies between two tiles.
            Ends ends;
            for (int strut = 1; strut <= (mirrorsItself ? (count + 1) / 2 : count); ++strut)
                place(family, static_cast<double>(span * strut) / (count + 1),
                      static_cast<double>(span) / (count + 1), ends);
            std::vector<Bar> bars;
            for (const auto& [from, to] : ends) bars.push_back({from, to});
            if (bars.size() > (patterns.empty() ? 0 : patterns.back().size()))
                patterns.push_back(std::move(bars));
        }
        return patterns;
    }

private:
    using Ends = std::set<std::pair<std::size_t, std::size_t>>;

    // What it costs to be off the ideal place, in spacings, is held against these.
    static constexpr double costOfMovingBallast = 0.3;
    static constexpr double farthestOff = 0.75;

    /// Puts a strut near `ideal` in each bay: at one offset in all if there is any that suits them all.
    void place(std::span<const Bay> bays, double ideal, double spacing, Ends& ends) const {
        std::optional<std::pair<double, Ends>> best;
        const int span = bays.front().span();
        const int first = std::max(leastSpacing, static_cast<int>(std::ceil(ideal - farthestOff * spacing)));
        for (int offset = first; offset <= span - leastSpacing && offset <= ideal + farthestOff * spacing;
             ++offset) {
            std::optional<std::pair<double, Ends>> found(
                std::in_place, std::abs(offset - ideal) / spacing + 1e-6 * std::abs(2 * offset - span),
                Ends());
            bool movesBallast = false;
            for (const Bay& bay : bays) {
                if (found && !addStrutsOn(bay, offset, found->second, movesBallast)) found.reset();
            }
            if (found && movesBallast) found->first += costOfMovingBallast;
            if (found && (!best || found->first < best->first)) best = std::move(found);
        }
        if (best) return ends.merge(best->second);
        for (std::size_t bay = 0; bays.size() > 1 && bay < bays.size(); ++bay)
            place(bays.subspan(bay, 1), ideal, spacing, ends);
    }

    /// One for each stretch of the room on that line. False if any is in the way of something.
    bool addStrutsOn(const Bay& bay, int offset, Ends& ends, bool& movesBallast) const {
        const Tile step = bay.isUpright ? Tile{0, 1} : Tile{1, 0};
        for (const Tile tile : bay.lineAt(offset)) {
            if (hull_.map.at(tile) != bay.room || hull_.map.at(tile - step) != solid) continue;
            Tile end = tile;
            while (hull_.map.at(end) != solid) end = end + step;
            const TileRect line = TileRect::spanning(tile - step, end);
            if (std::cmp_greater(line.size.area(), longestStrut + 1) || boat_.isLocked(line)) return false;
            for (const Tile crossed : line) {
                if (owners_[crossed] >= 0 &&
                    !isLooseBallast(boat_, static_cast<std::size_t>(owners_[crossed])))
                    return false;
                movesBallast = movesBallast || owners_[crossed] >= 0;
            }
            ends.emplace(*hull_.nodeAt(line.corner), *hull_.nodeAt(end));
        }
        return true;
    }

    const Submarine& boat_;
    const Hull& hull_;
    Grid<int> owners_;
};

}  // namespace

std::vector<TileTransform> symmetriesOf(const Submarine& boat) {
    const std::vector<Tile> walls = boat.walls.all();
    std::vector<TileTransform> images = Symmetry{true, true}.imagesIn(boat.boundsOf({.tiles = walls}));
    std::erase_if(images, [&](const TileTransform& image) {
        return std::ranges::any_of(walls, [&](Tile tile) { return !boat.walls.has(image.apply(tile)); });
    });
    return images;
}

std::vector<StrutPatterns> strutPatternsOf(const Submarine& boat, const Hull& hull,
                                           const std::vector<TileTransform>& symmetries, const Job& job) {
    const Bracer bracer(boat, hull);
    std::vector<StrutPatterns> patterns;
    for (const std::vector<Bay>& family : bayFamiliesOf(hull, symmetries)) {
        job.throwIfCancelled();
        patterns.push_back(bracer.patternsOf(family));
    }
    return patterns;
}

}  // namespace slipway::submarine
