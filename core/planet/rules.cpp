#include "core/planet/rules.h"

#include "core/planet/checks.h"

namespace slipway::planet {
namespace {

constexpr Severity error = Severity::Error;
constexpr Severity warning = Severity::Warning;

constexpr std::array<Check<Facts>, 23> checks{{
    {{"planet.duplicate-id", error, "Two vertices, components, edges, points or entities have one name.",
      "Rename the later."},
     checkDuplicateId},
    {{"planet.unknown-vertex", error, "A component names a vertex that does not exist.",
      "Take the nearest name, or remove the node."},
     checkUnknownVertex},
    {{"planet.edge-count", error, "A component has more or fewer edge names than nodes.",
      "Add or drop names."},
     checkEdgeCount},
    {{"planet.unknown-edge", error, "A point names an edge that its component does not have.",
      "Take the nearest name, or the flattest edge."},
     checkUnknownEdge},
    {{"planet.fraction-range", error, "A point's fraction is not from 0 to 1.", "Move it to the edge's end."},
     checkFractionRange},
    {{"planet.unknown-attachment", error, "An entity names a point that does not exist.",
      "Take the nearest name, put it in space, or remove it."},
     checkUnknownAttachment},
    {{"planet.unknown-switch", error, "A door has no switch, or names one that does not exist.",
      "Add one, or make it plain terrain."},
     checkUnknownSwitch},
    {{"planet.degenerate", error, "A component has no area, or an edge of no length.",
      "Remove it, or the doubled nodes."},
     checkDegenerate},
    {{"planet.self-intersection", error, "An outline crosses or touches itself.", "Untangle it."},
     checkSelfIntersection},
    {{"planet.clockwise", error, "A component's nodes run clockwise.", "Reverse it."}, checkClockwise},
    {{"planet.wrap-seam", error, "The planet wraps, and its left and right ends do not match.",
      "Match them, or turn wrap off."},
     checkWrapSeam},
    {{"planet.no-ship", error, "There is no Ship.", "Add one."}, checkNoShip},
    {{"planet.buried", error, "An entity is inside the terrain, or the ship does not fit at its start.",
      "Move it into the open."},
     checkBuried},
    {{"planet.unreachable", error, "The ship cannot get within reach of the orb.",
      "Widen the gap, cut a tunnel, or move the switch."},
     checkUnreachable},
    {{"planet.weak-thrust", error, "The ship's thrust is no more than gravity.",
      "Raise it, or lower gravity."},
     checkWeakThrust},
    {{"planet.spawn-exposed", warning, "A sentry sees the ship at its start.",
      "Move the start, or shorten the sight."},
     checkSpawnExposed},
    {{"planet.no-orb", warning, "There is no Pedestal, so the level cannot be won.", "Add one."}, checkNoOrb},
    {{"planet.out-of-reach", warning, "The ship cannot get at a switch, a fuel pod or a reactor.",
      "Widen the gap, cut a tunnel, or move the switch."},
     checkOutOfReach},
    {{"planet.misspelled-class", warning, "An entity's class is unknown, and close to a known one.",
      "Take that name, or define the class."},
     checkMisspelledClass},
    {{"planet.tint-channel", warning, "A channel of the tint is missing, or not from 0 to 1.", "Set it."},
     checkTintChannel},
    {{"planet.overlap", warning, "Two components cover the same ground. Doors may.", "Merge them."},
     checkOverlap},
    {{"planet.unused-vertex", warning, "No component has a vertex.", "Remove it."}, checkUnusedVertex},
    {{"planet.too-intricate", warning,
      "The terrain is too tangled, or has too many doors, to be checked in full.",
      "Simplify the terrain, or remove doors."},
     checkTooIntricate},
}};

}  // namespace

Alerts checkRules(const PlanetStudy& study, const Job& job) {
    return runChecks(checks, Facts(study, job));
}

std::vector<const Rule*> allRules() {
    return rulesOf(checks);
}

}  // namespace slipway::planet
