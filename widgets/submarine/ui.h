#pragma once

#include "widgets/editor/kind_ui.h"

namespace slipway::submarine {

KindUi ui();

}  // namespace slipway::submarine
