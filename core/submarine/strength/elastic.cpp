#include "core/submarine/strength/elastic.h"

namespace slipway::submarine {
namespace {

/// Of members that a hull's symmetry makes equal the first is the weakest, whatever rounding says.
constexpr double tie = 1e-7;

double fixedEndMoment(const Member& member) {
    return member.load * member.length * member.length / 12;
}

}  // namespace

Elastic solveElastic(const Frame& frame, BlockSolver& solver) {
    NodeVector loads = frame.loads;
    solver.clear();
    for (std::size_t index = 0; index < frame.members.size(); ++index) {
        const Member& member = frame.members[index];
        solver.add(index, member.block(member.elasticStiffness()));
        member.addBalancedLoads({0, fixedEndMoment(member), -fixedEndMoment(member)}, loads);
    }
    solver.factorize();

    Elastic elastic{.motion = solver.solve(loads)};
    for (const Member& member : frame.members) {
        Triple forces = member.elasticStiffness() * member.deformation(elastic.motion);
        forces[1] -= fixedEndMoment(member);
        forces[2] += fixedEndMoment(member);
        elastic.forces.push_back(forces);
        elastic.usage.push_back(member.usage(forces));
        if (elastic.usage.back() > elastic.usage[elastic.weakest] * (1 + tie))
            elastic.weakest = elastic.usage.size() - 1;
    }
    return elastic;
}

}  // namespace slipway::submarine
