#pragma once

#include "core/document/kind.h"

namespace slipway::airship {

const Kind& kind();

}  // namespace slipway::airship
