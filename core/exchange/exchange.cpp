#include "core/exchange/exchange.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/expect.h"
#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/compare/inventory.h"
#include "core/document/catalog_links.h"
#include "core/document/load.h"
#include "core/document/schema.h"
#include "core/exchange/own_keys.h"
#include "core/exchange/picture_import.h"
#include "core/json/parse.h"
#include "core/json/write.h"

namespace slipway {
namespace {

/// The property of a map that holds the design without what is drawn in it.
const std::string carrierKey = "slipway";

/// The design, if the map carries one of this kind; and why not, if what it carries is damaged.
std::pair<Snapshot, std::string> carriedBy(const Map& map, const Kind& kind, const Home& home = {}) {
    if (!map.properties.contains(carrierKey)) return {};
    try {
        const json::Node root = json::parse(map.properties.at(carrierKey).text);
        return {root.is(json::Type::Object) && kind.recognizes(root) ? readAs(kind, root, home) : nullptr,
                ""};
    } catch (const Refusal& refusal) {
        return {nullptr, refusal.withPosition()};
    }
}

/// False for a key of the root that is Slipway's, or would make the design one of another kind.
bool isUsersKey(std::string_view key, const Kind& kind) {
    return !key.starts_with(carrierKey) && !isKeyOfDesign(kind, key);
}

/// The root of a design, with the map's own properties as keys.
json::Node withPropertiesOf(const Map& map, const json::Node& root, const Kind& kind, Importer& importer) {
    json::Draft draft = json::Draft::object(root);
    for (const json::Node& member :
         membersOf(map.properties, [](std::string_view key) { return key.starts_with(carrierKey); })) {
        if (!isUsersKey(member.key(), kind)) {
            importer.note(
                fmt::format("Left out: the map's property {}, as the design has a key of that name.",
                            quote(member.key())));
        } else if (!saySame(member, root.find(member.key()))) {
            draft.set(member.key(), json::Draft::copyOf(member));
        }
    }
    return draft.isEmpty() ? root : json::parse(json::write(draft));
}

bool goesBy(const Layer& layer, const std::string& name) {
    return layer.name == name || std::ranges::count(layer.groups, name) > 0;
}

}  // namespace

bool ImportOptions::takes(const Layer& layer) const {
    return layers.empty() ||
           std::ranges::any_of(layers, [&](const std::string& name) { return goesBy(layer, name); });
}

ImportOptions ImportOptions::repeating(const Snapshot& design) {
    ImportOptions options{.layers = design->source->layers,
                          .scale = design->source->scale,
                          .home = design->home(),
                          .into = design};
    for (const std::string& color : design->source->emptyColors) options.targets[color] = noTarget;
    for (const std::string& color : design->source->rockColors)
        options.targets[color] = terrainTargets.front();
    return options;
}

Importer::Importer(const Map& source, const ImportOptions& choices)
    : map(source), options(choices), notes_(map.notes) {
    std::vector<std::string> names;
    for (const Layer& layer : map.layers) {
        names.push_back(quote(layer.name));
        if (!options.takes(layer)) continue;
        layers_.push_back(&layer);
        notes_.insert(notes_.end(), layer.notes.begin(), layer.notes.end());
    }
    for (const std::string& name : options.layers) {
        if (std::ranges::any_of(map.layers, [&](const Layer& layer) { return goesBy(layer, name); }))
            continue;
        throw std::runtime_error(
            fmt::format("The map has no layer {}. It has {}.", quote(name), fmt::join(names, ", ")));
    }
}

void Importer::leaveOut(const Layer& layer, const MapObject& object) {
    ++leftOut_[{layer.name, object.noun(), object.type}];
}

void Importer::refuse(const std::string& lack) const {
    constexpr std::size_t mostNotes = 3;
    std::vector<std::string> sentences = notes();
    sentences.resize(std::min(sentences.size(), mostNotes));
    sentences.insert(sentences.begin(), lack);
    throw Refusal(Refusal::Cause::Shape, fmt::format("{}", fmt::join(sentences, " ")));
}

json::Node Importer::originOf(json::Draft record, const MapProperties& properties,
                              std::initializer_list<std::string_view> used) {
    const auto isReserved = [&](std::string_view key) {
        if (std::ranges::find(used, key) != used.end()) return true;
        if (record.speaksOf(key)) ++clashingProperties_[std::string(key)];
        return record.speaksOf(key);
    };
    const std::vector<json::Node> members = membersOf(properties, isReserved);
    return originWith(std::move(record), members);
}

std::vector<std::string> Importer::notes() const {
    std::vector<std::string> all = notes_;
    for (const auto& [what, count] : leftOut_) {
        const auto& [layer, noun, type] = what;
        all.push_back(fmt::format("Left out: {} of the layer {}{}.", countOf(count, noun), quote(layer),
                                  type.empty() ? "" : ", of the class " + quote(type)));
    }
    for (const auto& [key, count] : clashingProperties_)
        all.push_back(
            fmt::format("Left out: the property {} of {}, as their records have a key of that name.",
                        quote(key), countOf(count, "object")));
    return all;
}

bool isForImport(const std::filesystem::path& file) {
    return std::ranges::any_of(
        std::array{".tmj", ".tmx", ".svg", ".svgz", ".png", ".jpg", ".jpeg", ".bmp", ".gif"},
        [&](const char* ending) { return hasEnding(file.string(), ending); });
}

bool wasExportedFrom(const Map& map, const Kind& kind) {
    return carriedBy(map, kind).first != nullptr;
}

Snapshot emptyDesignFor(const Map& map, const Kind& kind, const Home& home) {
    const Snapshot carried = carriedBy(map, kind, home).first;
    return carried ? carried
                   : edited(*blankOf(kind, home), [&](Document& design) { design.setTitle(map.name); });
}

Imported importMap(const Map& source, const Kind& kind, const ImportOptions& options) {
    const bool takesTiles = kind.exchange().tileTargets != nullptr;
    SLIPWAY_EXPECT(!options.into || (source.isPicture() && !takesTiles));
    std::optional<Map> converted;
    if (takesTiles && source.isPicture()) converted = sampledToTiles(source, options);
    if (!takesTiles && source.medium == Map::Medium::Bitmap) converted = tracedToShapes(source, options);
    const Map& map = converted ? *converted : source;

    Importer importer(map, options);
    if (const std::string damage = carriedBy(map, kind).second; !damage.empty())
        importer.note(
            fmt::format("Left out: the settings in the map's property {}. {}", quote(carrierKey), damage));
    // The paths that a map carries start from its own folder.
    const Home besideMap(map.file.empty() ? options.home.folder : folderOf(map.file), options.home.project);
    Snapshot filled = edited(options.into ? *options.into : *emptyDesignFor(map, kind, besideMap),
                             [&](Document& design) { kind.exchange().fill(design, importer); });
    // Reading it again holds it to the format's limits.
    try {
        const json::Node root = withPropertiesOf(map, filled->root(), kind, importer);
        if (!options.into) filled.reset();  // There may be no room for both.
        Snapshot design = readAs(kind, root, besideMap);
        if (options.into) return {filled, importer.notes()};
        if (design->folder != options.home.folder)
            design = edited(*design, [&](Document& moved) { moveToFolder(moved, options.home.folder); });
        return {design, importer.notes()};
    } catch (const Refusal& refusal) {
        throw Refusal(refusal.cause(),
                      fmt::format("The result is not a valid {}. {}", kind.id, refusal.what()));
    }
}

Map exportMap(const Document& edits, const std::filesystem::path& folder) {
    // Users' keys go out as their records were read, so it is read anew.
    const Snapshot moved = edited(edits, [&](Document& design) { moveToFolder(design, folder); });
    const Snapshot saved = readAs(edits.kind(), moved->root(), moved->home());
    const Document& document = *saved;
    Map map{.name = document.title()};
    const Snapshot rest = edited(document, [&](Document& design) {
        absorbCatalogs(design);
        design.kind().exchange().drain(design, map);
    });
    if (!document.catalogs.empty())
        map.notes.emplace_back(
            "The map carries a copy of the linked catalogs' definitions, and not the links.");
    map.properties[carrierKey] = {rest->text()};
    for (const json::Node& member : document.origin.members()) {
        if (isUsersKey(member.key(), document.kind()))
            map.properties.emplace(member.key(), propertyOf(member));
    }
    return map;
}

}  // namespace slipway
