#pragma once

#include "core/exchange/exchange.h"

namespace slipway::submarine {

const Exchange& exchange();

}  // namespace slipway::submarine
