#pragma once

#include "core/document/inventory.h"

namespace slipway::submarine {

Inventory inventoryOf(const Document& document, const json::Node& root);

}  // namespace slipway::submarine
