#pragma once

#include "widgets/airship/airship_editor.h"

namespace slipway::airship {

/// Puts down and drags a target for the guns.
std::unique_ptr<Tool> makeGunProbeTool(AirshipEditor& editor);

/// Starts a fire drill where it is clicked.
std::unique_ptr<Tool> makeFireTool(AirshipEditor& editor);

}  // namespace slipway::airship
