#pragma once

#include "widgets/controls/task.h"

class QMenuBar;

namespace slipway {

/// Lists every command of the menus with a search, and runs the one that is picked.
Task<> showCommandList(QMenuBar& menus);

}  // namespace slipway
