#include "core/submarine/edit/passages.h"

#include <queue>

#include "core/submarine/analysis/crew_plan.h"
#include "core/submarine/edit/hold.h"
#include "core/submarine/edit/stow.h"
#include "core/submarine/model/placement.h"

namespace slipway::submarine {
namespace {

// What a way costs for each tile, against 1 for one that crew can walk already.
constexpr int costOfRung = 4;
constexpr int costOfGantry = 14;  ///< A ladder that is entered from the side.
constexpr int costOfDoor = 12;
constexpr int costOfBallast = 6;

/// The cheapest way from where the crew can get to, to where they cannot yet.
class WayFinder {
public:
    WayFinder(const Submarine& boat, const RoomMap& map)
        : boat_(boat), map_(map), crew_(boat, map), isBarred_(boat.size()), isWanted_(boat.size()) {
        for (const Strut& strut : boat.struts) {
            if (!boat.tiles().contains(TileRect::spanning(strut.from, strut.to))) continue;
            for (const Tile tile : strut.crossedTiles()) isBarred_[tile] = 1;
        }
        for (std::size_t part = 0; part < boat.items.size(); ++part) markIfCutOff(part);
    }

    bool isDone() const { return !wantsMore_ && !crew_.plan.hatches.empty(); }

    /// The tiles on it that crew cannot walk yet. Empty if there is none.
    std::vector<Tile> find() const {
        using Entry = std::tuple<int, Tile, Tile>;  // The cost, the tile, and the one before.
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        for (const Tile tile : map_.tiles()) {
            if (crew_.toHatch.msAt(tile)) open.emplace(0, tile, tile);
        }
        for (const std::size_t hatch : crew_.plan.hatches) {
            for (const Tile tile : tilesInReachOf(boat_, map_, hatch)) {
                if (const std::optional<int> cost = costOf(tile, Side::Down)) open.emplace(*cost, tile, tile);
            }
        }
        Grid<std::optional<Tile>> cameFrom(boat_.size());
        while (!open.empty()) {
            const auto [cost, tile, before] = open.top();
            open.pop();
            if (cameFrom[tile]) continue;
            cameFrom[tile] = before;
            if (isWanted_[tile] != 0) return downToTheFloor(missingOnWayTo(tile, cameFrom));
            for (const Side side : allSides) {
                const Tile next = tile + offsetOf(side);
                if (const std::optional<int> more = costOf(next, side))
                    open.emplace(cost + *more, next, tile);
            }
        }
        return {};
    }

private:
    void markIfCutOff(std::size_t part) {
        const PartType* type = boat_.typeOf(part);
        const Region room = map_.at(boat_.items[part].corner);
        if (!type || !isRoom(room)) return;
        const std::vector<Tile> stands =
            type->flow > 0 ? crew_.plan.walkableTilesOf(part) : crew_.plan.floorUnder(boat_.itemRect(part));
        if (crew_.toHatch.nearestOf(stands)) return;
        if (type->flow > 0 || (type->surroundings == Surroundings::Dry && !stands.empty())) {
            for (const Tile tile : stands.empty() ? tilesInReachOf(boat_, map_, part) : stands)
                isWanted_[tile] = 1;
            wantsMore_ = true;
        } else if (type->surroundings == Surroundings::Dry && !crew_.rooms[room].escapeMs) {
            for (const Tile tile : map_.rooms()[room].bounds)
                isWanted_[tile] |=
                    map_.at(tile) == room && crew_.plan.isWalkable(tile) && !crew_.toHatch.msAt(tile) ? 1 : 0;
            wantsMore_ = true;
        }
    }

    /// Of a step toward that side onto the tile. None where nothing could be built.
    std::optional<int> costOf(Tile tile, Side side) const {
        if (crew_.plan.isWalkable(tile)) return 1;
        if (map_.at(tile) == sea || isBarred_[tile] != 0 || boat_.isLocked(TileRect::of(tile)))
            return std::nullopt;
        const std::optional<std::size_t> part = crew_.plan.itemAt(tile);
        if (part && !isLooseBallast(boat_, *part)) return std::nullopt;
        if (isRoom(map_.at(tile)))
            return (isHorizontal(side) ? costOfGantry : costOfRung) + (part ? costOfBallast : 0);
        const std::optional<Tile> passage = passageThrough(tile, map_);
        return passage && (passage->x != 0) == isHorizontal(side) ? std::optional(costOfDoor) : std::nullopt;
    }

    std::vector<Tile> missingOnWayTo(Tile tile, const Grid<std::optional<Tile>>& cameFrom) const {
        std::vector<Tile> missing;
        for (;; tile = *cameFrom[tile]) {
            if (!crew_.plan.isWalkable(tile)) missing.push_back(tile);
            if (cameFrom[tile] == tile) return missing;
        }
    }

    /// Crew would get onto a ladder that ends a tile above the floor, but it would look as if it floated.
    std::vector<Tile> downToTheFloor(std::vector<Tile> way) const {
        for (const Tile tile : std::vector(way)) {
            const Tile below = tile + offsetOf(Side::Down);
            const bool isFree = isRoom(map_.at(below)) && !crew_.plan.itemAt(below) &&
                                isBarred_[below] == 0 && !boat_.isLocked(TileRect::of(below));
            if (isRoom(map_.at(tile)) && isFree && crew_.plan.isWalkable(below)) way.push_back(below);
        }
        return way;
    }

    const Submarine& boat_;
    const RoomMap& map_;
    Crew crew_;
    Grid<int> isBarred_;
    Grid<int> isWanted_;
    bool wantsMore_ = false;
};

bool isOneTile(const PartType* type) {
    return type && type->size == Size{1, 1};
}

}  // namespace

Passages addPassages(Submarine& boat, const Job& job) {
    const PartType* door = boat.typeWithRole(doorRole);
    const PartType* ladder = boat.typeWithRole(ladderRole);
    Passages added;
    if (!isOneTile(door) || !door->isDoor() || !isOneTile(ladder) || !ladder->moveMs) return added;

    const RoomMap map(boat.walls);
    const Grid<int> owners = boat.itemOwners();
    bool hasDisplaced = false;
    for (std::vector<Tile> way; job.throwIfCancelled(), !(way = WayFinder(boat, map).find()).empty();) {
        for (const Tile tile : way) {
            const bool isWall = map.at(tile) == solid;
            boat.items.append({isWall ? door->name : ladder->name, tile});
            ++(isWall ? added.doors : added.ladders);
            hasDisplaced = hasDisplaced || owners[tile] >= 0;
        }
    }
    if (hasDisplaced) stow(boat, job);
    added.isEnough = WayFinder(boat, map).isDone();
    return added;
}

}  // namespace slipway::submarine
