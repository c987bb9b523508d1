#pragma once

#include "widgets/controls/task.h"
#include "widgets/editor/recovery.h"
#include "widgets/shell/workspace.h"

namespace slipway {

/// If an earlier editor left unsaved work behind, asks whether to restore it, discard it or leave it.
Task<> offerRecovery(Workspace& workspace, Recovery& recovery);

}  // namespace slipway
