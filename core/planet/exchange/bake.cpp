#include "core/planet/exchange/bake.h"

#include "core/geometry/convex.h"
#include "core/planet/analysis/shooting.h"
#include "core/planet/analysis/study.h"
#include "core/planet/analysis/surface.h"
#include "core/planet/analysis/terrain.h"
#include "core/planet/analysis/world.h"
#include "core/planet/model/format.h"
#include "core/planet/model/picking.h"
#include "core/project/paths.h"

namespace slipway::planet {
namespace {

using json::Draft;

/// What Box2D takes for one polygon.
constexpr std::size_t mostConvexCorners = 8;

Draft bakePolygon(const Polygon& corners) {
    return Draft::arrayOf(corners, Baker::point);
}

Draft bakePolygons(std::vector<Polygon> polygons) {
    const auto shared = std::make_shared<const std::vector<Polygon>>(std::move(polygons));
    return Draft::generated(shared->size(),
                            [shared](std::size_t index) { return bakePolygon((*shared)[index]); });
}

Draft placeOf(Vec2 position, Direction direction) {
    return draftPoint(rounded(position, bakedDecimals))
        .set("angle", Direction::fromDegrees(rounded(direction.degrees(), bakedDecimals)).degrees());
}

/// Entities that stand nowhere are left out, so the others have other numbers than in the design.
class Cast {
public:
    explicit Cast(const Level& level) {
        for (std::size_t entity = 0; entity < level.actors.size(); ++entity) {
            if (level.actors[entity].pose) entities.push_back(entity);
        }
    }

    Draft indexOf(std::optional<std::size_t> entity) const {
        return entity ? Draft(static_cast<std::size_t>(std::ranges::lower_bound(entities, *entity) -
                                                       entities.begin()))
                      : Draft();
    }

