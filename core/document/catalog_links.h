#pragma once

#include "core/document/catalog_section.h"
#include "core/document/document.h"
#include "core/document/kind.h"
#include "core/project/catalog.h"
#include "core/project/paths.h"

namespace slipway {

/// The key "catalogs".
PropertyTable<Document> catalogLinksTable(Property::Presence presence = Property::Presence::Optional);

/// Throws Refusal unless `root` is a catalog that a design of that kind can use.
void requireCatalog(const json::Node& root, const Kind& kind);
/// Reads each file once, however often it is linked. A failure becomes that link's problem.
void readLinks(std::vector<CatalogLink>& links, const Home& home, const Kind& kind);

/// Reads the design's catalog files anew, and gives it their definitions and its project's.
void loadCatalogs(Document& document);
/// Makes the design's own whatever it has from catalog files, and unlinks them, so that it can travel.
void absorbCatalogs(Document& document);

/// The same design under its project as that is now. It is `document` itself if that has the project already.
Snapshot withProject(const Snapshot& document, const std::shared_ptr<const Project>& project);
/// The same for the name of its file, by which its project may hold it to other limits.
Snapshot withFileName(const Snapshot& document, const std::filesystem::path& name);

struct CatalogFile {
    std::filesystem::path path;
    const CatalogLink& link;
    bool isOfProject;
};
/// Those that a design has, in the order in which they count.
std::vector<CatalogFile> catalogFilesOf(const Document& design);
/// The pictures and scripts that it and its definitions name, and the picture that its terrain came from.
std::vector<std::filesystem::path> assetsOf(const Document& design);

/// The one that holds a definition. Empty for one of the design's own, or a built-in one.
std::filesystem::path fileOf(const DefinitionFacts& definition, const Document& design);

/// For JSON that is no design: whether it holds definitions.
bool isCatalog(const json::Node& root);

/// Names the catalog at `file` in `document`, unless it is named already, and reads all anew.
void linkCatalog(Document& document, const std::filesystem::path& file);

/// Moves a document to another folder, and rewrites its paths so that they name the same files.
void moveToFolder(Document& document, const std::filesystem::path& folder);

/// The same, for a folder that may have another project. What the design uses, and would lack there, becomes
/// its own.
void moveTo(Document& document, const Home& home);

/// The document's text as it must be in the file `target`, for its links to hold there.
/// Throws as `checkedText` does.
std::string textFor(const Document& document, const std::filesystem::path& target);

/// The text of a piece of a design, with whole paths, so that it can be put down in any folder.
std::string portableText(const Document& piece);

}  // namespace slipway
