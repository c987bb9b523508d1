#include "core/submarine/strength/block_solver.h"

#include <cmath>
#include <functional>

namespace slipway::submarine {
namespace {

/// The share by which the diagonal is raised. It acts as a weak spring to the ground, so it is as small as
/// rounding allows: a hundred times more would prop up a roof that is a kilometer long.
constexpr double grounding = 1e-14;

using Three = std::array<double, freedoms>;
using Square = std::array<Three, freedoms>;

inline double productOf(const Three& a, const Three& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

inline Three timesEach(const Three& a, const double* b) {
    return {a[0] * b[0], a[1] * b[1], a[2] * b[2]};
}

inline void subtract(Three& from, const Square& square, const Three& x) {
    from = {from[0] - productOf(square[0], x), from[1] - productOf(square[1], x),
            from[2] - productOf(square[2], x)};
}

/// Only what lies below the diagonal of `lower` counts, and the diagonal is 1.
inline Three dividedBy(const Square& lower, const Three& x) {
    const double second = x[1] - lower[1][0] * x[0];
    return {x[0], second, x[2] - lower[2][0] * x[0] - lower[2][1] * second};
}

/// Leaves L below the diagonal, and returns D.
Three factorizeInPlace(Square& cell) {
    const double first = cell[0][0];
    const Three below{0, cell[1][0] / first, cell[2][0] / first};
    const double second = cell[1][1] - below[1] * cell[1][0];
    const double rest = cell[2][1] - below[2] * cell[1][0];
    const double third = cell[2][2] - below[2] * cell[2][0] - rest / second * rest;
    cell[1][0] = below[1];
    cell[2] = {below[2], rest / second, 1};
    return {first, second, third};
}

inline Three threeAt(const NodeVector& x, std::size_t node) {
    return {x[freedoms * node], x[freedoms * node + 1], x[freedoms * node + 2]};
}

inline void setThree(NodeVector& x, std::size_t node, const Three& values) {
    x[freedoms * node] = values[0];
    x[freedoms * node + 1] = values[1];
    x[freedoms * node + 2] = values[2];
}

}  // namespace

void addProduct(Block& block, double factor, const Row& a, const Row& b) {
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size(); ++j) block[i][j] += factor * a[i] * b[j];
    }
}

BlockSolver::BlockSolver(std::size_t nodeCount, std::span<const Link> links)
    : pattern_(std::make_shared<const FactorPattern>(nodeCount, links)), links_(links.begin(), links.end()) {
    for (const auto& [a, b] : links) {
        const auto [column, row] = std::minmax(pattern_->placeOf[a], pattern_->placeOf[b]);
        slots_.push_back(pattern_->slotOf(row, column));
    }
}

double BlockSolver::work() const {
    double sum = 0;
    for (std::size_t column = 0; column < pattern_->size(); ++column) {
        const double below = freedoms * (pattern_->starts[column + 1] - pattern_->starts[column] - 1.0);
        sum += below * below + (below + 1) * (below + 1) + (below + 2) * (below + 2);
    }
    return sum;
}

void BlockSolver::clear() {
    matrix_.assign(pattern_->rows.size(), {});
}

void BlockSolver::add(std::size_t link, const Block& block) {
    const std::array places{pattern_->placeOf[links_[link].first], pattern_->placeOf[links_[link].second]};
    for (std::size_t row = 0; row < places.size(); ++row) {
        for (std::size_t column = 0; column < places.size(); ++column) {
            if (places[row] < places[column]) continue;
            Cell& cell = matrix_[row == column ? pattern_->starts[places[row]] : slots_[link]];
#pragma GCC unroll 9
            for (std::size_t k = 0; k < freedoms * freedoms; ++k) {
                const std::size_t i = freedoms * row + k / freedoms;
                const std::size_t j = freedoms * column + k % freedoms;
                cell[k / freedoms][k % freedoms] += block[std::max(i, j)][std::min(i, j)];
            }
        }
    }
}

void BlockSolver::addSpring(std::size_t node, Vec2 direction, double stiffness) {
    Cell& cell = matrix_[pattern_->starts[pattern_->placeOf[node]]];
    cell[0][0] += stiffness * direction.x * direction.x;
    cell[1][0] += stiffness * direction.x * direction.y;
    cell[1][1] += stiffness * direction.y * direction.y;
}

void BlockSolver::factorize() {
    double largest = 0;
    for (std::size_t column = 0; column < pattern_->size(); ++column) {
        const Cell& cell = matrix_[pattern_->starts[column]];
        largest = std::max({largest, cell[0][0], cell[1][1], cell[2][2]});
    }
    // Rounding can leave a free body's pivot at exactly zero, which ends the factorization.
    for (double share = grounding; share < 1; share *= 10) {
        for (std::size_t i = 0; i < freedoms * pattern_->size(); ++i) {
            double& diagonal = matrix_[pattern_->starts[i / freedoms]][i % freedoms][i % freedoms];
            diagonal += share * (diagonal > 0 ? diagonal : largest);
        }
        if (tryToFactorize()) break;
    }
    overRootPivots_ = pivots_;
    for (double& pivot : overRootPivots_) pivot = 1 / std::sqrt(std::abs(pivot));
}

