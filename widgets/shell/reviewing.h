#pragma once

#include "widgets/shell/workspace.h"

/// The Check menu's commands.
namespace slipway {

/// On the folder or the design that is shown; otherwise it asks for a folder.
void reportOnCurrent(Workspace& workspace);

/// Lists what has changed from the design in the file `path` to that of the page.
void compareWith(DocumentPage& page, const std::filesystem::path& path, Kinds kinds);

/// Applies, as one undo step, the fixes that cannot change the design's meaning.
void applySafeFixes(DocumentPage& page);

void showRules(Workspace& workspace);

}  // namespace slipway
