#include "core/planet/model/format.h"

#include <fmt/format.h>

#include "core/document/load.h"
#include "core/document/waivers.h"

namespace slipway::planet {
namespace {

using json::Draft;

Attachment readAttachment(const json::Node& node) {
    return {node.get("id").text(), node.get("edge").text(), node.get("fraction").number(), node};
}

Component readComponent(const json::Node& node) {
    Component component{.id = node.get("id").text(),
                        .nodes = node.get("nodes").texts(),
                        .edges = node.find("edges").texts(),
                        .attachments = node.find("attachments").readEach(readAttachment),
                        .door = readDoor(node.find("slipway")),
                        .origin = node};
    return component;
}

Entity readEntity(const json::Node& node) {
    Entity entity{.className = node.find("className").textOr(),
                  .subclassName = node.get("subclassName").text(),
                  .origin = node};
    readOwnKeys(node.find("slipway"), entity);
    if (const json::Node position = node.find("position")) entity.position = readPoint(position);
    if (const json::Node attachment = node.find("attachment")) entity.attachment = attachment.text();
    if (!entity.position && !entity.attachment)
        node.refuse("An entity needs a \"position\" or an \"attachment\", and this one has neither.");
    return entity;
}

void requireWithinLimits(const json::Node& root) {
    const json::Node vertices = root.get("vertices");
    const json::Node components = root.get("components");
    const json::Node entities = root.find("entities");
    vertices.requireAtMost(limits::vertices, vertices.childCount(), "vertices");
    components.requireAtMost(limits::records, components.childCount(), "components");
    entities.requireAtMost(limits::records, entities.childCount(), "entities");
    std::size_t nodes = 0;
    std::size_t points = 0;
    for (const json::Node& component : components.items()) {
        nodes += std::max(component.find("nodes").childCount(), component.find("edges").childCount());
        points += component.find("attachments").childCount();
    }
    components.requireAtMost(limits::nodes, nodes, "nodes");
    components.requireAtMost(limits::records, points, "points");
}

Bounds readBounds(const json::Node& node) {
    Bounds bounds;
    for (const BoundsSide& side : boundsSides) bounds.*side.value = node.find(side.key).optionalNumber();
    if (!bounds.isSound()) node.refuse(R"(Its "left" must be less than its "right".)");
    if (bounds == Bounds() && node.childCount() > 0)
        node.refuse(R"(It must have "left", "right" or "bottom".)");
    return bounds;
}

constexpr json::LaterKey<Bounds> boundsKey{"bounds", readBounds};

Draft draftEditorKeys(const Planet& planet) {
    const json::Node origin = planet.origin.find("slipway");
    const bool isNeeded =
        planet.wrap || planet.bounds != Bounds() || !planet.classes.own().empty() || !planet.waivers.empty();
    Draft draft = Draft::object();
    if (isNeeded && !origin) draft.set("version", 1);
    draft.setUnless("wrap", planet.wrap, false);
    if (planet.bounds != boundsKey.read(origin).value_or(Bounds())) {
        Draft sides = Draft::object();
        for (const BoundsSide& side : boundsSides) sides.setOrRemove(side.key, planet.bounds.*side.value);
        boundsKey.write(draft, origin, planet.bounds == Bounds() ? std::nullopt : std::optional(sides));
    }
    return draft.setUnlessEmpty("classes", draftDefinitions(planet.classes.own(), draftClass))
        .setUnlessEmpty("waivers", draftWaivers(planet.waivers));
}

Draft draftOwnKeys(const Component& component) {
    if (!component.door) return Draft::object().remove("door");
    return Draft::object().set("door", Draft::object()
                                           .set("open", draftPoint(component.door->open))
                                           .setUnless("switch", component.door->switchId, ""));
}

Draft draftOwnKeys(const Entity& entity) {
    Draft own = Draft::object().setUnless("id", entity.id, "").setOrRemove("direction", entity.direction);
    draftSettings(entity.settings, own);
    return own;
}

}  // namespace

Draft draftVertex(const Vertex& vertex) {
    Draft draft = Draft::object(vertex.origin);
    draft.set("id", vertex.id).set("x", vertex.position.x).set("y", vertex.position.y);
    return draft;
}

Draft draftAttachment(const Attachment& attachment) {
    return Draft::object(attachment.origin)
        .set("id", attachment.id)
        .set("edge", attachment.edge)
        .set("fraction", attachment.fraction);
}

Draft draftComponent(const Component& component) {
    Draft draft = Draft::object(component.origin);
    Draft attachments = Draft::arrayOf(component.attachments, draftAttachment);
    draft.set("id", component.id)
        .set("nodes", Draft::arrayOf(component.nodes))
        .setUnlessEmpty("edges", Draft::arrayOf(component.edges));
    // The game's own files always have the list, so a new component gets one too.
    if (component.origin) {
        draft.setUnlessEmpty("attachments", std::move(attachments));
    } else {
        draft.set("attachments", std::move(attachments));
    }
    draft.setUnlessEmpty("slipway", draftOwnKeys(component)).onLines();
    return draft;
}

Draft draftEntity(const Entity& entity) {
    Draft draft = Draft::object(entity.origin);
    draft.setUnless("className", entity.className, "").set("subclassName", entity.subclassName);
    if (entity.position) {
        draft.set("position", draftPoint(*entity.position));
    } else {
        draft.remove("position");
    }
    draft.setOrRemove("attachment", entity.attachment);
    // A direction comes and goes as an entity leaves the ground and lands, and should leave no empty object
    // behind.
    const json::Node own = entity.origin.find("slipway");
    Draft keys = draftOwnKeys(entity);
    const bool hadOnlyDirection = own.childCount() == 1 && own.find("direction");
    return keys.isEmpty() && hadOnlyDirection ? draft.remove("slipway")
                                              : draft.setUnlessEmpty("slipway", std::move(keys));
}

Vec2 readPoint(const json::Node& node) {
    return {node.get("x").number(), node.get("y").number()};
}

bool isPlanet(const json::Node& root) {
    return !root.find("format") &&
           (root.find("vertices") || root.find("components").is(json::Type::Array) || root.find("className"));
}

bool isSurelyPlanet(const json::Node& root) {
    const json::Node className = root.find("className");
    const json::Node components = root.find("components");
    const auto hasNodes = [](const json::Node& item) {
        return item.is(json::Type::Object) && item.find("nodes");
    };
    return (className.is(json::Type::String) && className.content().starts_with("K14")) ||
           root.find("slipway") || (root.find("vertices") && (components || root.find("gravity"))) ||
           (components.is(json::Type::Array) && std::ranges::any_of(components.items(), hasNodes));
}

std::vector<json::Misfit> misfitsIn(const json::Node& root) {
    std::vector<json::Misfit> misfits;
    boundsKey.addMisfit(root.find("slipway"), {"slipway"}, misfits);
    return misfits;
}

std::shared_ptr<Document> readPlanet(const json::Node& root) {
    const json::Node own = root.find("slipway");
    requireKnownVersion(own.find("version"));
    requireWithinLimits(root);

    auto planet = std::make_shared<Planet>();
    planet->className = root.find("className").textOr();
    planet->subclassName = root.find("subclassName").textOr();
    planet->description = root.find("description").textOr();
    if (const json::Node gravity = root.find("gravity")) planet->gravity = readPoint(gravity);
    for (std::size_t i = 0; i < tintKeys.size(); ++i)
        planet->tint[i] = root.find("tint").find(tintKeys[i]).optionalNumber();
    for (const json::Node& node : root.get("vertices").items())
        planet->vertices.append({node.get("id").text(), readPoint(node), node});
    for (const json::Node& node : root.get("components").items())
        planet->components.append(readComponent(node));
    for (const json::Node& node : root.find("entities").items()) planet->entities.append(readEntity(node));
    planet->wrap = own.find("wrap").booleanOr(false);
    planet->bounds = boundsKey.read(own).value_or(Bounds());
    planet->classes.setOwn(readDefinitions(own.find("classes"), readClass));
    planet->waivers = readWaivers(own.find("waivers"));
    return planet;
}

Draft draftPoint(Vec2 point) {
    return Draft::object().set("x", point.x).set("y", point.y);
}

std::optional<Door> readDoor(const json::Node& own) {
    const json::Node door = own.find("door");
    return door ? std::optional(Door{readPoint(door.get("open")), door.find("switch").textOr()})
                : std::nullopt;
}

void readOwnKeys(const json::Node& own, Entity& entity) {
    entity.id = own.find("id").textOr();
    entity.direction = own.find("direction").optionalNumber();
    entity.settings = readSettings(own);
}

Draft Planet::draft() const {
    Draft root = Draft::object(origin);
    root.setUnless("className", className, "")
        .setUnless("subclassName", subclassName, "")
        .setUnless("description", description, "");
    if (hasGravity()) root.set("gravity", draftPoint(gravity));
    Draft channels = Draft::object();
    for (std::size_t i = 0; i < tintKeys.size(); ++i) channels.setOrRemove(tintKeys[i], tint[i]);
    root.setUnlessEmpty("tint", std::move(channels))
        .set("vertices", Draft::records(vertices, draftVertex))
        .set("components", Draft::records(components, draftComponent))
        .setUnlessEmpty("entities", Draft::records(entities, draftEntity))
        .setUnlessEmpty("slipway", draftEditorKeys(*this));
    return root;
}

}  // namespace slipway::planet
