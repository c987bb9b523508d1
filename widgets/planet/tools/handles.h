#pragma once

#include "widgets/planet/tools/edit_drag.h"

namespace slipway::planet {

/// A spot on the canvas that starts a gesture.
struct Handle {
    enum class Look { Square, Round, Plus, Pin };

    Vec2 at;
    Look look;
    QString hint;  ///< What a drag of it does.
    Gesture gesture;
    std::optional<Vec2> stalk;  ///< Where a line to it starts.
    // For one that edits nothing, and so has no gesture.
    std::function<std::unique_ptr<Drag>()> start;
    std::function<void(View&)> paintBehind;
};

/// To scale and turn the selection, to aim a sentry, to shape the way of a door or a trigger area, and with
/// nothing selected to move the world's bounds. They hold until the document or the selection changes.
/// `pixel` is the size of one, in units.
std::vector<Handle> handlesOf(PlanetEditor& editor, double pixel);

// The parts of that which have a file of their own.
void addDoorHandles(PlanetEditor& editor, std::size_t component, double pixel, std::vector<Handle>& handles);
void addTriggerHandles(const PlanetEditor& editor, std::size_t entity, std::vector<Handle>& handles);

/// Ctrl asks for whole degrees instead.
double roundedAngle(double degrees, double step, const Pointer& pointer);

void paintHandle(View& view, const Handle& handle, bool isUnderMouse);

}  // namespace slipway::planet
