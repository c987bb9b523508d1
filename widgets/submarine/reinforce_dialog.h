#pragma once

#include "widgets/controls/task.h"
#include "widgets/editor/editor.h"

namespace slipway::submarine {

/// Asks for a depth and the allowed materials, shows the answers, and applies the one that is chosen as one
/// step. `depth` is what it starts with.
Task<> reinforceByChoice(Editor& editor, double depth);

}  // namespace slipway::submarine
