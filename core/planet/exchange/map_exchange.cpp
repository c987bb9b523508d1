#include "core/planet/exchange/map_exchange.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/exchange/own_keys.h"
#include "core/json/parse.h"
#include "core/json/write.h"
#include "core/planet/edit/placing.h"
#include "core/planet/model/format.h"
#include "core/planet/model/names.h"
#include "core/planet/model/picking.h"

namespace slipway::planet {
namespace {

using json::Draft;
using Shape = MapObject::Shape;
using Spot = std::pair<double, double>;

// MapProperties. On an object, the first holds what a planet's file has under the same key.
const std::string ownKey = "slipway";
const std::string originKey = "slipwayOrigin";  ///< Of a map: the planet's point at its top left corner.
// The user's keys on what has no object of its own.
const std::string cornersKey = "slipwayCorners";  ///< Of a polygon: a list, with those of each vertex.
const std::string placeKey =
    "slipwayPlace";  ///< Of a point: those of the entity's attachment point, or of its position.

constexpr double footingPixels = 2;  ///< An entity this near an edge stands on it.
constexpr int marginTiles = 2;

/// What `read` makes of the JSON in a property. A property that is absent is none.
template <class Read>
void readProperty(const MapProperties& properties, const std::string& key, const Read& read) {
    try {
        if (properties.contains(key)) read(json::parse(properties.at(key).text));
    } catch (const Refusal& refusal) {
        throw Refusal(refusal.cause(), fmt::format("A property {} is damaged. Fix or remove it. {}",
                                                   quote(key), refusal.what()));
    }
}

class Builder {
public:
    Builder(Planet& planet, Importer& importer) : planet_(planet), importer_(importer) {
        const std::optional<double> scale = importer.options.scale;
        scale_ = scale ? Vec2{*scale, *scale} : importer.map.toTiles({1, 1});
        readProperty(importer.map.properties, originKey,
                     [this](const json::Node& point) { origin_ = readPoint(point); });
    }

    void build() {
        std::vector<const MapObject*> entities;
        for (const Layer* layer : importer_.layers()) {
            if (layer->holdsTiles)
                importer_.note(fmt::format("Left out: the tiles of the layer {}.", quote(layer->name)));
            for (const MapObject& object : layer->objects) {
                if (object.shape == Shape::Point ||
                    (object.shape == Shape::Tile && planet_.classes.find(object.type))) {
                    entities.push_back(&object);
                } else if (!addTerrain(object)) {
                    importer_.leaveOut(*layer, object);
                }
            }
        }
        if (planet_.components.empty() && entities.empty())
            throw Refusal(Refusal::Cause::Shape,
                          "There are no polygons, rectangles or points to import. Tiles can become a "
                          "submarine or an airship.");
        const Level terrain(planet_);
        for (const MapObject* object : entities) addEntityFor(*object, terrain);
    }

private:
    Vec2 toPlanet(Vec2 pixels) const { return origin_ + Vec2{pixels.x * scale_.x, -pixels.y * scale_.y}; }

    /// Returns false if the object encloses nothing.
    bool addTerrain(const MapObject& object) {
        if (object.shape != Shape::Polygon && object.shape != Shape::Rectangle) return false;
        Polygon corners;
        for (const Vec2 point : object.points) corners.push_back(tidy(toPlanet(point)));
        const std::map<Spot, std::vector<json::Node>> cornerKeys = keysOfCorners(object, corners);
        corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
        if (corners.back() == corners.front()) corners.pop_back();
        if (corners.size() < 3) return false;
        if (signedArea(corners) < 0) std::ranges::reverse(corners);

        // A dot in a component's name would make "component.point" ambiguous.
        std::string name = object.name.empty() ? "rock" : object.name;
        std::ranges::replace(name, '.', '_');
        Component component{componentNames_.like(name)};
        json::Node own;
        readProperty(object.properties, ownKey,
                     [&](const json::Node& keys) { readEditorKeys(own = keys, component); });
        for (const Vec2 corner : corners) {
            const auto keys = cornerKeys.find({corner.x, corner.y});
            component.nodes.push_back(
                vertexAt(corner, component.door.has_value(),
                         keys == cornerKeys.end() ? std::vector<json::Node>() : keys->second));
        }
        nameEdges(component);
        component.origin = originOf(draftComponent(component), object, own);
        planet_.components.append(std::move(component));
        return true;
    }

    std::map<Spot, std::vector<json::Node>> keysOfCorners(const MapObject& object, const Polygon& corners) {
        std::map<Spot, std::vector<json::Node>> keys;
        readProperty(object.properties, cornersKey, [&](const json::Node& list) {
            if (list.items().size() != corners.size())
                return importer_.note(
                    fmt::format("Left out: the keys of the vertices of {}, which has other corners now.",
                                quote(object.name)));
            for (std::size_t i = 0; i < corners.size(); ++i)
                keys[{corners[i].x, corners[i].y}] = list.child(i).members();
        });
        return keys;
    }

