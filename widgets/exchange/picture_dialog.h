#pragma once

#include <optional>

#include "widgets/controls/task.h"
#include "widgets/editor/editor.h"
#include "widgets/editor/kind_ui.h"
#include "widgets/paint/picture.h"

namespace slipway {

/// Shows the picture, and lets the designer switch the editor's overlays for it. None if they cancel.
/// `plain` is a scene of the design with no study, for a sprite.
Task<std::optional<PictureOptions>> askAboutPicture(Editor& editor, Scene& plain);

/// Of the editor's scene, with the overlays that are on in it.
Picture pictureOf(Editor& editor, const PictureOptions& options);

}  // namespace slipway
