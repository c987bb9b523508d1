#include "core/submarine/strength/strength.h"

#include "core/base/team.h"

namespace slipway::submarine {
namespace {

/// Multiplications. One factorization cannot be cancelled, and this many take a few seconds.
constexpr double mostWork = 4e9;
constexpr std::size_t leastTilesForTwoCores = 500;

/// 0 for a hull that does not buckle.
double plasticOverBuckling(const Collapse& collapse) {
    return collapse.buckling.depth ? collapse.plastic.depth / *collapse.buckling.depth : 0;
}

}  // namespace

double Collapse::crushDepth() const {
    return plastic.depth / std::hypot(1.0, plasticOverBuckling(*this));
}

double Collapse::ratedDepth() const {
    return plastic.depth / (1 + plasticOverBuckling(*this));
}

std::optional<Collapse> collapseOf(const Hull& hull, const Flooding& flooding, const Job& job,
                                   const std::function<void(const Elastic&)>& onElastic) {
    if (hull.nodes.size() > mostSolvedTiles || hull.bars.size() > mostSolvedStruts) return std::nullopt;
    if (flooding.count() == hull.rooms().size()) return std::nullopt;
    const Frame frame(hull, flooding);
    BlockSolver solver = frame.solver();
    if (solver.work() > mostWork) return std::nullopt;

    job.throwIfCancelled();
    BlockSolver forPlastic = solver;
    const Elastic elastic = solveElastic(frame, solver);
    if (onElastic) onElastic(elastic);
    auto buckled = startBeside(hull.nodes.size() >= leastTilesForTwoCores,
                               [&] { return solveBuckling(frame, elastic, solver, job); });
    std::optional<Plastic> plastic = solvePlastic(frame, forPlastic, elastic.yieldDepth(), job);
    job.report({1, "Buckling"});
    std::optional<Buckling> buckling = buckled.get();
    if (!plastic || !buckling) return std::nullopt;
    return Collapse{std::move(*plastic), std::move(*buckling)};
}

}  // namespace slipway::submarine
