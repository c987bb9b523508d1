#include "core/airship/exchange/inventory.h"

#include "core/airship/model/airship.h"
#include "core/base/text.h"

namespace slipway::airship {

Inventory inventoryOf(const Document& document, const json::Node& root) {
    const auto& ship = static_cast<const Airship&>(document);
    Inventory inventory{.settings = traitsOf(root, {"modules", "version"})};
    inventory.addDefinitions("type", "types", root.find("types"));
    for (ComparedItem& type : inventory.things) {
        // Unlike other lists, an empty one here does not say what its absence does.
        const auto& walkable = ship.types.find(type.id)->walkable;
        if (walkable && walkable->empty()) type.traits["walkable"] = "[]";
    }
    inventory.addItems(ship, root.get("modules"));
    return inventory;
}

}  // namespace slipway::airship
