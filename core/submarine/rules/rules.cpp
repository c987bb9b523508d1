#include "core/submarine/rules/rules.h"

#include "core/submarine/rules/facts.h"

namespace slipway::submarine {

/// In the order in which they run. An alert can follow only from an earlier one.
const Checks<Facts>& layoutChecks() {
    static const Checks<Facts> list{
        SLIPWAY_CHECK(unknownMaterialRule, checkUnknownMaterial),
        SLIPWAY_CHECK(unknownTypeRule, checkUnknownType),
        SLIPWAY_CHECK(holeRule, checkHole),
        SLIPWAY_CHECK(noDryRoomRule, checkNoDryRoom),
        SLIPWAY_CHECK(leakRule, checkLeak),
        SLIPWAY_CHECK(strutEndRule, checkStrutEnd),
        SLIPWAY_CHECK(doubledStrutRule, checkDoubledStrut),
        SLIPWAY_CHECK(loosePieceRule, checkLoosePiece),
        SLIPWAY_CHECK(unbracedRule, checkUnbraced),
        SLIPWAY_CHECK(partPlacementRule, checkPartPlacement),
        SLIPWAY_CHECK(partMountRule, checkPartMount),
        SLIPWAY_CHECK(strutThroughPartRule, checkStrutThroughPart),
        SLIPWAY_CHECK(missingPartRule, checkMissingPart),
        SLIPWAY_CHECK(sinksRule, checkSinks),
        SLIPWAY_CHECK(cannotDiveRule, checkCannotDive),
        SLIPWAY_CHECK(capsizesRule, checkCapsizes),
        SLIPWAY_CHECK(trimRule, checkTrim),
        SLIPWAY_CHECK(duplicateIdRule, checkDuplicateId),
        SLIPWAY_CHECK(cutOffRule, checkCutOff),
    };
    return list;
}

/// In the order in which they run. An alert can follow only from an earlier one.
const Checks<Facts>& strengthChecks() {
    static const Checks<Facts> list{
        SLIPWAY_CHECK(tooLargeRule, checkTooLarge),
        SLIPWAY_CHECK(unsolvedRule, checkUnsolved),
        SLIPWAY_CHECK(tooShallowRule, checkTooShallow),
    };
    return list;
}

const Checks<Facts>& briefChecks() {
    static const Checks<Facts> list{
        SLIPWAY_CHECK(floodingRule, checkFlooding),
        SLIPWAY_CHECK(requirementRule, checkRequirements),
    };
    return list;
}

Alerts checkLayout(const SubmarineStudy& study, const Job& job) {
    return runChecks(layoutChecks(), std::make_shared<const Facts>(study, job));
}

Alerts checkStrength(const SubmarineStudy& study, const Job& job) {
    SLIPWAY_EXPECT(study.isComplete);
    return runChecks(strengthChecks(), std::make_shared<const Facts>(study, job));
}

Alerts checkBrief(const SubmarineStudy& study, const Job& job) {
    return runChecks(briefChecks(), std::make_shared<const Facts>(study, job));
}

const std::vector<const Rule*>& allRules() {
    static const std::vector<const Rule*> rules = [] {
        std::vector<const Rule*> all = rulesOf(layoutChecks());
        std::ranges::copy(rulesOf(strengthChecks()), std::back_inserter(all));
        std::ranges::copy(rulesOf(briefChecks()), std::back_inserter(all));
        return all;
    }();
    return rules;
}

}  // namespace slipway::submarine
