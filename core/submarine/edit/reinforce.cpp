// The collapse mechanism says where strength is wanted: a strut where it closes a room fastest, and better
// plating where it has hinges. The search tries no new strut, then one, two and so on, makes up the rest of
// the depth with plating each time, and trims what the lightest results can do without.

#include "core/submarine/edit/reinforce.h"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "core/submarine/analysis/floating.h"
#include "core/submarine/edit/structure.h"

namespace slipway::submarine {
namespace {

/// Tiles solved, over all trials. Once it is spent the search only finishes, and no longer refines.
constexpr double effort = 2e5;

/// How many struts of each ranking are tried at each step, and how many results are trimmed.
constexpr std::size_t strutsTried = 3;
constexpr std::size_t resultsTrimmed = 3;

/// A depth must grow by this factor to count as deeper.
constexpr double noticeably = 1.01;

/// Of the busiest member's work in a mechanism: a member that does more is a hinge.
constexpr double hingeShare = 0.3;

/// Depth comes only once every bay is halved. So the search gives up when a strut for each room and for each
/// strut so far, and this many more, have brought none.
constexpr std::size_t patience = 4;

/// With more new struts than this, moving each in turn costs more than it brings.
constexpr std::size_t mostReseated = 6;

struct RatedPlan {
    Structure plan;
    std::optional<Collapse> collapse;
    double mass = 0;
    std::vector<double>
        merit;  ///< For each element: the work that it did in the mechanisms that were plated.

    double depth() const { return collapse ? collapse->ratedDepth() : 0; }
};

class Search {
public:
    Search(const Submarine& boat, const Job& job)
        : job_(job),
          hull_(boat),
          original_{hull_.nodes, hull_.bars},
          materials_(boat.materials.all()),
          possible_(possibleBars(boat, hull_, job)),
          mostMass_(Floating(boat, hull_).displaced.mass) {}

    const Structure& original() const { return original_; }

    RatedPlan run(double depth) {
        RatedPlan start = judge(original_);
        if (!start.collapse || start.depth() >= depth) return start;
        deepest_ = start;
        if (auto lightest = lightestFor(start, depth)) return *lightest;
        if (deepest_.depth() < start.depth() * noticeably * noticeably) return start;
        target_ = deepest_.depth() / noticeably;
        spent_ = 0;
        return trimmed(deepest_);
    }

private:
    RatedPlan judge(Structure plan) {
        job_.report({std::min(spent_ / effort, 1.0), fmt::format("Reinforcing: {:.0f} m", deepest_.depth())});
        spent_ += static_cast<double>(plan.nodes.size());
        hull_.nodes = plan.nodes;
        hull_.bars = plan.bars;
        const double mass = plan.mass();
        return {std::move(plan), collapseOf(hull_, {}, {job_.stop}), mass};
    }

    bool mayRefine() const { return spent_ < effort; }
    bool holds(const RatedPlan& rated) const { return rated.depth() >= target_; }

    std::optional<RatedPlan> lightestFor(RatedPlan braced, double depth) {
        target_ = depth;
        std::vector<RatedPlan> results;
        while (braced.plan.bars.size() <= 2 * deepest_.plan.bars.size() + hull_.rooms().size() + patience) {
            const RatedPlan strongest = judge(strongestOf(braced.plan));
            if (strongest.depth() > deepest_.depth() * noticeably) deepest_ = strongest;
            if (holds(strongest)) {
                results.push_back(plated(braced).value_or(strongest));
                std::ranges::stable_sort(results, {}, &RatedPlan::mass);
            }
            if (holds(braced) || (!results.empty() && (braced.mass >= results[0].mass || !mayRefine())))
                break;
            std::optional<RatedPlan> more = withStrut(braced, mayRefine() ? strutsTried : 1);
            if (!more || more->mass > mostMass_) break;
            braced = reseated(std::move(*more));
        }
        if (results.empty()) return std::nullopt;
        results.resize(std::min(results.size(), resultsTrimmed));
        spent_ = 0;
        for (RatedPlan& result : results) result = trimmed(std::move(result));
        return std::ranges::min(results, {}, &RatedPlan::mass);
    }

    /// The lightest material that would make an element stronger. Null if there is none.
    const Material* nextFor(const Structure& plan, std::size_t element) const {
        const double strength = plan.strengthOf(element, *plan.materialOf(element));
        const Material* next = nullptr;
        for (const Material* material : materials_) {
            if (plan.strengthOf(element, *material) <= strength) continue;
            if (!next || plan.massOf(element, *material) < plan.massOf(element, *next)) next = material;
        }
        return next;
    }

