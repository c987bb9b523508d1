#pragma once

#include <map>

#include "core/submarine/edit/measures.h"
#include "core/submarine/strength/strength.h"

namespace slipway::submarine {

/// What an answer of Reinforce is the least in.
enum class Aim { Changes, Mass, Cost };

/// What a plan takes.
struct Outlay {
    /// The other aims break a tie.
    double priceFor(Aim aim) const;

    std::size_t addedStruts = 0;
    std::size_t changedStruts = 0;
    std::size_t changedTiles = 0;
    double mass = 0;  ///< kg
    double cost = 0;
};

/// Looks for plans that have a hull rated for a depth. The way in which the hull collapses says which
/// measures would help; it takes the best of them, one at a time, and then gives back what it can do without.
class PlanSearch {
public:
    /// All must outlive it.
    PlanSearch(const Submarine& boat, const Hull& hull, const Job& job);

    /// None, and where the boat must survive flooding each that leaves a room dry.
    const std::vector<Flooding>& floodings() const { return floodings_; }

    Plan nothing() const { return Plan(measures_.size()); }

    /// Adds to `plan` until it is rated for `depth`, or as deep as it gets.
    Plan grown(Plan plan, double depth, Aim aim, bool mayAddStruts = true);

    /// A plan that is as deep as `plan`, up to `depth`, and that has a lower price if one is found.
    Plan refined(Plan plan, double depth, Aim aim, bool mayAddStruts = true);

    /// The same places and struts, of the strongest material.
    Plan strongest(Plan plan) const;

    /// In the worst of `floodings`. 0 if it cannot be solved.
    double ratedDepthOf(const Plan& plan);
    Outlay outlayOf(const Plan& plan) const { return outlayOf(hullFor(plan)); }
    Hull hullFor(const Plan& plan) const;

    /// A plan has not been rid of all that it can do without, as that would have taken too long.
    bool isCutShort() const { return isCutShort_; }

private:
    struct Rating {
        double depth = 0;
        NodeVector motion;  ///< Of its collapse.
    };

    const Rating& rate(const Plan& plan, std::size_t flooding);
    const Rating& rate(const Plan& plan);
    bool holds(const Plan& plan, double depth);
    Outlay outlayOf(const Hull& changed) const;
    bool mayRefine() const;

    /// The next plans that resist the collapse of `plan`, those that do so most for their price first.
    std::vector<Plan> stepsFrom(const Plan& plan, Aim aim, const std::vector<bool>& isBarred);
    Plan grown(Plan plan, double depth, Aim aim, const std::vector<bool>& isBarred);
    Plan trimmed(Plan plan, double depth, Aim aim, std::optional<std::size_t> last = {});
    std::vector<bool> barring(bool mayAddStruts) const;

    const Hull& hull_;
    const Job& job_;
    std::vector<Measure> measures_;
    double mostMass_;  ///< kg. With more, the bare hull would not float.
    std::vector<Flooding> floodings_{1};
    std::size_t lastFailed_ = 0;  ///< Of those.
    std::map<std::pair<Plan, std::size_t>, Rating> ratings_;
    double spent_ = 0;  ///< Tiles solved in this refinement.

    bool isCutShort_ = false;
};

}  // namespace slipway::submarine
