#include "core/airship/model/format.h"

#include "core/document/catalog_links.h"
#include "core/document/requirements.h"
#include "core/document/waivers.h"
#include "core/grid/grid_format.h"

namespace slipway::airship {
const PropertyTable<Module>& moduleTable() {
    using enum Property::Type;
    static const PropertyTable<Module> table{
        {{.key = "type", .type = Text, .presence = Property::Presence::Required, .label = "Type"},
         &Module::type},
        {tileProperty("x"), &Module::corner, &Tile::x},
        {tileProperty("y"), &Module::corner, &Tile::y},
        {{.key = "flip", .type = Boolean, .label = "Flipped", .help = "Mirrors it left to right."},
         &Module::flip},
        {{.key = "id", .type = Text, .help = "A name for alerts and waivers."}, &Module::id},
    };
    return table;
}

const PropertyTable<Airship>& airshipTable() {
    static const auto table = PropertyTable<Airship>().include(requirementsTable(Airship().kind()));
    return table;
}

std::vector<RecordLayout> layouts() {
    return {{{}, "", airshipTable().properties()},
            {{"modules", "*"}, "module", moduleTable().properties()},
            {{"types", "*"}, "type", moduleTypeTable().properties()},
            {{"waivers", "*"}, "waiver", waiverTable().properties()}};
}

std::shared_ptr<Document> readAirship(const json::Node& root) {
    auto ship = std::make_shared<Airship>();
    readGridHeader(root, *ship);
    ship->gridSize = {readGridSide(root.get("width")), readGridSide(root.get("height"))};
    ship->types.setOwn(readDefinitions(root.find("types"), moduleTypeTable()));
    for (const json::Node& module : root.get("modules").items())
        ship->modules.append(moduleTable().read(module));
    airshipTable().readInto(*ship, root);
    return ship;
}

json::Draft Airship::draft() const {
    json::Draft root = draftGridHeader(*this, formatName);
    root.set("width", gridSize.width)
        .set("height", gridSize.height)
        .setUnlessEmpty("types", draftDefinitions(types.own(), moduleTypeTable()))
        .set("modules", moduleTable().draftList(modules));
    airshipTable().draftInto(root, *this, origin);
    return root;
}

std::vector<ModuleType> readCatalog(const json::Node& root) {
    return readDefinitions(root.get("types"), moduleTypeTable());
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
    return catalogText(root, "types", type, moduleTypeTable());
}

}  // namespace slipway::airship
