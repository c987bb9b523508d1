#pragma once

#include "widgets/editor/definition_ui.h"

namespace slipway::airship {

const DefinitionUi& moduleTypeUi();

}  // namespace slipway::airship
