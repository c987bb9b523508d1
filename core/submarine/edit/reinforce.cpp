#include "core/submarine/edit/reinforce.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/submarine/analysis/study.h"
#include "core/submarine/edit/hold.h"

namespace slipway::submarine {
namespace {

constexpr std::array allAims{Aim::Changes, Aim::Mass, Aim::Cost};

/// How often a plan that fails its dive is taken deeper, and by how much more than it fell short.
constexpr int mostRedives = 4;
constexpr double diveMargin = 1.01;

Submarine builtTo(const Submarine& boat, const Hull& before, const Hull& after) {
    Submarine built = boat;
    for (std::size_t index = 0; index < before.nodes.size(); ++index) {
        const HullNode& node = after.nodes[index];
        if (node.material != before.nodes[index].material) built.paint({&node.tile, 1}, node.material->name);
    }
    for (std::size_t index = 0; index < after.bars.size(); ++index) {
        const Bar& bar = after.bars[index];
        if (index >= before.bars.size()) {
            built.struts.append({before.nodes[bar.from].tile, before.nodes[bar.to].tile, bar.material->name});
        } else if (bar.material != before.bars[index].material) {
            built.struts.edit(bar.strut).material = bar.material->name;
        }
    }
    return built;
}

std::string objectionTo(const std::shared_ptr<const Submarine>& boat, const Job& job) {
    const SubmarineStudy study(boat);
    for (const char* figure : {"cost", "mass"}) {
        const Reading reading = study.read(figure);
        if (!Limit{.most = boat->limitOn(*reading.figure).most}.admits(reading.size()))
            return fmt::format("The boat is then over its limit on {}", figure);
    }
    if (!boat->mustSurviveFlooding()) return {};
    if (!canStudyDamage(study, Trials::Brief)) return "The boat is too large for its floodings to be checked";
    const auto survives = [](const Damage& damage) { return damage.fate == Damage::Fate::Survives; };
    return std::ranges::all_of(damageStudyOf(study, job), survives)
               ? ""
               : "The boat does not then survive every flooding";
}

bool hasBallastInTheWay(const Submarine& boat) {
    const Hull hull(boat);
    return Hold(boat, hull).liftedCount() > 0;
}

class Reinforcer {
public:
    Reinforcer(const Submarine& boat, double depth, const Job& job)
        : boat_(boat), hull_(boat), job_(job), search_(boat, hull_, job), depth_(depth) {}

    std::vector<Reinforcement> run() {
        if (search_.ratedDepthOf(search_.nothing()) == 0 || provenDepthOf(search_.nothing()) >= depth_)
            return {answerOf(search_.nothing(), {allAims.begin(), allAims.end()})};

        std::vector<Plan> plans;
        plans.reserve(allAims.size() + 1);
        for (const Aim aim : allAims) plans.push_back(planFor(aim, true));
        const Plan plating = planFor(Aim::Mass, false);
        plans.push_back(plating);

        std::vector<std::pair<Plan, std::vector<Aim>>> best;
        for (const Aim aim : allAims) {
            const Plan plan = std::ranges::min(plans, {}, [&](const Plan& each) {
                return std::pair(!isAsDeepAsAny(each, plans), search_.outlayOf(each).priceFor(aim));
            });
            const auto same =
                std::ranges::find_if(best, [&](const auto& entry) { return entry.first == plan; });
            (same != best.end() ? *same : best.emplace_back(plan, std::vector<Aim>())).second.push_back(aim);
        }
        const bool hasPlating = std::ranges::any_of(
            best, [&](const auto& entry) { return search_.outlayOf(entry.first).addedStruts == 0; });
        if (best.size() < allAims.size() && !hasPlating && provenDepthOf(plating) >= depth_)
            best.push_back({plating, {}});
        const Plan strongest = search_.strongest(best.front().first);
        if (best.size() == 1 && provenDepthOf(strongest) > provenDepthOf(best.front().first))
            best.push_back({strongest, {}});

        std::vector<Reinforcement> answers;
        answers.reserve(best.size());
        for (const auto& [plan, aims] : best) answers.push_back(answerOf(plan, aims));
        return answers;
    }

private:
    /// 0 where that cannot be told.
    double provenDepthOf(const Plan& plan) {
        const auto [known, isNew] = proven_.try_emplace(plan);
        if (!isNew) return known->second;
        const auto built = std::make_shared<Submarine>(builtTo(boat_, hull_, search_.hullFor(plan)));
        double proven = search_.ratedDepthOf(plan);
        built->require("ratedDepth", std::min(depth_, proven));
        const SubmarineStudy intact(built);
        for (const Flooding& flooding : search_.floodings()) {
            const auto study =
                SubmarineStudy(intact, flooding).completed({job_.stop})->proven(Trials::Brief, {job_.stop});
            proven = std::min(
                proven, study->isUnproven() ? study->sounding->depth : study->provenDepth().value_or(0));
        }
        return known->second = proven;
    }

