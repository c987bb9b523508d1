#include "core/script/library.h"

#include <algorithm>
#include <cstdio>
#include <string_view>

#include <fmt/format.h>

#include "core/base/printable.h"
#include "core/script/lua_api.h"
#include "core/script/ordering.h"

namespace slipway::script {
namespace {

std::string_view textArgument(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* text = luaL_checklstring(lua, index, &size);
    return {text, size};
}

double countArgument(lua_State* lua, int index, double absent = 0) {
    return luaL_optnumber(lua, index, absent);
}

/// Lua's own text for a table or a function has its address in it.
int toTextWithoutAddress(lua_State* lua, int index) {
    const bool hasAddress = lua_istable(lua, index) || lua_isfunction(lua, index);
    if (hasAddress && luaL_getmetafield(lua, index, "__tostring") == LUA_TNIL) {
        lua_pushstring(lua, luaL_typename(lua, index));
    } else {
        luaL_tolstring(lua, index, nullptr);
    }
    return 1;
}

// Each of these looks at the arguments of one of Lua's functions, before that gets them.

void guardFormat(lua_State* lua) {
    const std::string_view format = textArgument(lua, 1);
    for (std::size_t at = format.find('%'); at < format.size(); at = format.find('%', at + 1)) {
        at = std::min(format.find_first_not_of("-+ #.0123456789", at + 1), format.size() - 1);
        if (format[at] == 'p') luaL_error(lua, "there are no addresses for %%p");
    }
    for (int index = 2, count = lua_gettop(lua); index <= count; ++index) {
        if (!lua_istable(lua, index) && !lua_isfunction(lua, index)) continue;
        toTextWithoutAddress(lua, index);
        lua_replace(lua, index);
        lua_settop(lua, count);
    }
}

/// A match cannot be stopped, so one is refused if it could take more than a few seconds.
void guardPattern(lua_State* lua) {
    constexpr double mostWork = 2e9;
    const auto length = static_cast<double>(textArgument(lua, 1).size());
    const std::string_view pattern = textArgument(lua, 2);

    // The start, and each item that repeats, takes some share of the text. This counts the ways to share it
    // out.
    double ways = length + 1;
    double shares = pattern.starts_with('^') ? 0 : 1;
    bool isInSet = false;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool isEscape = pattern[at] == '%' && ++at < pattern.size();
        const char item = at < pattern.size() ? pattern[at] : '%';
        if (!isEscape && (item == '[' || item == ']'))
            isInSet = item == '[';  // It may end early here, never late.
        const std::string_view repeating = isEscape ? "b123456789" : "*+-?";
        if (isEscape && item == 'b' && !isInSet) at += 2;
        if (isInSet || repeating.find(item) == std::string_view::npos || ++shares == 1) continue;
        ways *= (length + shares) / shares;
    }
    if (ways * static_cast<double>(pattern.size()) > mostWork)
        luaL_error(lua, "this pattern could take too long on a text of %d bytes. Simplify it",
                   static_cast<int>(length));
    Sandbox::of(lua).spend(length / 8);
}

void guardFind(lua_State* lua) {
    const bool isPlain = lua_toboolean(lua, 4) != 0;
    if (!isPlain) return guardPattern(lua);
    Sandbox::of(lua).spend(static_cast<double>(textArgument(lua, 1).size()) *
                           (1 + static_cast<double>(textArgument(lua, 2).size()) / 32) / 8);
}

/// There a "^" is a plain character, and any place may be the start.
void guardGmatch(lua_State* lua) {
    if (textArgument(lua, 2).starts_with('^'))
        luaL_error(lua, "gmatch takes no \"^\" at the start. Write \"%%^\" to find one");
    guardPattern(lua);
}

void guardRep(lua_State* lua) {
    Sandbox::of(lua).spend(std::max(countArgument(lua, 2), 0.0) / 2);
}

double lengthOfList(lua_State* lua) {
    if (luaL_getmetafield(lua, 1, "__len") != LUA_TNIL)
        luaL_argerror(lua, 1, "a table with __len is not taken");
    return static_cast<double>(lua_rawlen(lua, 1));
}

/// For a function that shifts the items after a position, once it has that many arguments.
template <int Arguments>
void guardShift(lua_State* lua) {
    const double length = lengthOfList(lua);
    if (lua_gettop(lua) >= Arguments)
        Sandbox::of(lua).spend(std::max(length - countArgument(lua, 2, length), 0.0));
}

void guardConcat(lua_State* lua) {
    Sandbox::of(lua).spend(std::max(countArgument(lua, 4, lengthOfList(lua)) - countArgument(lua, 3), 0.0));
}

void guardMove(lua_State* lua) {
    // As integers, since two that are far apart may be one and the same double.
    const lua_Integer first = luaL_checkinteger(lua, 2);
    const lua_Integer last = luaL_checkinteger(lua, 3);
    if (last > first)
        Sandbox::of(lua).spend(
            static_cast<double>(static_cast<lua_Unsigned>(last) - static_cast<lua_Unsigned>(first)));
}

/// No limit holds in a finalizer, and what a weak table keeps depends on the collector.
void guardMetatable(lua_State* lua) {
    for (const char* key : {"__gc", "__mode"}) {
        lua_pushstring(lua, key);
        if (lua_istable(lua, 2) && lua_rawget(lua, 2) != LUA_TNIL)
            luaL_error(lua, "a metatable cannot have %s here", key);
        lua_pop(lua, 1);
    }
}

/// For a function of Lua's that has no upvalues. It runs in this frame, so that its errors name it.
template <void (*Guard)(lua_State*)>
int guarded(lua_State* lua) {
    Guard(lua);
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

int seedWithNumber(lua_State* lua) {
    luaL_checknumber(lua, 1);  // Without one, Lua would take the time.
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, 0);
    return 0;
}

int protectedCall(lua_State* lua) {
    luaL_checkany(lua, 1);
    const bool isDone = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0) == LUA_OK;
    luaL_checkstack(lua, 2, nullptr);
    Sandbox::of(lua).spend(0);  // So that a limit is not caught.
    lua_pushboolean(lua, isDone ? 1 : 0);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

/// Lua's own calls the handler where the error is raised, and no limit holds there if a limit raised it.
int protectedCallWithHandler(lua_State* lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_remove(lua, 2);
    lua_pushcfunction(lua, protectedCall);
    lua_rotate(lua, 1, 2);
    lua_call(lua, lua_gettop(lua) - 2, LUA_MULTRET);
    if (lua_toboolean(lua, 2) == 0) {
        lua_pushvalue(lua, 1);
        lua_insert(lua, -2);
        lua_call(lua, 1, 1);
    }
    return lua_gettop(lua) - 1;
}

/// To standard error, where it spoils no result. Its upvalue counts the lines.
int printForAuthor(lua_State* lua) {
    constexpr lua_Integer mostLines = 100;

    const lua_Integer lines = lua_tointeger(lua, lua_upvalueindex(1)) + 1;
    lua_pushinteger(lua, lines);
    lua_replace(lua, lua_upvalueindex(1));

    const std::string line = printedLine(lua);
    if (lines <= mostLines)
        fmt::print(stderr, "{}{}\n", printable(line), lines == mostLines ? " (No more is printed.)" : "");
    return 0;
}

/// Each replacement gets the function that it replaces as its upvalue. Null removes one.
void openPart(lua_State* lua, const char* name, lua_CFunction open,
              std::initializer_list<luaL_Reg> replacements) {
    luaL_requiref(lua, name, open, 1);
    for (const luaL_Reg& replacement : replacements) {
        if (replacement.func) {
            lua_getfield(lua, -1, replacement.name);
            lua_pushcclosure(lua, replacement.func, 1);
        } else {
            lua_pushnil(lua);
        }
        lua_setfield(lua, -2, replacement.name);
    }
}

}  // namespace

