#pragma once

#include "core/grid/walkways.h"
#include "core/submarine/model/rooms.h"
#include "core/submarine/model/submarine.h"

namespace slipway::submarine {

/// A boat as its crew can walk it: along floors, up steps of one tile, up ladders and through doors. Other
/// parts are not in their way. The boat's types must outlive it.
class CrewPlan final : public Walkways {
public:
    CrewPlan(const Submarine& boat, const RoomMap& map);

    TileRect walkedArea() const override { return owners_.tiles(); }
    std::optional<std::size_t> itemAt(Tile tile) const override;

    /// Crew reach a part from a tile away, and a hatch from the first two tiles behind the wall that it is
    /// on.
    std::vector<Tile> walkableTilesOf(std::size_t part) const override { return stands_[part]; }

    /// The first hatch that crew can get at, or else the first such part.
    std::optional<std::size_t> usualDestination() const override;

    /// The walkable tiles in it.
    std::vector<Tile> floorUnder(const TileRect& area) const;

    TravelField fieldToNearestOf(std::span<const std::size_t> parts) const;

    /// From any tile that has a route to the part. None if crew cannot get at it.
    std::optional<double> longestMsTo(std::size_t part) const;

    std::vector<std::size_t> hatches;
    std::vector<std::size_t> pumps;  ///< Those that stand in a room.
    bool hasDoors = false;

private:
    void addParts(const Submarine& boat, const RoomMap& map);
    void addFloors(const RoomMap& map, double ms);

    Grid<int> owners_;
    std::vector<std::vector<Tile>> stands_;  ///< For each part.
};

/// The tiles of rooms from which crew would reach a part, if they could stand there.
std::vector<Tile> tilesInReachOf(const Submarine& boat, const RoomMap& map, std::size_t part);

/// How long the crew take to get out, and to the pumps.
struct Crew {
    struct Quarter {
        bool isManned = false;  ///< It holds a part that must stay dry.

        // The longest from any tile of it that has a route. None if no tile has, or if a part that must stay
        // dry stands where there is none, as at the foot of a shaft with no ladder.
        std::optional<double> escapeMs;
        std::optional<double> pumpMs;
    };

    Crew(const Submarine& boat, const RoomMap& map);

    CrewPlan plan;
    TravelField toHatch;
    std::vector<Quarter> rooms;
};

}  // namespace slipway::submarine
