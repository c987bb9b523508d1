#pragma once

#include "core/planet/edit/snapping.h"
#include "core/planet/model/selection.h"
#include "widgets/controls/actions.h"

namespace slipway::planet {

class PlanetEditor;

/// An edit of the selection. The Design menu, the buttons and the right-click menu all offer these.
struct Command {
    /// As things are before the edit.
    struct Input {
        const Level& level;
        const Selection& selection;
        Snapping snapping;
    };
    /// Returns what to select, or nothing to keep the selection.
    using Edit = std::function<std::optional<Selection>(Planet&, const Input&)>;

    ActionInfo info;
    bool (*applies)(const Level&, const Selection&);
    Edit edit;
    QString ifUnchanged = "That changes nothing.";
    bool startsGroup = false;
    /// Runs first, for a command that is more than an edit. It returns true if that was all. May be unset.
    std::function<bool(PlanetEditor&)> takesOver;
};

const std::vector<Command>& selectionCommands();

/// As one undo step.
Task<> run(const Command& command, PlanetEditor& editor);

}  // namespace slipway::planet
