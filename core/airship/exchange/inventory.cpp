#include "core/airship/exchange/inventory.h"

#include "core/airship/model/airship.h"
#include "core/base/text.h"

namespace slipway::airship {

Inventory inventoryOf(const Document& document, const json::Node& root) {
    const auto& ship = static_cast<const Airship&>(document);
    Inventory inventory{.settings = traitsOf(root, {"modules", "version"})};
    inventory.addItems(ship, root.get("modules"));
    return inventory;
}

}  // namespace slipway::airship
