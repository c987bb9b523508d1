#pragma once

#include "core/document/document.h"
#include "core/document/kind.h"
#include "core/project/catalog.h"

namespace slipway {

/// The key "catalogs".
PropertyTable<Document> catalogLinksTable(Property::Presence presence = Property::Presence::Optional);

/// Throws Refusal unless `root` is a catalog that a design of that kind can use.
void requireCatalog(const json::Node& root, const Kind& kind);
/// Reads each catalog file anew, once however often it is linked. A failure becomes that link's problem.
void loadCatalogs(Document& document);
/// Makes the design's own whatever it has from catalog files, and unlinks them, so that it can travel.
void absorbCatalogs(Document& document);

/// `document` itself, unless its catalog files must be read again.
Snapshot withCurrentCatalogs(const Snapshot& document);

/// For JSON that is no design: whether it holds definitions.
bool isCatalog(const json::Node& root);

/// What a design in `folder` calls the catalog at `file`.
std::string linkTo(const std::filesystem::path& file, const std::filesystem::path& folder);

/// Names the catalog at `file` in `document`, unless it is named already, and reads all anew.
void linkCatalog(Document& document, const std::filesystem::path& file);

/// Moves a document to another folder, and rewrites its links so that they name the same files.
void moveToFolder(Document& document, const std::filesystem::path& folder);

/// The document's text as it must be in the file `target`, for its links to hold there.
/// Throws as `checkedText` does.
std::string textFor(const Document& document, const std::filesystem::path& target);

}  // namespace slipway
