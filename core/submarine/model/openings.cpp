#include "core/submarine/model/openings.h"

#include <set>

#include "core/submarine/model/placement.h"

namespace slipway::submarine {

std::vector<Opening> openDoorsOf(const Submarine& boat, const RoomMap& map) {
    std::set<Tile> open;
    for (std::size_t part = 0; part < boat.items.size(); ++part) {
        if (!boat.items[part].isOpen || !boat.isDoor(part)) continue;
        for (const Tile tile : boat.itemRect(part).clippedTo(map.tiles())) {
            if (passageThrough(tile, map)) open.insert(tile);
        }
    }
    std::vector<Opening> doors;
    for (const Tile tile : open) {
        const Tile step = *passageThrough(tile, map);
        Tile beyond = tile;
        while (open.contains(beyond)) beyond = beyond + step;
        const Opening door{map.at(tile - step), map.at(beyond), tile.center()};
        if (isRoom(door.from) && isRoom(door.to) && door.from != door.to) doors.push_back(door);
    }
    return doors;
}

Flooding spreadFrom(Region room, std::span<const Opening> doors, Flooding flooding) {
    for (std::vector<Region> next{room}; !next.empty();) {
        const Region reached = next.back();
        next.pop_back();
        if (flooding.isWet(reached)) continue;
        flooding = flooding.with(reached);
        for (const Opening& door : doors) {
            if (door.from == reached || door.to == reached)
                next.push_back(door.from == reached ? door.to : door.from);
        }
    }
    return flooding;
}

std::optional<Region> roomBehind(const RoomMap& map, Tile wall) {
    // m from the last tile of sea to the first of the room. A longer way runs along a wall, and not through
    // it.
    double thinnest = 6;
    std::optional<Region> room;
    for (const Tile step : TileRect::of({}).grown(1)) {
        if (step == Tile{}) continue;
        const Tile inside = map.pastWalls(wall, step);
        const Tile outside = map.pastWalls(wall, Tile{} - step);
        const double thickness = distance(inside.center(), outside.center());
        if (!isRoom(map.at(inside)) || thickness >= thinnest) continue;
        room = map.at(outside) == sea ? std::optional(map.at(inside)) : std::nullopt;
        thinnest = thickness;
    }
    return room;
}

}  // namespace slipway::submarine
