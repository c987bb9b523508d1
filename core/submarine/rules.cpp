#include "core/submarine/rules.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/submarine/checks.h"

namespace slipway::submarine {
namespace {

constexpr Severity error = Severity::Error;
constexpr Severity warning = Severity::Warning;

constexpr std::array<Check<Facts>, 12> layoutChecks{{
    {{"submarine.unknown-material", error, "A wall or strut is of no known material."}, checkUnknownMaterial},
    {{"submarine.unknown-type", error, "A part's type is in no catalog."}, checkUnknownType},
    {{"submarine.no-dry-room", error, "The walls enclose no room."}, checkNoDryRoom},
    {{"submarine.leak", error, "A part that must stay dry stands in the sea."}, checkLeak},
    {{"submarine.strut-end", error, "A strut does not end on two wall tiles."}, checkStrutEnd},
    {{"submarine.loose-piece", error, "Walls are not joined to the main hull."}, checkLoosePiece},
    {{"submarine.unbraced", error, "A piece of the hull can pivot on its struts."}, checkUnbraced},
    {{"submarine.part-placement", error,
      "A part stands in a wall or another part, or where it does not belong."},
     checkPartPlacement},
    {{"submarine.sinks", error, "With empty tanks the boat is heavier than the water it displaces."},
     checkSinks},
    {{"submarine.cannot-dive", warning, "With full tanks the boat is lighter than the water it displaces."},
     checkCannotDive},
    {{"submarine.capsizes", warning, "Under water the boat turns over, or tilts by more than 30°."},
     checkCapsizes},
    {{"submarine.missing-part", warning, "The boat lacks a helm, engine, battery, propeller or hatch."},
     checkMissingPart},
}};

constexpr std::array<Check<Facts>, 2> strengthChecks{{
    {{"submarine.too-shallow", error, "The rated depth is less than the required depth."}, checkTooShallow},
    {{"submarine.too-large", warning, "The hull is too large for its strength to be worked out."},
     checkTooLarge},
}};

std::string elementAt(Tile tile) {
    return fmt::format("{},{}", tile.x, tile.y);
}

}  // namespace

Alert Facts::aboutPart(std::size_t part, const std::string& predicate) const {
    job.throwIfCancelled();
    const Part& record = boat.parts[part];
    return {.message = fmt::format("{} {}", capitalized(boat.describe(part)), predicate),
            .element = record.id.empty() ? elementAt(record.corner) : record.id,
            .path = {"parts", part},
            .evidence = {Mark::box(boat.itemRect(part).box())}};
}

Alert Facts::aboutWalls(const std::vector<Tile>& tiles, std::string message) const {
    job.throwIfCancelled();
    return {.message = std::move(message),
            .element = elementAt(tiles.front()),
            .path = {"rows", static_cast<std::size_t>(tiles.front().y)},
            .evidence = {Mark::box(boat.boundsOf({.tiles = tiles}).box())}};
}

Alert Facts::aboutBoat(std::string message, json::Path path) const {
    Alert alert{.message = std::move(message), .path = std::move(path)};
    if (!hull.nodes.empty()) alert.evidence = {Mark::box(boundsOf(hull.places()).grown(0.5))};
    return alert;
}

Alerts checkLayout(const SubmarineStudy& study, const Job& job) {
    return runChecks(layoutChecks, Facts(study, job));
}

Alerts checkStrength(const SubmarineStudy& study, const Job& job) {
    return runChecks(strengthChecks, Facts(study, job));
}

std::vector<const Rule*> allRules() {
    std::vector<const Rule*> rules = rulesOf(layoutChecks);
    for (const Rule* rule : rulesOf(strengthChecks)) rules.push_back(rule);
    return rules;
}

}  // namespace slipway::submarine
