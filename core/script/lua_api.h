#pragma once

// Not <lua.hpp>, which asks for the names of C. Lua's build as C++ has those on some systems only.
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>