std::string printedLine(lua_State* lua) {
    constexpr std::size_t longestLine = 400;
    std::string line = Sandbox::of(lua).place() + ':';
    for (int index = 1, count = lua_gettop(lua); index <= count && line.size() < longestLine; ++index) {
        toTextWithoutAddress(lua, index);
        line.append(" ").append(textArgument(lua, -1).substr(0, longestLine));
        lua_settop(lua, count);
    }
    return line;
}

void openLibrary(lua_State* lua) {
    const auto toText = [](lua_State* state) {
        luaL_checkany(state, 1);
        return toTextWithoutAddress(state, 1);
    };
    openPart(lua, LUA_GNAME, luaopen_base,
             {{"collectgarbage", nullptr},
              {"dofile", nullptr},
              {"load", nullptr},
              {"loadfile", nullptr},
              {"warn", nullptr},
              {"next", orderedNext},
              {"pairs", orderedPairs},
              {"pcall", protectedCall},
              {"print", printForAuthor},
              {"setmetatable", guarded<guardMetatable>},
              {"tostring", toText},
              {"xpcall", protectedCallWithHandler}});
    openPart(lua, LUA_STRLIBNAME, luaopen_string,
             {{"dump", nullptr},
              {"find", guarded<guardFind>},
              {"format", guarded<guardFormat>},
              {"gmatch", guarded<guardGmatch>},
              {"gsub", guarded<guardPattern>},
              {"match", guarded<guardPattern>},
              {"rep", guarded<guardRep>}});
    openPart(lua, LUA_TABLIBNAME, luaopen_table,
             {{"concat", guarded<guardConcat>},
              {"insert", guarded<guardShift<3>>},
              {"move", guarded<guardMove>},
              {"remove", guarded<guardShift<2>>},
              {"sort", stableSort}});
    openPart(lua, LUA_UTF8LIBNAME, luaopen_utf8, {});
    openPart(lua, LUA_MATHLIBNAME, luaopen_math, {{"randomseed", seedWithNumber}});

    lua_getfield(lua, -1, "randomseed");
    lua_pushinteger(lua, 0);
    lua_call(lua, 1, 0);
}

}  // namespace slipway::script
