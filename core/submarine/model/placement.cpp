#include "core/submarine/model/placement.h"

#include <algorithm>

namespace slipway::submarine {

Misplacement misplacementOf(Surroundings surroundings, const TileRect& rect, const RoomMap& rooms) {
    return misplacementOf(surroundings, rect, rooms, [&](const TileRect& area) {
        return anyTile(area.clippedTo(rooms.tiles()), [&](Tile tile) { return rooms.at(tile) == solid; });
    });
}

Misplacement misplacementOf(Surroundings surroundings, const TileRect& rect, const RoomMap& rooms,
                            const std::function<bool(const TileRect&)>& hasWall) {
    if (surroundings == Surroundings::Wall) {
        return anyTile(rect, [&](Tile tile) { return !passageThrough(tile, rooms); })
                   ? Misplacement::NoBulkhead
                   : Misplacement::None;
    }
    if (hasWall(rect)) return Misplacement::InWall;

    // With no wall in it, all of it stands in one region.
    if (isRoom(rooms.at(rect.corner)))
        return surroundings == Surroundings::Wet ? Misplacement::InRoom : Misplacement::None;
    if (surroundings == Surroundings::Dry) return Misplacement::InSea;
    return hasWall(rect.grown(1)) ? Misplacement::None : Misplacement::Adrift;
}

std::string_view predicateOf(Misplacement fault) {
    switch (fault) {
        case Misplacement::InWall: return "stands in a wall";
        case Misplacement::InSea: return "belongs in a dry room, but stands in the sea";
        case Misplacement::InRoom: return "belongs in the sea, but stands in a dry room";
        case Misplacement::Adrift: return "stands in the sea, and does not touch the hull";
        case Misplacement::NoBulkhead: return "belongs in a wall that has a dry room on each side";
        case Misplacement::None: break;
    }
    return "stands where it belongs";
}

std::optional<Tile> passageThrough(Tile tile, const RoomMap& rooms) {
    constexpr int thickestWall = 3;  // Tiles. A longer run is along the wall, and not through it.
    for (const Tile step : {Tile{1, 0}, Tile{0, 1}}) {
        const auto roomToward = [&](Tile way) {
            Tile next = tile + way;
            for (int count = 1; count < thickestWall && rooms.at(next) == solid; ++count) next = next + way;
            return isRoom(rooms.at(next));
        };
        if (rooms.at(tile) == solid && roomToward(step) && roomToward(Tile{} - step)) return step;
    }
    return std::nullopt;
}

Mounting mountingOf(Mount mount, const TileRect& rect, const RoomMap& rooms) {
    if (mount == Mount::Any) return Mounting::Sound;
    constexpr std::array<Tile, 5> inwardOf{{{}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    const Tile inward = inwardOf.at(static_cast<std::size_t>(mount));
    Mounting mounting = Mounting::WrongSide;
    for (const Tile tile : rect) {
        const Tile behind = tile + inward;
        if (rect.contains(behind) || rooms.at(behind) != solid) continue;
        if (isRoom(rooms.at(rooms.pastWalls(behind, inward)))) return Mounting::Sound;
        mounting = Mounting::OnNoRoom;
    }
    return mounting;
}

}  // namespace slipway::submarine
