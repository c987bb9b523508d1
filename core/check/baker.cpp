#include "core/check/baker.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/document/catalog_section.h"
#include "core/document/kind.h"
#include "core/document/products.h"
#include "core/document/schema.h"
#include "core/json/write.h"
#include "core/project/paths.h"

namespace slipway {
namespace {

using json::Draft;

constexpr int bakedVersion = 1;

/// Also under a key of Slipway's, where it is something that the user had there before.
bool isUsersValue(Properties known, const Origin& record, std::string_view key) {
    const auto property = std::ranges::find(known, key, &Property::key);
    return key != "slipway" && (property == known.end() || property->isGamesToo ||
                                (property->presence == Property::Presence::Later &&
                                 !readValue(*property, record.asRead()).isSet()));
}

}  // namespace

script::LazyObject bakedForm(const Study& study, const Baker& baker, std::vector<Reading> figures) {
    const Document& design = baker.design();
    const auto spriteBox = [&design] {
        const Box box = design.spriteBox();
        return box.isEmpty() ? Draft() : Draft::pair(Baker::point(box.min), Baker::point(box.max));
    };
    script::LazyObject root{
        {"format", [] { return bakedFormat; }},
        {"version", [] { return bakedVersion; }},
        {"kind", [&design] { return design.kind().id; }},
        {"name", [&design] { return design.title(); }},
        {"figures", [figures = std::move(figures)] { return draftOf(figures).onLines(); }},
        {"properties", [&baker] { return baker.propertiesOfDesign(); }},
        {"spriteBox", spriteBox}};
    design.kind().bake(study, baker, root);
    return root;
}

std::string bakedText(const Report& report) {
    const Baker baker(*report.document);
    const script::LazyObject members =
        bakedForm(*report.study, baker, report.study->readings(Figure::Listing::OnRequest));
    Draft root = Draft::object();
    for (const script::LazyMember& member : members) root.set(member.key, member.draft());
    std::string text = json::write(root);
    Baker::requireRoomFor(text.size(), 1);
    return text;
}

Baker::Baker(const Document& document) : design_(document), ofItems_(itemProperties(document)) {
    for (RecordLayout& layout : document.kind().layouts()) {
        if (layout.path == std::vector<std::string>{document.kind().itemsKey, "*"})
            itemKeys_ = std::move(layout.properties);
    }
}

void Baker::requireRoomFor(std::size_t count, std::size_t bytesEach) {
    if (count * bytesEach > limits::fileBytes)
        throw Refusal(Refusal::Cause::Limit,
                      fmt::format("Baked, the design would be past the limit of {} MiB for a file.",
                                  limits::fileBytes >> 20));
}

Draft Baker::point(Vec2 place) {
    return Draft::pair(rounded(place.x, bakedDecimals), rounded(place.y, bakedDecimals));
}

Draft Baker::rows(Size size, std::function<Draft(Tile)> cellAt) {
    const auto bakeRow = [size, cellAt = std::move(cellAt)](std::size_t row) {
        return Draft::arrayOf(TileRect{{0, static_cast<int>(row)}, {size.width, 1}}, cellAt);
    };
    return Draft::generated(static_cast<std::size_t>(size.height), bakeRow).onLines();
}

std::string Baker::pathOf(const std::string& written, const std::filesystem::path& folder) const {
    return written.empty()
               ? written
               : movedPath(written, folder,
                           design_.project->hasFile() ? design_.project->folder() : design_.folder);
}

Draft Baker::artOf(const Artwork& art) const {
    if (art.name.empty()) return {};
    return art.isFile() ? pathOf(art.name, art.folder) : art.name;
}

std::optional<Baker::Holder> Baker::holderOf(const CatalogSection& section, const std::string& name) const {
    const std::optional<DefinitionFacts> facts = section.find(design_, name);
    if (!facts) return std::nullopt;
    return Holder{facts->origin, facts->art.folder, [&section, &keys = facts->origin](std::string_view key) {
                      return isUsersValue(section.properties(), keys, key);
                  }};
}

Draft Baker::declaredValue(const DeclaredProperty& property, const std::vector<Holder>& holders) const {
    Value value = property.read(property.defaultValue());
    std::filesystem::path folder = design_.project->folder();
    const auto holder = std::ranges::find_if(
        holders, [&](const Holder& each) { return property.read(each.keys.valueOf(property.name)).isSet(); });
    if (holder != holders.end()) {
        value = property.read(holder->keys.valueOf(property.name));
        folder = holder->folder;
    }
    if (property.type != DeclaredProperty::Type::File || !value.isSet())
        return draftInFull(property.described(), value);
    const auto draftPath = [&](const Value& path) { return Draft(pathOf(path.text(), folder)); };
    return property.isList ? Draft::arrayOf(value.list(), draftPath) : draftPath(value);
}

Draft Baker::propertiesOf(const DeclaredProperties& declared, const std::vector<Holder>& holders) const {
    Draft properties = Draft::object();
    for (const DeclaredProperty* property : declared)
        properties.set(property->name, declaredValue(*property, holders));
    for (const Holder& holder : holders) {
        for (const std::string_view key : holder.keys.keys()) {
            if (holder.isUsers(key) && !properties.speaksOf(key))
                properties.set(key, Draft::copyOf(holder.keys.valueOf(key)));
        }
    }
    return properties;
}

Draft Baker::propertiesOfDefinition(const CatalogSection& section, const std::string& name) const {
    std::vector<Holder> holders;
    if (const std::optional<Holder> holder = holderOf(section, name)) holders.push_back(*holder);
    return propertiesOf(&section == &design_.typeSection() ? ofItems_ : DeclaredProperties(), holders);
}

Draft Baker::propertiesOfItem(std::size_t item) const {
    const Origin& keys = design_.keysOfItem(item);
    const std::string& typeName = design_.typeOfItem(item);
    const auto isUsers = [&](std::string_view key) { return isUsersValue(itemKeys_, keys, key); };
    if (std::ranges::none_of(keys.keys(), isUsers)) {
        const auto [known, isNew] = propertiesByType_.try_emplace(typeName);
        if (isNew) known->second = propertiesOfDefinition(design_.typeSection(), typeName);
        return known->second;
    }
    std::vector<Holder> holders{{keys, design_.folder, isUsers}};
    if (const std::optional<Holder> type = holderOf(design_.typeSection(), typeName))
        holders.push_back(*type);
    return propertiesOf(ofItems_, holders);
}

Draft Baker::propertiesOfDesign() const {
    const auto isUsers = [this](std::string_view key) {
        return key != "$schema" && !isKeyOfDesign(design_.kind(), key);
    };
    return propertiesOf(designProperties(design_), {{design_.origin, design_.folder, isUsers}});
}

Draft Baker::propertiesOfRecord(const Origin& keys, Properties known) {
    Draft properties = Draft::object();
    for (const std::string_view key : keys.keys()) {
        if (isUsersValue(known, keys, key)) properties.set(key, Draft::copyOf(keys.valueOf(key)));
    }
    return properties;
}

}  // namespace slipway
