#pragma once

#include <span>
#include <utility>

#include "core/navigation/buckets.h"

namespace slipway::submarine {

/// Where the factor L of a matrix over linked nodes has blocks, with the nodes in an order that makes those
/// few.
struct FactorPattern {
    using Index = std::uint32_t;
    using Link = std::pair<std::size_t, std::size_t>;

    struct Slot {
        Index column;
        Index index;  ///< In `rows`.
    };

    FactorPattern(std::size_t nodeCount, std::span<const Link> links);

    std::size_t size() const { return placeOf.size(); }
    /// In `rows`. The row is not above the diagonal, and the pattern has that block.
    Index slotOf(Index row, Index column) const;

    std::vector<Index> placeOf;  ///< By node: its row and its column.
    std::vector<Index> rows;     ///< Column by column, ascending from the diagonal.
    std::vector<Index> starts;   ///< Of each column in `rows`, and their end.
    Buckets<Slot> leftOf;        ///< By row: its blocks before the diagonal.
};

}  // namespace slipway::submarine
