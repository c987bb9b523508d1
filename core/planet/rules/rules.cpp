#include "core/planet/rules/rules.h"

#include "core/base/expect.h"
#include "core/planet/rules/facts.h"

namespace slipway::planet {
namespace {

constexpr Severity error = Severity::Error;
constexpr Severity warning = Severity::Warning;

constexpr Rule::Effect plain = Rule::Effect::None;
constexpr Rule::Effect hides = Rule::Effect::HidesFaults;

// What other alerts follow from.
constexpr std::array<std::string_view, 2> brokenOutline{"planet.unknown-vertex", "planet.self-intersection"};
constexpr std::array<std::string_view, 4> orbNotLifted{brokenOutline[0], brokenOutline[1],
                                                       "planet.unreachable", "planet.orb-touches"};
constexpr std::array<std::string_view, 1> unknownVertex{"planet.unknown-vertex"};
constexpr std::array<std::string_view, 1> weakThrust{"planet.weak-thrust"};

constexpr std::array<Check<Facts>, 36> checks{{
    {{"planet.duplicate-id", error, "Two vertices, components, edges, points or entities have one name.",
      "Rename the later."},
     checkDuplicateId},
    {{"planet.unknown-vertex", error, "A component names a vertex that does not exist.",
      "Take the nearest name, or remove the node.", hides},
     checkUnknownVertex},
    {{"planet.edge-count", error, "A component has more or fewer edge names than nodes.",
      "Add or drop a name where the node was added or dropped.", hides},
     checkEdgeCount},
    {{"planet.unknown-edge", error, "A point names an edge that its component does not have.",
      "Take the nearest name, or the flattest edge.", hides},
     checkUnknownEdge},
    {{"planet.fraction-range", error, "A point's fraction is not from 0 to 1.", "Move it to the edge's end."},
     checkFractionRange},
    {{"planet.unknown-attachment", error, "An entity names a point that does not exist.",
      "Take the nearest name, put it in space, or remove it.", hides},
     checkUnknownAttachment},
    {{"planet.misspelled-class", warning, "An entity's class is unknown, and close to a known one.",
      "Take that name, or define the class.", hides},
     checkMisspelledClass},
    {{"planet.unknown-class", warning,
      "An entity's class is not defined, or has been removed. Scenery stands in.", "Define the class."},
     checkUnknownClass},
    {{"planet.unknown-switch", error,
      "A door has no switch, or names one that does not exist. A warning if the orb can be brought out all "
      "the same.",
      "Add one, or make it plain terrain.", hides},
     checkUnknownSwitch},
    {{"planet.degenerate", error, "A component has no area, or an edge of no length.",
      "Remove it, or the doubled nodes."},
     checkDegenerate},
    {{"planet.self-intersection", error, "An outline crosses or touches itself.", "Untangle it."},
     checkSelfIntersection},
    {{"planet.clockwise", error, "A component's nodes run clockwise.", "Reverse it."}, checkClockwise},
    {{"planet.wrap-seam", error,
      "The planet wraps, and its left and right ends do not match. A warning if the orb can be brought out "
      "all the same.",
      "Match them, or turn wrap off."},
     checkWrapSeam},
    {{"planet.too-intricate", error,
      "The terrain is too tangled, or has too many switches, to be checked in full.",
      "Simplify the terrain, or remove doors.", Rule::Effect::NotChecked},
     checkTooIntricate},
    {{"planet.no-ship", error, "There is no Ship.", "Add one.", hides}, checkNoShip},
    {{"planet.no-orb", error, "There is no Pedestal, so the level cannot be won.", "Add one.", hides},
     checkNoOrb},
    {{"planet.buried", error,
      "An entity is inside the terrain, or the ship does not fit at its start. A warning if the orb can be "
      "brought out all the same.",
      "Move it into the open.", hides, brokenOutline},
     checkBuried},
    {{"planet.unreachable", error, "The ship cannot get within reach of any orb.",
      "Widen the gap, cut a tunnel, move the switch, or have the door slide clear.", plain, brokenOutline},
     checkUnreachable},
    {{"planet.orb-touches", error, "The orb touches the terrain where it sits, so lifting it is a crash.",
      "Move the Pedestal clear, or cut room.", plain, orbNotLifted},
     checkOrbTouches},
    {{"planet.no-escape", error, "The ship or the orb has no way out, with the doors as they end up.",
      "Widen the gap, cut a tunnel, move the switch, or have the door slide clear.", plain, orbNotLifted},
     checkNoEscape},
    {{"planet.no-gravity", warning, "The file has no gravity.", "Set it.", hides}, checkNoGravity},
    {{"planet.weak-thrust", error, "The ship's thrust is no more than the weight of ship and orb.",
      "Raise it, or lower gravity."},
     checkWeakThrust},
    {{"planet.low-fuel", error, "The fuel is less than the climb with the orb alone takes.",
      "Raise it, or add a FuelPod.", plain, weakThrust},
     checkLowFuel},
    {{"planet.cannot-turn", error, "The ship cannot turn, and no orb is straight above or below it.",
      "Give it a turn rate."},
     checkCannotTurn},
    {{"planet.outside", warning,
      "The level needs a way round the outside of the world. An error beyond bounds that are set.",
      "Keep it inside, or widen the bounds."},
     checkOutside},
    {{"planet.out-of-reach", warning,
      "The ship cannot hit a switch or a reactor, or get at a fuel pod or a spare orb.",
      "Widen the gap, cut a tunnel, or move the switch.", plain, brokenOutline},
     checkOutOfReach},
    {{"planet.door-stuck", warning, "A door does not move, or leaves no way through when it has.",
      "Have it slide clear."},
     checkDoorStuck},
    {{"planet.door-bypassed", warning, "A door can be flown round.", "Lengthen it, or close the other way."},
     checkDoorBypassed},
    {{"planet.spawn-exposed", warning, "A sentry sees the ship at its start.",
      "Move the start, or shorten the sight."},
     checkSpawnExposed},
    {{"planet.second-ship", warning, "There is more than one Ship.", "Remove the later."}, checkSecondShip},
    {{"planet.same-spot", warning, "Two entities stand on one spot.", "Move or remove the later."},
     checkSameSpot},
    {{"planet.no-class-name", warning,
      "The planet lacks a className or a subclassName, or an entity a className.", "Set it."},
     checkClassNames},
    {{"planet.dotted-name", warning, "A component's name has a dot in it.", "Rename it."}, checkDottedName},
    {{"planet.tint-channel", warning, "A channel of the tint is missing, or not from 0 to 1.", "Set it."},
     checkTintChannel},
    {{"planet.overlap", warning, "Two components cover the same ground. Doors may.", "Merge them."},
     checkOverlap},
    {{"planet.unused-vertex", warning, "No component has a vertex.", "Remove it.", plain, unknownVertex},
     checkUnusedVertex},
}};

}  // namespace

Alerts checkRules(const PlanetStudy& study, const Job& job) {
    SLIPWAY_EXPECT(study.reach);
    return runChecks(checks, Facts(study, job));
}

std::vector<const Rule*> allRules() {
    return rulesOf(checks);
}

}  // namespace slipway::planet
