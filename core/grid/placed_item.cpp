#include "core/grid/placed_item.h"

#include "core/grid/grid_format.h"

namespace slipway {
namespace {

PropertyTable<PlacedItem> makeItemTable(bool canTurn) {
    using enum Property::Type;
    constexpr int quarterTurn = 90;
    PropertyTable<PlacedItem> table{
        {{.key = "type", .type = Text, .presence = Property::Presence::Required, .label = "Type"},
         &PlacedItem::type},
        {tileProperty("x"), &PlacedItem::corner, &Tile::x},
        {tileProperty("y"), &PlacedItem::corner, &Tile::y},
    };
    if (canTurn) {
        table.add(PropertyTable<PlacedItem>::Row::computed(
            {.key = "rotation",
             .type = Integer,
             .choices = {"0", "90", "180", "270"},
             .label = "Rotation",
             .unit = "°",
             .help = "Clockwise, after the flip.",
             .usual = toValue(0)},
            [](const PlacedItem& item) { return toValue(item.orientation.quarterTurns * quarterTurn); },
            [](PlacedItem& item, const Value& degrees) {
                item.orientation.quarterTurns = fromValue<int>(degrees) / quarterTurn;
            }));
    }
    return table
        .add({{.key = "flip", .type = Boolean, .label = "Flipped", .help = "Mirrors it left to right."},
              &PlacedItem::orientation,
              &Orientation::flip})
        .add({{.key = "id", .type = Text, .help = "A name for alerts and waivers."}, &PlacedItem::id});
}

}  // namespace

void ItemDigest::add(const PlacedItem& item) {
    corners = corners.united(TileRect::of(item.corner));
    if (std::ranges::find(types, item.type) == types.end()) types.push_back(item.type);
}

const PropertyTable<PlacedItem>& itemTable(bool canTurn) {
    static const std::array tables{makeItemTable(false), makeItemTable(true)};
    return tables[canTurn ? 1 : 0];
}

}  // namespace slipway
