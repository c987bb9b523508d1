#pragma once

#include <set>

#include "core/planet/model/level.h"

/// Edits that replace components by other polygons.
///
/// Corners and edges that survive keep their names. Each attachment stays at its spot, or moves to the
/// nearest one where its ground is gone; if that is on another component, its entities follow. Components
/// with an unknown vertex are left alone. Each edit returns whether it changed anything.
namespace slipway::planet {

/// Takes `cutter` out of the components. A hole leaves components that meet at seams.
bool cut(Planet& planet, const Polygon& cutter, const std::set<std::size_t>& components);

/// The same for all components but the doors.
bool cut(Planet& planet, const Polygon& cutter);

/// Joins those of the components that overlap or share an edge. Doors stay out of it.
bool merge(Planet& planet, const std::set<std::size_t>& components);

/// Replaces an outline that crosses itself by the simple pieces that it encloses.
bool untangle(Planet& planet, std::size_t component);

/// Parts a component that has both vertices along the line between them, if that line lies within it.
bool splitComponent(Planet& planet, std::size_t firstVertex, std::size_t secondVertex);

}  // namespace slipway::planet
