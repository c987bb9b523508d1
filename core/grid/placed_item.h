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
    bool isOpen = false;  ///< Of a door.
    std::string id;       ///< The designer's name for it. May be empty.
    Origin origin;
};

/// What some items have in common, so that a search can pass over them all.
struct ItemDigest {
    void add(const PlacedItem& item);

    TileRect corners;
    std::vector<std::string> types;  ///< Each once.
};

/// Only items that can turn have the key "rotation".
const PropertyTable<PlacedItem>& itemTable(bool canTurn);

}  // namespace slipway
