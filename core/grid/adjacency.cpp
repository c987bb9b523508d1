#include "core/grid/adjacency.h"

#include <algorithm>

namespace slipway {

// Tarjan's search for articulation points, with a stack of its own because a ship can be one long corridor.
std::vector<bool> Adjacency::findCuts() const {
    struct Visit {
        Index thing;
        Index nextNeighbor;
        Index lowest;
        int sidesCutOff;
    };
    std::vector<Index> orders(size());  // From 1; 0 until it is visited.
    std::vector<bool> isCut(size());
    std::vector<Visit> stack;
    stack.reserve(size());
    Index visits = 0;
    const auto enter = [&](Index thing, int sidesBehind) {
        orders[thing] = ++visits;
        stack.push_back({thing, 0, visits, sidesBehind});
    };

    for (Index root = 0; root < size(); ++root) {
        if (orders[root] == 0) enter(root, 0);
        while (!stack.empty()) {
            if (Visit& visit = stack.back(); visit.nextNeighbor < neighbors_[visit.thing].size()) {
                const Index next = neighbors_[visit.thing][visit.nextNeighbor++];
                if (orders[next] == 0) {
                    enter(next, 1);
                } else {
                    visit.lowest = std::min(visit.lowest, orders[next]);
                }
                continue;
            }
            const Visit done = stack.back();
            stack.pop_back();
            isCut[done.thing] = done.sidesCutOff > 1;
            if (stack.empty()) break;
            Visit& parent = stack.back();
            parent.lowest = std::min(parent.lowest, done.lowest);
            if (done.lowest >= orders[parent.thing]) ++parent.sidesCutOff;
        }
    }
    return isCut;
}

}  // namespace slipway
