#pragma once

#include "widgets/editor/kind_ui.h"

namespace slipway {

/// The one list of the kinds of design.
KindUis allKindUis();

Kinds allKinds();

}  // namespace slipway
