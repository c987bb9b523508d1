#include "core/planet/model/level.h"

#include <fmt/format.h>

#include "core/base/expect.h"
#include "core/base/text.h"

namespace slipway::planet {
namespace {

constexpr double eyeHeight = 0.25;

/// A ship that stands on an edge hovers by this share of its radius, so as not to touch it.
constexpr double hover = 0.02;

template <class Map, class Key>
std::optional<typename Map::mapped_type> lookUp(const Map& map, const Key& key) {
    const auto found = map.find(key);
    return found == map.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

Vec2 Actor::eye() const {
    SLIPWAY_EXPECT(pose);
    return pose->above(point ? eyeHeight : 0);
}

Vec2 Actor::focus() const {
    SLIPWAY_EXPECT(pose);
    if (role == Role::Ship) return pose->above(point ? *settings.radius * (1 + hover) : 0);
    return role == Role::Pedestal ? pose->above(*settings.orbHeight) : eye();
}

Level::Level(Planet design) : planet(std::move(design)) {
    vertexIds_.reserve(planet.vertices.size());
    for (std::size_t i = 0; i < planet.vertices.size(); ++i) vertexIds_.try_emplace(planet.vertices[i].id, i);

    for (std::size_t i = 0; i < planet.components.size(); ++i) {
        const Component& component = planet.components[i];
        outlines.push_back(trace(i));
        bounds.include(outlines.back().bounds);
        for (std::size_t k = 0; k < component.attachments.size(); ++k)
            points_.try_emplace(component.referenceTo(component.attachments[k]), PointRef{i, k});
    }
    findSeams();

    for (const Entity& entity : planet.entities) {
        actors.push_back(cast(entity));
        if (actors.back().role == Role::Switch && !entity.id.empty())
            switches_.try_emplace(entity.id, actors.size() - 1);
    }
    if (const std::vector<std::size_t> ships = placed(Role::Ship); !ships.empty())
        ship_ = &actors[ships.front()];
    findScripts();
    findDrives();
}

void Level::findScripts() {
    const auto add = [this](const EntityClass& entityClass) {
        if (entityClass.script.empty() || scripts.contains(entityClass.name)) return;
        const auto& script = scripts[entityClass.name] = EntityScript::of(entityClass, *planet.project);
        powers.add(script->powers);
    };
    for (const Actor& actor : actors) {
        if (actor.hasScript) add(*actor.entityClass);
    }
    if (!powers.spawns) return;
    for (const EntityClass* entityClass : planet.classes.all()) add(*entityClass);
}

Drive Level::driveOf(const Door& door) const {
    const Mechanism& mechanism = door.mechanism;
    const std::vector<std::string> ids = door.switchIds();
    Drive drive{.runsByItself = mechanism.timer && ids.empty()};
    for (const std::string& id : ids) {
        if (const auto entity = findSwitch(id); entity && actors[*entity].pose)
            drive.switches.push_back(*entity);
    }
    if (mechanism.needs == Needs::All && drive.switches.size() < ids.size()) drive.switches.clear();

    const bool isPlain = drive.switches.size() == 1 && !actors[drive.switches.front()].triggerArea &&
                         !mechanism.timer && !mechanism.closesAfter && !mechanism.hinge &&
                         mechanism.path.empty() && !door.isSlow(*planet.game);
    drive.isJudged = !powers.worksDoors && !drive.runsByItself && (isPlain || drive.switches.empty());
    return drive;
}

void Level::findDrives() {
    drives.resize(outlines.size());
    for (std::size_t i = 0; i < drives.size(); ++i) {
        if (const std::optional<Door>& door = planet.components[i].door) drives[i] = driveOf(*door);
    }
    // Nor can they follow a door whose switch roams, on which another switch may then ride.
    for (bool hasSpread = true; std::exchange(hasSpread, false);) {
        for (Drive& drive : drives) {
            if (!drive.isJudged || drive.switches.empty() || !roams(drive.switches.front())) continue;
            drive.isJudged = false;
            hasSpread = true;
        }
    }
}

Outline Level::trace(std::size_t component) const {
    const Component& record = planet.components[component];
    Outline outline;
    for (const std::string& node : record.nodes) {
        const std::optional<std::size_t> vertex = outline.vertices.emplace_back(findVertex(node));
        if (vertex) outline.corners.push_back(planet.vertices[*vertex].position);
    }
    outline.bounds = boundsOf(outline.corners);
    outline.signedArea = signedArea(outline.corners);
    if (record.attachments.empty()) return outline;

    std::unordered_map<std::string_view, std::optional<std::size_t>> usedEdges;
    for (const Attachment& attachment : record.attachments) usedEdges.try_emplace(attachment.edge);
    for (std::size_t i = std::min(record.edges.size(), record.nodes.size()); i-- > 0;) {
        if (const auto used = usedEdges.find(record.edges[i]); used != usedEdges.end()) used->second = i;
    }
    for (const Attachment& attachment : record.attachments) {
        std::optional<EdgeSpot>& spot = outline.spots.emplace_back();
        if (const auto edge = usedEdges[attachment.edge])
            spot = EdgeSpot{{component, *edge}, attachment.fraction};
    }
    return outline;
}

void Level::findSeams() {
    vertexUses.resize(planet.vertices.size());
    for (Outline& outline : outlines) {
        outline.isSeam.resize(outline.vertices.size());
        for (const std::optional<std::size_t> vertex : outline.vertices) {
            if (vertex) ++vertexUses[*vertex];
        }
    }
    std::map<std::pair<std::size_t, std::size_t>, EdgeRef> firstBetween;
    for (std::size_t component = 0; component < outlines.size(); ++component) {
        if (planet.components[component].door) continue;
        const auto& vertices = outlines[component].vertices;
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            const auto from = vertices[i];
            const auto to = vertices[(i + 1) % vertices.size()];
            if (!from || !to || vertexUses[*from] < 2 || vertexUses[*to] < 2) continue;
            const EdgeRef first =
                firstBetween.try_emplace(std::minmax(*from, *to), EdgeRef{component, i}).first->second;
            if (first.component == component) continue;
            outlines[component].isSeam[i] = true;
            outlines[first.component].isSeam[first.index] = true;
            outlines[component].neighbors.insert(first.component);
            outlines[first.component].neighbors.insert(component);
        }
    }
}

Actor Level::cast(const Entity& entity) {
    const auto [known, isNew] = classes_.try_emplace(entity.subclassName);
    if (isNew) known->second = resolveClass(planet.classes, entity.subclassName);
    Actor actor{&known->second, known->second.role(), entity.settings.over(known->second.settings)};
    if (Settings& own = actor.settings; own.hasSight()) {
        own.sightRange = own.sightRange.value_or(*planet.usual(Role::Turret).sightRange);
        own.sightHalfAngle = own.sightHalfAngle.value_or(*planet.usual(Role::Turret).sightHalfAngle);
    }
    if (const auto point = entity.attachment ? findPoint(*entity.attachment) : std::nullopt) {
        actor.pose = pose(*point);
        if (actor.pose) actor.point = point;
        if (actor.pose && planet.components[point->component].door) actor.door = point->component;
    }
    if (!actor.pose && entity.position)
        actor.pose = entity.direction
                         ? Pose{*entity.position, Direction::fromDegrees(*entity.direction).unit()}
                         : Pose{*entity.position};
    actor.direction = entity.direction ? Direction::fromDegrees(*entity.direction)
                                       : Direction::of(actor.pose.value_or(Pose()).up);
    if (actor.role == Role::Switch) actor.triggerArea = entity.triggerArea;
    actor.hasScript = actor.pose && !actor.entityClass->script.empty();
    return actor;
}

std::optional<std::size_t> Level::findVertex(std::string_view id) const {
    return lookUp(vertexIds_, id);
}

std::optional<PointRef> Level::findPoint(const std::string& reference) const {
    return lookUp(points_, reference);
}

std::optional<std::size_t> Level::findSwitch(std::string_view id) const {
    return lookUp(switches_, id);
}

std::optional<std::size_t> Level::openerOf(std::size_t component) const {
    const Drive& drive = drives[component];
    return drive.isJudged && !drive.switches.empty() ? std::optional(drive.switches.front()) : std::nullopt;
}

std::vector<std::size_t> Level::placed(Role role) const {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < actors.size(); ++i) {
        if (actors[i].role == role && actors[i].pose) found.push_back(i);
    }
    return found;
}

Settings Level::shipSettings() const {
    return ship_ ? ship_->settings
                 : resolveClass(planet.classes, planet.classWithRole(Role::Ship).value_or(""))
                       .settings.over(planet.usual(Role::Ship));
}

std::optional<Segment> Level::segment(EdgeRef edge) const {
    const auto& vertices = outlines[edge.component].vertices;
    const auto from = vertices[edge.index];
    const auto to = vertices[(edge.index + 1) % vertices.size()];
    if (!from || !to) return std::nullopt;
    return Segment{planet.vertices[*from].position, planet.vertices[*to].position};
}

std::optional<Pose> Level::pose(const EdgeSpot& spot) const {
    const std::optional<Segment> edge = segment(spot.edge);
    if (!edge) return std::nullopt;
    const Vec2 left = normalized(perpendicular(edge->vector()));
    if (left == Vec2{}) return Pose{edge->from};
    return Pose{edge->at(spot.fraction), outlines[spot.edge.component].signedArea < 0 ? left : -left};
}

std::optional<Pose> Level::pose(PointRef point) const {
    const std::optional<EdgeSpot>& spot = outlines[point.component].spots[point.index];
    return spot ? pose(*spot) : std::nullopt;
}

std::optional<EdgeSpot> Level::nearestSpot(Vec2 point, double within,
                                           const std::function<bool(EdgeRef)>& accepts) const {
    std::optional<EdgeSpot> nearest;
    for (std::size_t component = 0; component < outlines.size(); ++component) {
        const Outline& outline = outlines[component];
        if (outline.bounds.isEmpty() || !outline.bounds.grown(within).contains(point)) continue;
        for (EdgeRef edge{component, 0}; edge.index < outline.vertices.size(); ++edge.index) {
            const std::optional<Segment> line = segment(edge);
            if (!line || line->distanceTo(point) >= within || !accepts(edge)) continue;
            within = line->distanceTo(point);
            nearest = {edge, line->nearestFraction(point)};
        }
    }
    return nearest;
}

bool Level::isGround(EdgeRef edge) const {
    return !outlines[edge.component].isSeam[edge.index] && !planet.components[edge.component].door;
}

std::optional<Wrap> Level::wrap() const {
    if (!planet.wrap || bounds.isEmpty() || bounds.size().x < json::positive.least) return std::nullopt;
    return Wrap{bounds.min.x, bounds.size().x};
}

Box Level::extent() const {
    Box box = bounds;
    for (const Polygon& cave : planet.caves) box.include(boundsOf(cave));
    for (std::size_t i = 0; i < outlines.size(); ++i) {
        if (const auto& door = planet.components[i].door) box.include(door->sweep(outlines[i].bounds));
    }
    for (const Actor& actor : actors) {
        if (actor.pose) box.include(actor.pose->position).include(actor.focus());
        if (actor.door) box.include(planet.components[*actor.door].door->sweep(Box().include(actor.focus())));
    }
    return box;
}

std::string Level::describe(std::size_t entity) const {
    const Entity& record = planet.entities[entity];
    if (!record.id.empty()) return fmt::format("the {} {}", record.subclassName, quote(record.id));
    if (record.attachment) return fmt::format("the {} on {}", record.subclassName, quote(*record.attachment));
    return fmt::format("the {} at ({}, {})", record.subclassName, decimal(record.position->x),
                       decimal(record.position->y));
}

}  // namespace slipway::planet
