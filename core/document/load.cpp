#include "core/document/load.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/embedded.h"
#include "core/base/name_index.h"
#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/document/catalog_links.h"
#include "core/document/foreign_files.h"
#include "core/document/markup_format.h"
#include "core/document/products.h"
#include "core/json/parse.h"

namespace slipway {
namespace {

constexpr int newestVersion = 1;

json::Node parseEmbedded(const std::string& path) {
    return json::parse(std::string(embeddedText(path)));
}

std::string folderOfMoreSamples(const Kind& kind) {
    return fmt::format("resources/{}/more-samples/", kind.id);
}

std::vector<Snapshot> embeddedDesigns(const Kind& kind, const std::string& folder) {
    std::vector<Snapshot> designs;
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.path.starts_with(folder))
            designs.push_back(readAs(kind, json::parse(std::string(file.text))));
    }
    return designs;
}

}  // namespace

const Kind* kindOf(const json::Node& root, Kinds kinds) {
    if (!root.is(json::Type::Object)) return nullptr;
    const auto found = std::ranges::find_if(kinds, [&](const Kind* kind) { return kind->recognizes(root); });
    return found == kinds.end() ? nullptr : *found;
}

bool claimsToBeOurs(const json::Node& root) {
    if (!root.is(json::Type::Object) || isBaked(root)) return false;
    return std::ranges::any_of(root.members(), [](const json::Node& member) {
        return looksLike(member.key(), "format") && member.is(json::Type::String) &&
               looksLike(member.text().substr(0, 7), "slipway");
    });
}

bool hasJsonEnding(const std::filesystem::path& path) {
    return path.extension() == ".json" || path.extension() == ".JSON";
}

Snapshot readAs(const Kind& kind, const json::Node& root, const Home& home) {
    const std::shared_ptr<Document> document = kind.read(root, home.project);
    document->origin = root;
    document->folder = home.folder;
    document->fileName = home.fileName;
    document->art.folder = home.folder;
    for (const CatalogSection* section : kind.sections()) section->placeOwn(*document);
    loadCatalogs(*document);
    readMarkup(*document, root);
    document->unedited.holds = true;
    return document;
}

Snapshot readDocument(const json::Node& root, Kinds kinds, const Home& home) {
    if (const Kind* kind = kindOf(root, kinds)) return readAs(*kind, root, home);
    if (!root.is(json::Type::Object))
        root.refuse("This JSON is not a design: a design is one object in { }.");
    refuseIfForeign(root);
    if (isBaked(root))
        root.refuse(
            "This JSON was baked for a game, and is not a design. Use the design that it was baked from.");
    if (hasFormat(root, projectFormat)) root.refuse("This JSON is a project, and not a design.");
    for (const json::Node& member : root.members()) {
        if (!looksLike(member.key(), "format")) continue;
        const json::Node format = root.get("format");
        format.refuse(fmt::format("The format {} is not one that Slipway knows.", quote(format.text())));
    }
    if (root.find("layers") && root.find("tilewidth"))
        root.refuse("This JSON is a Tiled map, and not a design. Import it instead.");
    root.refuse("This JSON is not a design: it has neither a \"format\" nor a planet's \"vertices\".");
}

json::Node parseDesign(std::string bytes, const std::filesystem::path& path) {
    refuseIfForeign(bytes, path);
    return json::parse(std::move(bytes));
}

json::Node checkedRoot(const Document& document) {
    try {
        json::Node root = json::parse(document.text());
        if (const Kind& kind = document.kind(); kind.require) {
            kind.require(root, document.project);
        } else {
            kind.read(root, document.project);
        }
        return root;
    } catch (const Refusal& refusal) {
        throw Refusal(
            refusal.cause(),
            fmt::format("The file would not open again. {} Undo the edit that led to this.", refusal.what()));
    }
}

std::string checkedText(const Document& document) {
    return checkedRoot(document).source().text;
}

Snapshot starterOf(const Kind& kind, const Home& home) {
    if (!home.project->settings.hasBuiltIn) return blankOf(kind, home);
    return readAs(kind, parseEmbedded(fmt::format("resources/{}/starter.json", kind.id)), home);
}

Snapshot blankOf(const Kind& kind, const Home& home) {
    const Snapshot blank = readAs(kind, parseEmbedded(fmt::format("resources/{}/blank.json", kind.id)), home);
    return home.project->settings.hasBuiltIn
               ? blank
               : readAs(kind, edited(*blank, &Document::forgetUnknownNames)->root(), home);
}

std::vector<Snapshot> samplesOf(const Kind& kind) {
    return embeddedDesigns(kind, fmt::format("resources/{}/samples/", kind.id));
}

std::vector<Snapshot> moreSamplesOf(const Kind& kind) {
    return embeddedDesigns(kind, folderOfMoreSamples(kind));
}

bool hasMoreSamples(const Kind& kind) {
    const std::string folder = folderOfMoreSamples(kind);
    return std::ranges::any_of(embeddedFiles(),
                               [&](const EmbeddedFile& file) { return file.path.starts_with(folder); });
}

bool hasFormat(const json::Node& root, std::string_view name) {
    const json::Node format = root.find("format");
    return format.is(json::Type::String) && format.text() == name;
}

void requireKnownVersion(const json::Node& version) {
    if (version.integerOr(1, {.least = 1}) <= newestVersion) return;
    version.refuse(
        fmt::format("The file is of version {}, and this Slipway reads up to version {}. Update Slipway.",
                    version.integer(), newestVersion),
        Refusal::Cause::NewerVersion);
}

}  // namespace slipway
