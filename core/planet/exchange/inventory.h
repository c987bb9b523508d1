#pragma once

#include "core/compare/inventory.h"

namespace slipway::planet {

Inventory inventoryOf(const Document& document, const json::Node& root);

}  // namespace slipway::planet
