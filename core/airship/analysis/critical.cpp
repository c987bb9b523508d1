#include <algorithm>
#include <utility>

#include "core/airship/analysis/connections.h"
#include "core/grid/adjacency.h"

namespace slipway::airship {
namespace {

/// The crew's routes between rooms. A room is a module, or one part of a module whose walkable tiles do
/// not all connect within it.
struct RoomGraph {
    std::vector<Adjacency::Index> moduleOf;
    Adjacency ways;
};

RoomGraph roomGraphOf(const DeckPlan& plan) {
    Regions rooms = labelRegions(
        plan.tiles().size, [&](Tile tile) { return plan.isWalkable(tile); },
        [&](Tile tile, Side side) { return plan.ownerOf(tile) == plan.ownerOf(tile + offsetOf(side)); });

    std::vector<Adjacency::Index> moduleOf(rooms.tileCounts.size());
    rooms.tileCounts = std::vector<std::size_t>();
    Adjacency ways(moduleOf.size(), [&](const auto& join) {
        for (const Tile tile : plan.bounds()) {
            const int room = rooms.labels[tile];
            if (room < 0) continue;
            moduleOf[room] = static_cast<Adjacency::Index>(*plan.ownerOf(tile));
            for (const Side side : {Side::Right, Side::Down}) {
                const int other = plan.canStep(tile, side) ? rooms.labels[tile + offsetOf(side)] : room;
                if (other != room) join(room, other);
            }
        }
    });
    return {std::move(moduleOf), std::move(ways)};
}

/// Labels the rooms that connect without passing through `lost`.
std::vector<std::size_t> networksWithout(const RoomGraph& graph, std::optional<std::size_t> lost) {
    std::vector<std::size_t> labels(graph.moduleOf.size());
    std::vector<std::size_t> stack;
    for (std::size_t start = 0; start < labels.size(); ++start) {
        for (stack.push_back(start); !stack.empty();) {
            const std::size_t room = stack.back();
            stack.pop_back();
            if (labels[room] != 0 || graph.moduleOf[room] == lost) continue;
            labels[room] = start + 1;
            std::ranges::copy(graph.ways.neighborsOf(room), std::back_inserter(stack));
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
    const std::vector<bool> isCut = graph.ways.findCuts();
    struct Rooms {
        bool isAny = false;
        bool areSeveral = false;
        bool cuts = false;
    };
    std::vector<Rooms> roomsOf(plan.modules().size());
    for (std::size_t room = 0; room < isCut.size(); ++room) {
        Rooms& rooms = roomsOf[graph.moduleOf[room]];
        rooms = {true, rooms.isAny, isCut[room]};
    }

    std::vector<std::size_t> networks;
    std::vector<std::size_t> critical;
    for (std::size_t module = 0; module < roomsOf.size(); ++module) {
        if (roomsOf[module].areSeveral) {
            job.throwIfCancelled();
            if (networks.empty()) networks = networksWithout(graph, std::nullopt);
            roomsOf[module].cuts = lossCutsARoute(graph, networks, module);
        }
        if (roomsOf[module].cuts) critical.push_back(module);
    }
    return critical;
}

}  // namespace slipway::airship
