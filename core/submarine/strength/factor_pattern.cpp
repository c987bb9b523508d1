#include "core/submarine/strength/factor_pattern.h"

#include <Eigen/OrderingMethods>

namespace slipway::submarine {
namespace {

using Index = FactorPattern::Index;

std::vector<Index> placesOfLeastFill(std::size_t nodeCount, std::span<const FactorPattern::Link> links) {
    const auto size = static_cast<int>(nodeCount);
    if (size == 0) return {};
    std::vector<Eigen::Triplet<float>> entries;
    entries.reserve(nodeCount + links.size());
    for (int node = 0; node < size; ++node) entries.emplace_back(node, node);
    for (const auto& [a, b] : links) entries.emplace_back(a, b);
    Eigen::SparseMatrix<float> graph(size, size);
    graph.setFromTriplets(entries.begin(), entries.end());

    Eigen::AMDOrdering<int>::PermutationType order;
    Eigen::AMDOrdering<int>()(graph, order);
    std::vector<Index> places(nodeCount);
    for (int place = 0; place < size; ++place) places[order.indices()[place]] = place;
    return places;
}

}  // namespace

FactorPattern::FactorPattern(std::size_t nodeCount, std::span<const Link> links)
    : placeOf(placesOfLeastFill(nodeCount, links)), starts{0} {
    const Buckets<Index> linkedBelow(nodeCount, [&](const auto& add) {
        for (const auto& [a, b] : links)
            add(std::min(placeOf[a], placeOf[b]), std::max(placeOf[a], placeOf[b]));
    });

    // A column has the rows of its links, and those of each earlier column whose first row it is.
    std::vector<std::vector<Index>> children(nodeCount);
    std::vector<Index> lastColumnWith(nodeCount, static_cast<Index>(nodeCount));
    for (Index column = 0; column < nodeCount; ++column) {
        const auto add = [&](Index row) {
            if (std::exchange(lastColumnWith[row], column) != column) rows.push_back(row);
        };
        add(column);
        for (const Index row : linkedBelow[column]) add(row);
        for (const Index child : children[column]) {
            for (Index slot = starts[child] + 1; slot < starts[child + 1]; ++slot) add(rows[slot]);
        }
        std::sort(rows.begin() + starts.back(), rows.end());
        if (starts.back() + 1 < rows.size()) children[rows[starts.back() + 1]].push_back(column);
        starts.push_back(static_cast<Index>(rows.size()));
    }

    leftOf = {nodeCount, [&](const auto& add) {
                  for (Index column = 0; column < nodeCount; ++column) {
                      for (Index slot = starts[column] + 1; slot < starts[column + 1]; ++slot)
                          add(rows[slot], Slot{column, slot});
                  }
              }};
}

Index FactorPattern::slotOf(Index row, Index column) const {
    const auto found =
        std::lower_bound(rows.begin() + starts[column], rows.begin() + starts[column + 1], row);
    return static_cast<Index>(found - rows.begin());
}

}  // namespace slipway::submarine
