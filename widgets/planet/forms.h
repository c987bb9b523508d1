#pragma once

#include "widgets/planet/planet_editor.h"

/// What the inspector shows.
namespace slipway::planet {

/// With nothing selected.
Form planetForm(PlanetEditor& editor);
Form selectionForm(PlanetEditor& editor);
Form classForm(PlanetEditor& editor, const std::string& name);

Section digSection(ToolOptions& options);
Section freehandSection(ToolOptions& options);

// The parts of `selectionForm` that have files of their own.
Form entityForm(PlanetEditor& editor);
Section pointSection(PlanetEditor& editor, const std::set<PointRef>& points);

/// Runs `change` on the settings of a class, or of each selected entity, as one undo step.
using ChangeSettings = std::function<void(const std::function<void(Settings&)>& change)>;

/// The settings that matter to `role`, and any others that are set. An empty field shows what `inherited`
/// says.
Section settingsSection(const std::vector<Settings>& own, const Settings& inherited, Role role,
                        const ChangeSettings& change);

/// Throws InvalidInput unless a function of `names.h` has taken the new name.
void requireRenamed(bool isRenamed);

}  // namespace slipway::planet
