#pragma once

#include "widgets/controls/task.h"
#include "widgets/editor/project_store.h"

namespace slipway {

/// Lets the designer edit all that a project file says, and saves it as one step that Undo can take back.
/// `file` need not be there yet. Returns whether it was saved.
Task<bool> editProjectSettings(ProjectStore& store, std::filesystem::path file);

}  // namespace slipway
