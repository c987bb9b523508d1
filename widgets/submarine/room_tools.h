#pragma once

#include "widgets/grid/grid_editor.h"

namespace slipway::submarine {

/// Asks for the name of the room that is clicked.
std::unique_ptr<Tool> makeNameTool(GridEditor& editor);

/// Drags out areas that fixes leave alone, and removes them at a click.
std::unique_ptr<Tool> makeLockTool(GridEditor& editor);

void paintLocks(View& view, std::span<const TileRect> locks);

}  // namespace slipway::submarine
