#include "core/planet/exchange/inventory.h"

#include "core/planet/model/level.h"

namespace slipway::planet {
namespace {

Box spotOf(const std::optional<Pose>& pose) {
    return pose ? Box().include(pose->position) : Box();
}

}  // namespace

Inventory inventoryOf(const Document& document, const json::Node& root) {
    const Level level(static_cast<const Planet&>(document));
    const Planet& planet = level.planet;
    Inventory inventory{.settings = traitsOf(root, {"vertices", "components", "entities"})};
    inventory.settings.erase("slipway.version");

    const std::size_t firstVertex = inventory.things.size();

    const json::Node vertices = root.get("vertices");
    for (std::size_t i = 0; i < planet.vertices.size(); ++i) {
        const Vertex& vertex = planet.vertices[i];
        inventory.things.push_back({"vertex", vertex.id, nameOf(vertex.position),
                                    Box().include(vertex.position),
                                    traitsOf(vertices.child(i), {"id", "x", "y"})});
        inventory.things.back().isOfSurface = true;
    }
    for (std::size_t i = 0; i < planet.components.size(); ++i) {
        const Component& component = planet.components[i];
        for (const std::optional<std::size_t>& vertex : level.outlines[i].vertices) {
            if (vertex) inventory.things[firstVertex + *vertex].whole = "component " + component.id;
        }
        const json::Node record = root.get("components").child(i);
        inventory.things.push_back({"component", component.id, "", level.outlines[i].bounds,
                                    traitsOf(record, {"id", "attachments"})});
        inventory.things.back().isOfSurface = true;
        for (std::size_t point = 0; point < component.attachments.size(); ++point) {
            inventory.things.push_back({"point", component.referenceTo(component.attachments[point]), "",
                                        spotOf(level.pose(PointRef{i, point})),
                                        traitsOf(record.get("attachments").child(point), {"id"})});
        }
    }
    for (std::size_t i = 0; i < planet.entities.size(); ++i) {
        const Entity& entity = planet.entities[i];
        Traits traits = traitsOf(root.get("entities").child(i),
                                 {"subclassName", "attachment", entity.attachment ? "" : "position"});
        traits.erase("slipway.id");
        inventory.things.push_back({entity.subclassName, entity.id,
                                    entity.attachment ? *entity.attachment : nameOf(*entity.position),
                                    spotOf(level.actors[i].pose), std::move(traits)});
    }
    return inventory;
}

}  // namespace slipway::planet
