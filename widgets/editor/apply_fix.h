#pragma once

#include "widgets/editor/editor.h"

namespace slipway {

/// Runs a fix with progress, makes its result one undo step, and shows its remark.
void applyFix(Editor& editor, const Fix& fix);

}  // namespace slipway
