#pragma once

#include <string>
#include <string_view>

#include "core/script/sealed_script.h"

namespace slipway::script {

// A script's data as bytes, which any sandbox that has loaded the script can take up. They are for memory
// alone, and never for a file. These are for use within a run.

/// Replaces `bytes` with the table at that index. Throws Failure for a function that is no fixture, and for a
/// key that is a table or a function.
void pack(lua_State* lua, int table, const SealedScript& script, std::string& bytes);

/// Pushes a new table.
void unpack(lua_State* lua, std::string_view bytes, const SealedScript& script);

}  // namespace slipway::script
