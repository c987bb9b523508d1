#include "core/planet/maps.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/json/parse.h"
#include "core/json/write.h"
#include "core/planet/format.h"
#include "core/planet/names.h"
#include "core/planet/picking.h"
#include "core/planet/placing.h"

namespace slipway::planet {
namespace {

using json::Draft;
using Shape = MapObject::Shape;

// Properties. On an object, the first holds what a planet's file has under the same key.
const std::string ownKey = "slipway";
const std::string originKey = "slipwayOrigin";  ///< Of a map: the planet's point at its top left corner.

constexpr double footingPixels = 2;  ///< An entity this near an edge stands on it.
constexpr int marginTiles = 2;

/// What `read` makes of the JSON in a property. A property that is absent is none.
template <class Read>
void readProperty(const Properties& properties, const std::string& key, const Read& read) {
    try {
        if (properties.contains(key)) read(json::parse(properties.at(key)));
    } catch (const Refusal& refusal) {
        throw Refusal(refusal.cause(), fmt::format("A property {} is damaged. Mend or remove it. {}",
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
        corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
        if (corners.back() == corners.front()) corners.pop_back();
        if (corners.size() < 3) return false;
        if (signedArea(corners) < 0) std::ranges::reverse(corners);

        // A dot in a component's name would make "component.point" ambiguous.
        std::string name = object.name.empty() ? "rock" : object.name;
        std::ranges::replace(name, '.', '_');
        Component component{componentNames_.like(name)};
        readProperty(object.properties, ownKey,
                     [&](const json::Node& own) { component.door = readDoor(own); });
        for (const Vec2 corner : corners)
            component.nodes.push_back(vertexAt(corner, component.door.has_value()));
        nameEdges(component);
        planet_.components.append(std::move(component));
        return true;
    }

    /// Corners that meet share a vertex, unless one is a door's, which must be free to move.
    std::string vertexAt(Vec2 corner, bool isOwn) {
        std::string own;
        std::string& id = isOwn ? own : vertices_[{corner.x, corner.y}];
        if (id.empty()) planet_.vertices.append({id = vertexNames_.numbered("v"), corner});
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
        const std::size_t index = addEntity(planet_, classOf(object), spot ? Place(*spot) : Place(at));
        Entity& entity = planet_.entities.edit(index);
        readProperty(object.properties, ownKey, [&](const json::Node& own) { readOwnKeys(own, entity); });
        if (!object.type.empty() && !object.name.empty()) entity.id = entityNames_.like(object.name);
    }

    Planet& planet_;
    Importer& importer_;
    Vec2 scale_;
    Vec2 origin_;
    std::map<std::pair<double, double>, std::string> vertices_;
    FreshNames vertexNames_;
    FreshNames componentNames_;
    FreshNames entityNames_;
};

Properties ownProperty(const Draft& own) {
    return own.isEmpty() ? Properties() : Properties{{ownKey, json::write(own)}};
}

void drain(Document& design, Map& map) {
    auto& planet = static_cast<Planet&>(design);
    const Level level(planet);
    const Box extent = (level.extent().isEmpty() ? Box().include(Vec2()) : level.extent()).grown(marginTiles);
    const Vec2 origin{std::floor(extent.min.x), std::ceil(extent.max.y)};
    const auto toMap = [&](Vec2 point) { return map.toPixels({point.x - origin.x, origin.y - point.y}); };

    Layer terrain{"Terrain"};
    for (std::size_t i = 0; i < planet.components.size(); ++i) {
        MapObject object{
            Shape::Polygon, planet.components[i].id, "", {}, ownProperty(draftOwnKeys(planet.components[i]))};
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
                                        ownProperty(draftOwnKeys(entity))});
        }
    }
    const Tile last = Tile::under({extent.max.x - origin.x, origin.y - extent.min.y});
    map.size = {last.x + 1, last.y + 1};
    map.layers = {std::move(terrain), std::move(entities)};
    map.properties[originKey] = json::write(draftPoint(origin));
    map.notes.emplace_back(
        "Left out: the names of vertices, edges and points, which a Tiled map has no place for.");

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
