#pragma once

#include <array>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/base/shared_list.h"
#include "core/document/document.h"
#include "core/document/section_of.h"
#include "core/geometry/vec2.h"
#include "core/model/origin.h"
#include "core/planet/model/door.h"
#include "core/planet/model/entity_class.h"
#include "core/planet/model/game.h"

namespace slipway::planet {

struct Vertex {
    std::string id;
    Vec2 position;
    Origin origin;
};

/// A named point on an edge, for entities to stand on.
struct Attachment {
    std::string id;
    std::string edge;
    double fraction = 0;
    Origin origin;
};

/// A polygon of solid terrain. Nothing here need be consistent: the rules say what is not.
struct Component {
    std::string id;
    std::vector<std::string> nodes;  ///< Vertex ids, counterclockwise.
    std::vector<std::string> edges;  ///< The name of the edge from each node to the next.
    std::vector<Attachment> attachments;
    std::optional<Door> door;
    Origin origin;
    std::vector<std::string> retiredNames;  ///< Of its edges and points that are gone.
    std::string shape;  ///< The one in the planet's source that it came from. Empty if it was drawn here.

    /// What an entity calls one of the attachments.
    std::string referenceTo(const Attachment& attachment) const { return id + "." + attachment.id; }
};

struct Entity {
    static constexpr Box triggerSizes{{0.01, 0.01}, {1e6, 1e6}};

    std::string className = "K14ScriptableEntity";  ///< The game's; the editor only keeps it.
    std::string subclassName;                       ///< Names its EntityClass.
    std::optional<Vec2> position;
    std::optional<std::string> attachment;  ///< "component.point". It counts ahead of a position.
    std::string id;                         ///< For doors and waivers. May be empty.
    std::optional<double> direction;        ///< Degrees. Without it: along the normal, or up.
    Settings settings;
    Origin origin;
    std::optional<Vec2> triggerArea;  ///< Its width and height.

    /// What alerts and waivers call it.
    std::string element() const;
};

/// Where the designer has put the ends of the world. A side that is not set is the terrain's.
struct Bounds {
    std::optional<double> left;
    std::optional<double> right;
    std::optional<double> bottom;

    bool operator==(const Bounds&) const = default;
    /// Left is left of right.
    bool isSound() const { return !left || !right || *left < *right; }
};

struct BoundsSide {
    const char* key;
    std::optional<double> Bounds::*value;
    Vec2 Box::*corner;
    double Vec2::*axis;
    Vec2 outward;

    double of(const Box& box) const { return box.*corner.*axis; }
};

inline constexpr std::array<BoundsSide, 3> boundsSides{
    {{"left", &Bounds::left, &Box::min, &Vec2::x, {-1, 0}},
     {"right", &Bounds::right, &Box::max, &Vec2::x, {1, 0}},
     {"bottom", &Bounds::bottom, &Box::min, &Vec2::y, {0, -1}}}};

/// Red, green, blue and alpha, from 0 to 1. A channel that is missing is drawn as 1.
using Tint = std::array<std::optional<double>, 4>;
inline constexpr std::array<const char*, 4> tintKeys{"r", "g", "b", "a"};

/// A level of a Thrust-like game. y runs up.
class Planet final : public Document {
public:
    explicit Planet(std::shared_ptr<const Project> owner = Project::plain());

    const Kind& kind() const override;
    std::shared_ptr<Document> clone() const override { return std::make_shared<Planet>(*this); }
    std::string title() const override { return subclassName; }
    void setTitle(const std::string& title) override { subclassName = title; }
    std::string blurb() const override { return description; }
    json::Draft draft() const override;
    std::vector<std::string> standIns() const override;
    json::Path pathOf(const char* key) const override { return {"slipway", key}; }
    const CatalogSection& typeSection() const override;
    std::size_t itemCount() const override { return entities.size(); }
    RecordRef refOfItem(std::size_t item) const override { return entities.refAt(item); }
    const std::string& typeOfItem(std::size_t item) const override { return entities[item].subclassName; }
    const Origin& keysOfItem(std::size_t item) const override { return entities[item].origin; }
    Origin& editKeysOfItem(std::size_t item) override { return entities.edit(item).origin; }
    std::string elementOf(std::size_t item) const override { return entities[item].element(); }
    const std::string& idOf(std::size_t item) const override { return entities[item].id; }
    bool renameItem(std::size_t item, const std::string& id) override;
    std::vector<Box> itemBoxes() const override;
    Box spriteBox() const override;

    /// The entities. The edits that rename anything else see to its waivers themselves.
    std::vector<NamedRecord> records() const override;
    /// Those, and then the components.
    std::vector<NamedRecord> things() const override;
    std::optional<std::size_t> find(RecordRef record) const override;

    /// It remembers the names that are gone since.
    std::shared_ptr<const Document> following(const Document& previous) const override;

    /// The settings that a role starts from.
    const Settings& usual(Role role) const { return builtInClass(classes, role).settings; }
    /// The class to use for a role. One of the design's own may have taken the usual name for something else.
    std::optional<std::string> classWithRole(Role role) const;
    /// False for a file that leaves it out, and so is flown without any.
    bool hasGravity() const { return gravity != Vec2{} || origin.find("gravity"); }

    std::string className;
    std::string subclassName;
    std::string description;
    Vec2 gravity;
    Tint tint;
    bool wrap = false;  ///< The terrain's left and right extremes are joined.
    Bounds bounds;
    std::optional<Vec2> artSize;  ///< Of one repeat of the picture that fills its terrain.
    SharedList<Vertex> vertices;
    SharedList<Component> components;
    SharedList<Entity> entities;
    /// Only in a piece, such as a prefab: what it cuts out of the rock where it is put down.
    std::vector<Polygon> caves;
    Catalog<EntityClass> classes;
    std::shared_ptr<const Game> game;
    /// Of the vertices, components and entities that are gone. Nothing new gets one: a game's script may
    /// still name it.
    std::shared_ptr<const std::set<std::string>> retiredIds = std::make_shared<const std::set<std::string>>();
};

const SectionOf<Planet, EntityClass>& classSection();

}  // namespace slipway::planet