// Column by column, each from those to its left that have a block in its row.
bool BlockSolver::tryToFactorize() {
    const FactorPattern& pattern = *pattern_;
    factor_ = matrix_;
    pivots_.assign(freedoms * pattern.size(), 0);
    std::vector<Cell*> cellInRow(pattern.size());
    for (std::size_t column = 0; column < pattern.size(); ++column) {
        const std::size_t diagonal = pattern.starts[column];
        const std::size_t end = pattern.starts[column + 1];
        for (std::size_t slot = diagonal; slot < end; ++slot) cellInRow[pattern.rows[slot]] = &factor_[slot];

        for (const FactorPattern::Slot left : pattern.leftOf[column]) {
            const double* pivots = &pivots_[freedoms * left.column];
            const Cell& own = factor_[left.index];
            const Cell scaled{timesEach(own[0], pivots), timesEach(own[1], pivots),
                              timesEach(own[2], pivots)};
            for (std::size_t slot = left.index; slot < pattern.starts[left.column + 1]; ++slot) {
                const Cell& source = factor_[slot];
                Cell& target = *cellInRow[pattern.rows[slot]];
                subtract(target[0], scaled, source[0]);
                subtract(target[1], scaled, source[1]);
                subtract(target[2], scaled, source[2]);
            }
        }

        const Three pivots = factorizeInPlace(factor_[diagonal]);
        if (std::ranges::count(pivots, 0.0) > 0) return false;
        setThree(pivots_, column, pivots);
        const Three inverses{1 / pivots[0], 1 / pivots[1], 1 / pivots[2]};
        for (std::size_t slot = diagonal + 1; slot < end; ++slot) {
            for (Three& row : factor_[slot])
                row = timesEach(dividedBy(factor_[diagonal], row), inverses.data());
        }
    }
    return true;
}

void BlockSolver::forward(NodeVector& x) const {
    const FactorPattern& pattern = *pattern_;
    for (std::size_t column = 0; column < pattern.size(); ++column) {
        const Three own = dividedBy(factor_[pattern.starts[column]], threeAt(x, column));
        setThree(x, column, own);
        for (std::size_t slot = pattern.starts[column] + 1; slot < pattern.starts[column + 1]; ++slot) {
            Three below = threeAt(x, pattern.rows[slot]);
            subtract(below, factor_[slot], own);
            setThree(x, pattern.rows[slot], below);
        }
    }
}

void BlockSolver::backward(NodeVector& x) const {
    const FactorPattern& pattern = *pattern_;
    for (std::size_t column = pattern.size(); column-- > 0;) {
        Three own = threeAt(x, column);
        for (std::size_t slot = pattern.starts[column] + 1; slot < pattern.starts[column + 1]; ++slot) {
            const Cell& cell = factor_[slot];
            const Three below = threeAt(x, pattern.rows[slot]);
#pragma GCC unroll 3
            for (std::size_t i = 0; i < freedoms; ++i)
                own[i] -= productOf({cell[0][i], cell[1][i], cell[2][i]}, below);
        }
        const Cell& lower = factor_[pattern.starts[column]];
        own[1] -= lower[2][1] * own[2];
        own[0] -= lower[1][0] * own[1] + lower[2][0] * own[2];
        setThree(x, column, own);
    }
}

NodeVector BlockSolver::inPatternOrder(const NodeVector& x) const {
    NodeVector ordered(x.size());
    for (std::size_t node = 0; node < pattern_->size(); ++node)
        setThree(ordered, pattern_->placeOf[node], threeAt(x, node));
    return ordered;
}

NodeVector BlockSolver::inNodeOrder(const NodeVector& x) const {
    NodeVector ordered(x.size());
    for (std::size_t node = 0; node < pattern_->size(); ++node)
        setThree(ordered, node, threeAt(x, pattern_->placeOf[node]));
    return ordered;
}

NodeVector BlockSolver::solve(const NodeVector& loads) const {
    return solveUpper(solveLower(loads));
}

std::size_t BlockSolver::negativeEigenvalues() const {
    return static_cast<std::size_t>(std::ranges::count_if(pivots_, [](double pivot) { return pivot < 0; }));
}

NodeVector BlockSolver::solveIndefinite(const NodeVector& loads) const {
    NodeVector y = inPatternOrder(loads);
    forward(y);
    std::ranges::transform(y, pivots_, y.begin(), std::divides());
    backward(y);
    return inNodeOrder(y);
}

NodeVector BlockSolver::solveLower(const NodeVector& x) const {
    NodeVector y = inPatternOrder(x);
    forward(y);
    std::ranges::transform(y, overRootPivots_, y.begin(), std::multiplies());
    return y;
}

NodeVector BlockSolver::solveUpper(const NodeVector& x) const {
    NodeVector y(x.size());
    std::ranges::transform(x, overRootPivots_, y.begin(), std::multiplies());
    backward(y);
    return inNodeOrder(y);
}

}  // namespace slipway::submarine
