#include "core/planet/model/format.h"

#include <fmt/format.h>

#include "core/document/load.h"
#include "core/document/markup_format.h"
#include "core/document/waivers.h"

namespace slipway::planet {
namespace {

using json::Draft;

Component readComponent(const json::Node& node) {
    Component component = componentTable().read(node);
    component.attachments = node.find("attachments").readEach([](const json::Node& point) {
        return attachmentTable().read(point);
    });
    return component;
}

Entity readEntity(const json::Node& node) {
    Entity entity = entityTable().read(node);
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

Draft draftEditorKeys(const Planet& planet) {
    const json::Node origin = planet.origin.find("slipway");
    const auto withKeys = [&](Draft draft) {
        planetEditorKeys().draftInto(draft, planet, origin);
        draftMarkup(planet, draft);
        return draft.setUnlessEmpty("classes", classSection().draftOwn(planet))
            .setUnlessEmpty("waivers", draftWaivers(planet.waivers));
    };
    Draft keys = withKeys(Draft::object());
    return origin || keys.isEmpty() ? keys : withKeys(Draft::object().set("version", 1));
}

}  // namespace

Draft draftComponent(const Component& component) {
    Draft attachments = Draft::arrayOf(
        component.attachments, [](const Attachment& point) { return attachmentTable().draft(point); });
    // The game's own files always have the list, so a new component gets one too.
    const bool isUsual = component.origin && attachments.isEmpty();
    return componentTable()
        .draft(component)
        .setUnlessUsual("attachments", std::move(attachments), isUsual)
        .onLines();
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

std::shared_ptr<Document> readPlanet(const json::Node& root, const std::shared_ptr<const Project>& project) {
    const json::Node own = root.find("slipway");
    requireKnownVersion(own.find("version"));
    requireWithinLimits(root);

    auto planet = std::make_shared<Planet>(project);
    planetTable().readInto(*planet, root);
    planet->vertices = vertexTable().readList(root.get("vertices"));
    for (const json::Node& node : root.get("components").items())
        planet->components.append(readComponent(node));
    for (const json::Node& node : root.find("entities").items()) planet->entities.append(readEntity(node));
    planetEditorKeys().readInto(*planet, own);
    classSection().readOwn(*planet, own);
    planet->waivers = readWaivers(own.find("waivers"));
    return planet;
}

Draft draftPoint(Vec2 point) {
    return Draft::object().set("x", point.x).set("y", point.y);
}

Draft Planet::draft() const {
    Draft root = Draft::object(origin);
    planetTable().draftInto(root, *this, origin);
    root.set("vertices", vertexTable().draftList(vertices))
        .set("components", Draft::records(components, draftComponent))
        .setUnlessEmpty("entities", entityTable().draftList(entities))
        .setUnlessEmpty("slipway", draftEditorKeys(*this));
    origin.draftChanges(root);
    return root;
}

}  // namespace slipway::planet
