#pragma once

#include "widgets/editor/definition_ui.h"
#include "widgets/planet/planet_editor.h"

/// Giving a class a script, and getting at it.
namespace slipway::planet {

std::vector<Field> scriptFields(const ShownDefinition& shown);

/// Those that an entity's script declares, as its class has them. None without a script.
json::Node propertiesOfScript(const Level& level, const Actor& actor);

/// Opens that of a class. A built-in one is first copied to a file, which the class then uses.
void editScript(PlanetEditor& editor, const std::string& className, int line = 0);

/// That which has failed in the flight that is shown, or else the selected entity's, or else the nearest to
/// the ship.
void editLikeliestScript(PlanetEditor& editor);

}  // namespace slipway::planet
