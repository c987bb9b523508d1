#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/exchange/own_keys.h"
#include "core/geometry/clipping.h"
#include "core/json/parse.h"
#include "core/json/write.h"
#include "core/planet/edit/arranging.h"
#include "core/planet/edit/placing.h"
#include "core/planet/edit/redrawing.h"
#include "core/planet/exchange/map_exchange.h"
#include "core/planet/model/format.h"
#include "core/planet/model/names.h"
#include "core/planet/model/picking.h"
#include "core/project/paths.h"

namespace slipway::planet {
namespace {

using json::Draft;
using Shape = MapObject::Shape;
using Spot = std::pair<double, double>;

constexpr double footingPixels = 2;  ///< An entity this near an edge stands on it.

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
                if (isEntity(object)) {
                    entities.push_back(&object);
                } else if (!addTerrain(object)) {
                    importer_.leaveOut(*layer, object);
                }
            }
        }
        if (planet_.components.empty() && entities.empty())
            importer_.refuse(
                "There are no shapes or points to import. Tiles can become a submarine or an airship.");
        const Level terrain(planet_);
        for (const MapObject* object : entities) addEntityFor(*object, terrain);
    }

private:
    Vec2 toPlanet(Vec2 pixels) const { return origin_ + Vec2{pixels.x * scale_.x, -pixels.y * scale_.y}; }

    /// Returns false if the object encloses nothing.
    bool addTerrain(const MapObject& object) {
        Polygon corners;
        for (const Vec2 point : object.outline()) corners.push_back(tidy(toPlanet(point)));
        const std::map<Spot, std::vector<json::Node>> cornerKeys = keysOfCorners(object, corners);
        corners = withoutRepeats(std::move(corners));
        if (corners.size() < 3 || (object.shape != Shape::Polygon && isFlat(corners))) return false;
        corners = counterclockwise(std::move(corners));

        Component component{componentNames_.like(componentNameFor(object.name))};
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
            importer_.originOf(record, object.properties, {ownKey, cornersKey, placeKey, "className"});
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

    bool isEntity(const MapObject& object) const {
        if (object.shape == Shape::Polygon || object.shape == Shape::Polyline || object.shape == Shape::Text)
            return false;
        return object.shape == Shape::Point ||
               (!object.type.empty() && planet_.classes.find(classOf(object)));
    }

    /// An object with a frame stands on the side that touches an edge, its lower one first. In space it
    /// stands on that too, but a ship is its center.
    Location locationOf(const MapObject& object, const Level& terrain) const {
        const Vec2 center = boundsOf(object.points).center();
        std::vector<Vec2> feet{center};
        if (object.shape != Shape::Point && !object.isCentered) {
            feet.clear();
            for (const std::size_t side : {2U, 0U, 1U, 3U})
                feet.push_back(sideOf(object.points, side).at(0.5));
        }
        for (const Vec2 foot : feet) {
            if (const auto spot = nearestFooting(terrain, toPlanet(foot), footingPixels * scale_.y))
                return *spot;
        }
        return toPlanet(resolveClass(planet_.classes, classOf(object)).role() == Role::Ship ? center
                                                                                            : feet.front());
    }

    void addEntityFor(const MapObject& object, const Level& terrain) {
        const Location location = locationOf(object, terrain);
        const EdgeSpot* spot = std::get_if<EdgeSpot>(&location);
        const std::size_t index = addEntity(planet_, classOf(object), location);
        Entity& entity = planet_.entities.edit(index);
        json::Node own;
        readProperty(object.properties, ownKey,
                     [&](const json::Node& keys) { readEditorKeys(own = keys, entity); });
        if (!spot && object.shape != Shape::Point &&
            resolveClass(planet_.classes, entity.subclassName).role() != Role::Ship) {
            const Direction up = Direction::fromDegrees(90 - object.degrees);
            if (std::abs(up.turnTo(Direction::fromDegrees(entity.direction.value_or(90)))) > 0.01)
                entity.direction = tidy(up.degrees());
        }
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
            entity.origin = json::nodeOf(entityTable().draft(entity).set(
                "position", draftPoint(std::get<Vec2>(location)).adopt(placeKeys)));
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

/// In the planet's coordinates.
Fill scaledFill(const MapObject& object, double scale) {
    const Box bounds = boundsOf(object.points);
    if (scale * std::max({-bounds.min.x, -bounds.min.y, bounds.max.x, bounds.max.y}) > limits::magnitude)
        throw Refusal(Refusal::Cause::Limit,
                      fmt::format("At this scale, {} lies past the limit of ±{} units.", quote(object.name),
                                  limits::magnitude));
    std::vector<Polygon> outlines = object.fill->outlines();
    for (Polygon& outline : outlines) {
        for (Vec2& corner : outline) corner = {corner.x * scale, -corner.y * scale};
    }
    Fill fill(std::move(outlines), object.fill->rule());
    if (fill.isTooIntricate())
        throw Refusal(
            Refusal::Cause::Limit,
            fmt::format(
                "The shape {} has too many parts, or crosses itself too often, to be terrain. Simplify it.",
                quote(object.name)));
    return fill;
}

/// Scales all that the planet has along with its picture, unless the new scale only makes up for a picture of
/// another size.
void followScale(Planet& planet, double scale, const std::vector<DrawnRock>& rocks, Importer& importer) {
    if (!planet.source || planet.source->scale == scale) return;
    const double factor = scale / planet.source->scale;
    const Level level(planet);
    Selection all;
    Box was;
    for (std::size_t i = 0; i < planet.components.size(); ++i) {
        all.components.insert(i);
        if (!planet.components[i].shape.empty()) was.include(level.outlines[i].bounds);
    }
    Box is;
    for (const DrawnRock& rock : rocks) is.include(boundsOf(rock.corners));
    const double growth = length(is.size()) / length(was.size());
    if (was.isEmpty() || std::abs(std::log(growth / factor)) > std::abs(std::log(growth))) return;

    for (std::size_t i = 0; i < planet.entities.size(); ++i) all.entities.insert(i);
    transform(planet, all, Affine::scaling({factor, factor}, {}));
    for (const BoundsSide& side : boundsSides) {
        if (std::optional<double>& bound = planet.bounds.*side.value) bound = tidy(*bound * factor);
    }
    importer.note(fmt::format(
        "Scaled by {} along with the picture: the places of entities, your own rock and the bounds.",
        decimal(factor, 4)));
}

/// Each shape of a picture is rock.
void drawPicture(Planet& planet, Importer& importer) {
    const ImportOptions& options = importer.options;
    const double scale = options.scale.value_or(1);
    std::vector<DrawnRock> rocks;
    std::size_t corners = 0;
    for (const Layer* layer : importer.layers()) {
        for (const MapObject& object : layer->objects) {
            const std::vector<Polygon> pieces = piecesOf(scaledFill(object, scale));
            if (pieces.empty()) importer.leaveOut(*layer, object);
            for (const Polygon& piece : pieces) {
                rocks.push_back({object.name, piece});
                corners += piece.size();
            }
            if (corners > limits::nodes)
                throw Refusal(Refusal::Cause::Limit,
                              fmt::format("The picture is past the limit of {} vertices.", limits::vertices));
        }
    }
    if (rocks.empty()) importer.refuse("There is no closed, visible shape to import.");
    followScale(planet, scale, rocks, importer);
    for (std::string& note : redraw(planet, rocks)) importer.note(std::move(note));

    planet.source.reset();
    if (importer.map.file.empty()) return;
    planet.source = {linkTo(importer.map.file, planet.folder), scale, options.layers};
    const bool leavesOutOthers =
        options.targets.contains(otherSwatches) && options.targets.at(otherSwatches) == noTarget;
    for (const auto& [color, target] : options.targets) {
        if (target == noTarget) planet.source->emptyColors.push_back(color);
        if (target != noTarget && leavesOutOthers) planet.source->rockColors.push_back(color);
    }
}

}  // namespace

void fillFromMap(Document& design, Importer& importer) {
    auto& planet = static_cast<Planet&>(design);
    if (importer.map.isPicture()) return drawPicture(planet, importer);
    Builder(planet, importer).build();
}

}  // namespace slipway::planet
