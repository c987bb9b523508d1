#pragma once

#include <filesystem>
#include <string>

#include "core/exchange/map.h"
#include "core/json/node.h"

/// The JSON maps of the Tiled editor.
namespace slipway::tiled {

/// Tiled has no type for a list or for null. Such a value is a text of JSON, and this property lists their
/// names.
inline const std::string jsonListKey = "slipwayJson";

/// Tilesets and templates are looked for from `folder`; one that cannot be read becomes a note.
/// Throws Refusal.
Map readMap(const json::Node& root, const std::filesystem::path& folder);
Map loadMap(const std::filesystem::path& file);

/// Where a map's swatches lie in the picture of its tileset: one below the other. In tiles.
struct Sheet {
    explicit Sheet(const Map& map);

    Size size;
    std::vector<TileRect> places;  ///< For each swatch.
};

/// A `.tmj` with its tileset inside it, whose picture is the file `sheetName` beside it.
std::string writeMap(const Map& map, const std::string& sheetName);

}  // namespace slipway::tiled
