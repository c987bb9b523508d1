#pragma once

#include <string_view>

#include "core/grid/grid_design.h"
#include "core/model/property_table.h"
#include "core/project/artwork.h"

/// The parts of their files that all grid designs have in common.
namespace slipway {

inline constexpr json::Range tileCoordinateRange{-limits::tileCoordinate, limits::tileCoordinate};
inline constexpr json::Range gridSideRange{1, limits::gridSide};

/// Reads the version, name, catalogs and waivers.
void readGridHeader(const json::Node& root, GridDesign& design);
/// The root's draft, with what `readGridHeader` reads.
json::Draft draftGridHeader(const GridDesign& design, std::string_view format);

/// The key "slipway", which holds the markup.
Property editorKeysProperty();
void draftEditorKeys(const GridDesign& design, json::Draft& root);

Property gridSideProperty(std::string key, std::string label);
/// For one coordinate of a tile, or with `Shape::Pair` for both.
Property tileProperty(std::string key, Property::Shape shape = Property::Shape::One, std::string label = {});

// What the types of modules and of parts have in common.

template <class ItemType>
PropertyTable<ItemType> sizeRows() {
    return {{gridSideProperty("w", "Width"), &ItemType::size, &Size::width},
            {gridSideProperty("h", "Height"), &ItemType::size, &Size::height}};
}

template <class ItemType>
PropertyTable<ItemType> paletteRows() {
    using enum Property::Type;
    return PropertyTable<ItemType>{
        {{.key = "group", .type = Text, .label = "Palette group", .help = "Its heading in the palette."},
         &ItemType::group},
        {{.key = "description", .type = Text, .label = "Description"}, &ItemType::description}}
        .include(artworkTable(Property::Presence::Optional), &ItemType::art);
}

/// The whole tiles nearest to a picture's size.
inline Size tilesFor(Vec2 size) {
    return {std::max(1, static_cast<int>(std::lround(size.x))),
            std::max(1, static_cast<int>(std::lround(size.y)))};
}

/// Refuses, at `where`, a count of tiles that is past the limit.
void requireGridSide(double tiles, const json::Node& where);

/// A width or height.
int readGridSide(const json::Node& node);

/// From the keys `x` and `y`.
Tile readCorner(const json::Node& record);

json::Draft draftTile(Tile tile);

}  // namespace slipway
