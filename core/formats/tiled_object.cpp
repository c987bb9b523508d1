#include "core/formats/tiled_object.h"

#include <algorithm>
#include <array>

#include "core/formats/tiled_data.h"
#include "core/geometry/affine.h"

namespace slipway::tiled {
namespace {

bool hasFlag(const json::Node& object, std::string_view flag) {
    return object.find(flag).is(json::Type::Object) || object.find(flag).booleanOr(false);
}

Vec2 sizeOf(const Instance& instance) {
    return {instance.find("width").numberOr(0), instance.find("height").numberOr(0)};
}

// The points of these are from the object's position, and not yet rotated.

MapObject plainObject(const Instance& instance) {
    using enum MapObject::Shape;
    const json::Node& shaping = instance.shaping();
    const auto readPoint = [](const json::Node& point) {
        return Vec2{point.get("x").number(), point.get("y").number()};
    };
    for (const auto& [key, shape] : {std::pair("polygon", Polygon), {"polyline", Polyline}}) {
        if (shaping.find(key).childCount() > 0)
            return {.shape = shape, .points = shaping.find(key).readEach(readPoint)};
    }
    MapObject object{.shape = Rectangle, .points = cornersOf(Box::around({}, sizeOf(instance)))};
    for (const auto& [key, shape] : {std::pair("ellipse", Ellipse), {"capsule", Capsule}, {"text", Text}}) {
        if (hasFlag(shaping, key)) object.shape = shape;
    }
    const bool isPoint =
        hasFlag(shaping, "point") || (object.shape == Rectangle && sizeOf(instance) == Vec2());
    return isPoint ? MapObject{.points = {Vec2()}} : object;
}

MapObject tileObject(const Instance& instance, const TileFacts& tile) {
    const Vec2 stated = sizeOf(instance);
    const Vec2 natural = tile.size.value_or(stated);
    const Vec2 size{stated.x != 0 ? stated.x : natural.x, stated.y != 0 ? stated.y : natural.y};
    Vec2 corner{-tile.alignment->x * size.x, -tile.alignment->y * size.y};
    if (tile.size) corner += {tile.offset.x * size.x / natural.x, tile.offset.y * size.y / natural.y};

    const Orientation orientation = orientationOfTile(readTileId(instance.find("gid")));
    Vec2 drawn = size;
    if (orientation.quarterTurns % 2 != 0) {
        drawn = {size.y, size.x};
        corner.y += size.y - size.x;
    }
    MapObject object{.shape = MapObject::Shape::Tile,
                     .type = tile.swatch.name,
                     .points = cornersOf(Box::around(corner, corner + drawn)),
                     .properties = tile.swatch.properties,
                     .flip = orientation.flip,
                     .degrees = 90.0 * orientation.quarterTurns,
                     .isCentered = tile.alignment == Vec2{0.5, 0.5}};
    std::rotate(object.points.begin(), object.points.begin() + orientation.quarterTurns, object.points.end());
    return object;
}

}  // namespace

const json::Node& Instance::shaping() const {
    const bool hasOwn =
        std::ranges::any_of(std::array{"polygon", "polyline", "ellipse", "capsule", "point", "text"},
                            [&](const char* key) { return static_cast<bool>(own.find(key)); });
    return hasOwn ? own : inherited;
}

MapObject readObject(const Instance& instance, const TileFacts* tile, Vec2 offset) {
    MapObject object = tile ? tileObject(instance, *tile) : plainObject(instance);
    const Vec2 position =
        offset + Vec2{instance.own.find("x").numberOr(0), instance.own.find("y").numberOr(0)};
    const double degrees = instance.find("rotation").numberOr(0);
    const Affine turn = Affine::turning(degrees, {});
    for (Vec2& point : object.points) point = position + turn.ofVector(point);
    object.degrees += degrees;
    object.name = instance.find("name").textOr();
    for (const json::Node& source : {instance.inherited, instance.own}) {
        if (!classOf(source).empty()) object.type = classOf(source);
        for (auto& [key, value] : readProperties(source)) object.properties[key] = std::move(value);
    }
    return object;
}

}  // namespace slipway::tiled
