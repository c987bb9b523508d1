#pragma once

#include "widgets/organize/prefab_shelf.h"

namespace slipway {

/// A command that is the same for every kind of design.
struct SharedCommand {
    enum class Needs { Nothing, Things };

    ActionInfo info;  ///< With no text, it is a line between two groups.
    Needs needs = Needs::Nothing;
    std::function<void(Editor&, PrefabShelf&)> run;
    bool isInContextMenu = false;
};

/// For the Edit menu.
const std::vector<SharedCommand>& selectingCommands();
/// For the Organize menu.
const std::vector<SharedCommand>& organizingCommands();

/// Puts the things among the locked or the hidden ones, or takes them out. A rock goes whole.
void setGuarded(Editor& editor, Members Markup::*set, const Members& things, bool isGuarded);
/// As one undo step. Each keeps its anchor.
void replaceType(Editor& editor, const std::vector<std::size_t>& items, const std::string& type);

}  // namespace slipway
