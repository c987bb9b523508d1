#pragma once

#include "core/document/kind.h"

namespace slipway::planet {

const Kind& kind();

}  // namespace slipway::planet
