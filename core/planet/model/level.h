#pragma once

#include <algorithm>
#include <compare>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "core/base/expect.h"
#include "core/geometry/solids.h"
#include "core/planet/model/entity_script.h"
#include "core/planet/model/planet.h"

namespace slipway::planet {

/// The edge from one node of a component to the next.
struct EdgeRef {
    std::size_t component = 0;
    std::size_t index = 0;

    bool operator==(const EdgeRef&) const = default;
    auto operator<=>(const EdgeRef& other) const {
        return std::tie(component, index) <=> std::tie(other.component, other.index);
    }
};

/// One of a component's attachments.
struct PointRef {
    std::size_t component = 0;
    std::size_t index = 0;

    bool operator==(const PointRef&) const = default;
    auto operator<=>(const PointRef& other) const {
        return std::tie(component, index) <=> std::tie(other.component, other.index);
    }
};

/// A place on an edge.
struct EdgeSpot {
    EdgeRef edge;
    double fraction = 0;
};

/// Where something stands, and which way is up for it.
struct Pose {
    Vec2 position;
    Vec2 up{0, 1};

    Vec2 above(double height) const { return position + up * height; }
    Pose placed(const Affine& affine) const { return {affine.ofPoint(position), affine.ofVector(up)}; }
};

/// A component with its vertices looked up.
struct Outline {
    std::vector<std::optional<std::size_t>> vertices;  ///< For each node. None for an unknown id.
    Polygon corners;                                   ///< Of the known nodes.
    Box bounds;
    double signedArea = 0;
    std::vector<std::optional<EdgeSpot>> spots;  ///< For each attachment. None for an unknown edge.
    std::vector<bool> isSeam;  ///< For each edge: another fixed component has it too, so it is no surface.
    std::set<std::size_t> neighbors;  ///< Those other components.

    bool isWhole() const { return corners.size() == vertices.size(); }
};

/// An entity with its class and its attachment looked up.
struct Actor {
    const EntityClass* entityClass = nullptr;  ///< Resolved; never null.
    Role role = Role::Scenery;
    Settings settings;
    std::optional<PointRef> point;
    std::optional<Pose> pose;  ///< None if its attachment leads nowhere and it has no position.
    Direction direction;
    std::optional<std::size_t> door;  ///< The one that it stands on, and so rides.
    std::optional<Vec2> triggerArea;  ///< Only of a switch.
    bool hasScript = false;

    // These need a pose.

    /// Where it looks from, and where it is looked at: clear of the ground if it is attached.
    Vec2 eye() const;

    /// The center of a ship, the orb of a pedestal, and the eye of anything else.
    Vec2 focus() const;

    /// Its trigger area, around that point. It has one.
    Box areaAround(Vec2 middle) const { return {middle - *triggerArea / 2, middle + *triggerArea / 2}; }
};

/// What moves a door.
struct Drive {
    std::vector<std::size_t>
        switches;               ///< Those of its own that stand somewhere. None if they cannot satisfy it.
    bool runsByItself = false;  ///< On a timer, with no switch named.
    /// The rules can follow a door that never moves, and one that a shot slides open quickly and for good.
    /// Any other they take to be no obstacle, and leave to the autopilot.
    bool isJudged = true;
};

/// A planet with every reference followed. Of two things with one id, the first counts.
///
/// It keeps its own copy of the planet, so an edit can consult it while changing the original.
class Level {
public:
    explicit Level(Planet design);
    Level(const Level&) = delete;

    std::optional<std::size_t> findVertex(std::string_view id) const;
    std::optional<PointRef> findPoint(const std::string& reference) const;
    std::optional<std::size_t> findSwitch(std::string_view id) const;
    /// The switch that opens a component, if that is a door which the rules judge.
    std::optional<std::size_t> openerOf(std::size_t component) const;

    /// Whether the rules cannot tell where an entity will be.
    bool roams(std::size_t entity) const {
        const Actor& actor = actors[entity];
        return actor.hasScript || (actor.door && !drives[*actor.door].isJudged);
    }
    bool hasScripts() const { return !scripts.empty(); }
    bool hasUnjudgedDoors() const { return !std::ranges::all_of(drives, &Drive::isJudged); }

    /// The entities of one role that stand somewhere.
    std::vector<std::size_t> placed(Role role) const;

    /// The first ship that stands somewhere. Null if there is none.
    const Actor* ship() const { return ship_; }
    /// Its index. There is one.
    std::size_t shipEntity() const {
        SLIPWAY_EXPECT(ship_);
        return static_cast<std::size_t>(ship_ - actors.data());
    }

    /// The ship's, or those that a new ship would have. Every setting of the built-in Ship is set.
    Settings shipSettings() const;

    /// None if a vertex is unknown.
    std::optional<Segment> segment(EdgeRef edge) const;
    std::optional<Pose> pose(const EdgeSpot& spot) const;
    std::optional<Pose> pose(PointRef point) const;

    /// The nearest spot on an edge that `accepts`, if one is `within` that distance.
    std::optional<EdgeSpot> nearestSpot(Vec2 point, double within,
                                        const std::function<bool(EdgeRef)>& accepts) const;

    /// True for an edge that neither is a seam nor moves with a door.
    bool isGround(EdgeRef edge) const;
    /// Whether a component is locked or hidden.
    bool isGuarded(std::size_t component) const {
        return planet.markup.guards(planet.components.refAt(component));
    }

    /// None unless the planet wraps and its terrain has a width.
    std::optional<Wrap> wrap() const;

    /// Of the terrain, the open doors and the entities.
    Box extent() const;

    /// For a sentence: `the Switch "gate"`, or `the Turret on surface.ledge`.
    std::string describe(std::size_t entity) const;

    const Planet planet;
    std::vector<Outline> outlines;  ///< For each component.
    std::vector<int> vertexUses;    ///< For each vertex: how many nodes name it.
    std::vector<Actor> actors;      ///< For each entity.
    Box bounds;                     ///< Of the terrain.
    std::vector<Drive> drives;      ///< For each component.
    /// By the names of the classes that a flight may meet: those that are placed, and all if any script
    /// spawns.
    std::map<std::string, std::shared_ptr<const EntityScript>> scripts;
    Powers powers;  ///< Of those together.

private:
    Outline trace(std::size_t component) const;
    void findSeams();
    Actor cast(const Entity& entity);
    void findScripts();
    Drive driveOf(const Door& door) const;
    void findDrives();

    std::unordered_map<std::string_view, std::size_t> vertexIds_;
    std::unordered_map<std::string, PointRef> points_;
    std::unordered_map<std::string_view, std::size_t> switches_;
    std::map<std::string, EntityClass> classes_;
    const Actor* ship_ = nullptr;
};

}  // namespace slipway::planet
