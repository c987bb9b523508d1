#pragma once

#include "widgets/planet/planet_editor.h"

namespace slipway::planet {

// What the tools that lay terrain have in common.

Snap snapOf(const PlanetEditor& editor, const Level& level, const Pointer& pointer);
void paintShape(View& view, const Polygon& shape, TerrainType terrainType);
/// As one undo step on `before`. False, with a notice of why, if it makes nothing.
bool commitShape(PlanetEditor& editor, const Planet& before, std::span<const Polygon> pieces,
                 TerrainType terrainType);
QString materialHint(const PlanetEditor& editor);

}  // namespace slipway::planet
