#include "core/submarine/model/pieces.h"

#include <algorithm>
#include <numeric>

namespace slipway::submarine {
Pieces::Pieces(const Hull& hull, Joined joined) : pieceOf(hull.nodes.size()) {
    std::vector<std::size_t> parents(hull.nodes.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](std::size_t node) {
        while (parents[node] != node) node = parents[node] = parents[parents[node]];
        return node;
    };
    const auto join = [&](const auto& link) {
        const std::size_t a = rootOf(link.from);
        const std::size_t b = rootOf(link.to);
        parents[std::max(a, b)] = std::min(a, b);
    };
    std::ranges::for_each(hull.beams, join);
    if (joined == Joined::ByWallsAndStruts) std::ranges::for_each(hull.bars, join);

    for (std::size_t node = 0; node < parents.size(); ++node) {
        pieceOf[node] = rootOf(node) == node ? nodes.size() : pieceOf[rootOf(node)];
        if (pieceOf[node] == nodes.size()) nodes.emplace_back();
        nodes[pieceOf[node]].push_back(node);
    }
    std::ranges::stable_sort(nodes, std::greater(), [](const auto& piece) { return piece.size(); });
    for (std::size_t piece = 0; piece < nodes.size(); ++piece) {
        for (const std::size_t node : nodes[piece]) pieceOf[node] = piece;
    }
}

}  // namespace slipway::submarine
