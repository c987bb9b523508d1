#pragma once

#include "widgets/planet/tools/edit_drag.h"

namespace slipway::planet {

/// A spot on the canvas that starts a gesture.
struct Handle {
    enum class Look { Square, Round, Plus };

    Vec2 at;
    Look look;
    QString hint;  ///< What a drag of it does.
    Gesture gesture;
    std::optional<Vec2> stalk;  ///< Where a line to it starts.
};

/// To scale and turn the selection, to aim a sentry, to set how far a door opens, and with nothing selected
/// to move the world's bounds. They hold until the document or the selection changes. `pixel` is the size of
/// one, in units.
std::vector<Handle> handlesOf(const PlanetEditor& editor, double pixel);

void paintHandle(View& view, const Handle& handle, bool isUnderMouse);

}  // namespace slipway::planet
