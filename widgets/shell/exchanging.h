#pragma once

#include "widgets/shell/workspace.h"

/// The window's imports and exports. Where one fails, it tells the designer.
namespace slipway {

/// A Tiled map or a PNG, into a new tab. Null if the designer cancels.
DocumentPage* importFile(Workspace& workspace, const std::filesystem::path& path);
void browseForImport(Workspace& workspace);

/// Makes a catalog from another program's definitions, and links it to a design of that kind.
enum class CatalogSource { File, Folder };
void importCatalog(Workspace& workspace, CatalogSource source);

void exportStrictJson(DocumentPage& page);
void exportTiledMap(DocumentPage& page);
void exportPicture(DocumentPage& page);

}  // namespace slipway
