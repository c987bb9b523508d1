#pragma once

#include "core/navigation/shore.h"

namespace slipway {

/// The shape of the medial axis of a shore: which walls and corners face each other, and where that changes.
struct AxisGraph {
    using Index = Shore::Index;
    /// Twice the index of a wall, or one more for the corner at its end.
    using Site = Index;

    /// A piece of the axis in one direction. Its twin, in the other, has the index that differs in the last
    /// bit.
    struct Edge {
        Vec2 start;      ///< On the shore's scale.
        Site site = 0;   ///< On its left.
        Index next = 0;  ///< The sharpest left turn at its end.
    };

    /// The Voronoi diagram of some walls alone, with both of their sides.
    static AxisGraph diagramOf(const Shore& shore, std::span<const Index> walls);
    static AxisGraph of(const Shore& shore);
    /// The same, edge for edge, from that of a shore that is much like it. It costs a diagram only of the
    /// walls around what differs. None where that is most of them.
    static std::optional<AxisGraph> repaired(const AxisGraph& earlier, const Shore& before,
                                             const Shore& shore);

    /// For each wall of the shore, an edge beside it that is not astray, or none.
    std::vector<Index> edgeOfEachWall(const Shore& shore) const;
    /// The edges that lead round the rings of the shore, in an order that depends on the shore alone.
    /// `starts` has one of them at the index of each ring's first wall. None unless they pass each wall in
    /// turn, and include their twins.
    std::optional<AxisGraph> alongShore(const Shore& shore, const std::vector<Index>& starts) const;

    std::vector<Edge> edges;
    std::vector<char>
        isAstray;  ///< For each edge, that it lies in a solid. Empty where it is known that none does.
};

/// A corner has both ends the same.
inline Segment segmentOf(const Shore& shore, AxisGraph::Site site) {
    const Segment& wall = shore.walls[site / 2].segment;
    return site % 2 == 0 ? wall : Segment{wall.to, wall.to};
}

}  // namespace slipway
