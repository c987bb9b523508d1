#include <algorithm>
#include <utility>

#include "core/airship/analysis/connections.h"

namespace slipway::airship {
namespace {

/// The crew's routes between rooms. A room is a module, or one part of a module whose walkable tiles do
/// not all connect within it.
struct RoomGraph {
    std::vector<std::size_t> moduleOf;
    std::vector<std::vector<std::size_t>> neighbors;
};

RoomGraph roomGraphOf(const DeckPlan& plan) {
    const Regions rooms = labelRegions(
        plan.tiles().size, [&](Tile tile) { return plan.isWalkable(tile); },
        [&](Tile tile, Side side) { return plan.ownerOf(tile) == plan.ownerOf(tile + offsetOf(side)); });
    RoomGraph graph{std::vector<std::size_t>(rooms.tileCounts.size()),
                    {rooms.tileCounts.size(), std::vector<std::size_t>()}};
    for (const Tile tile : plan.bounds()) {
        if (!plan.isWalkable(tile)) continue;
        const auto room = static_cast<std::size_t>(rooms.labels[tile]);
        graph.moduleOf[room] = *plan.ownerOf(tile);
        for (const Side side : allSides) {
            if (!plan.canStep(tile, side)) continue;
            const auto other = static_cast<std::size_t>(rooms.labels[tile + offsetOf(side)]);
            if (other != room) graph.neighbors[room].push_back(other);
        }
    }
    return graph;
}

/// Tarjan's search for articulation points, with a stack of its own because a ship can be one long corridor.
std::vector<bool> findCutRooms(const RoomGraph& graph) {
    struct Room {
        std::size_t order = 0;  ///< From 1; 0 until it is visited.
        std::size_t lowest = 0;
        std::size_t nextNeighbor = 0;
        int sidesCutOff = 0;
    };
    std::vector<Room> rooms(graph.neighbors.size());
    std::vector<std::size_t> stack;
    std::size_t visits = 0;
    const auto enter = [&](std::size_t room, int sidesBehind) {
        ++visits;
        rooms[room] = {visits, visits, 0, sidesBehind};
        stack.push_back(room);
    };
    for (std::size_t root = 0; root < rooms.size(); ++root) {
        if (rooms[root].order == 0) enter(root, 0);
        while (!stack.empty()) {
            const std::vector<std::size_t>& neighbors = graph.neighbors[stack.back()];
            Room& room = rooms[stack.back()];
            if (room.nextNeighbor < neighbors.size()) {
                const std::size_t next = neighbors[room.nextNeighbor++];
                if (rooms[next].order == 0) enter(next, 1);
                room.lowest = std::min(room.lowest, rooms[next].order);
                continue;
            }
            stack.pop_back();
            if (stack.empty()) break;
            Room& parent = rooms[stack.back()];
            parent.lowest = std::min(parent.lowest, room.lowest);
            if (room.lowest >= parent.order) ++parent.sidesCutOff;
        }
    }
    std::vector<bool> isCut(rooms.size());
    for (std::size_t room = 0; room < rooms.size(); ++room) isCut[room] = rooms[room].sidesCutOff > 1;
    return isCut;
}

/// Labels the rooms that connect without passing through `lost`.
std::vector<std::size_t> networksWithout(const RoomGraph& graph, std::optional<std::size_t> lost) {
    std::vector<std::size_t> labels(graph.moduleOf.size());
    for (std::size_t start = 0; start < labels.size(); ++start) {
        for (std::vector<std::size_t> stack{start}; !stack.empty();) {
            const std::size_t room = stack.back();
            stack.pop_back();
            if (labels[room] != 0 || graph.moduleOf[room] == lost) continue;
            labels[room] = start + 1;
            stack.insert(stack.end(), graph.neighbors[room].begin(), graph.neighbors[room].end());
        }
    }
    return labels;
}

/// The direct test, for a module of several rooms, which the search for single rooms cannot judge.
bool lossCutsARoute(const RoomGraph& graph, const std::vector<std::size_t>& before, std::size_t module) {
    const std::vector<std::size_t> after = networksWithout(graph, module);
    std::vector<std::size_t> becomes(before.size() + 1);
    for (std::size_t room = 0; room < before.size(); ++room) {
        if (after[room] == 0) continue;
        const std::size_t known = std::exchange(becomes[before[room]], after[room]);
        if (known != 0 && known != after[room]) return true;
    }
    return false;
}

}  // namespace

std::vector<std::size_t> findCriticalModules(const DeckPlan& plan, const Job& job) {
    const RoomGraph graph = roomGraphOf(plan);
    const std::vector<bool> isCut = findCutRooms(graph);
    const std::vector<std::size_t> networks = networksWithout(graph, std::nullopt);
    std::vector<std::vector<std::size_t>> roomsOf(plan.modules().size());
    for (std::size_t room = 0; room < isCut.size(); ++room) roomsOf[graph.moduleOf[room]].push_back(room);

    std::vector<std::size_t> critical;
    for (std::size_t module = 0; module < roomsOf.size(); ++module) {
        job.throwIfCancelled();
        const std::vector<std::size_t>& rooms = roomsOf[module];
        if (rooms.empty()) continue;
        if (rooms.size() == 1 ? isCut[rooms.front()] : lossCutsARoute(graph, networks, module))
            critical.push_back(module);
    }
    return critical;
}

}  // namespace slipway::airship
