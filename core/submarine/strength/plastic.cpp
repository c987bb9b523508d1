// Plastic collapse is a linear program: the greatest depth whose loads some member forces balance, with
// ±N/Np ± M/Mp at most 1 at both ends of every member. This is Mehrotra's predictor-corrector method for it.
// Each Newton step is a solve of the frame itself, with members that grow soft as they near yield.

#include "core/submarine/strength/plastic.h"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

namespace slipway::submarine {
namespace {

constexpr double wantedGap = 1e-3;
/// m. Bounds that stay further apart than `wantedGap` still give a depth if it is right as it is shown.
constexpr double shownGap = 0.5;
constexpr int mostRounds = 60;

/// How much of the way to the nearest limit a step goes.
constexpr double stepShare = 0.97;

/// The softest member against the stiffest. The wider, the more rounding upsets the balance of forces, and
/// the closer the bounds can come. The second is for a hull whose bounds stall with the first.
constexpr std::array widestContrasts{1e-8, 1e-11};

/// One number for each of a member's limits.
using Limits = std::array<double, 8>;
constexpr std::array<Triple, 8> limitNormals{
    {{1, 1, 0}, {-1, -1, 0}, {1, -1, 0}, {-1, 1, 0}, {1, 0, 1}, {-1, 0, -1}, {1, 0, -1}, {-1, 0, 1}}};

Limits alongNormals(const Triple& shares) {
    Limits result{};
    for (std::size_t i = 0; i < result.size(); ++i) {
        const Triple& normal = limitNormals[i];
        result[i] = normal[0] * shares[0] + normal[1] * shares[1] + normal[2] * shares[2];
    }
    return result;
}

Triple timesCapacities(const Member& member, const Triple& values) {
    return {values[0] * member.axialCapacity, values[1] * member.momentCapacity,
            values[2] * member.momentCapacity};
}

/// (Σ wᵢ aᵢ aᵢᵀ)⁻¹ over the normals aᵢ, in a form that is free of cancellation.
Matrix3 stiffnessFor(const Limits& weights) {
    std::array<double, 4> w{};
    for (std::size_t i = 0; i < w.size(); ++i) w[i] = weights[2 * i] + weights[2 * i + 1];
    const double first = w[0] + w[1];
    const double second = w[2] + w[3];
    const double axial = 1 / (4 * w[0] * w[1] / first + 4 * w[2] * w[3] / second);
    const double a = (w[1] - w[0]) / first;
    const double b = (w[3] - w[2]) / second;
    return {{{axial, axial * a, axial * b},
             {axial * a, axial * a * a + 1 / first, axial * a * b},
             {axial * b, axial * a * b, axial * b * b + 1 / second}}};
}

class InteriorPoint {
public:
    InteriorPoint(const Frame& frame, BlockSolver& solver, double roughDepth, double widestContrast)
        : frame_(frame), solver_(solver), widestContrast_(widestContrast), states_(frame.members.size()) {
        for (State& state : states_) {
            state.slack.fill(1);
            state.flow.fill(roughDepth / static_cast<double>(states_.size()));
        }
    }

    /// Takes one step, and tightens the bounds of `best`.
    void improve(Plastic& best) {
        factorize();
        const NodeVector response = solver_.solve(frame_.loads);
        const double gapBefore = complementarity({0, 0});

        // The predictor aims straight at the limits. How far it gets says how much to center the corrector.
        for (State& state : states_) state.aim.fill(0);
        findDirection(response);
        const double center = std::pow(complementarity(longestSteps(1)) / gapBefore, 3) * gapBefore;
        for (State& state : states_) {
            const Limits use = alongNormals(state.sharesStep);
            for (std::size_t i = 0; i < use.size(); ++i)
                state.aim[i] = (center + use[i] * state.flowStep[i]) / state.slack[i];
        }
        const NodeVector mechanism = findDirection(response);
        advance(longestSteps(stepShare));
        tightenUpperBound(mechanism, best);
        tightenLowerBound(best);
    }

private:
    struct State {
        Triple shares{};  ///< Its forces, as shares of its capacities.
        Limits slack{};   ///< How far it is from each limit.
        Limits flow{};    ///< How much it yields at each limit: the dual variables.
        Limits weight{};
        Matrix3 stiffness{};
        Limits aim{};  ///< The flow that the step aims at, if the forces stay as they are.
        Triple sharesStep{};
        Limits flowStep{};
    };

    struct Steps {
        double forces;
        double flow;
    };

    void factorize() {
        double heaviest = 0;
        for (State& state : states_) {
            for (std::size_t i = 0; i < state.weight.size(); ++i) {
                state.weight[i] = state.flow[i] / state.slack[i];
                heaviest = std::max(heaviest, state.weight[i]);
            }
        }
        solver_.clear();
        for (std::size_t index = 0; index < states_.size(); ++index) {
            const Member& member = frame_.members[index];
            Limits floored = states_[index].weight;
            for (double& weight : floored) weight += heaviest * widestContrast_;
            Matrix3 stiffness = states_[index].stiffness = stiffnessFor(floored);
            const Triple capacities = timesCapacities(member, {1, 1, 1});
            for (std::size_t i = 0; i < stiffness.size(); ++i) {
                for (std::size_t j = 0; j < stiffness.size(); ++j)
                    stiffness[i][j] *= capacities[i] * capacities[j];
            }
            solver_.add(index, member.block(stiffness));
        }
        solver_.factorize();
    }

