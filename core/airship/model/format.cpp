#include "core/airship/model/format.h"

#include "core/document/catalog_links.h"
#include "core/document/requirements.h"
#include "core/document/waivers.h"
#include "core/grid/grid_format.h"

namespace slipway::airship {

const PropertyTable<Airship>& airshipTable() {
    static const auto table = PropertyTable<Airship>().include(requirementsTable(Airship().kind()));
    return table;
}

std::vector<RecordLayout> layouts() {
    std::vector<Property> root =
        PropertyTable<Airship>().include(catalogLinksTable()).include(airshipTable()).properties();
    root.push_back(editorKeysProperty());
    return {{{}, "", root},
            {{"modules", "*"}, "module", moduleTable().properties()},
            {{"types", "*"}, "type", moduleTypeTable().properties()},
            {{"waivers", "*"}, "waiver", waiverTable().properties()}};
}

namespace {

/// Without `keepsModules` they are only checked.
std::shared_ptr<Document> readShip(const json::Node& root, const std::shared_ptr<const Project>& project,
                                   bool keepsModules) {
    auto ship = std::make_shared<Airship>(project);
    readGridHeader(root, *ship);
    ship->gridSize = {readGridSide(root.get("width")), readGridSide(root.get("height"))};
    moduleTypes().readOwn(*ship, root);
    const json::Node modules = root.get("modules");
    if (keepsModules) ship->items = moduleTable().readList(modules);
    for (std::size_t i = ship->items.size(); i < modules.itemCount(); ++i)
        moduleTable().read(modules.child(i));
    airshipTable().readInto(*ship, root);
    return ship;
}

}  // namespace

std::shared_ptr<Document> readAirship(const json::Node& root, const std::shared_ptr<const Project>& project) {
    return readShip(root, project, true);
}

void requireAirship(const json::Node& root, const std::shared_ptr<const Project>& project) {
    readShip(root, project, false);
}

json::Draft Airship::draft() const {
    json::Draft root = draftGridHeader(*this, formatName);
    root.set("width", gridSize.width)
        .set("height", gridSize.height)
        .setUnlessEmpty("types", moduleTypes().draftOwn(*this))
        .set("modules", moduleTable().draftList(items));
    airshipTable().draftInto(root, *this, origin);
    draftEditorKeys(*this, root);
    origin.draftChanges(root);
    return root;
}

}  // namespace slipway::airship
