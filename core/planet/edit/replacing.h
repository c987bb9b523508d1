#pragma once

#include <span>

#include "core/planet/model/level.h"

namespace slipway::planet {

/// Polygons that take the place of some components.
struct Replacement {
    std::vector<std::size_t> sources;
    std::vector<Polygon> pieces;
};

/// Corners and edges that survive keep their names. Each attachment stays at its spot, or moves to the
/// nearest one where its ground is gone; if that is on another component, its entities follow. No component
/// is the source of two.
void replaceComponents(const Level& before, Planet& planet, std::span<const Replacement> replacements);

}  // namespace slipway::planet
