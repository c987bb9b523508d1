#include "core/submarine/strength/block_solver.h"

#include <QTest>

#include <rapidcheck.h>

#include "tests/support/suite.h"

namespace slipway::submarine {
namespace {

/// Any links, also twice or from a node to itself, each with a block that is a sum of squares.
struct AnySystem {
    AnySystem() {
        for (int count = *rc::gen::inRange(0, 60); count > 0; --count) {
            links.emplace_back(*rc::gen::inRange<std::size_t>(0, nodes),
                               *rc::gen::inRange<std::size_t>(0, nodes));
            Block& block = blocks.emplace_back();
            for (int square = 0; square < 3; ++square) {
                Row row;
                for (double& value : row) value = *rc::gen::inRange(-9, 10);
                addProduct(block, 1, row, row);
            }
        }
    }

    /// Adds `stiffness` to the diagonal of one node.
    void ground(std::size_t node, double stiffness) {
        links.emplace_back(node, node);
        Block& block = blocks.emplace_back();
        for (std::size_t i = 0; i < freedoms; ++i) block[i][i] = stiffness;
    }

    BlockSolver factorized() const {
        BlockSolver solver(nodes, links);
        solver.clear();
        for (std::size_t link = 0; link < links.size(); ++link) solver.add(link, blocks[link]);
        solver.factorize();
        return solver;
    }

    /// The most by which K `motion` differs from `loads`.
    double missOf(const NodeVector& motion, NodeVector loads) const {
        for (std::size_t link = 0; link < links.size(); ++link) {
            const auto at = [&](std::size_t i) {
                return freedoms * (i < freedoms ? links[link].first : links[link].second) + i % freedoms;
            };
            for (std::size_t i = 0; i < 2 * freedoms; ++i) {
                for (std::size_t j = 0; j < 2 * freedoms; ++j)
                    loads[at(i)] -= blocks[link][i][j] * motion[at(j)];
            }
        }
        return std::abs(std::ranges::max(loads, {}, [](double miss) { return std::abs(miss); }));
    }

    NodeVector anyLoads() const {
        NodeVector loads(freedoms * nodes);
        for (double& load : loads) load = *rc::gen::inRange(-9, 10);
        return loads;
    }

    std::size_t nodes = *rc::gen::inRange<std::size_t>(1, 30);
    std::vector<BlockSolver::Link> links;
    std::vector<Block> blocks;
};

class BlockSolverTest : public QObject {
    Q_OBJECT

private slots:
    void itsMotionsBalanceTheLoads() {
        QVERIFY(rc::check([] {
            AnySystem system;
            for (std::size_t node = 0; node < system.nodes; ++node) system.ground(node, 1);
            const NodeVector loads = system.anyLoads();
            const BlockSolver solver = system.factorized();
            RC_ASSERT(system.missOf(solver.solve(loads), loads) < 1e-8);
            RC_ASSERT(solver.negativeEigenvalues() == 0U);
        }));
    }

    void eachNodeThatIsPushedAwayHasThreeNegativeEigenvalues() {
        QVERIFY(rc::check([] {
            constexpr double strongerThanAllLinks = 1e6;
            AnySystem system;
            const auto unstable = *rc::gen::inRange<std::size_t>(0, system.nodes + 1);
            for (std::size_t node = 0; node < system.nodes; ++node)
                system.ground(node, node < unstable ? -strongerThanAllLinks : 1);
            const NodeVector loads = system.anyLoads();
            const BlockSolver solver = system.factorized();
            RC_ASSERT(solver.negativeEigenvalues() == freedoms * unstable);
            RC_ASSERT(system.missOf(solver.solveIndefinite(loads), loads) < 1e-6);
        }));
    }
};

SLIPWAY_SUITE(BlockSolverTest);

}  // namespace
}  // namespace slipway::submarine

#include "block_solver_test.moc"
