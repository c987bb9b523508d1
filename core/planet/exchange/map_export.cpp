#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/exchange/own_keys.h"
#include "core/json/write.h"
#include "core/planet/exchange/map_exchange.h"
#include "core/planet/model/format.h"
#include "core/planet/model/picking.h"

namespace slipway::planet {
namespace {

using json::Draft;

constexpr int marginTiles = 2;

/// The user's keys, and what stands under the editor's.
MapProperties propertiesOfRecord(const Draft& record) {
    MapProperties properties = propertiesOf(record.otherMembers());
    if (const json::Node own = json::nodeOf(record).find(ownKey)) properties[ownKey] = {propertyOf(own).text};
    return properties;
}

void addIfAny(MapProperties& properties, const std::string& key, bool hasAny, const Draft& value) {
    if (hasAny) properties[key] = {propertyOf(json::nodeOf(value)).text};
}

MapProperties propertiesOfComponent(const Level& level, std::size_t component) {
    MapProperties properties = propertiesOfRecord(draftComponent(level.planet.components[component]));
    Draft corners = Draft::array();
    bool hasAny = false;
    for (const std::optional<std::size_t> vertex : level.outlines[component].vertices) {
        if (!vertex) continue;
        const std::vector<json::Node> keys =
            vertexTable().draft(level.planet.vertices[*vertex]).otherMembers();
        corners.push(Draft::object().adopt(keys));
        hasAny = hasAny || !keys.empty();
    }
    addIfAny(properties, cornersKey, hasAny, corners);
    return properties;
}

MapProperties propertiesOfEntity(const Level& level, std::size_t index) {
    const Entity& entity = level.planet.entities[index];
    MapProperties properties = propertiesOfRecord(entityTable().draft(entity));
    if (entity.className != Entity().className) properties["className"] = {entity.className};
    const std::optional<PointRef> point = level.actors[index].point;
    const Draft place =
        point ? attachmentTable().draft(level.planet.components[point->component].attachments[point->index])
              : Draft::object(entity.origin.find("position")).set("x", 0).set("y", 0);
    addIfAny(properties, placeKey, !place.otherMembers().empty(),
             Draft::object().adopt(place.otherMembers()));
    return properties;
}

void noteWhatIsLeftOut(const Level& level, Map& map) {
    std::set<PointRef> stoodOn;
    std::size_t nowhere = 0;
    for (const Actor& actor : level.actors) {
        if (actor.point) stoodOn.insert(*actor.point);
        if (!actor.pose) ++nowhere;
    }
    std::size_t points = 0;
    for (const Component& component : level.planet.components) points += component.attachments.size();
    const auto note = [&](std::size_t count, std::string_view singular, std::string_view plural) {
        if (count > 0) map.notes.push_back(fmt::format("Left out: {}.", countOf(count, singular, plural)));
    };
    map.notes.emplace_back(
        "Left out: the names of vertices, edges and points, which a Tiled map has no place for.");
    note(points - stoodOn.size(), "point that nothing stands on", "points that nothing stands on");
    note(static_cast<std::size_t>(std::ranges::count(level.vertexUses, 0)), "unused vertex",
         "unused vertices");
    note(nowhere, "entity that stands nowhere", "entities that stand nowhere");
}

/// Around where it stands, so that its place in the map is the entity's own.
Box pictureBoxAround(const Actor& actor) {
    constexpr double strokeRoom = 0.1;
    const Box body = bodyOf(actor).grown(strokeRoom);
    const auto whole = [](double half) { return std::ceil(half * 8) / 8; };
    const Vec2 half{whole(std::max(-body.min.x, body.max.x)), whole(std::max(-body.min.y, body.max.y))};
    return {-half, half};
}

/// A tile with its class's picture, or a point if no catalog has the class. Its points are still the
/// planet's.
MapObject objectOfEntity(const Level& level, std::size_t index, Map& map) {
    const Entity& entity = level.planet.entities[index];
    const Actor& actor = level.actors[index];
    MapObject object{MapObject::Shape::Point,
                     entity.id,
                     entity.subclassName,
                     {actor.pose->position},
                     propertiesOfEntity(level, index)};
    if (!level.planet.classes.find(entity.subclassName)) return object;

    object.shape = MapObject::Shape::Tile;
    object.isCentered = true;
    object.picture = map.pictureOf(entity.subclassName, pictureBoxAround(actor));
    Affine frame = frameOf(actor);
    frame.offset = actor.pose->position;
    object.degrees = rounded(Direction::of(frame.yAxis).turnTo(Direction::fromDegrees(90)), 4);
    object.points = cornersOf(map.pictures[*object.picture].box);
    for (Vec2& corner : object.points) corner = frame.ofPoint({corner.x, -corner.y});
    return object;
}

}  // namespace

void drainToMap(Document& design, Map& map) {
    auto& planet = static_cast<Planet&>(design);
    const Level level(planet);
    const Box extent = (level.extent().isEmpty() ? Box().include(Vec2()) : level.extent()).grown(marginTiles);
    const Vec2 origin{std::floor(extent.min.x), std::ceil(extent.max.y)};
    const auto toMap = [&](Vec2 point) { return map.toPixels({point.x - origin.x, origin.y - point.y}); };

    Layer terrain{"Terrain"};
    for (std::size_t i = 0; i < planet.components.size(); ++i) {
        MapObject object{
            MapObject::Shape::Polygon, planet.components[i].id, "", {}, propertiesOfComponent(level, i)};
        std::ranges::transform(level.outlines[i].corners, std::back_inserter(object.points), toMap);
        if (!object.points.empty()) terrain.objects.push_back(std::move(object));
    }
    Layer entities{"Entities"};
    for (std::size_t i = 0; i < planet.entities.size(); ++i) {
        if (!level.actors[i].pose) continue;
        MapObject& object = entities.objects.emplace_back(objectOfEntity(level, i, map));
        std::ranges::transform(object.points, object.points.begin(), toMap);
    }
    // So that they can be placed there too.
    for (const EntityClass& builtIn : planet.classes.builtIn()) {
        if (!planet.classes.find(builtIn.name)) continue;
        const EntityClass resolved = resolveClass(planet.classes, builtIn.name);
        map.pictureOf(builtIn.name, pictureBoxAround({&resolved, resolved.role(), resolved.settings}));
    }

    const Tile last = Tile::under({extent.max.x - origin.x, origin.y - extent.min.y});
    map.size = {last.x + 1, last.y + 1};
    map.layers = {std::move(terrain), std::move(entities)};
    map.properties[originKey] = {json::write(draftPoint(origin))};
    noteWhatIsLeftOut(level, map);

    planet.vertices = {};
    planet.components = {};
    planet.entities = {};
}

}  // namespace slipway::planet
