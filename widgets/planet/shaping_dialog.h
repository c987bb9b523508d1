#pragma once

#include "core/planet/edit/shaping.h"
#include "widgets/planet/planet_editor.h"

namespace slipway::planet {

/// Asks how much, shows that on the canvas meanwhile, and shapes the selection as one undo step.
Task<> askToShape(PlanetEditor& editor, Shaping shaping);

}  // namespace slipway::planet
