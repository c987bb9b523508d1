#include "core/submarine/analysis/study.h"

#include <algorithm>

#include "core/base/expect.h"
#include "core/submarine/strength/free_motion.h"

namespace slipway::submarine {

namespace {

/// The rated depth is seldom more than a few percent too deep.
constexpr double trustedShareOfRated = 0.85;

/// Of the depth at which first yield and buckling together are reached.
constexpr double trustedShareOfYield = 0.95;

/// The formulas know nothing of a room that is squeezed shut without yielding, as a long, flat one can be.
constexpr double trustedAreaLoss = 0.05;

}  // namespace

double diveEffortOf(Trials trials) {
    return trials == Trials::Full ? 2e11 : 5e9;
}

SubmarineStudy::SubmarineStudy(std::shared_ptr<const Submarine> design)
    : boat(std::move(design)),
      hull(std::make_shared<const Hull>(*boat)),
      floating(*boat, *hull),
      crew(std::make_shared<const Crew>(*boat, hull->map)) {}

SubmarineStudy::SubmarineStudy(const SubmarineStudy& other, Flooding flooded)
    : boat(other.boat),
      hull(other.hull),
      flooding(std::move(flooded)),
      floating(*boat, *hull, flooding),
      crew(other.crew) {}

std::shared_ptr<const SubmarineStudy> SubmarineStudy::completed(const Job& job,
                                                                const Listener& onElastic) const {
    const auto study = std::make_shared<SubmarineStudy>(*this);
    study->collapse = collapseOf(*hull, flooding, job, [&](const Elastic& solved) {
        study->elastic = std::make_shared<const Elastic>(solved);
        if (onElastic) onElastic(std::make_shared<const SubmarineStudy>(*study));
    });
    if (study->collapse) study->weakSpot = weakSpotOf(*hull, flooding, *study->collapse);
    study->isComplete = true;
    return study;
}

std::shared_ptr<const SubmarineStudy> SubmarineStudy::sounded(Trials trials, double enough,
                                                              const Job& job) const {
    SLIPWAY_EXPECT(isComplete);
    const auto study = std::make_shared<SubmarineStudy>(*this);
    if (collapse && trials != Trials::None && enough > 0)
        study->sounding = soundHull(*hull, flooding, *elastic, *collapse,
                                    {.enough = enough, .mostWork = diveEffortOf(trials)}, job);
    return study;
}

std::shared_ptr<const SubmarineStudy> SubmarineStudy::dived(Trials trials, const Job& job) const {
    return sounded(trials, SoundingOptions().enough, job);
}

std::shared_ptr<const SubmarineStudy> SubmarineStudy::proven(Trials trials, const Job& job) const {
    const double required = boat->requiredDepth().value_or(0);
    return sounded(trials, isDoubtfulAt(required) ? required : 0, job);
}

bool SubmarineStudy::isDoubtfulAt(double depth) const {
    if (!collapse || depth <= 0) return false;
    if (depth > trustedShareOfRated * collapse->ratedDepth()) return true;

    // Past first yield, a hinge can leave a hull free to sway long before its plastic depth.
    if (depth / elastic->yieldDepth() +
            depth / collapse->buckling.depth.value_or(std::numeric_limits<double>::infinity()) >
        trustedShareOfYield)
        return true;
    std::vector<Vec2> places = shapeOf(*hull, elastic->motion);
    for (std::size_t node = 0; node < places.size(); ++node)
        places[node] = hull->placeOf(node) + places[node] * depth;
    const auto keepsItsArea = [](double bent, double drawn) { return bent > (1 - trustedAreaLoss) * drawn; };
    return !std::ranges::equal(hull->roomAreas(places), hull->roomAreas(hull->places()), keepsItsArea);
}

bool SubmarineStudy::isUnproven() const {
    return sounding && sounding->hasGivenUp() &&
           !(sounding->depth >= boat->requiredDepth() && boat->requiredDepth() > 0);
}

std::optional<double> SubmarineStudy::provenDepth() const {
    if (!collapse) return std::nullopt;
    const double rated = collapse->ratedDepth();
    return std::min(rated, collapseDepth().value_or(rated));
}

}  // namespace slipway::submarine
