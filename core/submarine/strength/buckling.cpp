#include "core/submarine/strength/buckling.h"

#include <Spectra/SymEigsSolver.h>

namespace slipway::submarine {
namespace {

constexpr Eigen::Index lanczosVectors = 16;
constexpr Eigen::Index mostRestarts = 500;
constexpr double tolerance = 1e-4;

/// At a depth of 1 m, for a member that bows between its ends too.
Block geometricStiffness(const Member& member, const Triple& forces) {
    const double bowing = member.isStrut() ? 0 : forces[0] * member.length / 30;
    Block block = member.block({{{0, 0, 0}, {0, 4 * bowing, -bowing}, {0, -bowing, 4 * bowing}}});
    member.addTurningStiffness(forces, 1, block);
    return block;
}

/// C⁻¹ (-Kg) C⁻ᵀ, where K = C Cᵀ. Its greatest eigenvalue is one over the buckling depth.
class Softening {
public:
    using Scalar = double;

    Softening(const Frame& frame, const Elastic& elastic, const BlockSolver& stiffness, const Job& job)
        : frame_(frame), stiffness_(stiffness), job_(job) {
        for (std::size_t index = 0; index < frame.members.size(); ++index)
            blocks_.push_back(geometricStiffness(frame.members[index], elastic.forces[index]));
    }

    Eigen::Index rows() const { return std::ssize(frame_.loads); }

    /// Spectra calls it by this name.
    void perform_op(const double* in, double* out) const {
        job_.throwIfCancelled();
        const NodeVector motion = stiffness_.solveUpper({in, in + rows()});
        NodeVector loads(motion.size());
        for (std::size_t index = 0; index < blocks_.size(); ++index) {
            const std::size_t a = frame_.members[index].from * freedoms;
            const std::size_t b = frame_.members[index].to * freedoms;
            const std::array places{a, a + 1, a + 2, b, b + 1, b + 2};
            for (std::size_t i = 0; i < places.size(); ++i) {
                double sum = 0;
                for (std::size_t j = 0; j < places.size(); ++j)
                    sum += blocks_[index][i][j] * motion[places[j]];
                loads[places[i]] -= sum;
            }
        }
        std::ranges::copy(stiffness_.solveLower(loads), out);
    }

private:
    const Frame& frame_;
    const BlockSolver& stiffness_;
    const Job& job_;
    std::vector<Block> blocks_;
};

}  // namespace

std::optional<Buckling> solveBuckling(const Frame& frame, const Elastic& elastic,
                                      const BlockSolver& stiffness, const Job& job) {
    Softening softening(frame, elastic, stiffness, job);
    Spectra::SymEigsSolver<Softening> solver(softening, 1, std::min(lanczosVectors, softening.rows()));
    solver.init();
    solver.compute(Spectra::SortRule::LargestAlge, mostRestarts, tolerance);
    if (solver.info() != Spectra::CompInfo::Successful || !std::isfinite(solver.eigenvalues()[0]))
        return std::nullopt;
    if (solver.eigenvalues()[0] <= 0) return Buckling{.mode = NodeVector(frame.loads.size())};

    const Eigen::MatrixXd vector = solver.eigenvectors();
    return Buckling{1 / solver.eigenvalues()[0],
                    stiffness.solveUpper({vector.data(), vector.data() + vector.size()})};
}

}  // namespace slipway::submarine