    /// Sets the steps of all states, and returns the motion that goes with them.
    NodeVector findDirection(const NodeVector& response) {
        NodeVector unbalanced = frame_.loads;
        for (double& load : unbalanced) load *= depth_;
        for (std::size_t index = 0; index < states_.size(); ++index) {
            State& state = states_[index];
            Triple pull{};
            for (std::size_t i = 0; i < limitNormals.size(); ++i) {
                for (std::size_t k = 0; k < pull.size(); ++k) pull[k] -= state.aim[i] * limitNormals[i][k];
            }
            state.sharesStep = state.stiffness * pull;
            Triple relief{};
            for (std::size_t k = 0; k < relief.size(); ++k)
                relief[k] = -state.shares[k] - state.sharesStep[k];
            frame_.members[index].addBalancedLoads(timesCapacities(frame_.members[index], relief),
                                                   unbalanced);
        }

        NodeVector motion = solver_.solve(unbalanced);
        depthStep_ = (1 - workOf(frame_.loads, motion)) / workOf(frame_.loads, response);
        for (std::size_t i = 0; i < motion.size(); ++i) motion[i] += depthStep_ * response[i];

        for (std::size_t index = 0; index < states_.size(); ++index) {
            const Member& member = frame_.members[index];
            State& state = states_[index];
            const Triple more = state.stiffness * timesCapacities(member, member.deformation(motion));
            for (std::size_t k = 0; k < more.size(); ++k) state.sharesStep[k] += more[k];
            const Limits use = alongNormals(state.sharesStep);
            for (std::size_t i = 0; i < use.size(); ++i)
                state.flowStep[i] = state.aim[i] + state.weight[i] * use[i] - state.flow[i];
        }
        return motion;
    }

    Steps longestSteps(double share) const {
        Steps overshoot{share, share};
        for (const State& state : states_) {
            const Limits use = alongNormals(state.sharesStep);
            for (std::size_t i = 0; i < use.size(); ++i) {
                overshoot.forces = std::max(overshoot.forces, use[i] / state.slack[i]);
                overshoot.flow = std::max(overshoot.flow, -state.flowStep[i] / state.flow[i]);
            }
        }
        return {share / overshoot.forces, share / overshoot.flow};
    }

    /// The mean of slack times flow after such steps. It is zero at the optimum.
    double complementarity(Steps steps) const {
        double sum = 0;
        for (const State& state : states_) {
            const Limits use = alongNormals(state.sharesStep);
            for (std::size_t i = 0; i < use.size(); ++i)
                sum += (state.slack[i] - steps.forces * use[i]) *
                       (state.flow[i] + steps.flow * state.flowStep[i]);
        }
        return sum / static_cast<double>(states_.size() * limitNormals.size());
    }

    void advance(Steps steps) {
        depth_ += steps.forces * depthStep_;
        for (State& state : states_) {
            const Limits use = alongNormals(state.sharesStep);
            for (std::size_t k = 0; k < state.shares.size(); ++k)
                state.shares[k] += steps.forces * state.sharesStep[k];
            for (std::size_t i = 0; i < use.size(); ++i) {
                state.slack[i] -= steps.forces * use[i];
                state.flow[i] += steps.flow * state.flowStep[i];
            }
        }
    }

    /// The frame gives way no deeper than where the sea's work on a motion equals what yielding absorbs.
    void tightenUpperBound(const NodeVector& mechanism, Plastic& best) const {
        double absorbed = 0;
        for (const Member& member : frame_.members)
            absorbed += member.dissipation(member.deformation(mechanism));
        if (absorbed < best.upperBound) {
            best.upperBound = absorbed;
            best.mechanism = mechanism;
        }
    }

    /// The frame holds at least as deep as any forces that balance the sea stay within yield.
    void tightenLowerBound(Plastic& best) const {
        std::vector<Triple> forces;
        double usage = 0;
        double carried = 0;
        for (std::size_t index = 0; index < states_.size(); ++index) {
            const Member& member = frame_.members[index];
            const Triple& force = forces.emplace_back(timesCapacities(member, states_[index].shares));
            const Triple deformation = member.deformation(best.mechanism);
            usage = std::max(usage, member.usage(force));
            for (std::size_t k = 0; k < force.size(); ++k) carried += force[k] * deformation[k];
        }
        // By virtual work the two are equal, but for what rounding has left out of balance.
        if (const double depth = std::min(depth_, carried) / usage; depth > best.depth) {
            best.depth = depth;
            best.forces = std::move(forces);
            for (Triple& force : best.forces) force = {force[0] / usage, force[1] / usage, force[2] / usage};
        }
    }

    const Frame& frame_;
    BlockSolver& solver_;
    double widestContrast_;
    std::vector<State> states_;  ///< For each member.
    double depth_ = 0;
    double depthStep_ = 0;
};

}  // namespace

std::optional<Plastic> solvePlastic(const Frame& frame, BlockSolver& solver, double roughDepth,
                                    const Job& job) {
    Plastic best{.upperBound = std::numeric_limits<double>::infinity(),
                 .forces = std::vector<Triple>(frame.members.size()),
                 .mechanism = NodeVector(frame.loads.size())};
    for (const double contrast : widestContrasts) {
        InteriorPoint method(frame, solver, roughDepth, contrast);
        for (int round = 0; round < mostRounds; ++round) {
            method.improve(best);
            const double gap = 1 - best.depth / best.upperBound;
            if (gap <= wantedGap) return best;
            job.report(
                {std::log(gap) / std::log(wantedGap),
                 fmt::format("Plastic collapse between {:.0f} and {:.0f} m", best.depth, best.upperBound)});
        }
    }
    return best.upperBound - best.depth <= shownGap ? std::optional(best) : std::nullopt;
}

}  // namespace slipway::submarine
