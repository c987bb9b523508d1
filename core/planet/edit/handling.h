#pragma once

#include "core/document/grouping.h"

namespace slipway::planet {

const Handling& planetHandling();

}  // namespace slipway::planet