    /// With the object's properties, and all that `own` holds under the editor's key.
    json::Node originOf(Draft record, const MapObject& object, const json::Node& own) {
        if (own) record.set(ownKey, Draft::copyOf(own));
        const json::Node origin =
            importer_.originOf(record, object, {ownKey, cornersKey, placeKey, "className"});
        return origin || !own ? origin : json::nodeOf(record);
    }

    /// Corners that meet share a vertex, unless one is a door's, which must be free to move.
    std::string vertexAt(Vec2 corner, bool isOwn, const std::vector<json::Node>& keys) {
        std::string own;
        std::string& id = isOwn ? own : vertices_[{corner.x, corner.y}];
        if (id.empty()) {
            Vertex vertex{id = vertexNames_.numbered("v"), corner};
            vertex.origin = originWith(vertexTable().draft(vertex), keys);
            planet_.vertices.append(std::move(vertex));
        }
        if (planet_.vertices.size() > limits::vertices)
            throw Refusal(Refusal::Cause::Limit,
                          fmt::format("The map is past the limit of {} vertices.", limits::vertices));
        return id;
    }

    /// By its class, or else by its name.
    std::string classOf(const MapObject& object) const {
        const std::string name = !object.type.empty()   ? object.type
                                 : !object.name.empty() ? object.name
                                                        : "Marker";
        if (planet_.classes.find(name)) return name;
        for (const std::string& known : planet_.classes.names()) {
            if (pointNameFor(known) == pointNameFor(name)) return known;
        }
        return name;
    }

    void addEntityFor(const MapObject& object, const Level& terrain) {
        // A tile object stands on the middle of its lower side.
        const Box bounds = boundsOf(object.points);
        const Vec2 at = toPlanet({bounds.center().x, bounds.max.y});
        const std::optional<EdgeSpot> spot = nearestFooting(terrain, at, footingPixels * scale_.y);
        const std::size_t index = addEntity(planet_, classOf(object), spot ? Location(*spot) : Location(at));
        Entity& entity = planet_.entities.edit(index);
        json::Node own;
        readProperty(object.properties, ownKey,
                     [&](const json::Node& keys) { readEditorKeys(own = keys, entity); });
        if (!object.type.empty() && !object.name.empty()) entity.id = entityNames_.like(object.name);
        if (object.properties.contains("className")) entity.className = object.property("className");

        std::vector<json::Node> placeKeys;
        readProperty(object.properties, placeKey,
                     [&](const json::Node& keys) { placeKeys = keys.members(); });
        entity.origin = originOf(entityTable().draft(entity), object, own);
        if (spot) {
            Attachment& point = planet_.components.edit(spot->edge.component).attachments.back();
            point.origin = originWith(attachmentTable().draft(point), placeKeys);
        } else if (!placeKeys.empty()) {
            entity.origin =
                json::nodeOf(entityTable().draft(entity).set("position", draftPoint(at).adopt(placeKeys)));
        }
    }

    Planet& planet_;
    Importer& importer_;
    Vec2 scale_;
    Vec2 origin_;
    std::map<Spot, std::string> vertices_;
    FreshNames vertexNames_;
    FreshNames componentNames_;
    FreshNames entityNames_;
};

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

void drain(Document& design, Map& map) {
    auto& planet = static_cast<Planet&>(design);
    const Level level(planet);
    const Box extent = (level.extent().isEmpty() ? Box().include(Vec2()) : level.extent()).grown(marginTiles);
    const Vec2 origin{std::floor(extent.min.x), std::ceil(extent.max.y)};
    const auto toMap = [&](Vec2 point) { return map.toPixels({point.x - origin.x, origin.y - point.y}); };

    Layer terrain{"Terrain"};
    for (std::size_t i = 0; i < planet.components.size(); ++i) {
        MapObject object{Shape::Polygon, planet.components[i].id, "", {}, propertiesOfComponent(level, i)};
        std::ranges::transform(level.outlines[i].corners, std::back_inserter(object.points), toMap);
        if (!object.points.empty()) terrain.objects.push_back(std::move(object));
    }
    Layer entities{"Entities"};
    for (std::size_t i = 0; i < planet.entities.size(); ++i) {
        const Entity& entity = planet.entities[i];
        if (const std::optional<Pose>& pose = level.actors[i].pose) {
            entities.objects.push_back({Shape::Point,
                                        entity.id,
                                        entity.subclassName,
                                        {toMap(pose->position)},
                                        propertiesOfEntity(level, i)});
        }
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

}  // namespace

const Exchange& exchange() {
    static constexpr Exchange planets{
        .fill = [](Document& design,
                   Importer& importer) { Builder(static_cast<Planet&>(design), importer).build(); },
        .drain = drain};
    return planets;
}

}  // namespace slipway::planet
