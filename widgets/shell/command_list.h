#pragma once

class QMenuBar;

namespace slipway {

/// Lists every command of the menus with a search, and runs the one that is picked.
void showCommandList(QMenuBar& menus);

}  // namespace slipway
