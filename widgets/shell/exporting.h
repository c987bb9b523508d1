#pragma once

#include "widgets/shell/document_page.h"
#include "widgets/shell/workspace.h"

namespace slipway {

// The window's exports. Where one fails, it tells the designer.

/// Offers the file and the format of the design's last export.
Task<> exportForGame(DocumentPage& page);
/// To that file, with no question but about errors.
Task<> exportAgain(DocumentPage& page);
Task<> exportTiledMap(DocumentPage& page);
Task<> exportPicture(DocumentPage& page);

/// For a design that has just been saved. It does nothing unless the project names a folder for that.
Task<> bakeAfterSaving(DocumentPage& page);
/// The saved designs of the current project.
Task<> bakeProject(Workspace& workspace);

}  // namespace slipway
