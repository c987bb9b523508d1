#pragma once

#include <Qt>

#include "core/geometry/vec2.h"

namespace slipway {

/// The mouse, in the design's coordinates.
struct Pointer {
    Vec2 at;
    double pixel = 1;  ///< The size of one, for tolerances.
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;

    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool control() const { return modifiers.testFlag(Qt::ControlModifier); }
    bool alt() const { return modifiers.testFlag(Qt::AltModifier); }

    /// Whether it has gone far enough from `start` to be a drag and not a click.
    bool hasLeft(Vec2 start) const { return distance(at, start) > 4 * pixel; }
};

}  // namespace slipway
