#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/submarine/model/openings.h"
#include "core/submarine/model/rooms.h"
#include "core/submarine/model/submarine.h"

namespace slipway::submarine {

/// The middle of a wall tile.
struct HullNode {
    Tile tile;
    const Material* material = nullptr;
};

/// The plating between two neighboring nodes.
struct Beam {
    std::size_t from = 0;
    std::size_t to = 0;

    // What lies to each side on screen, for one who goes from `from` to `to`.
    Region left = solid;
    Region right = solid;

    /// 1 if the sea pushes it to its right, -1 if to its left, and 0 if it is wet on both sides or neither.
    int push(const Flooding& flooding) const {
        return (flooding.isWet(left) ? 1 : 0) - (flooding.isWet(right) ? 1 : 0);
    }
};

/// A strut that has a wall at each end, and so bears load. Of several between the same two tiles, the first.
struct Bar {
    std::size_t from = 0;
    std::size_t to = 0;
    const Material* material = nullptr;
    std::size_t strut = 0;  ///< Its index in the document.
};

/// A design as a structure. It points to the design's materials, and so must not outlive it.
struct Hull {
    using Loop = std::vector<std::size_t>;

    explicit Hull(const Submarine& boat);

    const std::vector<Room>& rooms() const { return map.rooms(); }
    std::optional<std::size_t> nodeAt(Tile tile) const;
    Vec2 placeOf(std::size_t node) const { return nodes[node].tile.center(); }
    std::vector<Vec2> places() const;

    template <class Link>
    Segment segmentOf(const Link& link) const {
        return {placeOf(link.from), placeOf(link.to)};
    }

    const Material& materialOf(const Beam& beam) const {
        return weakerOf(*nodes[beam.from].material, *nodes[beam.to].material);
    }

    /// m² for each room, out to the middles of its walls, with the nodes at `places`.
    std::vector<double> roomAreas(std::span<const Vec2> places) const;

    /// For each room: closed loops of nodes, clockwise round it and counterclockwise round its islands.
    std::vector<std::vector<Loop>> roomOutlines() const;

    RoomMap map;
    std::vector<std::string> roomNames;
    std::vector<Opening> openDoors;
    std::vector<HullNode> nodes;  ///< In reading order.
    std::vector<Beam> beams;
    std::vector<Bar> bars;
};

}  // namespace slipway::submarine
