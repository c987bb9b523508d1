#include "core/submarine/analysis/holes.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/grid/shapes.h"
#include "core/submarine/model/placement.h"

namespace slipway::submarine {

namespace {

using Tiles = std::vector<Tile>;

/// Each line that is tried costs a flood of the room.
constexpr std::size_t mostGapsReplugged = 8;
/// Tiles. How far from a plug another is looked for.
constexpr int plugLeeway = 2;

Tiles floodPortsOf(const Submarine& boat) {
    Tiles ports;
    for (const PlacedItem& part : boat.items) {
        const PartType* type = boat.types.find(part.type);
        if (type && type->job() == floodPortRole) ports.push_back(part.corner);
    }
    return ports;
}

/// The tiles of a plug, by the gap that they close.
std::vector<Tiles> gapsOf(const Tiles& plug) {
    std::set<Tile> left(plug.begin(), plug.end());
    std::vector<Tiles> gaps;
    while (!left.empty()) {
        Tiles& gap = gaps.emplace_back(1, left.extract(left.begin()).value());
        for (std::size_t i = 0; i < gap.size(); ++i) {
            for (const Tile tile : TileRect::of(gap[i]).grown(1)) {
                if (left.erase(tile) > 0) gap.push_back(tile);
            }
        }
    }
    return gaps;
}

class Replugging {
public:
    Replugging(const Leak& leak, const Submarine& boat)
        : boat_(boat),
          gaps_(gapsOf(leak.plug)),
          area_(boat.boundsOf({.tiles = leak.drained}).grown(plugLeeway + 1)),
          isNear_(area_.size) {
        const auto depthOf = [&](Tile tile) {
            const auto away = [&](const Tiles& gap) { return distance(gap.front().center(), tile.center()); };
            return away(std::ranges::min(gaps_, {}, away));
        };
        deepest_ = std::ranges::max(leak.drained, {}, depthOf);
        for (const Tile tile : leak.drained) isNear_[tile - area_.corner] = 1;
        for (const Tiles& gap : gaps_) {
            for (const Tile tile : surroundingsOf(gap).clippedTo(area_)) isNear_[tile - area_.corner] = 1;
        }
        TileRect room;
        for (const Tile tile : leak.drained) {
            const auto isBeside = [&](Tile plug) { return TileRect::of(plug).grown(1).contains(tile); };
            if (std::ranges::none_of(leak.plug, isBeside)) room = room.united(TileRect::of(tile));
        }
        mirror_ = room.isEmpty() ? area_.corner + area_.last() : room.corner + room.last();
        for (std::size_t i = 0; i < boat.items.size(); ++i) {
            if (boat.itemRect(i).meets(area_)) parts_.push_back(boat.itemRect(i));
        }
    }

    /// For each gap, the likeliest line that seals it.
    Tiles plug() {
        for (Tiles& gap : gaps_) {
            const Tiles found = gap;
            for (const auto& [rank, line] : linesNear(found)) {
                gap = line;
                if (drained()) break;
                gap = found;
            }
        }
        return allOf(gaps_);
    }

    /// None if the sea still gets in.
    std::optional<Tiles> drained() const {
        Grid<char> isSeen(area_.size);
        for (const Tile tile : allOf(gaps_)) {
            if (area_.contains(tile)) isSeen[tile - area_.corner] = 1;
        }
        Tiles dry;
        bool leaks = false;
        flood(area_.size, deepest_ - area_.corner, [&](Tile local, Tile /*from*/) {
            const Tile tile = local + area_.corner;
            if (leaks || boat_.walls.has(tile) || std::exchange(isSeen[local], 1) != 0) return false;
            leaks = isNear_[local] == 0 || !area_.grown(-1).contains(tile) ||
                    !boat_.tiles().grown(-1).contains(tile);
            dry.push_back(tile);
            return true;
        });
        return leaks || dry.empty() ? std::nullopt : std::optional(std::move(dry));
    }

private:
    /// Less is likelier: few tiles, through no part, level or upright, under struts and opposite walls, and
    /// short.
    using Rank = std::tuple<std::size_t, int, bool, int, double>;

    static Tiles allOf(const std::vector<Tiles>& gaps) {
        Tiles all;
        for (const Tiles& gap : gaps) all.insert(all.end(), gap.begin(), gap.end());
        return all;
    }

    TileRect surroundingsOf(const Tiles& gap) const {
        return boat_.boundsOf({.tiles = gap}).grown(plugLeeway);
    }

