#include "core/document/catalog_links.h"

#include <map>

#include <fmt/format.h>

#include "core/base/read_file.h"
#include "core/document/catalog_section.h"
#include "core/document/load.h"
#include "core/document/own_properties.h"
#include "core/document/products.h"
#include "core/json/parse.h"
#include "core/system/paths.h"

namespace slipway {

PropertyTable<Document> catalogLinksTable(Property::Presence presence) {
    const auto require = [](const json::Node& list) {
        list.requireAtMost(limits::catalogLinks, list.childCount(), "catalog links");
    };
    return {PropertyTable<Document>::Row::computed(
        {.key = "catalogs",
         .type = Property::Type::Text,
         .shape = Property::Shape::List,
         .presence = presence,
         .help = "Files of shared definitions, by their paths from this file.",
         .require = require,
         .usual = {Value::List()}},
        [](const Document& design) {
            Value::List paths;
            for (const CatalogLink& link : design.catalogs) paths.push_back({link.path});
            return Value{paths};
        },
        [](Document& design, const Value& paths) {
            design.catalogs.clear();
            for (const Value& path : paths.list()) design.catalogs.push_back({path.text()});
        })};
}

void requireCatalog(const json::Node& root, const Kind& kind) {
    const std::vector<const CatalogSection*> sections = kind.sections();
    std::vector<std::string> missing;
    for (const CatalogSection* section : sections) {
        section->require(root);
        if (!root.find(section->key)) missing.push_back(quote(section->key));
    }
    if (sections.size() == 1)
        root.get(sections.front()->key);  // Its refusal suggests the key that was meant.
    if (missing.size() == sections.size())
        root.refuse(fmt::format("A catalog must have {}.", fmt::join(missing, " or ")));
}

void readLinks(std::vector<CatalogLink>& links, const Home& home, const Kind& kind) {
    std::map<std::filesystem::path, const CatalogLink*> firstLinks;
    for (CatalogLink& link : links) {
        link = {link.path};
        if (const auto file = home.project->files().locate(linkedFile(home.folder, link.path));
            file && !firstLinks.try_emplace(*file, &link).second) {
            link.problem = firstLinks.at(*file)->problem;
            continue;
        }
        try {
            link.root = json::parse(home.project->read(linkedFile(home.folder, link.path)));
            requireCatalog(link.root, kind);
        } catch (const std::exception& failure) {
            link.problem = refusalFor(failure).withPosition();
        }
    }
}

void loadCatalogs(Document& document) {
    readLinks(document.catalogs, document.home(), document.kind());
    for (const CatalogSection* section : document.kind().sections()) section->link(document);
}

void absorbCatalogs(Document& document) {
    for (const CatalogSection* section : document.kind().sections()) section->absorbShared(document);
    document.catalogs.clear();
}

Snapshot withProject(const Snapshot& document, const std::shared_ptr<const Project>& project) {
    if (document->project == project) return document;
    return edited(*document, [&](Document& copy) {
        copy.project = project;
        loadCatalogs(copy);
        copy.unedited.holds = document->unedited.holds;
    });
}

Snapshot withFileName(const Snapshot& document, const std::filesystem::path& name) {
    if (document->fileName == name) return document;
    return edited(*document, [&](Document& copy) {
        copy.fileName = name;
        copy.unedited.holds = document->unedited.holds;
    });
}

std::vector<CatalogFile> catalogFilesOf(const Document& design) {
    std::vector<CatalogFile> files;
    for (const CatalogLink& link : design.catalogs)
        files.push_back({tidied(linkedFile(design.folder, link.path)), link, false});
    for (const CatalogLink& link : design.project->catalogsOf(design.kind().id))
        files.push_back({tidied(linkedFile(design.project->folder(), link.path)), link, true});
    return files;
}

std::filesystem::path fileOf(const DefinitionFacts& definition, const Document& design) {
    if (definition.keeper == Keeper::Design || definition.keeper == Keeper::BuiltIn) return {};
    for (const CatalogFile& file : catalogFilesOf(design)) {
        if (file.link.root && &file.link.root.source() == &definition.origin.source()) return file.path;
    }
    return {};
}

void linkCatalog(Document& document, const std::filesystem::path& file) {
    const std::string path = linkTo(file, document.folder);
    const auto namesIt = [&](const CatalogLink& link) {
        return linkTo(linkedFile(document.folder, link.path), document.folder) == path;
    };
    if (std::ranges::none_of(document.catalogs, namesIt)) document.catalogs.push_back({path});
    loadCatalogs(document);
}

bool isCatalog(const json::Node& root) {
    const auto hasDefinitions = [&](const char* key) { return root.find(key).is(json::Type::Object); };
    return root.is(json::Type::Object) && !isBaked(root) &&
           std::ranges::any_of(std::array{"types", "materials", "classes"}, hasDefinitions);
}

void moveToFolder(Document& document, const std::filesystem::path& folder) {
    const std::filesystem::path from = std::exchange(document.folder, folder);
    const auto moved = [&](const std::string& path) { return movedPath(path, from, folder); };
    for (CatalogLink& link : document.catalogs) link.path = moved(link.path);
    changeValues(document, DeclaredProperty::Type::File, moved);
    document.art.moveTo(folder);
    if (document.source) document.source->file = moved(document.source->file);
    if (document.markup.tracing) document.markup.tracing->file = moved(document.markup.tracing->file);
    for (Group& group : document.markup.groups) {
        if (!group.prefab.empty()) group.prefab = moved(group.prefab);
    }
    for (const CatalogSection* section : document.kind().sections()) section->followDesign(document);
}

void moveTo(Document& document, const Home& home) {
    const Snapshot before = document.clone();
    moveToFolder(document, home.folder);
    document.fileName = home.fileName;
    if (document.project == home.project) return;
    document.project = home.project;
    loadCatalogs(document);
    if (home.project->file == before->project->file) return;
    for (const CatalogSection* section : document.kind().sections()) {
        for (const std::string& name : section->namesInUse(document)) section->adopt(*before, document, name);
    }
}

std::string textFor(const Document& document, const std::filesystem::path& target) {
    return checkedText(*edited(document, [&](Document& copy) { moveToFolder(copy, folderOf(target)); }));
}

std::string portableText(const Document& piece) {
    return edited(piece, [](Document& copy) { moveToFolder(copy, {}); })->text();
}

std::vector<std::filesystem::path> assetsOf(const Document& design) {
    std::set<std::filesystem::path> files;
    if (design.source) files.insert(linkedFile(design.folder, design.source->file));
    if (design.art.isFile()) files.insert(design.art.file());
    if (design.markup.tracing) files.insert(linkedFile(design.folder, design.markup.tracing->file));
    for (const CatalogSection* section : design.kind().sections()) {
        for (const std::string& name : section->names(design)) {
            const std::optional<DefinitionFacts> facts = section->find(design, name);
            if (!facts) continue;
            if (facts->art.isFile()) files.insert(facts->art.file());
            for (const auto& named : section->filesOf(design, name))
                files.insert(tidied(linkedFile(facts->art.folder, named.second)));
        }
    }
    return {files.begin(), files.end()};
}

}  // namespace slipway
