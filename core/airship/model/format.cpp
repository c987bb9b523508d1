#include "core/airship/model/format.h"

#include "core/document/catalog_links.h"
#include "core/grid/grid_format.h"

namespace slipway::airship {
namespace {

using json::Draft;

Module readModule(const json::Node& node) {
    return {node.get("type").text(), readCorner(node), node.find("flip").booleanOr(false),
            node.find("id").textOr(), node};
}

}  // namespace

Draft draftModule(const Module& module) {
    return Draft::object(module.origin)
        .set("type", module.type)
        .set("x", module.corner.x)
        .set("y", module.corner.y)
        .setUnless("flip", module.flip, false)
        .setUnless("id", module.id, "");
}

std::shared_ptr<Document> readAirship(const json::Node& root) {
    auto ship = std::make_shared<Airship>();
    readGridHeader(root, *ship);
    ship->gridSize = {readGridSide(root.get("width")), readGridSide(root.get("height"))};
    ship->types.setOwn(readDefinitions(root.find("types"), readModuleType));
    for (const json::Node& module : root.get("modules").items()) ship->modules.append(readModule(module));
    for (const Requirement& requirement : allRequirements) {
        ship->requirements.*requirement.value =
            root.find("requirements").find(requirement.key).optionalNumber(json::notNegative);
    }
    return ship;
}

Draft Airship::draft() const {
    Draft limits = Draft::object();
    for (const Requirement& requirement : allRequirements)
        limits.setOrRemove(requirement.key, requirements.*requirement.value);
    return draftGridHeader(*this, formatName)
        .set("width", gridSize.width)
        .set("height", gridSize.height)
        .setUnlessEmpty("types", draftDefinitions(types.own(), draftModuleType))
        .set("modules", Draft::records(modules, draftModule))
        .setUnlessEmpty("requirements", std::move(limits));
}

std::vector<ModuleType> readCatalog(const json::Node& root) {
    return readDefinitions(root.get("types"), readModuleType);
}

void Airship::loadCatalogs() {
    std::vector<ModuleType> linked;
    readCatalogFiles(*this, [&](const json::Node& root) {
        const std::vector<ModuleType> file = readCatalog(root);
        linked.insert(linked.end(), file.begin(), file.end());
    });
    types.setLinked(std::move(linked));
}

std::string catalogWith(const json::Node& root, const ModuleType& type) {
    return catalogText(root, "types", type, readModuleType, draftModuleType);
}

}  // namespace slipway::airship
