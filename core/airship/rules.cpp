#include "core/airship/rules.h"

#include <fmt/format.h>

#include "core/airship/checks.h"
#include "core/base/text.h"

namespace slipway::airship {
namespace {

constexpr Severity error = Severity::Error;
constexpr Severity warning = Severity::Warning;

constexpr std::array<Check<Facts>, 15> checks{{
    {{"airship.unknown-type", error, "A module's type is in no catalog.",
      "Take the nearest name, define the type, or remove the module."},
     checkUnknownType},
    {{"airship.overlap", error, "Two modules cover the same tile. The earlier keeps it.",
      "Move or remove the later."},
     checkOverlap},
    {{"airship.out-of-bounds", error, "A module does not lie within the grid.",
      "Enlarge the grid, or remove it."},
     checkOutOfBounds},
    {{"airship.detached", error, "Modules share no edge with the main body.", "Move them against it."},
     checkDetached},
    {{"airship.placement", error,
      "A module that belongs at the bow, stern, top or bottom has another beyond it.", "Flip or move it."},
     checkPlacement},
    {{"airship.unreachable", error, "A module needs crew, and has no route to the rest of the ship.",
      "Lay the shortest corridor."},
     checkUnreachable},
    {{"airship.no-supply", error, "A module has no route to something that it needs.",
      "Add a corridor or a store."},
     checkNoSupply},
    {{"airship.too-heavy", error, "The ship's mass is more than its lift.", "Add lift."}, checkTooHeavy},
    {{"airship.slow-supply", warning, "A supply takes longer than the ship's requirement.",
      "Add the one corridor or store that saves most."},
     checkSlowSupply},
    {{"airship.undercrewed", warning, "The modules need more crew than there are berths.", "Add quarters."},
     checkUndercrewed},
    {{"airship.no-bridge", warning, "The ship has no bridge.", "Add one."}, checkNoBridge},
    {{"airship.arc-blocked", warning, "The ship's own modules block more than half of a gun's arc.",
      "Flip it, where that helps."},
     checkArcBlocked},
    {{"airship.trim", warning, "The center of mass is too far ahead of the center of lift, or behind it.",
      "Move heavy modules or lift along the ship."},
     checkTrim},
    {{"airship.requirement", warning, "A figure misses what the ship's requirements ask.",
      "Change the ship, or the requirement."},
     checkRequirements},
    {{"airship.duplicate-id", warning,
      "Two modules have one id, so a waiver or a game cannot tell them apart.",
      "Give the later an id of its own."},
     checkDuplicateId},
}};

}  // namespace

const Planner& Facts::planner() const {
    if (!planner_) planner_.emplace(study);
    return *planner_;
}

Alert Facts::about(std::size_t module, const std::string& predicate) const {
    job.throwIfCancelled();

    return {.message = fmt::format("{} {}", capitalized(ship.describe(module)), predicate),
            .element = ship.elementOf(module),
            .path = {"modules", module},
            .evidence = {Mark::box(plan.modules()[module].rect.box())}};
}

Alerts checkRules(const AirshipStudy& study, const Job& job) {
    return runChecks(checks, Facts(study, job));
}

std::vector<const Rule*> allRules() {
    return rulesOf(checks);
}

}  // namespace slipway::airship
