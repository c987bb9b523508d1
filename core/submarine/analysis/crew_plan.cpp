#include "core/submarine/analysis/crew_plan.h"

#include <algorithm>

#include "core/submarine/model/placement.h"

namespace slipway::submarine {
namespace {

std::vector<Tile> landingsOf(const TileRect& hatch, const RoomMap& map) {
    std::vector<Tile> landings;
    for (const Tile tile : hatch.clippedTo(map.tiles().grown(1))) {
        for (const Side side : allSides) {
            const Tile step = offsetOf(side);
            const Tile inside = map.pastWalls(tile + step, step);
            if (map.at(tile + step) != solid || !isRoom(map.at(inside))) continue;
            landings.push_back(inside);
            if (const Tile below = inside + offsetOf(Side::Down); isRoom(map.at(below)))
                landings.push_back(below);
        }
    }
    return landings;
}

}  // namespace

std::vector<Tile> tilesInReachOf(const Submarine& boat, const RoomMap& map, std::size_t part) {
    const TileRect rect = boat.itemRect(part);
    const Region room = map.at(rect.corner);
    if (room == sea && boat.typeOf(part) && boat.typeOf(part)->job() == hatchRole)
        return landingsOf(rect, map);
    std::vector<Tile> tiles;
    for (const Tile tile : isRoom(room) ? rect.grown(1).clippedTo(map.tiles()) : TileRect()) {
        if (map.at(tile) == room) tiles.push_back(tile);
    }
    return tiles;
}

CrewPlan::CrewPlan(const Submarine& boat, const RoomMap& map)
    : Walkways(boat.size()), owners_(boat.itemOwners()) {
    addParts(boat, map);
    addFloors(map, boat.game->walkMs);
    for (const Tile tile : map.tiles()) {
        for (const Side side : {Side::Right, Side::Down}) {
            if (isWalkable(tile) && isWalkable(tile + offsetOf(side))) connect(tile, side);
        }
    }

    for (std::size_t part = 0; part < boat.items.size(); ++part) {
        std::vector<Tile>& stands = stands_.emplace_back(floorUnder(boat.itemRect(part)));
        if (!stands.empty()) continue;
        stands = tilesInReachOf(boat, map, part);
        std::erase_if(stands, [&](Tile tile) { return !isWalkable(tile); });
    }
}

void CrewPlan::addParts(const Submarine& boat, const RoomMap& map) {
    for (std::size_t part = 0; part < boat.items.size(); ++part) {
        const PartType* type = boat.typeOf(part);
        if (!type) continue;
        if (type->job() == hatchRole) hatches.push_back(part);
        if (type->flow > 0 && isRoom(map.at(boat.items[part].corner))) pumps.push_back(part);
        if (!type->isDoor() && !type->moveMs) continue;
        hasDoors = hasDoors || type->isDoor();
        const double ms = type->isDoor() && boat.items[part].isOpen
                              ? boat.game->walkMs
                              : type->moveMs.value_or(boat.game->walkMs);
        for (const Tile tile : boat.itemRect(part).clippedTo(map.tiles())) {
            if (type->isDoor() ? passageThrough(tile, map).has_value() : isRoom(map.at(tile)))
                makeWalkable(tile, ms);
        }
    }
}

void CrewPlan::addFloors(const RoomMap& map, double ms) {
    // So far only ladders and doors are walkable. They and walls are what crew can stand on.
    const Tile down = offsetOf(Side::Down);
    std::vector<Tile> floors;
    for (const Tile tile : map.tiles()) {
        const bool hasFooting = map.at(tile + down) == solid || isWalkable(tile + down);
        if (isWalkable(tile) || (isRoom(map.at(tile)) && hasFooting)) floors.push_back(tile);
    }
    for (const Tile tile : floors) makeWalkable(tile, ms);

    // The way up a step is through the tile beside it.
    for (const Tile tile : floors) {
        for (const Side side : {Side::Left, Side::Right}) {
            const Tile beside = tile + offsetOf(side);
            if (isRoom(map.at(beside)) && std::ranges::binary_search(floors, beside + down))
                makeWalkable(beside, ms);
        }
    }
}

std::vector<Tile> CrewPlan::floorUnder(const TileRect& area) const {
    std::vector<Tile> tiles;
    for (const Tile tile : area.clippedTo(cells().tiles())) {
        if (isWalkable(tile)) tiles.push_back(tile);
    }
    return tiles;
}

std::optional<std::size_t> CrewPlan::itemAt(Tile tile) const {
    const int owner = owners_.valueOr(tile, -1);
    return owner < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(owner));
}

std::optional<std::size_t> CrewPlan::usualDestination() const {
    for (const std::size_t hatch : hatches) {
        if (!stands_[hatch].empty()) return hatch;
    }
    const auto first = std::ranges::find(stands_, false, &std::vector<Tile>::empty);
    return first == stands_.end() ? std::nullopt : std::optional<std::size_t>(first - stands_.begin());
}

std::optional<double> CrewPlan::longestMsTo(std::size_t part) const {
    if (stands_[part].empty()) return std::nullopt;
    return fieldTo(part).longestMs();
}

TravelField CrewPlan::fieldToNearestOf(std::span<const std::size_t> parts) const {
    std::vector<Tile> targets;
    for (const std::size_t part : parts)
        targets.insert(targets.end(), stands_[part].begin(), stands_[part].end());
    return {*this, targets};
}

Crew::Crew(const Submarine& boat, const RoomMap& map)
    : plan(boat, map), toHatch(plan.fieldToNearestOf(plan.hatches)), rooms(map.rooms().size()) {
    const TravelField toPump = plan.fieldToNearestOf(plan.pumps);
    for (const Tile tile : map.tiles()) {
        if (!plan.isWalkable(tile) || !isRoom(map.at(tile))) continue;
        Quarter& room = rooms[map.at(tile)];
        room.escapeMs = std::max(room.escapeMs, toHatch.msAt(tile));
        room.pumpMs = std::max(room.pumpMs, toPump.msAt(tile));
    }
    for (std::size_t part = 0; part < boat.items.size(); ++part) {
        const Region room = map.at(boat.items[part].corner);
        if (!isRoom(room) || !boat.typeOf(part) || boat.typeOf(part)->surroundings != Surroundings::Dry)
            continue;
        rooms[room].isManned = true;
        const std::vector<Tile> stands = plan.floorUnder(boat.itemRect(part));
        if (!stands.empty() && !toHatch.nearestOf(stands)) rooms[room].escapeMs.reset();
        if (!stands.empty() && !toPump.nearestOf(stands)) rooms[room].pumpMs.reset();
    }
}

}  // namespace slipway::submarine
