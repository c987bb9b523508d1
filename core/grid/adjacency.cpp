#include "core/grid/adjacency.h"

#include <algorithm>
#include <numeric>

namespace slipway {

Adjacency::Adjacency(std::size_t count, const Pairs& pairs)
    : starts_(count + 1), neighbors_(2 * pairs.size()) {
    for (const auto& [a, b] : pairs) {
        ++starts_[a];
        ++starts_[b];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::size_t i = pairs.size(); i-- > 0;) {
        neighbors_[--starts_[pairs[i].first]] = pairs[i].second;
        neighbors_[--starts_[pairs[i].second]] = pairs[i].first;
    }

    Index kept = 0;
    for (std::size_t thing = 0; thing < count; ++thing) {
        const std::span own(neighbors_.begin() + starts_[thing], neighbors_.begin() + starts_[thing + 1]);
        if (!std::ranges::is_sorted(own)) std::ranges::sort(own);
        starts_[thing] = kept;
        for (const Index neighbor : own) {
            if (kept == starts_[thing] || neighbors_[kept - 1] != neighbor) neighbors_[kept++] = neighbor;
        }
    }
    neighbors_.resize(starts_.back() = kept);
}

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
        stack.push_back({thing, starts_[thing], visits, sidesBehind});
    };

    for (Index root = 0; root < size(); ++root) {
        if (orders[root] == 0) enter(root, 0);
        while (!stack.empty()) {
            if (Visit& visit = stack.back(); visit.nextNeighbor < starts_[visit.thing + 1]) {
                const Index next = neighbors_[visit.nextNeighbor++];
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
