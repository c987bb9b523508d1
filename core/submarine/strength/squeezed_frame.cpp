#include "core/submarine/strength/squeezed_frame.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

#include "core/submarine/model/pieces.h"

namespace slipway::submarine {
namespace {

/// m. Each node is moved by up to this, since a symmetric hull would never buckle.
constexpr double flaw = 0.001;

/// The pump against the hull. A softer one would let the hull snap, and a stiffer one slows the search.
constexpr double pumpOverHull = 20;

/// The search ends when its step gains less than this share of the elastic energy.

constexpr double balanced = 1e-6;
constexpr int mostSearchRounds = 200;
constexpr int mostHalvings = 30;

/// Shares of the members' elastic stiffness, added where the frame has none left in some direction, and where
/// a step has gone much too far because a member that yields has unloaded.
constexpr double leastStiffening = 1e-5;
constexpr double stiffeningGrowth = 4;

/// The share of its length at which a member is squashed, and how a wall resists more: in capacities for
/// each length.
constexpr double leastLength = 0.25;
constexpr double pileStiffness = 50;

/// Multiplications for each member, to find its forces and to add up its stiffness.
constexpr double workOfForces = 150;
constexpr double workOfStiffness = 400;

Vec2 shiftAt(const NodeVector& motion, std::size_t node) {
    return {motion[node * freedoms], motion[node * freedoms + 1]};
}

/// The share of its elastic stiffness with which a member resists any one step. Without it, two hinges at one
/// node would let that spin. It adds under a hundredth of the member's capacity for each radian.
double dragOf(const Member& member) {
    return std::min(1e-5, 1e-2 * member.axialCapacity / member.axialStiffness);
}

void addDrag(const Member& member, const Triple& step, Response& response) {
    const Matrix3 elastic = member.elasticStiffness();
    const Triple forces = elastic * step;
    const double drag = dragOf(member);
    for (std::size_t i = 0; i < step.size(); ++i) {
        response.forces[i] += drag * forces[i];
        response.energy += drag * forces[i] * step[i] / 2;
        for (std::size_t j = 0; j < step.size(); ++j) response.tangent[i][j] += drag * elastic[i][j];
    }
}

/// A member cannot be squashed to nothing. A strut has broken by then, and a wall has piled up.
Response responseWithin(const Member& member, const Triple& deformation, const Triple& restShape) {
    const double mostSquash = (leastLength - 1) * member.length;
    if (member.isStrut() && restShape[0] < mostSquash) return {.elasticPart = deformation - restShape};
    Response response = responseOf(member, deformation - restShape);
    if (const double pile = deformation[0] - mostSquash; pile < 0 && !member.isStrut()) {
        const double stiffness = pileStiffness * member.axialCapacity / member.length;
        response.forces[0] += stiffness * pile;
        response.tangent[0][0] += stiffness;
        response.energy += stiffness * pile * pile / 2;
    }
    return response;
}

void addSeaLoad(const Member& member, NodeVector& loads) {
    const Vec2 half = perpendicular(member.axis) * (member.load * member.length / 2);
    for (const std::size_t node : {member.from, member.to}) {
        loads[node * freedoms] += half.x;
        loads[node * freedoms + 1] += half.y;
    }
}

}  // namespace

SqueezedFrame::SqueezedFrame(const Hull& hull, const Flooding& flooding, double volumePerMeter)
    : frame_(hull, flooding),
      solver_(frame_.solver()),
      drawn_(hull.places()),
      bodies_(Pieces(hull, Pieces::Joined::ByWallsAndStruts).nodes),
      pumpStiffness_(pumpOverHull / volumePerMeter) {
    std::mt19937 random(1);
    std::vector<Vec2> places = drawn_;
    for (Vec2& place : places) {
        for (double* coordinate : {&place.x, &place.y})
            *coordinate += flaw * (static_cast<double>(random() % 2001) / 1000 - 1);
    }
    std::ranges::fill(frame_.loads, 0);
    for (Member& member : frame_.members) {
        member.axis = normalized(places[member.to] - places[member.from]);
        member.length = distance(places[member.from], places[member.to]);
        addSeaLoad(member, frame_.loads);
    }
}

/// The sea neither moves nor turns a body, so three pins on each carry nothing.
void SqueezedFrame::pinBodies(std::span<const Vec2> places) {
    pins_.clear();
    for (const std::vector<std::size_t>& nodes : bodies_) {
        const auto farthestFrom = [&](std::size_t other) {
            return std::ranges::max(nodes, {},
                                    [&](std::size_t node) { return distance(places[node], places[other]); });
        };
        const std::size_t first = farthestFrom(nodes.front());
        const std::size_t second = farthestFrom(first);
        if (first == second) continue;
        const Vec2 across = perpendicular(normalized(places[second] - places[first]));
        pins_.insert(pins_.end(), {{first, {1, 0}}, {first, {0, 1}}, {second, across}});
    }
}

SqueezedFrame::State SqueezedFrame::atRest() const {
    return {NodeVector(frame_.loads.size()), std::vector<Triple>(frame_.members.size())};
}

std::vector<Vec2> SqueezedFrame::placesIn(const State& state) const {
    std::vector<Vec2> places = drawn_;
    for (std::size_t node = 0; node < places.size(); ++node) places[node] += shiftAt(state.motion, node);
    return places;
}

/// Fills in the members, their deformations and the loads from the motion. Each is worked out from shifts and
/// not from places, whose rounding would drown the strain of a stiff hull.
void SqueezedFrame::shape(Pose& pose) const {
    pose.members = frame_.members;
    pose.deformations.clear();
    pose.loads.assign(pose.motion.size(), 0);
    for (Member& member : pose.members) {
        const Vec2 span = member.axis * member.length;
        const Vec2 shift = shiftAt(pose.motion, member.to) - shiftAt(pose.motion, member.from);
        const double stretched = length(span + shift);
        const double stretch = dot(span * 2 + shift, shift) / (stretched + member.length);
        const double first = pose.motion[member.from * freedoms + 2];
        const double second = pose.motion[member.to * freedoms + 2];
        double turn = std::atan2(cross(span, shift), dot(span, span + shift));
        turn += 2 * std::numbers::pi * std::round(((first + second) / 2 - turn) / (2 * std::numbers::pi));
        pose.deformations.push_back({stretch, first - turn, second - turn});
        member.axis = (span + shift) / stretched;
        member.length = stretched;
        addSeaLoad(member, pose.loads);
    }
}

void SqueezedFrame::weigh(Pose& pose, const State& from, const std::vector<Triple>& before, double pumped) {
    shape(pose);

    // The loads are linear in the motion, so their mean does exactly the sea's work.
    const double volume = (workOf(frame_.loads, pose.motion) + workOf(pose.loads, pose.motion)) / 2;
    pose.depth = pumpStiffness_ * (pumped - volume);
    pose.energy = pose.depth * (pumped - volume) / 2;
    pose.responses.clear();
    for (std::size_t index = 0; index < frame_.members.size(); ++index) {
        const Triple& deformation = pose.deformations[index];
        Response& response = pose.responses.emplace_back(
            responseWithin(frame_.members[index], deformation, from.restShapes[index]));
        addDrag(frame_.members[index], deformation - before[index], response);
        pose.energy += response.energy;
    }
    work_ += workOfForces * static_cast<double>(frame_.members.size());
}

void SqueezedFrame::factorize(const Pose& pose, double depth, double stiffening) {
    solver_.clear();
    double stiffest = 0;
    for (std::size_t index = 0; index < pose.members.size(); ++index) {
        const Member& member = pose.members[index];
        Matrix3 tangent = pose.responses[index].tangent;
        const Matrix3 elastic = frame_.members[index].elasticStiffness();
        for (std::size_t i = 0; i < tangent.size(); ++i) {
            for (std::size_t j = 0; j < tangent.size(); ++j) tangent[i][j] += stiffening * elastic[i][j];
        }
        Block block = member.block(tangent);
        member.addTurningStiffness(pose.responses[index].forces, depth, block);
        solver_.add(index, block);
        stiffest = std::max(stiffest, member.axialStiffness);
    }
    for (const auto& [node, direction] : pins_) solver_.addSpring(node, direction, stiffest);
    solver_.factorize();
    work_ += solver_.work() + workOfStiffness * static_cast<double>(pose.members.size());
}

SqueezedFrame::Step SqueezedFrame::stepFrom(const Pose& pose, double mostDepth) {
    NodeVector unbalanced = pose.loads;
    for (double& load : unbalanced) load *= pose.depth;
    for (std::size_t index = 0; index < pose.members.size(); ++index)
        pose.members[index].addBalancedLoads(Triple{} - pose.responses[index].forces, unbalanced);

    // The pump adds a stiffness of rank one, which Sherman and Morrison's formula keeps out of the sparse
    // matrix. It can make up for one negative eigenvalue.
    for (; stiffening_ < 1e6; stiffening_ = std::max(leastStiffening, stiffening_ * stiffeningGrowth)) {
        factorize(pose, std::clamp(pose.depth, 0.0, mostDepth), stiffening_);
        const std::size_t negatives = solver_.negativeEigenvalues();
        if (negatives > 1) continue;
        const NodeVector response = solver_.solveIndefinite(pose.loads);
        const double divisor = 1 + pumpStiffness_ * workOf(pose.loads, response);
        if (negatives == 1 && divisor >= 0) continue;

        Step step{solver_.solveIndefinite(unbalanced)};
        const double share = pumpStiffness_ * workOf(pose.loads, step.motion) / divisor;
        for (std::size_t i = 0; i < response.size(); ++i) step.motion[i] -= share * response[i];
        step.gain = workOf(unbalanced, step.motion);
        return step;
    }
    stiffening_ = 0;
    return {};
}

std::optional<SqueezedFrame::State> SqueezedFrame::balance(const State& from, double pumped, NodeVector guess,
                                                           double usualDepth, const Job& job) {
    pinBodies(placesIn(from));
    Pose pose{from.motion};
    shape(pose);
    const std::vector<Triple> before = pose.deformations;
    pose.motion = std::move(guess);
    weigh(pose, from, before, pumped);

    const double tolerance = balanced * usualDepth * usualDepth * pumpOverHull / pumpStiffness_;
    Pose next;
    for (lastRounds_ = 1; lastRounds_ <= mostSearchRounds; ++lastRounds_) {
        job.throwIfCancelled();
        const Step step = stepFrom(pose, 1.2 * usualDepth);
        if (step.motion.empty()) return std::nullopt;
        // A stiffened step understates what is left to gain.
        const bool isLast = step.gain * (1 + 100 * stiffening_) < tolerance;
        double share = 1;
        for (int halvings = 0; halvings <= mostHalvings; ++halvings, share /= 2) {
            next.motion = pose.motion;
            for (std::size_t i = 0; i < next.motion.size(); ++i) next.motion[i] += share * step.motion[i];
            weigh(next, from, before, pumped);
            if (next.energy <= pose.energy - 1e-4 * share * step.gain || isLast) break;
        }
        if (share == 1) stiffening_ = stiffening_ > leastStiffening ? stiffening_ / stiffeningGrowth : 0;
        if (share < 0.5) stiffening_ = std::max(leastStiffening, stiffening_ * stiffeningGrowth);
        if (next.energy <= pose.energy) std::swap(pose, next);
        if (!isLast) continue;

        State state{std::move(pose.motion), std::move(pose.deformations), pumped, pose.depth};
        for (std::size_t index = 0; index < state.restShapes.size(); ++index)
            state.restShapes[index] = state.restShapes[index] - pose.responses[index].elasticPart;
        return state;
    }
    return std::nullopt;
}

}  // namespace slipway::submarine
