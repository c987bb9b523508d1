#pragma once

#include <QWidget>

#include "widgets/editor/session.h"

namespace slipway {

/// A table of the design's waivers, to edit and to remove. Rows are read when they are shown.
QWidget* makeWaiversPanel(Session& session);

}  // namespace slipway
