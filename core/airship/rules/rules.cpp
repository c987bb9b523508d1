#include "core/airship/rules/rules.h"

#include <fmt/format.h>

#include "core/airship/rules/facts.h"
#include "core/base/text.h"

namespace slipway::airship {
namespace {

constexpr Severity error = Severity::Error;
constexpr Severity warning = Severity::Warning;

constexpr Rule::Effect plain = Rule::Effect::None;
constexpr Rule::Effect hides = Rule::Effect::HidesFaults;

// What other alerts follow from.
constexpr std::array<std::string_view, 1> lostCatalog{"file.catalog"};
constexpr std::array<std::string_view, 1> unknownType{"airship.unknown-type"};

constexpr std::array<Check<Facts>, 20> checks{{
    {{"airship.unknown-type", error, "A module's type is in no catalog.",
      "Take the nearest name, define the type, or remove the module.", hides, lostCatalog},
     checkUnknownType},
    {{"airship.overlap", error, "Two modules cover the same tile. The earlier keeps it.",
      "Move or remove the later."},
     checkOverlap},
    {{"airship.out-of-bounds", error, "A module does not lie within the grid.",
      "Enlarge the grid, or remove it."},
     checkOutOfBounds},
    {{"airship.detached", error, "Modules share no edge with the main body.", "Move them against it.", plain,
      unknownType},
     checkDetached},
    {{"airship.placement", error,
      "A module that belongs at the bow, stern, top or bottom has another beyond it.", "Flip or move it."},
     checkPlacement},
    {{"airship.unreachable", error, "A module needs crew, and has no route to the rest of the ship.",
      "Lay the shortest corridor.", plain, unknownType},
     checkUnreachable},
    {{"airship.no-berths", error, "The modules need crew, and the ship has no berth at all.", "Add quarters.",
      plain, unknownType},
     checkNoBerths},
    {{"airship.unmanned", error,
      "Stations stay short of hands, because crew have no route from their berths.",
      "Lay the shortest corridor.", plain, unknownType},
     checkUnmanned},
    {{"airship.no-water", warning, "Nothing on board supplies water to fight a fire.", "Add a fire point.",
      plain, unknownType},
     checkNoWater},
    {{"airship.water-cut-off", warning,
      "Crew have no way to the water, or cannot carry it to some part of the ship.",
      "Lay the shortest corridor.", plain, unknownType},
     checkWaterCutOff},
    {{"airship.no-supply", error, "A module has no route to something that it needs.",
      "Add a corridor or a store.", plain, unknownType},
     checkNoSupply},
    {{"airship.too-heavy", error, "The ship's mass is more than its lift.", "Add lift.", plain, unknownType},
     checkTooHeavy},
    {{"airship.slow-supply", error, "A supply takes longer than the ship's requirement.",
      "Add the corridors or stores that save most.", plain, unknownType},
     checkSlowSupply},
    {{"airship.undercrewed", warning, "The modules need more crew than there are berths.", "Add quarters.",
      plain, unknownType},
     checkUndercrewed},
    {{"airship.no-bridge", warning, "The ship has no bridge.", "Add one.", plain, unknownType},
     checkNoBridge},
    {{"airship.no-thrust", warning, "Nothing drives the ship toward its bow.",
      "Add a propeller, or flip one that pushes astern.", plain, unknownType},
     checkNoThrust},
    {{"airship.arc-blocked", warning, "The ship's own modules block more than half of a gun's arc.",
      "Flip it, where that helps."},
     checkArcBlocked},
    {{"airship.trim", warning,
      "The center of mass is too far ahead of the center of lift, or behind it. An error past a limit that "
      "is required.",
      "Move heavy modules or lift along the ship.", plain, unknownType},
     checkTrim},
    {{"airship.requirement", error, "A figure misses what the ship's requirements ask.",
      "Change the ship, or the requirement.", plain, unknownType},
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

    Alert alert = modules.about(module, predicate);
    alert.followsFrom = {causeOfModule(module)};
    return alert;
}

void Facts::showWayTo(std::size_t module, Alert& alert) const {
    if (!access_) access_.emplace(study, planner());
    std::ranges::move(access_->obstacles(module), std::back_inserter(alert.evidence));
    const std::vector<Tile> tiles = access_->shortestCorridor(module);
    const ModuleType* corridor = planner().corridor();
    if (tiles.empty() || !corridor) return;
    alert.fixes.push_back(Fix::of<Airship>(
        fmt::format("Connect it with {} of {}", countOf(tiles.size(), "tile"), spaced(corridor->name)),
        [tiles, type = corridor->name](Airship& mended) {
            for (const Tile tile : tiles) build(mended, {type, tile});
        }));
}

std::string causeOfModule(std::size_t module) {
    return fmt::format("module {}", module);
}

std::string causeOfLack(std::string_view resource) {
    return fmt::format("lack of {}", resource);
}

Alerts checkRules(const AirshipStudy& study, const Job& job) {
    return runChecks(checks, Facts(study, job));
}

std::vector<const Rule*> allRules() {
    return rulesOf(checks);
}

}  // namespace slipway::airship
