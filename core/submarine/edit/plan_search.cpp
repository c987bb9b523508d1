#include "core/submarine/edit/plan_search.h"

#include <algorithm>

#include "core/submarine/analysis/floating.h"

namespace slipway::submarine {
namespace {

/// Tiles solved for one refinement: about a second.
constexpr double refiningEffort = 4e4;

/// Wall tiles times rooms. A larger hull is reinforced only as it is with no room flooded.
constexpr std::size_t mostFloodedTiles = 10'000;

/// How many of the likeliest steps are solved, on a hull of up to so many tiles.
constexpr std::size_t stepsTried = 4;
constexpr std::size_t mostTilesForChoice = 600;

/// A depth, or what a collapse absorbs, must grow by this factor to count.
constexpr double noticeably = 1.01;

/// Depth comes only once every weak place is mended. So a search gives up when a step for each measure, and
/// this many more, have brought none.
constexpr std::size_t patience = 4;

/// What yielding absorbs in that motion.
double resistanceOf(const Hull& hull, const NodeVector& motion) {
    double absorbed = 0;
    for (const Member& member : Frame(hull, {}).members)
        absorbed += member.dissipation(member.deformation(motion));
    return absorbed;
}

/// Each material of plating, and the strongest struts in the next two numbers.
std::vector<std::size_t> nextRemedies(const Measure& measure, std::optional<std::size_t> now) {
    std::vector<std::size_t> next;
    const std::vector<Remedy>& remedies = measure.remedies;
    for (std::size_t index = now ? *now + 1 : 0;
         index < remedies.size() && (!measure.addsStruts() || next.size() < 2); ++index) {
        const bool isStrongest = index + 1 == remedies.size() ||
                                 remedies[index + 1].newBars.size() > remedies[index].newBars.size();
        if (isStrongest || !measure.addsStruts()) next.push_back(index);
    }
    return next;
}

}  // namespace

double Outlay::priceFor(Aim aim) const {
    const std::array<double, 3> prices{static_cast<double>(addedStruts + changedStruts + changedTiles),
                                       mass / 1000, cost / 100};
    return prices.at(static_cast<std::size_t>(aim)) + 1e-4 * (prices[0] + prices[1] + prices[2]);
}

PlanSearch::PlanSearch(const Submarine& boat, const Hull& hull, const Job& job)
    : hull_(hull),
      job_(job),
      measures_(measuresFor(boat, hull, job)),
      mostMass_(Floating(boat, hull).displaced.mass) {
    for (const HullNode& node : hull.nodes) mostMass_ -= node.material->tileMass();
    if (!boat.mustSurviveFlooding() || hull.rooms().size() * hull.nodes.size() > mostFloodedTiles) return;
    Flooding covered;
    for (Region room = 0; room < std::ssize(hull.rooms()); ++room) {
        const Flooding flooding = spreadFrom(room, hull.openDoors);
        if (!covered.isWet(room) && flooding.count() < hull.rooms().size()) floodings_.push_back(flooding);
        covered = spreadFrom(room, hull.openDoors, covered);
    }
}

Hull PlanSearch::hullFor(const Plan& plan) const {
    Hull hull = hull_;
    for (std::size_t index = 0; index < plan.size(); ++index) {
        if (plan[index]) applyRemedy(measures_[index], measures_[index].remedies[*plan[index]], hull);
    }
    return hull;
}

Plan PlanSearch::strongest(Plan plan) const {
    for (std::size_t index = 0; index < plan.size(); ++index) {
        const std::vector<Remedy>& remedies = measures_[index].remedies;
        std::optional<std::size_t>& chosen = plan[index];
        while (chosen && *chosen + 1 < remedies.size() &&
               remedies[*chosen + 1].newBars.size() == remedies[*chosen].newBars.size())
            ++*chosen;
    }
    return plan;
}

Outlay PlanSearch::outlayOf(const Hull& changed) const {
    Outlay outlay;
    for (std::size_t node = 0; node < hull_.nodes.size(); ++node) {
        const Material& was = *hull_.nodes[node].material;
        const Material& is = *changed.nodes[node].material;
        if (&was == &is) continue;
        ++outlay.changedTiles;
        outlay.mass += is.tileMass() - was.tileMass();
        outlay.cost += is.cost - was.cost;
    }
    for (std::size_t bar = 0; bar < changed.bars.size(); ++bar) {
        const Material* was = bar < hull_.bars.size() ? hull_.bars[bar].material : nullptr;
        const Material* is = changed.bars[bar].material;
        if (was == is) continue;
        const double span = length(changed.segmentOf(changed.bars[bar]).vector());
        ++(was ? outlay.changedStruts : outlay.addedStruts);
        outlay.mass += is->strutMass(span) - (was ? was->strutMass(span) : 0);
        outlay.cost += is->strutCost(span) - (was ? was->strutCost(span) : 0);
    }
    return outlay;
}

const PlanSearch::Rating& PlanSearch::rate(const Plan& plan, std::size_t flooding) {
    const auto [known, isNew] = ratings_.try_emplace({plan, flooding});
    if (!isNew) return known->second;
    job_.report({std::min(spent_ / refiningEffort, 1.0), "Reinforcing"});
    spent_ += static_cast<double>(hull_.nodes.size());
    if (const auto collapse = collapseOf(hullFor(plan), floodings_[flooding], {job_.stop}))
        known->second = {collapse->ratedDepth(), collapse->motion()};
    return known->second;
}

const PlanSearch::Rating& PlanSearch::rate(const Plan& plan) {
    std::size_t worst = 0;
    for (std::size_t flooding = 1; flooding < floodings_.size(); ++flooding)
        worst = rate(plan, flooding).depth < rate(plan, worst).depth ? flooding : worst;
    return rate(plan, worst);
}

/// A plan that fails mostly does so where the last one did, which spares the other solves.
bool PlanSearch::holds(const Plan& plan, double depth) {
    for (std::size_t tried = 0; tried < floodings_.size();
         ++tried, lastFailed_ = (lastFailed_ + 1) % floodings_.size()) {
        if (rate(plan, lastFailed_).depth < depth) return false;
    }
    return true;
}

double PlanSearch::ratedDepthOf(const Plan& plan) {
    return rate(plan).depth;
}

bool PlanSearch::mayRefine() const {
    return spent_ < refiningEffort;
}

std::vector<Plan> PlanSearch::stepsFrom(const Plan& plan, Aim aim, const std::vector<bool>& isBarred) {
    const NodeVector& motion = rate(plan).motion;
    if (motion.empty()) return {};
    const Hull now = hullFor(plan);
    const double resistance = resistanceOf(now, motion);
    const double price = outlayOf(now).priceFor(aim);
    std::multimap<double, Plan, std::greater<>> ranked;
    for (std::size_t index = 0; index < plan.size(); ++index) {
        job_.throwIfCancelled();
        for (const std::size_t remedy :
             isBarred[index] ? std::vector<std::size_t>() : nextRemedies(measures_[index], plan[index])) {
            Plan next = plan;
            next[index] = remedy;
            const Hull hull = hullFor(next);
            const Outlay outlay = outlayOf(hull);
            // More struts stand elsewhere than the fewer did, so they are judged by what they would add to
            // those.
            Hull both = now;
            applyRemedy(measures_[index], measures_[index].remedies[remedy], both);
            const double gain = resistanceOf(both, motion) / resistance;
            if (gain > noticeably && outlay.mass <= mostMass_)
                ranked.emplace(std::min(gain - 1, 1.0) / std::max(outlay.priceFor(aim) - price, 1e-6),
                               std::move(next));
        }
    }
    std::vector<Plan> steps;
    for (auto& [worth, next] : ranked) steps.push_back(std::move(next));
    steps.resize(std::min(steps.size(),
                          hull_.nodes.size() * floodings_.size() <= mostTilesForChoice ? stepsTried : 1));
    return steps;
}

std::vector<bool> PlanSearch::barring(bool mayAddStruts) const {
    std::vector<bool> isBarred;
    for (const Measure& measure : measures_) isBarred.push_back(!mayAddStruts && measure.addsStruts());
    return isBarred;
}

Plan PlanSearch::grown(Plan plan, double depth, Aim aim, bool mayAddStruts) {
    return grown(std::move(plan), depth, aim, barring(mayAddStruts));
}

Plan PlanSearch::grown(Plan plan, double depth, Aim aim, const std::vector<bool>& isBarred) {
    Plan deepest = plan;
    for (std::size_t vain = 0; ratedDepthOf(plan) < depth && vain < measures_.size() + patience; ++vain) {
        const std::vector<Plan> steps = stepsFrom(plan, aim, isBarred);
        if (steps.empty()) break;

        // Where other places are as weak, no one step brings any depth. The first is then the best guess.
        const double now = ratedDepthOf(plan);
        const double price = outlayOf(plan).priceFor(aim);
        const auto worthOf = [&](const Plan& next) {
            const double reached = ratedDepthOf(next);
            const bool helps = reached >= depth || reached > now * noticeably;
            return helps ? (std::min(reached, depth) - now) /
                               std::max(outlayOf(next).priceFor(aim) - price, 1e-6)
                         : 0;
        };
        const Plan best = std::ranges::max(steps, {}, worthOf);
        const double cheapStep = 4 * (outlayOf(steps.front()).priceFor(aim) - price);
        plan = outlayOf(best).priceFor(aim) - price > cheapStep && worthOf(steps.front()) == 0 ? steps.front()
                                                                                               : best;
        if (ratedDepthOf(plan) < std::min(depth, ratedDepthOf(deepest) * noticeably)) continue;
        deepest = plan;
        vain = 0;
    }
    return deepest;
}

/// Takes the cheapest remedy that still holds for each measure in turn, the dearest first, and `last` last.
Plan PlanSearch::trimmed(Plan plan, double depth, Aim aim, std::optional<std::size_t> last) {
    const auto priceWith = [&](std::size_t index, std::optional<std::size_t> remedy) {
        Plan other = plan;
        other[index] = remedy;
        return std::pair(outlayOf(other).priceFor(aim), other);
    };
    std::multimap<double, std::size_t> order;
    for (std::size_t index = 0; index < plan.size(); ++index) {
        if (plan[index])
            order.emplace(index == last ? std::numeric_limits<double>::infinity()
                                        : priceWith(index, std::nullopt).first,
                          index);
    }
    for (const auto& [rest, index] : order) {
        std::multimap<double, Plan> cheaper{priceWith(index, std::nullopt)};
        for (std::size_t remedy = 0; remedy < measures_[index].remedies.size(); ++remedy)
            cheaper.insert(priceWith(index, remedy));
        for (const auto& [price, other] : cheaper) {
            if (other == plan || !mayRefine()) break;
            if (!holds(other, depth)) continue;
            plan = other;
            break;
        }
    }
    return plan;
}

Plan PlanSearch::refined(Plan plan, double depth, Aim aim, bool mayAddStruts) {
    spent_ = 0;
    if (ratedDepthOf(plan) < depth) depth = ratedDepthOf(plan) / noticeably;
    plan = trimmed(std::move(plan), depth, aim);
    isCutShort_ = isCutShort_ || !mayRefine();

    const auto consider = [&](const Plan& other, std::optional<std::size_t> last) {
        if (!holds(other, depth)) return;
        const Plan cheapest = trimmed(other, depth, aim, last);
        if (outlayOf(cheapest).priceFor(aim) < outlayOf(plan).priceFor(aim)) plan = cheapest;
    };

    const std::vector<bool> isBarred = barring(mayAddStruts);

    // Each measure is left out in turn, and the others make up for it.
    for (std::size_t index = 0; index < plan.size() && mayRefine(); ++index) {
        if (!plan[index]) continue;
        std::vector<bool> isLeftOut = isBarred;
        isLeftOut[index] = true;
        Plan other = plan;
        other[index].reset();
        consider(grown(std::move(other), depth, aim, isLeftOut), std::nullopt);
    }

    // Each is taken further in turn, which may spare the others.
    for (std::size_t index = 0; index < plan.size(); ++index) {
        if (isBarred[index]) continue;
        for (const std::size_t remedy : nextRemedies(measures_[index], plan[index])) {
            Plan other = plan;
            other[index] = remedy;
            if (mayRefine()) consider(other, index);
        }
    }
    return plan;
}

}  // namespace slipway::submarine
