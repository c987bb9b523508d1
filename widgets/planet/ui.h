#pragma once

#include "widgets/editor/kind_ui.h"

namespace slipway::planet {

KindUi ui();

}  // namespace slipway::planet
