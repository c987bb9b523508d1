#pragma once

#include "core/exchange/exchange.h"

namespace slipway::planet {

const Exchange& exchange();

}  // namespace slipway::planet
