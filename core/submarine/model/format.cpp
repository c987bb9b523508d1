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

Value valueOfLocks(const Submarine& boat) {
    std::vector<std::vector<int>> areas;
    for (const TileRect& area : boat.locked)
        areas.push_back({area.corner.x, area.corner.y, area.size.width, area.size.height});
    return toValue(areas);
}

void assignLocks(Submarine& boat, const Value& value) {
    boat.locked.clear();
    for (const std::vector<int>& area : fromValue<std::vector<std::vector<int>>>(value))
        boat.locked.push_back({{area[0], area[1]}, {area[2], area[3]}});
}

std::string objectionToLocks(const Value& areas) {
    const auto isSound = [](const Value& area) {
        return area.list().size() == 4 && area.list()[2].number() >= 1 && area.list()[3].number() >= 1;
    };
    return std::ranges::all_of(areas.list(), isSound)
               ? ""
               : "Each area is [x, y, width, height], and at least a tile.";
}

PropertyTable<Submarine> leewayTable() {
    using enum Property::Type;
    using enum Property::Shape;
    return {{{.key = "materials",
              .type = Text,
              .shape = List,
              .help = "Those that Reinforce may use. Without it, all."},
             &Submarine::allowedMaterials},
            PropertyTable<Submarine>::Row::computed(
                {.key = "locked",
                 .type = Integer,
                 .shape = ListOfLists,
                 .range = {-1e6, 1e6},
                 .help = "Areas as [x, y, width, height], in which fixes reinforce, move and place nothing.",
                 .objection = objectionToLocks,
                 .usual = {Value::List()}},
                valueOfLocks, assignLocks)};
}

}  // namespace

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

const PropertyTable<PlacedItem>& partTable() {
    static const auto table = PropertyTable<PlacedItem>(itemTable(true))
                                  .add({{.key = "open",
                                         .type = Property::Type::Boolean,
                                         .presence = Property::Presence::Later,
                                         .label = "Open",
                                         .help = "An open door lets water through, and crew pass it sooner."},
                                        &PlacedItem::isOpen});
    return table;
}

const PropertyTable<Submarine>& submarineTable() {
    static const auto table =
        PropertyTable<Submarine>()
            .include(requirementsTable(Submarine().kind()))
            .add(PropertyTable<Submarine>::Row::group(
                {.key = "limits",
                 .presence = Property::Presence::Later,
                 .help = "The limits that the rules use.",
                 .section = "Limits for the rules"},
                PropertyTable<Submarine>().include(limitsTable(), &Submarine::ruleLimits)))
            .add(PropertyTable<Submarine>::Row::group({.key = "fixes",
                                                       .presence = Property::Presence::Later,
                                                       .help = "What Reinforce and the other fixes may do."},
                                                      leewayTable()));
    return table;
}

std::vector<RecordLayout> layouts() {
    std::vector<Property> root =
        PropertyTable<Submarine>().include(catalogLinksTable()).include(submarineTable()).properties();
    root.push_back(editorKeysProperty());
    return {{{}, "", root},
            {{"struts", "*"}, "strut", strutTable().properties()},
            {{"parts", "*"}, "part", partTable().properties()},
            {{"materials", "*"}, "material", materialTable().properties()},
            {{"types", "*"}, "type", partTypeTable().properties()},
            {{"waivers", "*"}, "waiver", waiverTable().properties()}};
}

std::shared_ptr<Document> readSubmarine(const json::Node& root,
                                        const std::shared_ptr<const Project>& project) {
    auto boat = std::make_shared<Submarine>(project);
    readGridHeader(root, *boat);
    boat->legend = readLegend(root.find("legend"));
    boat->walls = readWalls(root.get("rows"));
    boat->struts = strutTable().readList(root.find("struts"));
    boat->items = partTable().readList(root.find("parts"));
    materialSection().readOwn(*boat, root);
    partTypes().readOwn(*boat, root);
    submarineTable().readInto(*boat, root);
    return boat;
}

Draft Submarine::draft() const {
    Draft root = draftGridHeader(*this, formatName);
    root.setUnlessEmpty("legend", draftLegend(legend))
        .set("rows", draftWalls(walls))
        .setUnlessEmpty("struts", strutTable().draftList(struts))
        .setUnlessEmpty("parts", partTable().draftList(items))
        .setUnlessEmpty("materials", materialSection().draftOwn(*this))
        .setUnlessEmpty("types", partTypes().draftOwn(*this));
    submarineTable().draftInto(root, *this, origin);
    draftEditorKeys(*this, root);
    origin.draftChanges(root);
    return root;
}

}  // namespace slipway::submarine
