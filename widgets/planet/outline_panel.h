#pragma once

#include "widgets/planet/planet_editor.h"

namespace slipway::planet {

/// A tree of all that the planet holds, which shares the canvas's selection.
QWidget* makeOutlinePanel(PlanetEditor& editor);

}  // namespace slipway::planet
