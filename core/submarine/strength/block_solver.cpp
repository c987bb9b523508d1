#include "core/submarine/strength/block_solver.h"

#include <Eigen/SparseCholesky>

namespace slipway::submarine {
namespace {

using Matrix = Eigen::SparseMatrix<double>;
using Vector = Eigen::VectorXd;

/// The share by which the diagonal is raised. It acts as a weak spring to the ground, so it is as small as
/// rounding allows: a hundred times more would prop up a roof that is a kilometer long.
constexpr double grounding = 1e-14;

struct Factors : Eigen::SimplicialLDLT<Matrix> {
    double work() const { return m_nonZerosPerCol.cast<double>().squaredNorm(); }

    void takePatternOf(const Factors& other) {
        Matrix trivial(1, 1);
        trivial.setIdentity();
        analyzePattern(trivial);  // For the flags, which are out of reach.
        std::tie(m_matrix, m_parent, m_nonZerosPerCol, m_P, m_Pinv) =
            std::tie(other.m_matrix, other.m_parent, other.m_nonZerosPerCol, other.m_P, other.m_Pinv);
    }
};

Eigen::Map<const Vector> asVector(const NodeVector& field) {
    return {field.data(), std::ssize(field)};
}

NodeVector asNodeVector(const Vector& vector) {
    return {vector.begin(), vector.end()};
}

/// Calls `visit(row, column)` with the place in K's lower triangle of each entry in a block's.
template <class Visit>
void forEachEntry(const BlockSolver::Link& link, const Visit& visit) {
    const auto indexOf = [&](std::size_t local) {
        return static_cast<int>((local < freedoms ? link.first : link.second) * freedoms + local % freedoms);
    };
    for (std::size_t i = 0; i < 2 * freedoms; ++i) {
        for (std::size_t j = 0; j <= i; ++j)
            visit(std::max(indexOf(i), indexOf(j)), std::min(indexOf(i), indexOf(j)));
    }
}

}  // namespace

void addProduct(Block& block, double factor, const Row& a, const Row& b) {
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size(); ++j) block[i][j] += factor * a[i] * b[j];
    }
}

struct BlockSolver::State {
    Matrix matrix;
    std::vector<std::ptrdiff_t> entries;  ///< Link by link, where each of a block's values goes in `matrix`.
    Factors factors;
    Vector rootPivots;
};

BlockSolver::BlockSolver(std::size_t nodeCount, std::span<const Link> links)
    : state_(std::make_unique<State>()) {
    const int size = static_cast<int>(nodeCount * freedoms);
    std::vector<Eigen::Triplet<double>> pattern;
    for (int i = 0; i < size; ++i) pattern.emplace_back(i, i);
    for (const Link& link : links) forEachEntry(link, [&](int i, int j) { pattern.emplace_back(i, j); });
    Matrix& matrix = state_->matrix;
    matrix.resize(size, size);
    matrix.setFromTriplets(pattern.begin(), pattern.end());
    for (const Link& link : links)
        forEachEntry(link, [&](int i, int j) {
            state_->entries.push_back(&matrix.coeffRef(i, j) - matrix.valuePtr());
        });
    state_->factors.analyzePattern(matrix);
}

BlockSolver::BlockSolver(std::unique_ptr<State> state) : state_(std::move(state)) {}

BlockSolver BlockSolver::like(const BlockSolver& other) {
    auto state = std::make_unique<State>();
    state->matrix = other.state_->matrix;
    state->entries = other.state_->entries;
    state->factors.takePatternOf(other.state_->factors);
    return BlockSolver(std::move(state));
}

BlockSolver::~BlockSolver() = default;

double BlockSolver::work() const {
    return state_->factors.work();
}

void BlockSolver::clear() {
    state_->matrix.coeffs().setZero();
}

void BlockSolver::add(std::size_t link, const Block& block) {
    std::size_t entry = link * block.size() * (block.size() + 1) / 2;
    for (std::size_t i = 0; i < block.size(); ++i) {
        for (std::size_t j = 0; j <= i; ++j)
            state_->matrix.valuePtr()[state_->entries[entry++]] += block[i][j];
    }
}

void BlockSolver::addSpring(std::size_t node, Vec2 direction, double stiffness) {
    const auto x = static_cast<Eigen::Index>(node * freedoms);
    state_->matrix.coeffRef(x, x) += stiffness * direction.x * direction.x;
    state_->matrix.coeffRef(x + 1, x + 1) += stiffness * direction.y * direction.y;
    if (direction.x * direction.y != 0)
        state_->matrix.coeffRef(x + 1, x) += stiffness * direction.x * direction.y;
}

void BlockSolver::factorize() {
    Matrix& matrix = state_->matrix;
    const double largest = matrix.coeffs().maxCoeff();

    // Rounding can leave a free body's pivot at exactly zero, which ends the factorization.
    for (double share = grounding; share < 1; share *= 10) {
        for (Eigen::Index i = 0; i < matrix.cols(); ++i) {
            double& diagonal = Matrix::InnerIterator(matrix, i).valueRef();
            diagonal += share * (diagonal > 0 ? diagonal : largest);
        }
        state_->factors.factorize(matrix);
        if (state_->factors.info() == Eigen::Success) break;
    }
    state_->rootPivots = state_->factors.vectorD().cwiseAbs().cwiseSqrt();
}

NodeVector BlockSolver::solve(const NodeVector& loads) const {
    return solveUpper(solveLower(loads));
}

std::size_t BlockSolver::negativeEigenvalues() const {
    return static_cast<std::size_t>((state_->factors.vectorD().array() < 0).count());
}

NodeVector BlockSolver::solveIndefinite(const NodeVector& loads) const {
    return asNodeVector(state_->factors.solve(asVector(loads)));
}

NodeVector BlockSolver::solveLower(const NodeVector& x) const {
    Vector y = state_->factors.permutationP() * asVector(x);
    state_->factors.matrixL().solveInPlace(y);
    return asNodeVector(y.cwiseQuotient(state_->rootPivots));
}

NodeVector BlockSolver::solveUpper(const NodeVector& x) const {
    Vector y = asVector(x).cwiseQuotient(state_->rootPivots);
    state_->factors.matrixU().solveInPlace(y);
    return asNodeVector(state_->factors.permutationPinv() * y);
}

}  // namespace slipway::submarine
