#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "core/geometry/vec2.h"

namespace slipway::submarine {

/// Three numbers for each node: along x, along y, and turning clockwise on screen.
using NodeVector = std::vector<double>;
inline constexpr std::size_t freedoms = 3;

/// The freedoms of two nodes, and a symmetric matrix over them.
using Row = std::array<double, 2 * freedoms>;
using Block = std::array<Row, 2 * freedoms>;

/// Adds factor · a bᵀ.
void addProduct(Block& block, double factor, const Row& a, const Row& b);

/// Solves K u = f, where K is a sum of blocks that each join two nodes.
///
/// Nothing is clamped, as a clamp would make false reactions. The diagonal is raised by a hair instead, so
/// a free body yields to a load that is out of balance by moving very far.
class BlockSolver {
public:
    using Link = std::pair<std::size_t, std::size_t>;

    BlockSolver(std::size_t nodeCount, std::span<const Link> links);
    /// Of the same links, and yet to be filled and factorized. It spares the search for a good order.
    static BlockSolver like(const BlockSolver& other);
    ~BlockSolver();

    /// About how many multiplications `factorize` takes.
    double work() const;

    void clear();
    void add(std::size_t link, const Block& block);

    /// Between a node and the ground. One that is neither along x nor y needs a node that has a link.
    void addSpring(std::size_t node, Vec2 direction, double stiffness);

    void factorize();

    NodeVector solve(const NodeVector& loads) const;

    // For a K that need not be positive definite.
    std::size_t negativeEigenvalues() const;
    NodeVector solveIndefinite(const NodeVector& loads) const;

    // With K = C Cᵀ: C⁻¹ x and C⁻ᵀ x.
    NodeVector solveLower(const NodeVector& x) const;
    NodeVector solveUpper(const NodeVector& x) const;

private:
    struct State;
    explicit BlockSolver(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

}  // namespace slipway::submarine
