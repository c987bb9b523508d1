#include "core/submarine/rules/rules.h"

#include <fmt/format.h>

#include "core/base/expect.h"
#include "core/base/text.h"
#include "core/grid/naming.h"
#include "core/submarine/rules/facts.h"

namespace slipway::submarine {
namespace {

constexpr Severity error = Severity::Error;
constexpr Severity warning = Severity::Warning;

constexpr Rule::Effect plain = Rule::Effect::None;
constexpr Rule::Effect hides = Rule::Effect::HidesFaults;

// What other alerts follow from.
constexpr std::array<std::string_view, 1> lostCatalog{"file.catalog"};
constexpr std::array<std::string_view, 1> unknownType{"submarine.unknown-type"};
constexpr std::array<std::string_view, 5> notTheBoatMeant{
    "submarine.unknown-material", "submarine.unknown-type", seaInside[0], seaInside[1], seaInside[2]};

constexpr std::array<Check<Facts>, 18> layoutChecks{{
    {{"submarine.unknown-material", error, "A wall or strut is of no known material. Steel stands in.",
      "Take the nearest name, or define it.", hides, lostCatalog},
     checkUnknownMaterial},
    {{"submarine.unknown-type", error, "A part's type is in no catalog.",
      "Take the nearest name, define it, or remove the part.", hides, lostCatalog},
     checkUnknownType},
    {{"submarine.hole", warning, "The sea fills a space that a few wall tiles would make a room.",
      "Plug it, or mark it with a flood port."},
     checkHole},
    {{"submarine.no-dry-room", error, "The walls enclose no room.", "Plug the gap, where there is one."},
     checkNoDryRoom},
    {{"submarine.leak", error, "A part that must stay dry stands in the sea.", "Plug it, or move the part."},
     checkLeak},
    {{"submarine.strut-end", error, "A strut does not end on two wall tiles.", "Extend or remove it."},
     checkStrutEnd},
    {{"submarine.doubled-strut", warning, "A strut lies on another. An exact copy carries nothing.",
      "Remove it."},
     checkDoubledStrut},
    {{"submarine.loose-piece", error, "Walls are not joined to the main hull.", "Join or remove them."},
     checkLoosePiece},
    {{"submarine.unbraced", error, "A piece of the hull can pivot on its struts.", "Join it with a wall."},
     checkUnbraced},
    {{"submarine.part-placement", error,
      "A part stands in a wall or another part, or where it does not belong.", "Move or remove it."},
     checkPartPlacement},
    {{"submarine.part-mount", warning,
      "A propeller, hatch or periscope is on the wrong side, or on no dry room.", "Move it."},
     checkPartMount},
    {{"submarine.strut-through-part", warning, "A strut runs through a part.", "Move the part."},
     checkStrutThroughPart},
    {{"submarine.missing-part", warning, "The boat lacks a helm, engine, battery, propeller or hatch.",
      "Place one.", plain, unknownType},
     checkMissingPart},
    {{"submarine.sinks", error, "With empty tanks the boat is heavier than the water it displaces.",
      "Stow the ballast anew.", plain, notTheBoatMeant},
     checkSinks},
    {{"submarine.cannot-dive", warning, "With full tanks the boat is lighter than the water it displaces.",
      "Add ballast.", plain, notTheBoatMeant},
     checkCannotDive},
    {{"submarine.capsizes", warning, "Under water the boat turns over, or tilts past its limit, usually 30°.",
      "Add ballast, or stow it anew.", plain, notTheBoatMeant},
     checkCapsizes},
    {{"submarine.trim", warning, "The boat hovers further from level than its limit, usually 5°.",
      "Stow the ballast anew.", plain, notTheBoatMeant},
     checkTrim},
    {{"submarine.duplicate-id", warning,
      "Two parts have one id, so a waiver or a game cannot tell them apart.",
      "Give the later an id of its own."},
     checkDuplicateId},
}};

constexpr std::array<Check<Facts>, 3> strengthChecks{{
    {{"submarine.too-large", error, "The hull is too large for its strength to be checked.",
      "Draw thinner walls, or a smaller hull.", Rule::Effect::NotChecked},
     checkTooLarge},
    {{"submarine.unsolved", error, "The solver does not converge, so the strength is not checked.",
      "Join what can move, and keep to likely materials.", Rule::Effect::NotChecked},
     checkUnsolved},
    {{"submarine.too-shallow", error, "The hull is not rated to the required depth.", "Reinforce.", plain,
      notTheBoatMeant},
     checkTooShallow},
}};

}  // namespace

Alert Facts::aboutWalls(const std::vector<Tile>& tiles, std::string message) const {
    SLIPWAY_EXPECT(!tiles.empty());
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

Misplacement Facts::misplacementOfPart(std::size_t part) const {
    const PartType* type = boat.types.find(boat.items[part].type);
    return type ? misplacementOf(type->surroundings, boat.itemRect(part), hull.map) : Misplacement::None;
}

std::vector<std::string> Facts::holesWithin(const TileRect& area) const {
    std::vector<std::string> causes;
    for (const Leak& hole : holes()) {
        if (std::ranges::any_of(hole.plug, [&](Tile tile) { return area.contains(tile); }))
            causes.push_back(causeOfGap(hole.mouth));
    }
    return causes;
}

std::string causeOfPart(std::size_t part) {
    return fmt::format("part {}", part);
}

std::string causeOfGap(Tile tile) {
    return "gap at " + nameOf(tile);
}

Alerts checkLayout(const SubmarineStudy& study, const Job& job) {
    return runChecks(layoutChecks, Facts(study, job));
}

Alerts checkStrength(const SubmarineStudy& study, const Job& job) {
    SLIPWAY_EXPECT(study.isComplete);
    return runChecks(strengthChecks, Facts(study, job));
}

std::vector<const Rule*> allRules() {
    std::vector<const Rule*> rules = rulesOf(layoutChecks);
    for (const Rule* rule : rulesOf(strengthChecks)) rules.push_back(rule);
    return rules;
}

}  // namespace slipway::submarine
