#pragma once

#include "widgets/controls/task.h"
#include "widgets/editor/editor.h"

namespace slipway {

/// The next drags measure, until Escape or another tool.
void takeRuler(Editor& editor);

/// Asks for a picture, and lays it under the design, as wide as that is.
Task<> choosePictureToTrace(Editor& editor);
/// The next drag moves the picture, or from a corner sizes it.
void placePictureToTrace(Editor& editor);
/// The picture's place and opacity. Does nothing if there is none.
void addTracingSection(Form& form, Editor& editor);

}  // namespace slipway
