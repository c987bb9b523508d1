#pragma once

#include "widgets/controls/property_form.h"
#include "widgets/editor/definition_ui.h"
#include "widgets/planet/planet_editor.h"

/// What the inspector shows.
namespace slipway::planet {

/// With nothing selected.
Form planetForm(PlanetEditor& editor);
Form selectionForm(PlanetEditor& editor);
const DefinitionUi& classUi();
/// A class's picture, on which its drawing is drawn.
Sketch sketchOfClass(const ShownDefinition& shown);

Section digSection(ToolOptions& options);
Section freehandSection(ToolOptions& options);

// The parts of `selectionForm` that have files of their own.
Form entityForm(PlanetEditor& editor);
/// All the selected components are doors.
Section doorSection(PlanetEditor& editor);
Section pointSection(PlanetEditor& editor, const std::set<PointRef>& points);

/// Puts a setting in its section, with what `inherited` says in an empty field. It leaves out one that
/// neither matters to `role` nor is set in any of `own`. `path` is as in `settingsTable`.
void adjustSetting(const Planet& planet, const std::string& path, Property& setting,
                   const std::vector<Settings>& own, const Settings& inherited, Role role);

/// Runs `change` for each selected component, as one undo step.
void changeComponents(PlanetEditor& editor, const char* step,
                      const std::function<void(Planet&, std::size_t)>& change);

/// Throws InvalidInput unless a function of `names.h` has taken the new name.
void requireRenamed(bool isRenamed);

}  // namespace slipway::planet
