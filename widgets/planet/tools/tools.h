#pragma once

#include "widgets/planet/planet_editor.h"

namespace slipway::planet {

std::unique_ptr<Tool> makeSelectTool(PlanetEditor& editor);
std::unique_ptr<Tool> makeNodeTool(PlanetEditor& editor);

// These lay the terrain type that is chosen in the palette.
std::unique_ptr<Tool> makePenTool(PlanetEditor& editor);
std::unique_ptr<Tool> makeRectangleTool(PlanetEditor& editor);
std::unique_ptr<Tool> makeEllipseTool(PlanetEditor& editor);
std::unique_ptr<Tool> makeFreehandTool(PlanetEditor& editor);

std::unique_ptr<Tool> makeDigTool(PlanetEditor& editor);
std::unique_ptr<Tool> makePlaceTool(PlanetEditor& editor);
/// Puts down the editor's stamp.
std::unique_ptr<Tool> makeStampTool(PlanetEditor& editor);

std::unique_ptr<Tool> makeProbeTool(PlanetEditor& editor);
std::unique_ptr<Tool> makePracticeTool(PlanetEditor& editor);

}  // namespace slipway::planet
