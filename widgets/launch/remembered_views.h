#pragma once

#include "widgets/shell/workspace.h"

namespace slipway {

// What comes back with a file, and at the next start.

/// The camera and the overlays, by the page's file.
void rememberView(DocumentPage& page);
void restoreView(DocumentPage& page);

/// The tabs that have a file or a folder, and their views.
void rememberTabs(Workspace& workspace);
/// Those that are no longer there are left out, and named in a notice.
Task<> restoreTabs(Workspace& workspace);

}  // namespace slipway
