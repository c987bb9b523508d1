#pragma once

#include "core/document/kind.h"

namespace slipway {

/// The kinds of design.
Kinds allKinds();

}  // namespace slipway
