// Loads a design that `slipway bake` has written. It needs C++17 and nlohmann-json. Where Box2D 2.4 is on the
// include path, it also builds bodies. Copy it into your game: it is stable, as the baked format is.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#if __has_include(<box2d/b2_world.h>)
#include <box2d/box2d.h>
#define SLIPWAY_BAKED_BOX2D
#endif

namespace slipway::baked {

using Json = nlohmann::json;
using Point = std::array<double, 2>;
using Polygon = std::vector<Point>;

/// A stretch of a planet's surface, with the solid on its left.
struct Chain {
    Polygon points;
    bool isClosed = false;
};

/// One component of a planet.
struct Solid {
    std::string id;
    std::vector<Polygon> triangles;
    std::vector<Polygon> convex;
    std::optional<Point> doorSlide;         ///< None for rock.
    std::optional<std::size_t> doorSwitch;  ///< An index into the entities.
    Json properties;
};

struct Entity {
    std::string id;
    std::string subclassName;
    std::string role;
    Point position{};
    double angle = 0;  ///< Degrees, counterclockwise from +x.
    Json settings;
    Json properties;
};

/// A module of an airship, or a part of a submarine. In tiles, with y down.
struct Item {
    std::string id;
    std::string type;
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    bool flip = false;
    int rotation = 0;  ///< Degrees, clockwise, after the flip.
    std::optional<std::size_t> room;
    Json properties;
};

template <class Value>
std::optional<Value> optionalIn(const Json& object, const char* key) {
    return object.contains(key) && !object.at(key).is_null() ? std::optional(object.at(key).get<Value>())
                                                             : std::nullopt;
}

/// The lists that a kind lacks are empty. Whatever has no member here is in `json`, as the schema describes
/// it.
class Design {
public:
    /// Throws std::runtime_error for JSON that is no baked design, and nlohmann's exceptions for one that is
    /// damaged.
    explicit Design(Json root) : json(std::move(root)) {
        if (!json.is_object() || json.value("format", Json()) != "slipway.baked")
            throw std::runtime_error("This is no baked design. Make one with slipway bake.");
        if (json.at("version") != 1) throw std::runtime_error("This baked design is newer than its loader.");
        kind = json.at("kind").get<std::string>();
        name = json.at("name").get<std::string>();
        if (kind == "planet") {
            readPlanet();
        } else {
            readItems(json.at(kind == "airship" ? "modules" : "parts"));
        }
    }

    static Design load(const std::filesystem::path& file) {
        std::ifstream stream(file, std::ios::binary);
        if (!stream) throw std::runtime_error("Cannot open " + file.string());
        return Design(Json::parse(stream));
    }

    /// Of an airship: from a tile to the nearest supplier. None without a route.
    std::optional<double> travelMs(const std::string& resource, int x, int y) const {
        const Json& fields = json.at("fields");
        return fields.contains(resource) ? cellOf<double>(fields.at(resource), x, y) : std::nullopt;
    }

    /// Of a submarine: an index into its "rooms". None in a wall or the sea.
    std::optional<std::size_t> roomAt(int x, int y) const {
        return cellOf<std::size_t>(json.at("roomMap"), x, y);
    }

    Json json;
    std::string kind;  ///< "airship", "submarine" or "planet"
    std::string name;
    std::vector<Item> items;
    std::vector<Entity> entities;
    std::vector<Solid> solids;
    std::vector<Chain> chains;

private:
    template <class Value>
    std::optional<Value> cellOf(const Json& rows, int x, int y) const {
        if (x < 0 || y < 0 || x >= json.at("width").get<int>() || y >= json.at("height").get<int>())
            return std::nullopt;
        const Json& cell = rows.at(static_cast<std::size_t>(y)).at(static_cast<std::size_t>(x));
        return cell.is_null() ? std::nullopt : std::optional(cell.get<Value>());
    }

    void readItems(const Json& list) {
        for (const Json& item : list) {
            items.push_back({item.at("id"), item.at("type"), item.at("x"), item.at("y"), item.at("w"),
                             item.at("h"), item.at("flip"), item.value("rotation", 0),
                             optionalIn<std::size_t>(item, "room"), item.at("properties")});
        }
    }

