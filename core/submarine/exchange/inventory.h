#pragma once

#include "core/compare/inventory.h"

namespace slipway::submarine {

Inventory inventoryOf(const Document& document, const json::Node& root);

}  // namespace slipway::submarine
