#pragma once

#include "core/script/sandbox.h"

namespace slipway::script {

/// Gives a sandbox the part of Lua's own library that is safe. What would differ from run to run is replaced,
/// and what could take long within one step is charged for beforehand.
void openLibrary(lua_State* lua);

/// For a `print`: the place of its call, and its arguments.
std::string printedLine(lua_State* lua);

}  // namespace slipway::script
