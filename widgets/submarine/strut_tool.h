#pragma once

#include "widgets/grid/grid_editor.h"

namespace slipway::submarine {

/// Draws struts of whatever `material` names at the time.
std::unique_ptr<Tool> makeStrutTool(GridEditor& editor, const std::string& material);

}  // namespace slipway::submarine
