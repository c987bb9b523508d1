#pragma once

#include "core/document/kind.h"

namespace slipway::submarine {

const Kind& kind();

}  // namespace slipway::submarine
