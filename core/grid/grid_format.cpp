#include "core/grid/grid_format.h"

#include <fmt/format.h>

#include "core/document/catalog_links.h"
#include "core/document/load.h"
#include "core/document/markup_format.h"
#include "core/document/waivers.h"
#include "core/project/catalog.h"

namespace slipway {

void readGridHeader(const json::Node& root, GridDesign& design) {
    requireKnownVersion(root.find("version"));
    design.name = root.find("name").textOr();
    catalogLinksTable().readInto(design, root);
    design.waivers = readWaivers(root.find("waivers"));
}

json::Draft draftGridHeader(const GridDesign& design, std::string_view format) {
    json::Draft root = json::Draft::object(design.origin);
    root.set("format", format)
        .setUnless("version", 1, design.origin ? 1 : 0)
        .setUnless("name", design.name, "");
    catalogLinksTable().draftInto(root, design, design.origin);
    return root.setUnlessEmpty("waivers", draftWaivers(design.waivers));
}

Property gridSideProperty(std::string key, std::string label) {
    return {.key = std::move(key),
            .type = Property::Type::Integer,
            .presence = Property::Presence::Required,
            .range = gridSideRange,
            .label = std::move(label),
            .unit = "tiles",
            .require = readGridSide};
}

Property tileProperty(std::string key, Property::Shape shape, std::string label) {
    return {.key = std::move(key),
            .type = Property::Type::Integer,
            .shape = shape,
            .presence = Property::Presence::Required,
            .range = tileCoordinateRange,
            .label = std::move(label)};
}

void requireGridSide(double tiles, const json::Node& where) {
    if (tiles <= limits::gridSide) return;
    where.refuse(
        fmt::format("{0} tiles across is past the limit of {1} x {1} tiles.", tiles, limits::gridSide),
        Refusal::Cause::Limit);
}

int readGridSide(const json::Node& node) {
    if (node.is(json::Type::Number)) requireGridSide(node.unboundedNumber(), node);
    return node.integer(gridSideRange);
}

Tile readCorner(const json::Node& record) {
    return {record.get("x").integer(tileCoordinateRange), record.get("y").integer(tileCoordinateRange)};
}

json::Draft draftTile(Tile tile) {
    return json::Draft::pair(tile.x, tile.y);
}

Property editorKeysProperty() {
    return {.key = "slipway",
            .type = Property::Type::Object,
            .presence = Property::Presence::Later,
            .members = {markupProperty()}};
}

void draftEditorKeys(const GridDesign& design, json::Draft& root) {
    if (design.markup.isBlocked) return;
    json::Draft keys = json::Draft::object().onLines();
    draftMarkup(design, keys);
    if (isEmptied(keys, design.origin.find("slipway"))) {
        root.remove("slipway");
    } else {
        root.setUnlessEmpty("slipway", std::move(keys));
    }
}

}  // namespace slipway
