#pragma once

#include <functional>

#include "widgets/editor/editor.h"
#include "widgets/submarine/scenario.h"

namespace slipway::submarine {

/// A click on a wall calls `hole`, and one in a room floods that at once.
std::unique_ptr<Tool> makeBreachTool(Editor& editor, Scenario& scenario, std::function<void(Tile)> hole);

/// Its options, for the inspector.
Section breachSection(Editor& editor, Scenario& scenario);

}  // namespace slipway::submarine
