#pragma once

#include "widgets/controls/task.h"
#include "widgets/shell/workspace.h"

/// The window's imports and exports. Where one fails, it tells the designer.
namespace slipway {

/// A Tiled map or a PNG, into a new tab. Null if the designer cancels.
Task<DocumentPage*> importFile(Workspace& workspace, std::filesystem::path path);
Task<> browseForImport(Workspace& workspace);

/// Makes a catalog from another program's definitions, and links it to a design of that kind.
enum class CatalogSource { File, Folder };
Task<> importCatalog(Workspace& workspace, CatalogSource source);

Task<> exportStrictJson(DocumentPage& page);
Task<> exportTiledMap(DocumentPage& page);
Task<> exportPicture(DocumentPage& page);

}  // namespace slipway
