#include "core/planet/rules/rules.h"

#include "core/planet/rules/facts.h"
#include "core/planet/rules/proof_rule.h"

namespace slipway::planet {

/// In the order in which they run. An alert can follow only from an earlier one.
const Checks<Facts>& checks() {
    static const Checks<Facts> list{
        SLIPWAY_CHECK(duplicateIdRule, checkDuplicateId),
        SLIPWAY_CHECK(unknownVertexRule, checkUnknownVertex),
        SLIPWAY_CHECK(edgeCountRule, checkEdgeCount),
        SLIPWAY_CHECK(unknownEdgeRule, checkUnknownEdge),
        SLIPWAY_CHECK(fractionRangeRule, checkFractionRange),
        SLIPWAY_CHECK(unknownAttachmentRule, checkUnknownAttachment),
        SLIPWAY_CHECK(misspelledClassRule, checkMisspelledClass),
        SLIPWAY_CHECK(unknownClassRule, checkUnknownClass),
        SLIPWAY_CHECK(entityScriptRule, checkScripts),
        SLIPWAY_CHECK(unknownSwitchRule, checkUnknownSwitch),
        SLIPWAY_CHECK(degenerateRule, checkDegenerate),
        SLIPWAY_CHECK(selfIntersectionRule, checkSelfIntersection),
        SLIPWAY_CHECK(clockwiseRule, checkClockwise),
        SLIPWAY_CHECK(wrapSeamRule, checkWrapSeam),
        SLIPWAY_CHECK(tooIntricateRule, checkTooIntricate),
        SLIPWAY_CHECK(noShipRule, checkNoShip),
        SLIPWAY_CHECK(noOrbRule, checkNoOrb),
        SLIPWAY_CHECK(buriedRule, checkBuried),
        SLIPWAY_CHECK(unreachableRule, checkUnreachable),
        SLIPWAY_CHECK(orbTouchesRule, checkOrbTouches),
        SLIPWAY_CHECK(noEscapeRule, checkNoEscape),
        SLIPWAY_CHECK(noGravityRule, checkNoGravity),
        SLIPWAY_CHECK(weakThrustRule, checkWeakThrust),
        SLIPWAY_CHECK(lowFuelRule, checkLowFuel),
        SLIPWAY_CHECK(cannotTurnRule, checkCannotTurn),
        SLIPWAY_CHECK(outsideRule, checkOutside),
        SLIPWAY_CHECK(outOfReachRule, checkOutOfReach),
        SLIPWAY_CHECK(doorStuckRule, checkDoorStuck),
        SLIPWAY_CHECK(doorBypassedRule, checkDoorBypassed),
        SLIPWAY_CHECK(idleTriggerRule, checkIdleTrigger),
        SLIPWAY_CHECK(spawnExposedRule, checkSpawnExposed),
        SLIPWAY_CHECK(secondShipRule, checkSecondShip),
        SLIPWAY_CHECK(sameSpotRule, checkSameSpot),
        SLIPWAY_CHECK(classNamesRule, checkClassNames),
        SLIPWAY_CHECK(dottedNameRule, checkDottedName),
        SLIPWAY_CHECK(tintChannelRule, checkTintChannel),
        SLIPWAY_CHECK(overlapRule, checkOverlap),
        SLIPWAY_CHECK(unusedVertexRule, checkUnusedVertex),
        SLIPWAY_CHECK(namesakeRule, checkNamesakes),
        SLIPWAY_CHECK(requirementRule, checkRequirements),
    };
    return list;
}

Alerts checkRules(const PlanetStudy& study, const Job& job) {
    SLIPWAY_EXPECT(study.reach);
    Alerts alerts = runChecks(checks(), std::make_shared<const Facts>(study, job));
    leaveDoubtsToTrial(*study.level, alerts);
    return alerts;
}

const std::vector<const Rule*>& allRules() {
    static const std::vector<const Rule*> rules = [] {
        std::vector<const Rule*> all = rulesOf(checks());
        all.insert(all.end(), {&unreadProofRule, &unprovenRule});
        return all;
    }();
    return rules;
}

}  // namespace slipway::planet
