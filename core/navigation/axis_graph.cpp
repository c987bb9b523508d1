#include "core/navigation/axis_graph.h"

#include <numeric>
#include <unordered_map>

#include <boost/polygon/voronoi.hpp>

namespace slipway {
namespace {

using Diagram = boost::polygon::voronoi_diagram<double>;
using Index = Shore::Index;

/// In steps. A node this near to a wall is in a corner: the walls of a shore keep half a step apart
/// elsewhere.
constexpr double inCorner = 0.01;

/// The other edges of the diagram only part a wall from its own ends.
bool isOnAxis(const Diagram::edge_type& edge) {
    return edge.is_primary() && edge.is_finite();
}

/// Where more than three sites meet, the last bits depend on which three Boost took. So they are left off.
Vec2 placeOf(const Diagram::vertex_type* vertex) {
    constexpr double partsOfStep = 1024;
    return Vec2{std::round(vertex->x() * partsOfStep), std::round(vertex->y() * partsOfStep)} / partsOfStep;
}

/// Boost's diagram of some walls, which knows nothing of their sides.
class WallDiagram {
public:
    WallDiagram(const Shore& shore, std::span<const Index> walls) : shore_(shore) {
        boost::polygon::default_voronoi_builder builder;
        std::vector<char> isIn(shore.walls.size());
        for (const Index index : walls) {
            const Shore::Wall& wall = shore.walls[index];
            if (shore.juts(index)) corners_[keyOfWhole(wall.segment.to)] = 2 * index + 1;
            if (wall.reverse != Shore::none && isIn[wall.reverse] != 0) continue;
            isIn[index] = 1;
            sources_.push_back(index);
            const auto whole = [](double value) { return static_cast<std::int32_t>(value); };
            builder.insert_segment(whole(wall.segment.from.x), whole(wall.segment.from.y),
                                   whole(wall.segment.to.x), whole(wall.segment.to.y));
        }
        builder.construct(&diagram);
    }

    /// None for an edge in a solid.
    std::optional<AxisGraph::Site> siteOf(const Diagram::edge_type& edge) const {
        const Index source = sources_[edge.cell()->source_index()];
        const Shore::Wall& wall = shore_.walls[source];
        if (edge.cell()->contains_point()) {
            const auto corner =
                corners_.find(keyOfWhole(isAtStart(edge) ? wall.segment.from : wall.segment.to));
            return corner == corners_.end() ? std::nullopt : std::optional(corner->second);
        }
        const Vec2 middle = lerp(placeOf(edge.vertex0()), placeOf(edge.vertex1()), 0.5);
        if (cross(wall.segment.vector(), middle - wall.segment.from) > 0) return 2 * source;
        return wall.reverse == Shore::none ? std::nullopt : std::optional(2 * wall.reverse);
    }

    /// One in the same place, whichever way it faces.
    AxisGraph::Site anySiteOf(const Diagram::edge_type& edge) const {
        const Index source = sources_[edge.cell()->source_index()];
        if (edge.cell()->contains_segment()) return 2 * source;
        if (!isAtStart(edge)) return 2 * source + 1;
        const auto ring = std::ranges::upper_bound(shore_.ringStarts, source);
        return 2 * ((source == ring[-1] ? *ring : source) - 1) + 1;
    }

    Diagram diagram;

private:
    static bool isAtStart(const Diagram::edge_type& edge) {
        return edge.cell()->source_category() == boost::polygon::SOURCE_CATEGORY_SEGMENT_START_POINT;
    }

    const Shore& shore_;
    std::vector<Index> sources_;
    std::unordered_map<std::uint64_t, AxisGraph::Site> corners_;
};

}  // namespace

AxisGraph AxisGraph::diagramOf(const Shore& shore, std::span<const Index> walls) {
    const WallDiagram boost(shore, walls);
    AxisGraph graph;
    // Twins lie side by side in the diagram, and stay so here. An edge's color is its index.
    for (const Diagram::edge_type& edge : boost.diagram.edges()) {
        if (!isOnAxis(edge)) continue;
        edge.color(graph.edges.size());
        const std::optional<Site> site = boost.siteOf(edge);
        graph.edges.push_back({placeOf(edge.vertex0()), site ? *site : boost.anySiteOf(edge)});
        graph.isAstray.push_back(site ? 0 : 1);
    }
    for (const Diagram::edge_type& edge : boost.diagram.edges()) {
        if (!isOnAxis(edge)) continue;
        Edge& own = graph.edges[edge.color()];
        const bool endsInCorner = segmentOf(shore, own.site).distanceTo(placeOf(edge.vertex1())) < inCorner;
        const Diagram::edge_type* next = endsInCorner ? edge.twin() : edge.next();
        while (!isOnAxis(*next)) next = next->twin()->next();
        own.next = static_cast<Index>(next->color());
    }
    return graph;
}

AxisGraph AxisGraph::of(const Shore& shore) {
    std::vector<Index> walls(shore.walls.size());
    std::iota(walls.begin(), walls.end(), 0);
    AxisGraph whole = diagramOf(shore, walls);

    // Where a sliver has been taken for open space, the lines in the solids stay. They lead to no open place.
    std::optional<AxisGraph> inTheOpen = whole.alongShore(shore, whole.edgeOfEachWall(shore));
    return inTheOpen ? std::move(*inTheOpen) : std::move(whole);
}

std::vector<AxisGraph::Index> AxisGraph::edgeOfEachWall(const Shore& shore) const {
    std::vector<Index> found(shore.walls.size(), Shore::none);
    for (Index edge = 0; edge < edges.size(); ++edge) {
        if (isAstray[edge] == 0) found[edges[edge].site / 2] = edge;
    }
    return found;
}

std::optional<AxisGraph> AxisGraph::alongShore(const Shore& shore, const std::vector<Index>& starts) const {
    std::vector<Index> order;
    order.reserve(edges.size());
    std::vector<char> isPassed(edges.size());
    for (std::size_t ring = 0; ring + 1 < shore.ringStarts.size(); ++ring) {
        const Index firstWall = shore.ringStarts[ring];
        const std::size_t first = order.size();
        std::size_t wallsPassed = 0;
        std::size_t lapStart = first;
        Index edge = starts[firstWall];
        while (edge != Shore::none && isAstray[edge] == 0 && std::exchange(isPassed[edge], 1) == 0) {
            order.push_back(edge);
            const Index wall = edges[edge].site / 2;
            edge = edges[edge].next;
            if (edge == Shore::none || edges[edge].site / 2 == wall) continue;
            // With a wall on its left, the axis runs against it.
            if (shore.walls[edges[edge].site / 2].next != wall) return std::nullopt;
            ++wallsPassed;
            if (edges[edge].site / 2 == firstWall) lapStart = order.size();
        }
        if (edge != starts[firstWall] || wallsPassed != shore.ringStarts[ring + 1] - firstWall)
            return std::nullopt;
        const auto at = [&](std::size_t place) { return order.begin() + static_cast<std::ptrdiff_t>(place); };
        std::rotate(at(first), at(lapStart), order.end());
    }

    std::vector<Index> numbers(edges.size(), Shore::none);
    Index count = 0;
    for (const Index edge : order)
        numbers[edge] = numbers[edge ^ 1U] == Shore::none ? 2 * count++ : numbers[edge ^ 1U] + 1;
    if (2 * std::size_t{count} != order.size()) return std::nullopt;

    AxisGraph graph{std::vector<Edge>(order.size())};
    for (const Index edge : order)
        graph.edges[numbers[edge]] = {edges[edge].start, edges[edge].site, numbers[edges[edge].next]};
    return graph;
}

}  // namespace slipway
