#include "core/submarine/strength/free_motion.h"

#include <cmath>
#include <map>

namespace slipway::submarine {
namespace {

/// Under a unit load a braced piece moves far less than this, and a free one far more.
constexpr double freeMotion = 1e10;

Vec2 centroidOf(const Hull& hull, const std::vector<std::size_t>& nodes) {
    Vec2 sum;
    for (const std::size_t node : nodes) sum += hull.placeOf(node);
    return sum / static_cast<double>(nodes.size());
}

/// Pieces as rigid bodies, of which only those that struts join to others are numbered.
struct Linkage {
    Linkage(const Hull& hull, const Pieces& plating) {
        for (const Bar& bar : hull.bars) {
            if (plating.pieceOf[bar.from] == plating.pieceOf[bar.to]) continue;
            const Vec2 axis = normalized(hull.segmentOf(bar).vector());

            // A body turns about its first node. Its size scales the turn to match the shifts.
            const auto leverOf = [&](std::size_t node) {
                const std::vector<std::size_t>& nodes = plating.nodes[plating.pieceOf[node]];
                return cross(hull.placeOf(node) - hull.placeOf(nodes.front()), axis) /
                       std::sqrt(static_cast<double>(nodes.size()));
            };
            const auto bodyOf = [&](std::size_t node) {
                return bodies.try_emplace(plating.pieceOf[node], bodies.size()).first->second;
            };
            const std::size_t first = bodyOf(bar.from);
            links.emplace_back(first, bodyOf(bar.to));
            stretches.push_back({-axis.x, -axis.y, -leverOf(bar.from), axis.x, axis.y, leverOf(bar.to)});
        }
    }

    std::map<std::size_t, std::size_t> bodies;  ///< By piece.
    std::vector<BlockSolver::Link> links;
    std::vector<Row> stretches;  ///< How each link's length follows from the motion of its bodies.
};

}  // namespace

std::vector<Pivoting> findPivoting(const Hull& hull, const Pieces& plating) {
    const Linkage linkage(hull, plating);
    if (linkage.links.empty()) return {};

    // Pieces come largest first, so the first of each assembly anchors it.
    const Pieces assemblies(hull, Pieces::Joined::ByWallsAndStruts);
    std::map<std::size_t, std::size_t> anchors;
    std::vector<Pivoting> pieceOfBody(linkage.bodies.size());
    for (const auto& [piece, body] : linkage.bodies) {
        const std::size_t assembly = assemblies.pieceOf[plating.nodes[piece].front()];
        pieceOfBody[body] = {piece, anchors.try_emplace(assembly, piece).first->second};
    }

    BlockSolver solver(linkage.bodies.size(), linkage.links);
    solver.clear();
    for (std::size_t link = 0; link < linkage.links.size(); ++link) {
        Block block{};
        addProduct(block, 1, linkage.stretches[link], linkage.stretches[link]);
        for (std::size_t i = 0; i < block.size(); ++i) {
            const Pivoting& end =
                pieceOfBody[i < freedoms ? linkage.links[link].first : linkage.links[link].second];
            const bool isTurnOfOneTile = i % freedoms == 2 && plating.nodes[end.piece].size() == 1;
            if (end.piece == end.anchor || isTurnOfOneTile) block[i][i] += 1;
        }
        solver.add(link, block);
    }
    solver.factorize();

    // A load with no pattern to it stirs whatever is free to move.
    NodeVector loads(linkage.bodies.size() * freedoms);
    for (std::size_t i = 0; i < loads.size(); ++i) loads[i] = std::sin(static_cast<double>(i * i + 1));
    const NodeVector motion = solver.solve(loads);
    std::vector<Pivoting> free;
    for (const auto& [piece, body] : linkage.bodies) {
        const double* moved = &motion[body * freedoms];
        if (std::hypot(moved[0], moved[1], moved[2]) > freeMotion) free.push_back(pieceOfBody[body]);
    }
    return free;
}

std::vector<Vec2> shapeOf(const Hull& hull, const NodeVector& motion) {
    std::vector<Vec2> shape(hull.nodes.size());
    const Pieces bodies(hull, Pieces::Joined::ByWallsAndStruts);
    for (const std::vector<std::size_t>& nodes : bodies.nodes) {
        const Vec2 centroid = centroidOf(hull, nodes);
        Vec2 drift;
        double twist = 0;
        double inertia = 0;
        for (const std::size_t node : nodes) {
            const Vec2 arm = hull.placeOf(node) - centroid;
            shape[node] = {motion[node * freedoms], motion[node * freedoms + 1]};
            drift += shape[node] / static_cast<double>(nodes.size());
            twist += cross(arm, shape[node]);
            inertia += dot(arm, arm);
        }
        const double spin = inertia > 0 ? twist / inertia : 0;
        for (const std::size_t node : nodes)
            shape[node] -= drift + perpendicular(hull.placeOf(node) - centroid) * spin;
    }
    return shape;
}

}  // namespace slipway::submarine