    bool upgrade(Structure& plan, std::size_t element) const {
        const Material* next = nextFor(plan, element);
        if (next) plan.materialOf(element) = next;
        return next != nullptr;
    }

    Structure strongestOf(Structure plan) const {
        for (std::size_t element = 0; element < plan.elementCount();)
            element += upgrade(plan, element) ? 0 : 1;
        return plan;
    }

    /// Upgrades the hinges of one mechanism after another. None if they cannot be upgraded enough.
    std::optional<RatedPlan> plated(RatedPlan rated) {
        std::vector<double> merit(rated.plan.elementCount());
        while (rated.collapse && !holds(rated)) {
            const std::vector<double> work = workByElement(rated);
            const double least = hingeShare * std::ranges::max(work);
            Structure plan = rated.plan;
            bool hasChanged = false;
            for (std::size_t element = 0; element < work.size(); ++element) {
                if (work[element] < least || !upgrade(plan, element)) continue;
                merit[element] += work[element];
                hasChanged = true;
            }
            if (!hasChanged) return std::nullopt;
            rated = judge(std::move(plan));
        }
        rated.merit = std::move(merit);
        return rated.collapse ? std::optional(std::move(rated)) : std::nullopt;
    }

    /// For each element: the most that yielding absorbs in a member whose strength it sets.
    std::vector<double> workByElement(const RatedPlan& rated) {
        hull_.nodes = rated.plan.nodes;
        hull_.bars = rated.plan.bars;
        const Frame frame(hull_, {});
        std::vector<double> work(rated.plan.elementCount());
        for (std::size_t index = 0; index < frame.members.size(); ++index) {
            const Member& member = frame.members[index];
            const double absorbed = member.dissipation(member.deformation(rated.collapse->plastic.mechanism));
            if (member.isStrut()) work[hull_.nodes.size() + index - hull_.beams.size()] = absorbed;
            for (const std::size_t node : {member.from, member.to}) {
                if (hull_.nodes[node].material->wallPlasticMoment() == member.momentCapacity)
                    work[node] = std::max(work[node], absorbed);
            }
        }
        return work;
    }

    /// The struts that resist `motion` most, outright and for their mass. Each is of its strongest material.
    std::vector<Bar> strutsAgainst(const NodeVector& motion, const Structure& plan, std::size_t count) const {
        struct Candidate {
            Bar bar;
            double work;
            double workPerMass;
        };
        std::vector<Candidate> candidates;
        for (Bar bar : possible_) {
            const Vec2 span = hull_.segmentOf(bar).vector();
            const Member member{bar.from, bar.to, normalized(span), length(span)};
            const auto capacityOf = [&](const Material* material) {
                return material->strutCapacity(member.length);
            };
            bar.material = std::ranges::max(materials_, {}, capacityOf);
            const double work = capacityOf(bar.material) * std::abs(member.deformation(motion)[0]);
            candidates.push_back({bar, work, work / member.length});
        }
        std::vector<Bar> chosen;
        const auto isNew = [&](const Bar& bar) {
            const auto isSame = [&](const Bar& other) {
                return std::minmax(bar.from, bar.to) == std::minmax(other.from, other.to);
            };
            return std::ranges::none_of(chosen, isSame) && std::ranges::none_of(plan.bars, isSame);
        };
        const auto best = candidates.begin() + static_cast<std::ptrdiff_t>(
                                                   std::min(candidates.size(), plan.bars.size() + 2 * count));
        for (const auto ranking : {&Candidate::work, &Candidate::workPerMass}) {
            std::ranges::partial_sort(candidates, best, std::greater(), ranking);
            const std::size_t goal = chosen.size() + count;
            for (auto next = candidates.begin(); next != best && chosen.size() < goal; ++next) {
                if (isNew(next->bar)) chosen.push_back(next->bar);
            }
        }
        return chosen;
    }

    /// With the one strut more that brings most depth for its mass.
    std::optional<RatedPlan> withStrut(const RatedPlan& rated, std::size_t count) {
        if (!rated.collapse) return std::nullopt;

        // Where other places are as weak, no one strut brings any depth. The first is then the best guess.
        const auto worthOf = [&](const RatedPlan& other) {
            const double gain = std::min(other.depth(), target_) - rated.depth();
            return holds(other) || other.depth() > rated.depth() * noticeably
                       ? gain / (1 + other.mass - rated.mass)
                       : 0;
        };
        std::optional<RatedPlan> best;
        for (const Bar& bar : strutsAgainst(rated.collapse->motion(), rated.plan, count)) {
            Structure plan = rated.plan;
            plan.bars.push_back(bar);
            if (RatedPlan other = judge(std::move(plan)); !best || worthOf(other) > worthOf(*best))
                best = std::move(other);
        }
        return best;
    }

