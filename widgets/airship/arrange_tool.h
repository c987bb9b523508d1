#pragma once

#include "core/airship/edit/arranging.h"
#include "widgets/controls/task.h"
#include "widgets/editor/editor.h"

namespace slipway::airship {

/// Works out an arrangement and shows it as a ghost, which the designer takes as one step or drops.
Task<> offerArrangement(Editor& editor, Arranging how);

}  // namespace slipway::airship
