#include "core/submarine/model/rooms.h"

namespace slipway::submarine {

RoomMap::RoomMap(const Walls& walls) : regions_(walls.size(), solid) {
    const Regions spaces = labelRegions(
        walls.size(), [&](Tile tile) { return !walls.has(tile); }, [](Tile, Side) { return true; });

    std::vector<Region> regionOf(spaces.tileCounts.size());
    const TileRect inland = tiles().grown(-1);
    for (const Tile tile : tiles()) {
        if (spaces.labels[tile] >= 0 && !inland.contains(tile)) regionOf[spaces.labels[tile]] = sea;
    }
    for (std::size_t space = 0; space < regionOf.size(); ++space) {
        if (regionOf[space] == sea) continue;
        regionOf[space] = static_cast<Region>(rooms_.size());
        rooms_.push_back({.tiles = spaces.tileCounts[space]});
    }

    for (const Tile tile : tiles()) {
        if (spaces.labels[tile] >= 0) regions_[tile] = regionOf[spaces.labels[tile]];
        if (!isRoom(regions_[tile])) continue;
        Room& room = rooms_[regions_[tile]];
        room.bounds = room.bounds.united(TileRect::of(tile));
        room.centroid += tile.center();
        room.middle = tile;
    }
    for (Room& room : rooms_) room.centroid = room.centroid / static_cast<double>(room.tiles);
    for (const Tile tile : inland) {
        if (!isRoom(regions_[tile])) continue;
        Room& room = rooms_[regions_[tile]];
        if (distance(tile.center(), room.centroid) < distance(room.middle.center(), room.centroid))
            room.middle = tile;
    }
}

Flooding Flooding::with(Region room) const {
    Flooding more = *this;
    if (room >= std::ssize(flooded_)) more.flooded_.resize(room + 1);
    more.flooded_[room] = true;
    return more;
}

}  // namespace slipway::submarine
