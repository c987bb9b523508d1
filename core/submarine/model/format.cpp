#include "core/submarine/model/format.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/document/catalog_links.h"
#include "core/document/requirements.h"
#include "core/document/waivers.h"
#include "core/grid/grid_format.h"

namespace slipway::submarine {
namespace {

using json::Draft;

constexpr int quarterTurn = 90;

Walls readWalls(const json::Node& rows) {
    requireGridSide(static_cast<double>(rows.is(json::Type::Array) ? rows.childCount() : 0), rows);
    return Walls(rows.readEach([](const json::Node& row) {
        std::u32string symbols = toCodePoints(row.text());
        requireGridSide(static_cast<double>(symbols.size()), row);
        return symbols;
    }));
}

Draft draftWalls(const Walls& walls) {
    Draft rows = Draft::array();
    for (int y = 0; y < walls.size().height; ++y) rows.push(toUtf8(walls.row(y)));
    return rows.onLines();
}

std::vector<LegendEntry> readLegend(const json::Node& legend) {
    std::vector<LegendEntry> entries;
    for (const json::Node& member : legend.members()) {
        const std::u32string key = toCodePoints(member.key());
        if (key.size() != 1)
            member.refuse(fmt::format("The legend's key {} must be one character.", quote(member.key())));
        entries.push_back({key.front(), member.text()});
    }
    return entries;
}

Draft draftLegend(const std::vector<LegendEntry>& legend) {
    Draft draft = Draft::dictionary();
    for (const LegendEntry& entry : legend) draft.set(toUtf8({&entry.symbol, 1}), entry.material);
    return draft;
}

}  // namespace

const PropertyTable<RuleLimits>& limitsTable() {
    static const PropertyTable<RuleLimits> table{
        {{.key = "hoverTrim",
          .range = {0, 180},
          .label = "Level within",
          .unit = "°",
          .help = "A boat that tilts more when it hovers raises an alert."},
         &RuleLimits::hoverTrim},
        {{.key = "capsizeTrim",
          .range = {0, 180},
          .label = "Capsizes past",
          .unit = "°",
          .help = "A boat that tilts more, whole or with a room flooded, has capsized."},
         &RuleLimits::capsizeTrim},
        {{.key = "holeTiles",
          .range = {0, 8},
          .label = "Widest hole",
          .unit = "tiles",
          .help = "A wider opening is taken to be meant."},
         &RuleLimits::holeTiles},
    };
    return table;
}

const PropertyTable<Strut>& strutTable() {
    using Row = PropertyTable<Strut>::Row;
    static const PropertyTable<Strut> table{
        {tileProperty("from", Property::Shape::Pair, "From"), &Strut::from},
        {tileProperty("to", Property::Shape::Pair, "To"), &Strut::to},
        // A new strut always names its material.
        Row({.key = "material",
             .type = Property::Type::Text,
             .label = "Strut material",
             .help = "A strut that names none is of steel."},
            &Strut::material)
            .usually([](const Strut& strut) { return toValue<std::string>(strut.origin ? "steel" : ""); }),
    };
    return table;
}

const PropertyTable<Part>& partTable() {
    using enum Property::Type;
    using Row = PropertyTable<Part>::Row;
    static const PropertyTable<Part> table{
        {{.key = "type", .type = Text, .presence = Property::Presence::Required, .label = "Type"},
         &Part::type},
        {tileProperty("x"), &Part::corner, &Tile::x},
        {tileProperty("y"), &Part::corner, &Tile::y},
        Row::computed(
            {.key = "rotation",
             .type = Integer,
             .choices = {"0", "90", "180", "270"},
             .label = "Rotation",
             .unit = "°",
             .help = "Clockwise, after the flip.",
             .usual = toValue(0)},
            [](const Part& part) { return toValue(part.orientation.quarterTurns * quarterTurn); },
            [](Part& part, const Value& degrees) {
                part.orientation.quarterTurns = fromValue<int>(degrees) / quarterTurn;
            }),
        {{.key = "flip", .type = Boolean, .label = "Flipped", .help = "Mirrors it left to right."},
         &Part::orientation,
         &Orientation::flip},
        {{.key = "id", .type = Text, .help = "A name for alerts and waivers."}, &Part::id},
    };
    return table;
}

const PropertyTable<Submarine>& submarineTable() {
    static const auto table =
        PropertyTable<Submarine>()
            .include(requirementsTable(Submarine().kind()))
            .add(PropertyTable<Submarine>::Row::group(
                {.key = "limits",
                 .presence = Property::Presence::Later,
                 .help = "Where the rules draw their lines.",
                 .section = "Limits for the rules"},
                PropertyTable<Submarine>().include(limitsTable(), &Submarine::ruleLimits)));
    return table;
}

std::vector<RecordLayout> layouts() {
    return {{{}, "", submarineTable().properties()},
            {{"struts", "*"}, "strut", strutTable().properties()},
            {{"parts", "*"}, "part", partTable().properties()},
            {{"materials", "*"}, "material", materialTable().properties()},
            {{"types", "*"}, "type", partTypeTable().properties()},
            {{"waivers", "*"}, "waiver", waiverTable().properties()}};
}

std::string catalogWith(const json::Node& root, const Material& material) {
    return catalogText(root, "materials", material, materialTable());
}

std::string catalogWith(const json::Node& root, const PartType& type) {
    return catalogText(root, "types", type, partTypeTable());
}

std::shared_ptr<Document> readSubmarine(const json::Node& root) {
    auto boat = std::make_shared<Submarine>();
    readGridHeader(root, *boat);
    boat->legend = readLegend(root.find("legend"));
    boat->walls = readWalls(root.get("rows"));
    for (const json::Node& strut : root.find("struts").items()) boat->struts.append(strutTable().read(strut));
    for (const json::Node& part : root.find("parts").items()) boat->parts.append(partTable().read(part));
    boat->materials.setOwn(readDefinitions(root.find("materials"), materialTable()));
    boat->types.setOwn(readDefinitions(root.find("types"), partTypeTable()));
    submarineTable().readInto(*boat, root);
    return boat;
}

Draft Submarine::draft() const {
    Draft root = draftGridHeader(*this, formatName);
    root.setUnlessEmpty("legend", draftLegend(legend))
        .set("rows", draftWalls(walls))
        .setUnlessEmpty("struts", strutTable().draftList(struts))
        .setUnlessEmpty("parts", partTable().draftList(parts))
        .setUnlessEmpty("materials", draftDefinitions(materials.own(), materialTable()))
        .setUnlessEmpty("types", draftDefinitions(types.own(), partTypeTable()));
    submarineTable().draftInto(root, *this, origin);
    return root;
}

std::pair<std::vector<Material>, std::vector<PartType>> readCatalog(const json::Node& root) {
    if (!root.find("materials") && !root.find("types"))
        root.refuse(R"(A catalog must have "materials" or "types".)");
    return {readDefinitions(root.find("materials"), materialTable()),
            readDefinitions(root.find("types"), partTypeTable())};
}

void Submarine::loadCatalogs() {
    std::vector<Material> linkedMaterials;
    std::vector<PartType> linkedTypes;
    readCatalogFiles(*this, [&](const json::Node& root) {
        const auto [fileMaterials, fileTypes] = readCatalog(root);
        linkedMaterials.insert(linkedMaterials.end(), fileMaterials.begin(), fileMaterials.end());
        linkedTypes.insert(linkedTypes.end(), fileTypes.begin(), fileTypes.end());
    });
    materials.setLinked(std::move(linkedMaterials));
    types.setLinked(std::move(linkedTypes));
}

}  // namespace slipway::submarine
