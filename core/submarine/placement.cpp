#include "core/submarine/placement.h"

#include <algorithm>

namespace slipway::submarine {

Misplacement misplacementOf(Place place, const TileRect& rect, const RoomMap& rooms) {
    const auto isWall = [&](Tile tile) { return rooms.at(tile) == solid; };
    if (anyTile(rect.clippedTo(rooms.tiles()), isWall)) return Misplacement::InWall;

    // With no wall in it, all of it stands in one region.
    if (isRoom(rooms.at(rect.corner))) return place == Place::Wet ? Misplacement::InRoom : Misplacement::None;
    if (place == Place::Dry) return Misplacement::InSea;
    return anyTile(rect.grown(1).clippedTo(rooms.tiles()), isWall) ? Misplacement::None
                                                                   : Misplacement::Adrift;
}

std::string_view predicateOf(Misplacement fault) {
    switch (fault) {
        case Misplacement::InWall: return "stands in a wall";
        case Misplacement::InSea: return "belongs in a dry room, but stands in the sea";
        case Misplacement::InRoom: return "belongs in the sea, but stands in a dry room";
        case Misplacement::Adrift: return "does not touch the hull";
        case Misplacement::None: break;
    }
    return "stands where it belongs";
}

Grid<int> partOwners(const Submarine& boat) {
    Grid<int> owners(boat.size(), -1);
    for (std::size_t part = boat.parts.size(); part-- > 0;) {
        for (const Tile tile : boat.itemRect(part).clippedTo(boat.tiles()))
            owners[tile] = static_cast<int>(part);
    }
    return owners;
}

}  // namespace slipway::submarine
