#pragma once

#include "core/compare/inventory.h"

namespace slipway::airship {

Inventory inventoryOf(const Document& document, const json::Node& root);

}  // namespace slipway::airship
