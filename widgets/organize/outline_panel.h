#pragma once

#include "widgets/organize/prefab_shelf.h"

namespace slipway {

/// A list of all that a design holds, with a search. It shares the canvas's selection.
QWidget* makeOutlinePanel(Editor& editor, const PrefabShelf& shelf);

}  // namespace slipway
