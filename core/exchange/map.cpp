#include "core/exchange/map.h"

#include <algorithm>

#include "core/geometry/direction.h"

namespace slipway {

std::string MapObject::property(std::string_view key) const {
    const auto found = properties.find(key);
    return found == properties.end() ? "" : found->second.text;
}

std::string_view MapObject::noun() const {
    constexpr std::array nouns{"point",   "rectangle",   "polygon",     "polyline", "ellipse",
                               "capsule", "text object", "tile object", "shape"};
    return nouns.at(static_cast<std::size_t>(shape));
}

MapObject MapObject::drawn(std::string name, Fill fill) {
    return {.shape = Shape::Drawn,
            .name = std::move(name),
            .points = cornersOf(fill.bounds()),
            .fill = std::make_shared<const Fill>(std::move(fill))};
}

Polygon MapObject::outline() const {
    if (shape == Shape::Rectangle || shape == Shape::Polygon) return points;
    if (shape != Shape::Ellipse && shape != Shape::Capsule) return {};

    // Both are their frame with its corners rounded, a capsule's by half of its shorter side.
    constexpr int stepsOfQuarter = 8;
    const double shorter = std::min(sideOf(points, 0).length(), sideOf(points, 1).length());
    const auto radiusAlong = [&](Vec2 side) {
        return (shape == Shape::Ellipse ? side : normalized(side) * shorter) / 2;
    };
    Polygon corners;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Segment arriving = sideOf(points, i);
        const Vec2 in = radiusAlong(arriving.vector());
        const Vec2 out = radiusAlong(sideOf(points, (i + 1) % points.size()).vector());
        for (int step = 0; step <= stepsOfQuarter; ++step) {
            const Vec2 unit = Direction::fromDegrees(90.0 * step / stepsOfQuarter).unit();
            corners.push_back(arriving.to + in * (unit.y - 1) + out * (1 - unit.x));
        }
    }
    return corners;
}

std::size_t Map::pictureOf(const std::string& type, const Box& box) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(pictures, type, &ItemPicture::type) - pictures.begin());
    if (index == pictures.size()) pictures.push_back({type, box});
    return index;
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
