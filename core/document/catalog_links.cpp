#include "core/document/catalog_links.h"

#include <map>

#include <fmt/format.h>

#include "core/base/read_file.h"
#include "core/document/load.h"
#include "core/json/parse.h"

namespace slipway {

std::vector<CatalogLink> readCatalogLinks(const json::Node& list) {
    list.requireAtMost(limits::catalogLinks, list.childCount(), "catalog links");
    return list.readEach([](const json::Node& path) { return CatalogLink{path.text()}; });
}

json::Draft draftCatalogLinks(const std::vector<CatalogLink>& links) {
    return json::Draft::arrayOf(links, [](const CatalogLink& link) { return link.path; });
}

void readCatalogFiles(Document& document, const std::function<void(const json::Node&)>& read) {
    std::map<std::filesystem::path, const CatalogLink*> firstLinks;
    for (CatalogLink& link : document.catalogs) {
        link = {link.path};
        std::error_code missing;
        const std::filesystem::path file = std::filesystem::canonical(document.folder / link.path, missing);
        if (!missing && !firstLinks.try_emplace(file, &link).second) {
            link.problem = firstLinks.at(file)->problem;
            continue;
        }
        try {
            link.root = json::parse(readFile(document.folder / link.path));
            read(link.root);
        } catch (const std::exception& failure) {
            link.problem = refusalFor(failure).withPosition();
        }
    }
}

Snapshot withCurrentCatalogs(const Snapshot& document) {
    const auto mayHaveChanged = [&](const CatalogLink& link) {
        try {
            return link.problem ||
                   (link.root && readFile(document->folder / link.path) != link.root.source().text);
        } catch (const Refusal&) {
            return true;
        }
    };
    if (std::ranges::none_of(document->catalogs, mayHaveChanged)) return document;
    return edited(*document, [](Document& copy) { copy.loadCatalogs(); });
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
    document.loadCatalogs();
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
