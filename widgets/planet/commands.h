#pragma once

#include "core/planet/model/selection.h"
#include "widgets/controls/actions.h"

namespace slipway::planet {

class PlanetEditor;

/// An edit of the selection. The Design menu, the buttons and the right-click menu all offer these.
struct Command {
    /// Returns what to select, or nothing to keep the selection.
    using Edit = std::function<std::optional<Selection>(Planet&, const Level&, const Selection&)>;

    ActionInfo info;
    bool (*applies)(const Level&, const Selection&);
    Edit edit;
    QString ifUnchanged = "That changes nothing.";
    bool startsGroup = false;
};

const std::vector<Command>& selectionCommands();

/// As one undo step.
Task<> run(const Command& command, PlanetEditor& editor);

}  // namespace slipway::planet
