#pragma once

#include <filesystem>

namespace slipway {

/// Opens a Lua file in a small editor beside the window, or raises the one that has it. That saves on Ctrl+S
/// and whenever it is left, so it never holds unsaved work. `line` counts from 1, and 0 is none.
void showScript(const std::filesystem::path& file, int line = 0);

}  // namespace slipway