    /// From wall to wall, of no more tiles than `gap` has.
    std::multimap<Rank, Tiles> linesNear(const Tiles& gap) const {
        const Tiles walls = boat_.walls.within(surroundingsOf(gap).grown(1));
        std::multimap<Rank, Tiles> lines;
        const auto addWayBetween = [&](Tile from, const Tiles& line, Tile to) {
            if (std::ranges::any_of(line, [&](Tile tile) { return boat_.walls.has(tile); })) return;
            const double length = distance(from.center(), line.front().center()) +
                                  distance(line.front().center(), line.back().center()) +
                                  distance(line.back().center(), to.center());
            lines.emplace(rankOf(line, length), line);
        };
        for (auto from = walls.begin(); from != walls.end(); ++from) {
            for (auto to = from + 1; to != walls.end(); ++to) {
                const Tiles line = lineTiles(*from, *to);
                if (line.size() > 3 && line.size() - 2 <= gap.size())
                    addWayBetween(*from, {line.begin() + 1, line.end() - 1}, *to);
                // One tile may also bend the wall.
                for (const Tile tile : line.size() == 3 ? TileRect::of(*from).grown(1) : TileRect()) {
                    if (TileRect::of(*to).grown(1).contains(tile)) addWayBetween(*from, {tile}, *to);
                }
            }
        }
        return lines;
    }

    Rank rankOf(const Tiles& line, double length) const {
        int inParts = 0;
        int signs = 0;
        for (const Tile tile : line) {
            const auto covers = [&](const TileRect& part) { return part.contains(tile); };
            const auto endsThere = [&](const Strut& strut) { return strut.from == tile || strut.to == tile; };
            inParts += std::ranges::any_of(parts_, covers) ? 1 : 0;
            signs += std::ranges::any_of(boat_.struts, endsThere) ? 3 : 0;
            for (const Tile image : {Tile{mirror_.x - tile.x, tile.y}, Tile{tile.x, mirror_.y - tile.y}})
                signs += boat_.walls.has(image) ? 1 : 0;
        }
        return {line.size(), inParts, length > static_cast<double>(line.size() + 1), -signs, length};
    }

    const Submarine& boat_;
    std::vector<Tiles> gaps_;
    TileRect area_;
    Grid<char> isNear_;  ///< Over `area_`: the room, and the surroundings of its gaps.
    Tile deepest_;

    std::vector<TileRect> parts_;
    Tile mirror_;  ///< A tile and its mirror image in the room's middle add up to this.
};

}  // namespace

Leak withLikeliestPlug(Leak leak, const Submarine& boat) {
    // A dent is filled, and not roofed over.
    if (leak.drained.size() == 1) {
        leak.plug = leak.drained;
        leak.mouth = leak.drained.front();
        return leak;
    }
    if (gapsOf(leak.plug).size() > mostGapsReplugged) return leak;
    Replugging replugging(leak, boat);
    Tiles plug = replugging.plug();
    std::optional<Tiles> drained = replugging.drained();
    if (!drained) return leak;

    leak.mouth =
        std::ranges::min(plug, {}, [&](Tile tile) { return distance(tile.center(), leak.mouth.center()); });
    leak.plug = std::move(plug);
    leak.drained = std::move(*drained);
    return leak;
}

std::vector<Leak> holesIn(const Submarine& boat, const Hull& hull, const Job& job) {
    const Tiles ports = floodPortsOf(boat);
    const auto widest = static_cast<int>(boat.limit(&RuleLimits::holeTiles));
    Grid<char> isFlooded(boat.size());
    bool hasHole = false;
    for (const Leak& hole : LeakFinder(hull, job, widest, ports).holes([](Tile) { return false; })) {
        for (const Tile tile : hole.drained) isFlooded[tile] = 1;
        hasHole = true;
    }
    if (!hasHole) return {};

    const Grid<int> owners = boat.itemOwners();
    std::vector<Leak> holes;
    for (Leak& leak : LeakFinder(hull, job, LeakFinder::widestGap, ports).holes([&](Tile tile) {
             return owners[tile] >= 0;
         })) {
        job.throwIfCancelled();
        if (std::ranges::any_of(leak.drained, [&](Tile tile) { return isFlooded[tile] != 0; }))
            holes.push_back(withLikeliestPlug(std::move(leak), boat));
    }
    return holes;
}

}  // namespace slipway::submarine