    void readPlanet() {
        for (const Json& entity : json.at("entities")) {
            entities.push_back({entity.at("id"),
                                entity.at("subclassName"),
                                entity.at("role"),
                                {entity.at("x"), entity.at("y")},
                                entity.at("angle"),
                                entity.at("settings"),
                                entity.at("properties")});
        }
        for (const Json& solid : json.at("solids")) {
            solids.push_back({solid.at("id"), solid.at("triangles"), solid.at("convex"),
                              optionalIn<Point>(solid.at("door"), "open"),
                              optionalIn<std::size_t>(solid.at("door"), "switch"), solid.at("properties")});
        }
        for (const Json& chain : json.at("chains"))
            chains.push_back({chain.at("points"), chain.at("closed")});
    }
};

#ifdef SLIPWAY_BAKED_BOX2D

namespace detail {

/// Without the points that are too near the one before for Box2D.
inline std::vector<b2Vec2> spacedOut(const Polygon& points, bool isClosed, double meters) {
    constexpr float leastGap = 1.01F * b2_linearSlop;
    std::vector<b2Vec2> kept;
    for (const Point& point : points) {
        const b2Vec2 next(static_cast<float>(point[0] * meters), static_cast<float>(point[1] * meters));
        if (kept.empty() || b2Distance(next, kept.back()) > leastGap) kept.push_back(next);
    }
    while (isClosed && kept.size() > 1 && b2Distance(kept.front(), kept.back()) <= leastGap) kept.pop_back();
    return kept;
}

inline void addChain(b2Body& body, const Chain& chain, double meters) {
    const std::vector<b2Vec2> points = spacedOut(chain.points, chain.isClosed, meters);
    const auto count = static_cast<int32>(points.size());
    if (count < (chain.isClosed ? 3 : 2)) return;
    b2ChainShape shape;
    if (chain.isClosed) {
        shape.CreateLoop(points.data(), count);
    } else {
        shape.CreateChain(points.data(), count, 2.0F * points.front() - points[1],
                          2.0F * points.back() - points[points.size() - 2]);
    }
    body.CreateFixture(&shape, 0);
}

/// Box2D would stop at a sliver, so that is left out.
inline void addConvex(b2Body& body, const Polygon& piece, double meters) {
    const std::vector<b2Vec2> corners = spacedOut(piece, true, meters);
    float twiceArea = 0;
    float longest = 0;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        twiceArea += b2Cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
        longest = std::max(longest, b2Distance(corners[i], corners[0]));
    }
    if (twiceArea <= longest * b2_linearSlop) return;
    b2PolygonShape shape;
    shape.Set(corners.data(), static_cast<int32>(corners.size()));
    body.CreateFixture(&shape, 0);
}

/// `center` and `size` are in tiles, with y down.
inline void addBox(b2Body& body, Point center, Point size, double radians, double mass, double meters) {
    const auto scaled = [meters](double tiles) { return static_cast<float>(tiles * meters); };
    b2PolygonShape shape;
    shape.SetAsBox(scaled(size[0] / 2), scaled(size[1] / 2), {scaled(center[0]), -scaled(center[1])},
                   static_cast<float>(-radians));
    // The mass is summed once at the end, and not anew for each fixture.
    body.CreateFixture(&shape, 0)->SetDensity(static_cast<float>(mass) / (scaled(size[0]) * scaled(size[1])));
}

}  // namespace detail

struct Terrain {
    b2Body* rock = nullptr;  ///< Static, with a chain for each of the planet's.
    std::vector<b2Body*>
        doors;  ///< For each solid: a kinematic body at the origin while it is shut, or null for rock.
};

/// Of a planet. For one that wraps, call it again with `shift` at its width to either side.
inline Terrain addTerrain(b2World& world, const Design& planet, double metersPerUnit = 1, double shift = 0) {
    b2BodyDef definition;
    definition.position.x = static_cast<float>(shift * metersPerUnit);
    Terrain terrain{world.CreateBody(&definition), {}};
    for (const Chain& chain : planet.chains) detail::addChain(*terrain.rock, chain, metersPerUnit);
    definition.type = b2_kinematicBody;
    for (const Solid& solid : planet.solids) {
        b2Body* door = terrain.doors.emplace_back(solid.doorSlide ? world.CreateBody(&definition) : nullptr);
        if (!door) continue;
        for (const Polygon& piece : solid.convex) detail::addConvex(*door, piece, metersPerUnit);
    }
    return terrain;
}

/// An airship, or a submarine with its tanks empty, as one dynamic body that has its mass where the design
/// has. Its origin is the top left of the grid, and y runs up.
inline b2Body* addVessel(b2World& world, const Design& vessel, double metersPerTile = 1) {
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    b2Body* body = world.CreateBody(&definition);
    const Json& types = vessel.json.at("types");
    for (const Item& item : vessel.items) {
        const double mass = types.contains(item.type) ? types.at(item.type).at("mass").get<double>() : 0;
        detail::addBox(*body, {item.x + item.width / 2.0, item.y + item.height / 2.0},
                       {1.0 * item.width, 1.0 * item.height}, 0, mass, metersPerTile);
    }
    for (const Json& wall : vessel.json.value("walls", Json::array())) {
        const double mass =
            vessel.json.at("materials").at(wall.at("material").get<std::string>()).at("tileMass");
        detail::addBox(*body, {wall.at("x").get<double>() + 0.5, wall.at("y").get<double>() + 0.5}, {1, 1}, 0,
                       mass, metersPerTile);
    }
    for (const Json& strut : vessel.json.value("struts", Json::array())) {
        constexpr double thickness = 0.2;
        const Point from = strut.at("from");
        const Point to = strut.at("to");
        const Point along{to[0] - from[0], to[1] - from[1]};
        if (from == to) continue;
        detail::addBox(*body, {(from[0] + to[0] + 1) / 2, (from[1] + to[1] + 1) / 2},
                       {std::hypot(along[0], along[1]), thickness}, std::atan2(along[1], along[0]),
                       strut.at("mass"), metersPerTile);
    }
    body->ResetMassData();
    return body;
}

#endif

}  // namespace slipway::baked
