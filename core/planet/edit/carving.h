#pragma once

#include <set>

#include "core/planet/model/level.h"

namespace slipway::planet {

// Edits that cut and join rock, by `replaceComponents`. Components with an unknown vertex are left alone.
// Each edit returns whether it changed anything.

/// Takes `cutter` out of the components. A hole leaves components that meet at seams.
bool cut(Planet& planet, const Polygon& cutter, const std::set<std::size_t>& components);

/// The same for all components but the doors, and those that are locked, hidden or `spared`.
bool cutRock(Planet& planet, const Polygon& cutter, const Members& spared = {});
/// Fills a hollow with the rock around it, which is none of those.
bool fillCave(Planet& planet, const Polygon& cave, const Members& spared = {});

/// Joins those of the components that overlap or share an edge. Doors stay out of it.
bool merge(Planet& planet, const std::set<std::size_t>& components);

/// Replaces an outline that crosses itself by the simple pieces that it encloses.
bool untangle(Planet& planet, std::size_t component);

/// Parts a component that has both vertices along the line between them, if that line lies within it.
bool splitComponent(Planet& planet, std::size_t firstVertex, std::size_t secondVertex);

}  // namespace slipway::planet
