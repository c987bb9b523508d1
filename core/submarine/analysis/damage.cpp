#include "core/submarine/analysis/damage.h"

#include <array>
#include <cmath>

#include "core/base/expect.h"
#include "core/submarine/analysis/study.h"

namespace slipway::submarine {

Damage::Damage(const SubmarineStudy& flooded)
    : floodedRooms(flooded.flooding.count()),
      reserveBuoyancy(flooded.floating.ballastToHover()),
      trim(flooded.floating.hoverTrim()) {
    SLIPWAY_EXPECT(flooded.isComplete);
    if (flooded.collapse) {
        crushDepth = flooded.collapse->crushDepth();
        ratedDepth = flooded.collapse->ratedDepth();
        provenDepth = flooded.provenDepth();
    }
    if (flooded.flooding.count() == flooded.hull->rooms().size()) {
        fate = Fate::NoRoomLeft;
    } else if (flooded.floating.sinks()) {
        fate = Fate::Sinks;
    } else if (std::abs(trim) > flooded.boat->limit(&RuleLimits::capsizeTrim)) {
        fate = Fate::Capsizes;
    } else if (flooded.isUnsolved() || flooded.isUnproven()) {
        fate = Fate::NotChecked;
    } else if (provenDepth && provenDepth < flooded.boat->requiredDepth()) {
        fate = Fate::TooShallow;
    }
}

std::string_view nameOf(Damage::Fate fate) {
    constexpr std::array<std::string_view, 6> names{"survives", "no room left", "sinks",
                                                    "capsizes", "not checked",  "too shallow"};
    return names.at(static_cast<std::size_t>(fate));
}

Damage damageOf(const SubmarineStudy& intact, Region room, const Job& job, Trials trials) {
    job.throwIfCancelled();
    return Damage(*SubmarineStudy(intact, spreadFrom(room, intact.hull->openDoors))
                       .completed(job)
                       ->proven(trials, job));
}

bool canStudyDamage(const SubmarineStudy& intact, Trials trials) {
    const std::size_t mostTilesSolved = trials == Trials::Full ? 15'000'000 : 750'000;
    return !intact.isUnsolved() && intact.hull->nodes.size() * intact.hull->rooms().size() <= mostTilesSolved;
}

std::vector<Damage> damageStudyOf(const SubmarineStudy& intact, const Job& job, Trials trials) {
    std::vector<Damage> study;
    const auto rooms = static_cast<Region>(intact.hull->rooms().size());
    for (Region room = 0; room < rooms; ++room) {
        job.report({static_cast<double>(room) / rooms, "Flooding each room"});
        study.push_back(damageOf(intact, room, {job.stop}, trials));
    }
    return study;
}

}  // namespace slipway::submarine