    bool isAsDeepAsAny(const Plan& plan, const std::vector<Plan>& plans) {
        const auto isDeeper = [&](const Plan& other) {
            return provenDepthOf(other) >= std::min(depth_, 1.03 * provenDepthOf(plan));
        };
        return provenDepthOf(plan) >= depth_ || std::ranges::none_of(plans, isDeeper);
    }

    /// The search goes by the formulas, so it aims deeper for as long as the dive disagrees.
    Plan planFor(Aim aim, bool mayAddStruts) {
        Plan plan = search_.nothing();
        double rated = depth_;
        for (int dives = 0; dives <= mostRedives; ++dives) {
            plan = search_.refined(search_.grown(plan, rated, aim, mayAddStruts), rated, aim, mayAddStruts);
            const double proven = provenDepthOf(plan);
            if (proven >= depth_ || proven == 0 || search_.ratedDepthOf(plan) < rated) break;
            rated = search_.ratedDepthOf(plan) * diveMargin * depth_ / proven;
        }
        return plan;
    }

    Reinforcement answerOf(const Plan& plan, const std::vector<Aim>& aims) {
        const auto built = std::make_shared<Submarine>(builtTo(boat_, hull_, search_.hullFor(plan)));
        Reinforcement answer{built,
                             aims,
                             provenDepthOf(plan),
                             search_.outlayOf(plan),
                             {},
                             {},
                             search_.floodings().size() > 1,
                             search_.isCutShort()};
        const bool hasUpset =
            !isWellStowed(*built) && (isWellStowed(boat_) || Floating(*built, Hull(*built)).sinks());
        if (plan != search_.nothing() && (hasUpset || hasBallastInTheWay(*built)))
            answer.stowage = stow(*built, {job_.stop});
        answer.objection =
            answer.stowage.shortfall.empty() ? objectionTo(built, {job_.stop}) : answer.stowage.shortfall;
        return answer;
    }

    const Submarine& boat_;
    Hull hull_;
    const Job& job_;
    PlanSearch search_;
    double depth_;
    std::map<Plan, double> proven_;
};

}  // namespace

std::string Reinforcement::title() const {
    constexpr std::array<std::string_view, 3> names{"fewest changes", "lightest", "cheapest"};
    std::vector<std::string_view> words;
    words.reserve(aims.size());
    for (const Aim aim : aims) words.push_back(names.at(static_cast<std::size_t>(aim)));
    if (words.empty()) return outlay.addedStruts == 0 ? "No new struts" : "More to spare";
    return capitalized(fmt::format("{}", fmt::join(words, ", ")));
}

std::string Reinforcement::changes() const {
    std::vector<std::string> steps;
    if (outlay.addedStruts > 0) steps.push_back("added " + countOf(outlay.addedStruts, "strut"));
    if (outlay.changedStruts > 0) steps.push_back("upgraded " + countOf(outlay.changedStruts, "strut"));
    if (outlay.changedTiles > 0) steps.push_back("upgraded " + countOf(outlay.changedTiles, "wall tile"));
    if (!stowage.changes.empty()) steps.push_back(stowage.changes);
    return fmt::format("{}", fmt::join(steps, ", "));
}

std::vector<Reinforcement> reinforce(const Submarine& boat, double depth, const Job& job) {
    return Reinforcer(boat, depth, job).run();
}

}  // namespace slipway::submarine
