#pragma once

#include "widgets/editor/kind_ui.h"

namespace slipway {

/// In the order of `allKinds`.
KindUis allKindUis();

}  // namespace slipway
