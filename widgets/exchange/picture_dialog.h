#pragma once

#include <optional>

#include "widgets/editor/kind_ui.h"

namespace slipway {

struct PictureChoice {
    int width;  ///< Pixels.
    std::size_t numberedAlerts;
};

/// Shows the picture, and lets the designer switch the editor's overlays for it. None if they cancel.
std::optional<PictureChoice> askAboutPicture(const KindUi& ui, Editor& editor);

}  // namespace slipway
