#pragma once

#include "widgets/controls/task.h"
#include "widgets/shell/workspace.h"

/// The window's imports. Where one fails, it tells the designer.
namespace slipway {

/// A Tiled map or a picture, into a new tab. Null if the designer cancels.
Task<DocumentPage*> importFile(Workspace& workspace, std::filesystem::path path);
Task<> browseForImport(Workspace& workspace);

/// Makes a catalog from another program's definitions, and links it to a design of that kind.
enum class CatalogSource { File, Folder };
Task<> importCatalog(Workspace& workspace, CatalogSource source);

/// Into the page's design, which has terrain, in place of what an earlier picture brought.
enum class TerrainSource { Chosen, AsBefore };
Task<> importTerrain(KindUis kinds, DocumentPage& page, TerrainSource source);

}  // namespace slipway
