#pragma once

#include "core/exchange/exchange.h"

namespace slipway::airship {

const Exchange& exchange();

}  // namespace slipway::airship
