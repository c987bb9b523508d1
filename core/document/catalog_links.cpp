#include "core/document/catalog_links.h"

#include <map>

#include <fmt/format.h>

#include "core/base/read_file.h"
#include "core/document/catalog_section.h"
#include "core/document/load.h"
#include "core/json/parse.h"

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

void loadCatalogs(Document& document) {
    const FileSource& files = document.project->files();
    std::map<std::filesystem::path, const CatalogLink*> firstLinks;
    std::vector<json::Node> sound;
    for (CatalogLink& link : document.catalogs) {
        link = {link.path};
        if (const auto file = files.locate(document.folder / link.path);
            file && !firstLinks.try_emplace(*file, &link).second) {
            link.problem = firstLinks.at(*file)->problem;
            continue;
        }
        try {
            link.root = json::parse(files.read(document.folder / link.path));
            requireCatalog(link.root, document.kind());
            sound.push_back(link.root);
        } catch (const std::exception& failure) {
            link.problem = refusalFor(failure).withPosition();
        }
    }
    for (const CatalogSection* section : document.kind().sections()) section->link(document, sound);
}

void absorbCatalogs(Document& document) {
    for (const CatalogSection* section : document.kind().sections()) section->absorbLinked(document);
    document.catalogs.clear();
}

Snapshot withCurrentCatalogs(const Snapshot& document) {
    const auto mayHaveChanged = [&](const CatalogLink& link) {
        try {
            return link.problem ||
                   (link.root &&
                    document->project->files().read(document->folder / link.path) != link.root.source().text);
        } catch (const Refusal&) {
            return true;
        }
    };
    if (std::ranges::none_of(document->catalogs, mayHaveChanged)) return document;
    return edited(*document, [](Document& copy) { loadCatalogs(copy); });
}

std::string linkTo(const std::filesystem::path& file, const std::filesystem::path& folder) {
    const std::filesystem::path place = folderOf(file) / file.filename();
    return (folder.empty() ? place : place.lexically_proximate(folder)).generic_string();
}

void linkCatalog(Document& document, const std::filesystem::path& file) {
    const std::string path = linkTo(file, document.folder);
    const auto namesIt = [&](const CatalogLink& link) {
        return linkTo(document.folder / link.path, document.folder) == path;
    };
    if (std::ranges::none_of(document.catalogs, namesIt)) document.catalogs.push_back({path});
    loadCatalogs(document);
}

bool isCatalog(const json::Node& root) {
    const auto hasDefinitions = [&](const char* key) { return root.find(key).is(json::Type::Object); };
    return root.is(json::Type::Object) &&
           std::ranges::any_of(std::array{"types", "materials", "classes"}, hasDefinitions);
}

void moveToFolder(Document& document, const std::filesystem::path& folder) {
    for (CatalogLink& link : document.catalogs) {
        // A document that has no folder yet holds absolute links, which now can become relative.
        const std::filesystem::path file = document.folder / link.path;
        const bool wasChosenAbsolute =
            !document.folder.empty() && std::filesystem::path(link.path).is_absolute();
        if (file.is_absolute() && !wasChosenAbsolute && folder != document.folder) {
            link.path = file.lexically_normal().lexically_proximate(folder).generic_string();
        }
    }
    document.folder = folder;
}

std::string textFor(const Document& document, const std::filesystem::path& target) {
    return checkedText(*edited(document, [&](Document& copy) { moveToFolder(copy, folderOf(target)); }));
}

}  // namespace slipway
