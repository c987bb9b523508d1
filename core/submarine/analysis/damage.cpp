#include "core/submarine/analysis/damage.h"

namespace slipway::submarine {

Damage::Damage(const SubmarineStudy& flooded)
    : reserveBuoyancy(flooded.floating.ballastToHover()),
      trim(flooded.floating.attitude(flooded.floating.hoverFill()).value_or(Attitude()).trim()) {
    SLIPWAY_EXPECT(flooded.isComplete);
    if (flooded.collapse) {
        crushDepth = flooded.collapse->crushDepth();
        ratedDepth = flooded.collapse->ratedDepth();
    }
    if (flooded.flooding.count() == flooded.hull->rooms().size()) {
        fate = Fate::NoRoomLeft;
    } else if (flooded.floating.sinks()) {
        fate = Fate::Sinks;
    } else if (std::abs(trim) > flooded.boat->limit(&RuleLimits::capsizeTrim)) {
        fate = Fate::Capsizes;
    } else if (flooded.isUnsolved()) {
        fate = Fate::NotChecked;
    } else if (ratedDepth && ratedDepth < flooded.boat->requiredDepth()) {
        fate = Fate::TooShallow;
    }
}

std::string_view nameOf(Damage::Fate fate) {
    constexpr std::array<std::string_view, 6> names{"survives", "no room left", "sinks",
                                                    "capsizes", "not checked",  "too shallow"};
    return names.at(static_cast<std::size_t>(fate));
}

Damage damageOf(const SubmarineStudy& intact, Region room, const Job& job) {
    job.throwIfCancelled();
    return Damage(*SubmarineStudy(intact, Flooding().with(room)).completed(job));
}

}  // namespace slipway::submarine
