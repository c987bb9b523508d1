#pragma once

#include "widgets/planet/planet_editor.h"

namespace slipway::planet {

/// What one position of the mouse has done.
struct Feedback {
    QString label;                       ///< Shown beside the mouse.
    std::optional<Snap> snap;            ///< Shown as a cross.
    std::optional<Selection> selection;  ///< Without one, the editor's follows the edit by itself.
};

/// An edit that depends on where the mouse is. Each call gets the planet as it was at the press.
struct Gesture {
    QString name;  ///< Of the undo step.
    std::function<Feedback(Planet&, const Pointer&)> edit;
    std::function<void()> onClick;  ///< If the mouse goes up where it went down. May be unset.
};

/// Previews the gesture as the mouse moves, and commits it at the release.
std::unique_ptr<Drag> startDrag(PlanetEditor& editor, const Pointer& press, Gesture gesture);

}  // namespace slipway::planet
