#pragma once

#include "widgets/editor/kind_ui.h"

namespace slipway::airship {

KindUi ui();

}  // namespace slipway::airship
