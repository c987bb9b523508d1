#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "core/geometry/vec2.h"
#include "core/submarine/strength/factor_pattern.h"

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
///
/// It factorizes K = L D Lᵀ three freedoms at a time, which takes a quarter off a dive's time against Eigen's
/// sparse solver.
class BlockSolver {
public:
    using Link = FactorPattern::Link;

    BlockSolver(std::size_t nodeCount, std::span<const Link> links);

    /// About how many multiplications `factorize` takes.
    double work() const;

    /// Each filling begins with this.
    void clear();
    void add(std::size_t link, const Block& block);

    /// Between a node and the ground.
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
    /// Over the freedoms of one node, and those of another.
    using Cell = std::array<std::array<double, freedoms>, freedoms>;

    /// False if a pivot is zero.
    bool tryToFactorize();
    /// These take and give the nodes in the pattern's order: L⁻¹ x and L⁻ᵀ x.
    void forward(NodeVector& x) const;
    void backward(NodeVector& x) const;
    NodeVector inPatternOrder(const NodeVector& x) const;
    NodeVector inNodeOrder(const NodeVector& x) const;

    std::shared_ptr<const FactorPattern> pattern_;
    std::vector<Link> links_;
    std::vector<FactorPattern::Index> slots_;  ///< By link: the block that joins its nodes.
    std::vector<Cell> matrix_;                 ///< The lower blocks of K, by slot.
    std::vector<Cell> factor_;                 ///< L, likewise.
    NodeVector pivots_;                        ///< D.
    NodeVector overRootPivots_;
};

}  // namespace slipway::submarine
