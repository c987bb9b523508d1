#pragma once

#include "widgets/editor/definition_ui.h"

namespace slipway::submarine {

const DefinitionUi& materialUi();
const DefinitionUi& partTypeUi();

}  // namespace slipway::submarine
