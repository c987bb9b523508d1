#include "core/airship/rules/rules.h"

#include "core/airship/rules/facts.h"

namespace slipway::airship {

/// In the order in which they run. An alert can follow only from an earlier one.
const Checks<Facts>& checks() {
    static const Checks<Facts> list{
        SLIPWAY_CHECK(unknownTypeRule, checkUnknownType),   SLIPWAY_CHECK(overlapRule, checkOverlap),
        SLIPWAY_CHECK(outOfBoundsRule, checkOutOfBounds),   SLIPWAY_CHECK(detachedRule, checkDetached),
        SLIPWAY_CHECK(placementRule, checkPlacement),       SLIPWAY_CHECK(unreachableRule, checkUnreachable),
        SLIPWAY_CHECK(noBerthsRule, checkNoBerths),         SLIPWAY_CHECK(unmannedRule, checkUnmanned),
        SLIPWAY_CHECK(noWaterRule, checkNoWater),           SLIPWAY_CHECK(waterCutOffRule, checkWaterCutOff),
        SLIPWAY_CHECK(noSupplyRule, checkNoSupply),         SLIPWAY_CHECK(tooHeavyRule, checkTooHeavy),
        SLIPWAY_CHECK(slowSupplyRule, checkSlowSupply),     SLIPWAY_CHECK(undercrewedRule, checkUndercrewed),
        SLIPWAY_CHECK(noBridgeRule, checkNoBridge),         SLIPWAY_CHECK(noThrustRule, checkNoThrust),
        SLIPWAY_CHECK(arcBlockedRule, checkArcBlocked),     SLIPWAY_CHECK(trimRule, checkTrim),
        SLIPWAY_CHECK(requirementsRule, checkRequirements), SLIPWAY_CHECK(duplicateIdRule, checkDuplicateId),
    };
    return list;
}

Alerts checkRules(const AirshipStudy& study, const Job& job) {
    return runChecks(checks(), std::make_shared<const Facts>(study, job));
}

const std::vector<const Rule*>& allRules() {
    static const std::vector<const Rule*> rules = rulesOf(checks());
    return rules;
}

}  // namespace slipway::airship
