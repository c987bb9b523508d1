#include "core/submarine/rules.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/grid/naming.h"
#include "core/submarine/checks.h"

namespace slipway::submarine {
namespace {

constexpr Severity error = Severity::Error;
constexpr Severity warning = Severity::Warning;

constexpr std::array<Check<Facts>, 13> layoutChecks{{
    {{"submarine.unknown-material", error, "A wall or strut is of no known material. Steel stands in.",
      "Take the nearest name, or define it."},
     checkUnknownMaterial},
    {{"submarine.unknown-type", error, "A part's type is in no catalog.",
      "Take the nearest name, define it, or remove the part."},
     checkUnknownType},
    {{"submarine.no-dry-room", error, "The walls enclose no room.", "Plug the gap, where there is one."},
     checkNoDryRoom},
    {{"submarine.leak", error, "A part that must stay dry stands in the sea.", "Plug it, or move the part."},
     checkLeak},
    {{"submarine.strut-end", error, "A strut does not end on two wall tiles.", "Extend or remove it."},
     checkStrutEnd},
    {{"submarine.loose-piece", error, "Walls are not joined to the main hull.", "Join or remove them."},
     checkLoosePiece},
    {{"submarine.unbraced", error, "A piece of the hull can pivot on its struts.", "Join it with a wall."},
     checkUnbraced},
    {{"submarine.part-placement", error,
      "A part stands in a wall or another part, or where it does not belong.", "Move or remove it."},
     checkPartPlacement},
    {{"submarine.sinks", error, "With empty tanks the boat is heavier than the water it displaces.",
      "Stow the ballast anew."},
     checkSinks},
    {{"submarine.cannot-dive", warning, "With full tanks the boat is lighter than the water it displaces.",
      "Add ballast."},
     checkCannotDive},
    {{"submarine.capsizes", warning, "Under water the boat turns over, or tilts by more than 30°.",
      "Add ballast, or stow it anew."},
     checkCapsizes},
    {{"submarine.missing-part", warning, "The boat lacks a helm, engine, battery, propeller or hatch.",
      "Place one."},
     checkMissingPart},
    {{"submarine.duplicate-id", warning,
      "Two parts have one id, so a waiver or a game cannot tell them apart.",
      "Give the later an id of its own."},
     checkDuplicateId},
}};

constexpr std::array<Check<Facts>, 2> strengthChecks{{
    {{"submarine.too-shallow", error, "The hull is not rated to the required depth.", "Reinforce."},
     checkTooShallow},
    {{"submarine.too-large", warning, "The hull is too large for its strength to be worked out.",
      "Draw thinner walls, or a smaller hull."},
     checkTooLarge},
}};

}  // namespace

Alert Facts::aboutPart(std::size_t part, const std::string& predicate) const {
    job.throwIfCancelled();

    return {.message = fmt::format("{} {}", capitalized(boat.describe(part)), predicate),
            .element = boat.elementOf(part),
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