    std::vector<std::size_t> entities;
};

/// Only those that it has, each with a value.
Draft bakeSettings(const Settings& settings) {
    Draft object = Draft::object();
    for (const auto& row : settingsTable().rows()) {
        const Value value = row.get(settings);
        const bool isGroup = row.property.type == Property::Type::Object;
        if (isGroup ? std::ranges::any_of(value.list(), &Value::isSet) : value.isSet())
            object.set(row.property.key, draftInFull(row.property, value));
    }
    return object;
}

Draft bakeEntity(const Level& level, std::size_t index, const Baker& baker) {
    const Entity& entity = level.planet.entities[index];
    const Actor& actor = level.actors[index];
    Settings all = actor.settings;
    const Settings turret = all.over(level.planet.usual(Role::Turret));
    if (all.hasGun())
        std::tie(all.gunInterval, all.missileLife, all.missileSpeed, all.aimedShare) =
            std::tie(turret.gunInterval, turret.missileLife, turret.missileSpeed, turret.aimedShare);
    Draft settings = bakeSettings(all);
    if (actor.role == Role::Pedestal)
        settings.set("orb", draftPoint(rounded(actor.focus(), bakedDecimals))
                                .set("radius", orbRadius)
                                .set("mass", all.orbMass));
    if (actor.role == Role::Ship) settings.set("tether", tetherOf(all));

    const Affine frame = frameOf(actor);
    const Target target = Target::of(level, index);
    return placeOf(actor.pose->position, actor.direction)
        .set("id", entity.element())
        .set("className", entity.className)
        .set("subclassName", entity.subclassName)
        .set("role",
             actor.role == Role::Scenery ? "Scenery" : roleNames.at(static_cast<std::size_t>(actor.role)))
        .set("solid", actor.point ? Draft(actor.point->component) : Draft())
        .set("up", Baker::point(actor.pose->up))
        .set("scale", rounded(length(frame.xAxis), bakedDecimals))
        .set("focus", Baker::point(actor.focus()))
        .set("eye", Baker::point(actor.eye()))
        .set("target", Draft::object()
                           .set("center", Baker::point(target.center))
                           .set("radius", rounded(target.radius, bakedDecimals)))
        .set("triggerArea", actor.triggerArea ? Baker::point(*actor.triggerArea) : Draft())
        .set("settings", std::move(settings))
        .set("properties", baker.propertiesOfItem(index));
}

Draft bakePoints(const Level& level, std::size_t component) {
    static const std::vector<Property> known = attachmentTable().properties();
    Draft points = Draft::array();
    const std::vector<Attachment>& attachments = level.planet.components[component].attachments;
    for (PointRef point{component, 0}; point.index < attachments.size(); ++point.index) {
        const Attachment& attachment = attachments[point.index];
        if (const std::optional<Pose> pose = level.pose(point))
            points.push(placeOf(pose->position, Direction::of(pose->up))
                            .set("id", attachment.id)
                            .set("properties", Baker::propertiesOfRecord(attachment.origin, known)));
    }
    return points;
}

/// Null for a door that only slides once.
Draft bakeMechanism(const Level& level, std::size_t door, const Cast& cast) {
    if (!level.planet.components[door].door->hasMechanism()) return {};
    Mechanism mechanism = level.planet.components[door].door->mechanism;
    mechanism.seconds = mechanism.seconds.value_or(level.planet.game->doorSeconds);
    const std::vector<std::size_t>& switches = level.drives[door].switches;
    Draft more = Draft::array();
    for (std::size_t i = 1; i < switches.size(); ++i) more.push(cast.indexOf(switches[i]));
    return Baker::inFull(mechanismTable(), mechanism)
        .set("moreSwitches", std::move(more))
        .set("runsByItself", level.drives[door].runsByItself);
}

Draft bakeSolid(const Level& level, std::size_t index, const Cast& cast) {
    static const std::vector<Property> known = [] {
        std::vector<Property> keys = componentTable().properties();
        keys.push_back({"attachments"});
        return keys;
    }();
    const Component& component = level.planet.components[index];
    const Polygon outline = counterclockwise(level.outlines[index].corners);
    std::vector<Polygon> triangles = trianglesOf(outline);
    const std::vector<std::size_t>& switches = level.drives[index].switches;
    Draft door;
    if (component.door)
        door = Draft::object()
                   .set("open", Baker::point(component.door->open))
                   .set("switch",
                        cast.indexOf(switches.empty() ? std::nullopt : std::optional(switches.front())))
                   .set("mechanism", bakeMechanism(level, index, cast));
    Draft convex = bakePolygons(convexPiecesOf(triangles, mostConvexCorners));
    return Draft::object()
        .set("id", component.id)
        .set("door", std::move(door))
        .set("outline", bakePolygon(outline))
        .set("triangles", bakePolygons(std::move(triangles)))
        .set("convex", std::move(convex))
        .set("points", bakePoints(level, index))
        .set("properties", Baker::propertiesOfRecord(component.origin, known))
        .onLines();
}

Draft bakeScript(const EntityClass& entityClass, const Baker& baker) {
    const std::string& name = entityClass.script;
    if (name.empty()) return {};
    return name.starts_with(builtInPrefix) ? name : baker.pathOf(name, entityClass.art.folder);
}

Draft bakeClasses(const Level& level, const Baker& baker) {
    std::map<std::string_view, const EntityClass*> used;
    for (std::size_t i = 0; i < level.actors.size(); ++i)
        used[level.planet.entities[i].subclassName] = level.actors[i].entityClass;
    Draft classes = Draft::dictionary();
    for (const auto& [name, entityClass] : used) {
        const Box box = pictureBoxOf(*entityClass);
        classes.set(
            name,
            Draft::object()
                .set("color", entityClass->color)
                .set("drawing", Draft::arrayOf(entityClass->drawing.value_or(Drawing()),
                                               [](const Stroke& stroke) { return Draft::arrayOf(stroke); }))
                .set("script", bakeScript(*entityClass, baker))
                .set("art", baker.artOf(entityClass->art))
                .set("artRegion",
                     entityClass->art.region ? Draft::arrayOf(*entityClass->art.region) : Draft())
                .set("box", Draft::pair(Baker::point(box.min), Baker::point(box.max))));
    }
    return classes;
}

Draft bakeWorld(const Level& level, const Baker& baker) {
    const Planet& planet = level.planet;
    const Sky sky(level);
    const Box limits = setLimitsOf(level);
    const std::optional<Wrap> wrap = level.wrap();
    Draft fill;
    if (planet.art.isFile()) {
        fill = Draft::object()
                   .set("art", baker.artOf(planet.art))
                   .set("artRegion", planet.art.region ? Draft::arrayOf(*planet.art.region) : Draft())
                   .set("artSize", planet.artSize ? Baker::point(*planet.artSize) : Draft())
                   .set("pixelsPerUnit", planet.project->settings.pixelsPerTile);
    }
    // What is infinite is written as null.
    return Draft::object()
        .set("gravity", Baker::point(planet.gravity))
        .set("tint", Draft::arrayOf(planet.tint,
                                    [](std::optional<double> channel) {
                                        return std::clamp(channel.value_or(1), 0.0, 1.0);
                                    }))
        .set("fill", std::move(fill))
        .set("wrap", wrap ? Draft::object().set("left", wrap->left).set("width", wrap->width) : Draft())
        .set("bounds",
             Draft::object().set("left", limits.min.x).set("right", limits.max.x).set("bottom", limits.min.y))
        .set("sky", Draft::object()
                        .set("up", Baker::point(sky.up))
                        .set("height", std::max(sky.height, -limits::magnitude)))
        .onLines();
}

}  // namespace

void bake(const Study& anyStudy, const Baker& baker, script::LazyObject& root) {
    const auto& study = static_cast<const PlanetStudy&>(anyStudy);
    const Level& level = *study.level;
    if (isTooIntricate(*study.terrain))
        throw Refusal(Refusal::Cause::Limit,
                      "The terrain's edges cross each other too often for it to be baked.");
    const auto cast = std::make_shared<const Cast>(level);
    constexpr std::size_t leastRecordBytes = 100;
    Baker::requireRoomFor(study.terrain->sides().segments().size() + cast->entities.size(), leastRecordBytes);

    const auto bakeChain = [](const Chain& chain) {
        return Draft::object().set("closed", chain.isClosed).set("points", bakePolygon(chain.points));
    };
    const auto entity = [&, cast](std::size_t index) {
        return bakeEntity(level, cast->entities[index], baker);
    };
    const auto solid = [&level, cast](std::size_t index) { return bakeSolid(level, index, *cast); };

    root.insert(
        root.end(),
        {{"className", [&] { return level.planet.className; }},
         {"description", [&] { return level.planet.description; }},
         {"world", [&] { return bakeWorld(level, baker); }},
         {"game", [&] { return Baker::inFull(gameTable(), *level.planet.game); }},
         {"classes", [&] { return bakeClasses(level, baker); }},
         {"entities", [cast, entity] { return Draft::generated(cast->entities.size(), entity).onLines(); }},
         {"solids", [&level, solid] { return Draft::generated(level.outlines.size(), solid).onLines(); }},
         {"chains", [&level, bakeChain] { return Draft::arrayOf(surfaceOf(level), bakeChain); }}});
}

}  // namespace slipway::planet
