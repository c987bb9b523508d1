#pragma once

#include <filesystem>
#include <string>

#include "core/exchange/map.h"
#include "core/json/node.h"

namespace slipway {
class XmlFile;
}

/// The maps of the Tiled editor.
namespace slipway::tiled {

/// Tiled has no type for a list or for null. Such a value is a text of JSON, and this property lists their
/// names.
inline const std::string jsonListKey = "slipwayJson";

/// Tilesets and templates are looked for from `folder`; one that cannot be read becomes a note.
/// Throws Refusal.
Map readMap(const json::Node& root, const std::filesystem::path& folder);
Map readMap(const XmlFile& file, const std::filesystem::path& folder);

/// Where a map's swatches lie in the picture of its tileset: one below the other. In tiles.
struct Sheet {
    explicit Sheet(const Map& map);

    Size size;
    std::vector<TileRect> places;  ///< For each swatch.
};

/// Where a map's pictures are, from its own folder.
struct PictureFiles {
    /// For a map of that name, without its ending.
    PictureFiles(const Map& map, const std::string& stem);

    std::string sheet;
    std::vector<std::string> items;  ///< For each of the map's pictures.
};

/// Of an item's picture. One that would be huge is coarser than the map.
Size pixelsOf(const ItemPicture& picture, const Map& map);

/// A `.tmj` with its tilesets inside it.
std::string writeMap(const Map& map, const PictureFiles& files);

}  // namespace slipway::tiled
