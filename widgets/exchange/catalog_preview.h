#pragma once

#include "core/exchange/exchange.h"
#include "widgets/controls/task.h"
#include "widgets/editor/kind_ui.h"

namespace slipway {

/// Shows the types of a catalog that is about to be written, and what was left out. Returns whether the
/// designer takes it.
Task<bool> previewCatalog(const KindUi& ui, ImportedCatalog catalog, QString title);

}  // namespace slipway
