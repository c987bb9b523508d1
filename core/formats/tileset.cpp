#include "core/formats/tileset.h"

#include "core/base/text.h"
#include "core/exchange/own_keys.h"
#include "core/formats/tiled.h"
#include "core/formats/tiled_data.h"
#include "core/json/write.h"

namespace slipway::tiled {
namespace {

/// Before Tiled 1.2, tiles stood in objects under their ids.
std::unordered_map<std::uint32_t, json::Node> byLocalId(const json::Node& tiles) {
    std::unordered_map<std::uint32_t, json::Node> found;
    if (!tiles.is(json::Type::Object)) {
        for (const json::Node& tile : tiles.items()) found[readTileId(tile.get("id"))] = tile;
        return found;
    }
    for (const json::Node& tile : tiles.members()) {
        if (const std::optional<double> id = numberIn(tile.key()); id && *id >= 0 && *id <= UINT32_MAX)
            found[static_cast<std::uint32_t>(*id)] = tile;
    }
    return found;
}

std::optional<Vec2> alignmentOf(const json::Node& name) {
    if (name.textOr("unspecified") == "unspecified") return std::nullopt;
    const auto index = static_cast<int>(name.choice(
        {"topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"}));
    return Tile{index % 3, index / 3}.corner() / 2;
}

}  // namespace

MapProperties readProperties(const json::Node& owner) {
    const json::Node list = owner.find("properties");
    if (list.is(json::Type::Object)) return propertiesOf(list.members());  // Before Tiled 1.2.
    MapProperties properties;
    for (const json::Node& property : list.items())
        properties[property.get("name").text()] = propertyOf(property.get("value"));
    if (const auto names = properties.extract(jsonListKey)) {
        const json::Node listed = json::nodeOf(draftOf({names.mapped().text, MapProperty::Type::Json}));
        for (std::size_t i = 0; i < listed.childCount(); ++i) {
            const auto found = listed.child(i).is(json::Type::String)
                                   ? properties.find(listed.child(i).content())
                                   : properties.end();
            if (found != properties.end() && found->second.type == MapProperty::Type::Text)
                found->second.type = MapProperty::Type::Json;
        }
    }
    return properties;
}

std::string classOf(const json::Node& owner) {
    return owner.find("class").textOr(owner.find("type").textOr());
}

Tileset::Tileset(json::Node root, std::filesystem::path folder)
    : root_(std::move(root)),
      folder_(std::move(folder)),
      tiles_(byLocalId(root_.find("tiles"))),
      oldProperties_(byLocalId(root_.find("tileproperties"))) {}

TileFacts Tileset::tile(std::uint32_t localId) const {
    const json::Node own = tiles_.contains(localId) ? tiles_.at(localId) : json::Node();
    TileFacts facts{.swatch = {.name = classOf(own),
                               .properties = oldProperties_.contains(localId)
                                                 ? propertiesOf(oldProperties_.at(localId).members())
                                                 : readProperties(own)},
                    .offset = {root_.find("tileoffset").find("x").numberOr(0),
                               root_.find("tileoffset").find("y").numberOr(0)},
                    .fitsGrid = root_.find("tilerendersize").textOr() == "grid",
                    .alignment = alignmentOf(root_.find("objectalignment"))};
    for (const char* key : {"material", "module"}) {
        if (const auto name = facts.swatch.properties.extract(key)) facts.swatch.name = name.mapped().text;
    }

    // A tile with a picture of its own has that picture's size, or that of a part of it.
    const auto side = [&](const char* ofPart, const char* ofPicture, const char* ofTileset) {
        const double stated = own.find(ofPart).numberOr(own.find(ofPicture).numberOr(0));
        return stated > 0 ? stated : root_.find(ofTileset).numberOr(0);
    };
    const Vec2 size{side("width", "imagewidth", "tilewidth"), side("height", "imageheight", "tileheight")};
    if (size.x < 1 || size.y < 1) return facts;
    facts.size = size;
    facts.swatch.art =
        own.find("image") ? Artwork{own.get("image").text(), {}, folder_} : regionOfSheet(localId, size);
    if (own.find("image") && own.find("width"))
        facts.swatch.art.region = {own.find("x").integerOr(0), own.find("y").integerOr(0),
                                   static_cast<int>(size.x), static_cast<int>(size.y)};
    return facts;
}

Artwork Tileset::regionOfSheet(std::uint32_t localId, Vec2 size) const {
    const double margin = root_.find("margin").numberOr(0);
    const double spacing = std::max(0.0, root_.find("spacing").numberOr(0));
    const double stated = root_.find("columns").numberOr(0);
    const double columns = std::floor(
        stated > 0 ? stated : (root_.find("imagewidth").numberOr(0) - margin + spacing) / (size.x + spacing));
    if (!(columns >= 1)) return {};
    const Tile corner = Tile::under({margin + std::fmod(localId, columns) * (size.x + spacing),
                                     margin + std::floor(localId / columns) * (size.y + spacing)});
    return {root_.find("image").textOr(),
            std::vector{corner.x, corner.y, static_cast<int>(size.x), static_cast<int>(size.y)}, folder_};
}

}  // namespace slipway::tiled
