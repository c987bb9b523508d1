#pragma once

#include <vector>

#include "core/base/job.h"
#include "core/submarine/strength/frame.h"
#include "core/submarine/strength/yielding.h"

namespace slipway::submarine {

/// A frame that yields and moves far, with the sea pumped against it by volume. The depth is what the pump
/// then needs, so it can fall, and the frame can be followed past the most that it bears.
///
/// Volumes are in J/m: the work of the sea for each meter of depth.
class SqueezedFrame {
public:
    /// Where it is in balance.
    struct State {
        NodeVector motion;
        std::vector<Triple> restShapes;  ///< For each member: its permanent deformation.
        double pumped = 0;
        double depth = 0;  ///< m
    };

    /// `volumePerMeter` is what the hull yields to each meter of depth at first.
    SqueezedFrame(const Hull& hull, const Flooding& flooding, double volumePerMeter);

    /// The state that follows `from` once so much is pumped, searched from the motion `guess`. It is right to
    /// a small share of `usualDepth`. None if the search does not converge.
    std::optional<State> balance(const State& from, double pumped, NodeVector guess, double usualDepth,
                                 const Job& job);

    State atRest() const;
    std::vector<Vec2> placesIn(const State& state) const;

    /// About how many multiplications all searches have taken.
    double work() const { return work_; }
    int lastRounds() const { return lastRounds_; }

private:
    /// The frame with its nodes somewhere, in balance or not.
    struct Pose {
        NodeVector motion;
        std::vector<Member> members;  ///< With the axes and lengths that they have there.
        std::vector<Triple> deformations;
        std::vector<Response> responses;
        NodeVector loads;  ///< At a depth of 1 m.
        double depth = 0;
        double energy = 0;  ///< J, of the members and the pump.
    };

    struct Step {
        NodeVector motion;
        double gain = 0;  ///< J. How fast the energy falls along it.
    };

    void pinBodies(std::span<const Vec2> places);
    void shape(Pose& pose) const;
    void weigh(Pose& pose, const State& from, const std::vector<Triple>& before, double pumped);
    void factorize(const Pose& pose, double depth, double stiffening);
    Step stepFrom(const Pose& pose, double mostDepth);

    Frame frame_;  ///< With the flaws.
    BlockSolver solver_;
    std::vector<Vec2> drawn_;
    std::vector<std::vector<std::size_t>> bodies_;    ///< The nodes of each.
    std::vector<std::pair<std::size_t, Vec2>> pins_;  ///< Nodes, and the directions in which they are held.
    double pumpStiffness_;
    double stiffening_ = 0;  ///< What the last step needed.
    double work_ = 0;
    int lastRounds_ = 0;
};

}  // namespace slipway::submarine
