#include "core/exchange/map.h"

#include <algorithm>

namespace slipway {

std::string MapObject::property(std::string_view key) const {
    const auto found = properties.find(key);
    return found == properties.end() ? "" : found->second.text;
}

std::string_view MapObject::noun() const {
    constexpr std::array nouns{"point",   "rectangle",   "polygon",    "polyline",
                               "ellipse", "text object", "tile object"};
    return nouns.at(static_cast<std::size_t>(shape));
}

std::uint32_t Map::swatchNamed(const std::string& swatchName, Size tiles) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(swatches, swatchName, &Swatch::name) - swatches.begin());
    if (index == swatches.size()) swatches.push_back({"", swatchName, tiles});
    return static_cast<std::uint32_t>(index);
}

MapObject Map::rectangle(const TileRect& tiles, std::string type, std::string objectName) const {
    return {MapObject::Shape::Rectangle, std::move(objectName), std::move(type),
            cornersOf({toPixels(tiles.box().min), toPixels(tiles.box().max)})};
}

}  // namespace slipway