    /// Takes out each new strut in turn and puts it back where it is most wanted, which spaces them evenly.
    RatedPlan reseated(RatedPlan rated) {
        const std::size_t first = original_.bars.size();
        if (rated.plan.bars.size() > first + mostReseated) return rated;
        for (std::size_t bar = first; bar + 1 < rated.plan.bars.size() && mayRefine() && !holds(rated);
             ++bar) {
            Structure plan = rated.plan;
            plan.bars.erase(plan.bars.begin() + static_cast<std::ptrdiff_t>(bar));
            std::optional<RatedPlan> other = withStrut(judge(std::move(plan)), 1);
            if (!other || other->depth() <= rated.depth() * noticeably) continue;
            rated = std::move(*other);
            bar = first - 1;
        }
        return rated;
    }

    /// Keeps `plan` in place of `rated` if it still holds.
    bool tryInstead(Structure plan, RatedPlan& rated) {
        if (!mayRefine()) return false;
        RatedPlan other = judge(std::move(plan));
        if (!holds(other)) return false;
        rated = std::move(other);
        return true;
    }

    /// Drops new struts and lightens changed elements, for as long as the depth holds.
    RatedPlan trimmed(RatedPlan rated) {
        std::vector<double> merit = std::move(rated.merit);
        for (std::size_t bar = rated.plan.bars.size(); bar-- > original_.bars.size();) {
            Structure plan = rated.plan;
            plan.bars.erase(plan.bars.begin() + static_cast<std::ptrdiff_t>(bar));
            tryInstead(std::move(plan), rated);
        }

        // What is lightened first takes up the margin. The least deserving first is often best, but not
        // always.
        merit.resize(rated.plan.elementCount());
        std::vector<std::size_t> backward(merit.size());
        std::iota(backward.rbegin(), backward.rend(), 0);
        std::vector<std::size_t> byMerit = backward;
        std::ranges::stable_sort(byMerit, {}, [&](std::size_t element) { return merit[element]; });
        RatedPlan first = lightened(rated, byMerit);
        RatedPlan second = lightened(rated, backward);
        return second.mass < first.mass ? second : first;
    }

    RatedPlan lightened(RatedPlan rated, const std::vector<std::size_t>& elements) {
        for (const std::size_t element : elements) {
            for (const Material* material : lighterFor(rated.plan, element)) {
                Structure plan = rated.plan;
                plan.materialOf(element) = material;
                if (tryInstead(std::move(plan), rated)) break;
            }
        }
        return rated;
    }

    /// Lightest first. What the designer chose is never made weaker.
    std::vector<const Material*> lighterFor(const Structure& plan, std::size_t element) const {
        const auto massOf = [&](const Material* material) { return plan.massOf(element, *material); };
        const double least =
            element < original_.elementCount() ? plan.strengthOf(element, *original_.materialOf(element)) : 0;
        std::vector<const Material*> lighter = materials_;
        std::erase_if(lighter, [&](const Material* material) {
            return massOf(material) >= massOf(plan.materialOf(element)) ||
                   plan.strengthOf(element, *material) < least;
        });
        std::ranges::stable_sort(lighter, {}, massOf);
        return lighter;
    }

    const Job& job_;
    Hull hull_;  ///< With the scantlings that were last judged.
    Structure original_;
    std::vector<const Material*> materials_;
    std::vector<Bar> possible_;
    double mostMass_;  ///< A heavier structure would not float.
    double target_ = 0;
    double spent_ = 0;
    RatedPlan deepest_;
};

}  // namespace

Reinforcement reinforce(const Submarine& boat, double depth, const Job& job) {
    Search search(boat, job);
    const RatedPlan best = search.run(depth);
    const Structure& before = search.original();
    Reinforcement result{.ratedDepth = best.depth(), .addedMass = best.mass - before.mass()};
    result.boat = edited(boat, [&](Submarine& copy) {
        for (std::size_t index = 0; index < before.nodes.size(); ++index) {
            const HullNode& node = best.plan.nodes[index];
            if (node.material == before.nodes[index].material) continue;
            copy.paint({&node.tile, 1}, node.material->name);
            ++result.changedTiles;
        }
        for (std::size_t index = 0; index < best.plan.bars.size(); ++index) {
            const Bar& bar = best.plan.bars[index];
            if (index >= before.bars.size()) {
                copy.struts.append(
                    {before.nodes[bar.from].tile, before.nodes[bar.to].tile, bar.material->name});
                ++result.addedStruts;
            } else if (bar.material != before.bars[index].material) {
                copy.struts.edit(bar.strut).material = bar.material->name;
                ++result.changedStruts;
            }
        }
    });
    return result;
}

}  // namespace slipway::submarine
