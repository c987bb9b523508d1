#pragma once

#include "core/grid/transform.h"
#include "core/model/origin.h"
#include "core/model/property_table.h"

namespace slipway {

/// A module of an airship, or a part of a submarine.
struct PlacedItem {
    std::string type;
    Tile corner;  ///< Top left, as it stands.
    Orientation orientation;
    std::string id;  ///< The designer's name for it. May be empty.
    Origin origin;
    bool isOpen = false;  ///< Of a door.
};

/// Only items that can turn have the key "rotation".
const PropertyTable<PlacedItem>& itemTable(bool canTurn);

}  // namespace slipway
