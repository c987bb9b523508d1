#include "core/submarine/model/format.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/document/catalog_links.h"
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

RuleLimits readRuleLimits(const json::Node& node) {
    RuleLimits limits;
    for (const RuleLimit& limit : ruleLimits)
        limits.*limit.value = node.find(limit.key).optionalNumber(limit.range);
    return limits;
}

constexpr json::LaterKey<RuleLimits> limitsKey{"limits", readRuleLimits};

Strut readStrut(const json::Node& node) {
    return {readTile(node.get("from")), readTile(node.get("to")),
            node.find("material").textOr(std::string(plainSteel)), node};
}

int readQuarterTurns(const json::Node& rotation) {
    const int degrees = rotation.integerOr(0);
    if (degrees < 0 || degrees >= 4 * quarterTurn || degrees % quarterTurn != 0)
        rotation.refuse(fmt::format("\"rotation\" must be 0, 90, 180 or 270, not {}.", degrees));
    return degrees / quarterTurn;
}

Part readPart(const json::Node& node) {
    return {node.get("type").text(),
            readCorner(node),
            {readQuarterTurns(node.find("rotation")), node.find("flip").booleanOr(false)},
            node.find("id").textOr(),
            node};
}

}  // namespace

Draft draftStrut(const Strut& strut) {
    Draft draft =
        Draft::object(strut.origin).set("from", draftTile(strut.from)).set("to", draftTile(strut.to));
    return strut.origin ? draft.setUnless("material", strut.material, std::string(plainSteel))
                        : draft.set("material", strut.material);
}

Draft draftPart(const Part& part) {
    return Draft::object(part.origin)
        .set("type", part.type)
        .set("x", part.corner.x)
        .set("y", part.corner.y)
        .setUnless("rotation", part.orientation.quarterTurns * quarterTurn, 0)
        .setUnless("flip", part.orientation.flip, false)
        .setUnless("id", part.id, "");
}

std::string catalogWith(const json::Node& root, const Material& material) {
    return catalogText(root, "materials", material, readMaterial, draftMaterial);
}

std::string catalogWith(const json::Node& root, const PartType& type) {
    return catalogText(root, "types", type, readPartType, draftPartType);
}

std::shared_ptr<Document> readSubmarine(const json::Node& root) {
    auto boat = std::make_shared<Submarine>();
    readGridHeader(root, *boat);
    boat->legend = readLegend(root.find("legend"));
    boat->walls = readWalls(root.get("rows"));
    for (const json::Node& strut : root.find("struts").items()) boat->struts.append(readStrut(strut));
    for (const json::Node& part : root.find("parts").items()) boat->parts.append(readPart(part));
    boat->materials.setOwn(readDefinitions(root.find("materials"), readMaterial));
    boat->types.setOwn(readDefinitions(root.find("types"), readPartType));
    boat->requiredDepth = root.find("requirements").find("depth").optionalNumber(json::notNegative);
    boat->ruleLimits = limitsKey.read(root).value_or(RuleLimits());
    return boat;
}

Draft Submarine::draft() const {
    Draft root = draftGridHeader(*this, formatName);
    root.setUnlessEmpty("legend", draftLegend(legend))
        .set("rows", draftWalls(walls))
        .setUnlessEmpty("struts", Draft::records(struts, draftStrut))
        .setUnlessEmpty("parts", Draft::records(parts, draftPart))
        .setUnlessEmpty("materials", draftDefinitions(materials.own(), draftMaterial))
        .setUnlessEmpty("types", draftDefinitions(types.own(), draftPartType))
        .setUnlessEmpty("requirements", Draft::object().setOrRemove("depth", requiredDepth));
    if (ruleLimits != limitsKey.read(origin).value_or(RuleLimits())) {
        Draft values = Draft::object();
        for (const RuleLimit& limit : submarine::ruleLimits)
            values.setOrRemove(limit.key, ruleLimits.*limit.value);
        limitsKey.write(root, origin, values);
    }
    return root;
}

std::pair<std::vector<Material>, std::vector<PartType>> readCatalog(const json::Node& root) {
    if (!root.find("materials") && !root.find("types"))
        root.refuse(R"(A catalog must have "materials" or "types".)");
    return {readDefinitions(root.find("materials"), readMaterial),
            readDefinitions(root.find("types"), readPartType)};
}

std::vector<json::Misfit> misfitsIn(const json::Node& root) {
    std::vector<json::Misfit> misfits;
    limitsKey.addMisfit(root, {}, misfits);
    for (const json::Node& type : root.find("types").members())
        mountKey.addMisfit(type, {"types", std::string(type.key())}, misfits);
    return misfits;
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
