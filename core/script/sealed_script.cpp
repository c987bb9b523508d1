#include "core/script/sealed_script.h"

#include <algorithm>
#include <array>
#include <bit>

#include <fmt/format.h>

#include "core/base/dice.h"
#include "core/base/text.h"
#include "core/script/lua_api.h"
#include "core/script/ordering.h"

namespace slipway::script {
namespace {

constexpr std::array libraryParts{LUA_MATHLIBNAME, LUA_STRLIBNAME, LUA_TABLIBNAME, LUA_UTF8LIBNAME};

/// Replaces the table on top of the stack with a new one that has its entries.
void copyEntries(lua_State* lua) {
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, -3) != 0;) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
    }
    lua_remove(lua, -2);
}

void pushOwnGlobals(lua_State* lua) {
    lua_pushglobaltable(lua);
    copyEntries(lua);
    for (const char* part : libraryParts) {
        lua_getfield(lua, -1, part);
        copyEntries(lua);
        lua_setfield(lua, -2, part);
    }
    // Each would lead round the seal.
    for (const char* name : {LUA_GNAME, "rawset"}) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, name);
    }
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 2);
}

int refuseAssignment(lua_State* lua) {
    return luaL_error(lua, "\"%s\" cannot be set from a hook. Make it local, or keep it in self",
                      lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "?");
}

/// Moves a table's entries to where they can be read and not set, which costs less than to watch them.
void seal(lua_State* lua, int table) {
    lua_createtable(lua, 0, 3);
    lua_pushvalue(lua, table);
    copyEntries(lua);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0;) {
        lua_pop(lua, 1);
        lua_pushvalue(lua, -1);
        lua_pushnil(lua);
        lua_rawset(lua, table);
    }
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, refuseAssignment);
    lua_setfield(lua, -2, "__newindex");
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, table);
}

/// An iterator has a place that nobody can look at. The library's functions hold only other functions.
bool isIterator(lua_State* lua, int function) {
    if (!lua_iscfunction(lua, function) || !lua_getupvalue(lua, function, 1)) return false;
    const bool hasData = lua_istable(lua, -1) || lua_isstring(lua, -1);
    lua_pop(lua, 1);
    return hasData;
}

std::uint64_t digestOfValue(lua_State* lua, int index) {
    const int type = lua_type(lua, index);
    std::uint64_t bits = 0;
    if (type == LUA_TSTRING) {
        bits = std::hash<std::string_view>()({lua_tostring(lua, index), lua_rawlen(lua, index)});
    } else if (lua_isinteger(lua, index)) {
        bits = ~static_cast<std::uint64_t>(lua_tointeger(lua, index));
    } else if (type == LUA_TNUMBER) {
        bits = std::bit_cast<std::uint64_t>(lua_tonumber(lua, index));
    } else if (type == LUA_TBOOLEAN) {
        bits = static_cast<std::uint64_t>(lua_toboolean(lua, index));
    } else {
        bits = std::bit_cast<std::uintptr_t>(lua_topointer(lua, index));
    }
    return stirred(stirred(bits) + static_cast<std::uint64_t>(type));
}

}  // namespace

SealedScript::SealedScript(lua_State* lua, const File& file) : fileName_(file.name) {
    lua_newtable(lua);
    fixtures_ = luaL_ref(lua, LUA_REGISTRYINDEX);

    pushOwnGlobals(lua);
    const int globals = lua_gettop(lua);
    std::vector<int> sealed{globals};
    for (const char* part : libraryParts) {
        lua_getfield(lua, globals, part);
        sealed.push_back(lua_gettop(lua));
    }
    Sandbox::of(lua).load(file);
    lua_pushvalue(lua, globals);
    lua_setupvalue(lua, -2, 1);
    lua_call(lua, 0, 1);

    watchAllFrom(lua, globals, lua_gettop(lua));
    for (const int table : sealed) {
        std::erase_if(watched_, [number = numberOf(lua, table)](const Watched& each) {
            return each.fixture == number;
        });
        seal(lua, table);
    }
    for (Watched& each : watched_) each.digest = digestOf(lua, each);
    lua_replace(lua, globals);
    lua_settop(lua, globals);
}

bool SealedScript::addFixture(lua_State* lua) {
    const bool isNew = (lua_istable(lua, -1) || lua_isfunction(lua, -1)) &&
                       numbers_.try_emplace(lua_topointer(lua, -1), numbers_.size() + 1).second;
    if (isNew) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, fixtures_);
        lua_insert(lua, -2);
        lua_rawseti(lua, -2, std::ssize(numbers_));
    }
    lua_pop(lua, 1);
    return isNew;
}

void SealedScript::watchAllFrom(lua_State* lua, int globals, int result) {
    std::vector<std::string> names;  // For each fixture.
    for (const int root : {globals, result}) {
        lua_pushvalue(lua, root);
        if (addFixture(lua)) names.emplace_back();
    }
    for (std::uint32_t fixture = 1; fixture <= names.size(); ++fixture) lookInto(lua, fixture, names);
}

void SealedScript::lookInto(lua_State* lua, std::uint32_t fixture, std::vector<std::string>& names) {
    const std::string name = names[fixture - 1];
    const auto add = [&](const std::string& called) {
        if (addFixture(lua)) names.push_back(called);
    };
    pushFixture(lua, fixture);
    const int value = lua_gettop(lua);
    if (isIterator(lua, value))
        throw Failure(fmt::format("{}: {} is an iterator, which cannot be kept outside the hooks", fileName_,
                                  quote(name)));

    if (lua_istable(lua, value)) {
        watched_.push_back({fixture, 0, name});
        if (lua_getmetatable(lua, value) != 0) add(name);
        lua_pushcfunction(lua, pairsOfOwnKeys);
        lua_pushvalue(lua, value);
        lua_call(lua, 1, 1);
        for (lua_pushvalue(lua, -1), lua_call(lua, 0, 2); !lua_isnil(lua, -2);
             lua_pushvalue(lua, -1), lua_call(lua, 0, 2)) {
            add(name.empty() && lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : name);
            add(name);
        }
    } else if (!lua_iscfunction(lua, value)) {
        for (int upvalue = 1; const char* variable = lua_getupvalue(lua, value, upvalue); ++upvalue) {
            watched_.push_back({fixture, upvalue, variable});
            add(variable);
        }
    }
    lua_settop(lua, value - 1);
}

std::uint64_t SealedScript::digestOf(lua_State* lua, const Watched& watched) const {
    pushFixture(lua, watched.fixture);
    const int value = lua_gettop(lua);
    std::uint64_t digest = 0;
    if (watched.upvalue > 0) {
        lua_getupvalue(lua, value, watched.upvalue);
        digest = digestOfValue(lua, -1);
    } else {
        // A sum, since the order of the entries may change though they do not.
        double count = 0;
        for (lua_pushnil(lua); lua_next(lua, value) != 0; lua_pop(lua, 1), ++count)
            digest += stirred(digestOfValue(lua, -2) + 3 * digestOfValue(lua, -1));
        if (lua_getmetatable(lua, value) != 0) digest += digestOfValue(lua, -1);
        if (count > 10) Sandbox::of(lua).spend(4 * count);
    }
    lua_settop(lua, value - 1);
    return digest;
}

void SealedScript::requireUnchanged(lua_State* lua) const {
    for (const Watched& each : watched_) {
        if (digestOf(lua, each) == each.digest) continue;
        std::string place = fileName_;
        lua_Debug function;
        if (pushFixture(lua, each.fixture); each.upvalue > 0 && lua_getinfo(lua, ">S", &function) != 0)
            place += fmt::format(":{}", function.linedefined);
        throw Failure(
            fmt::format("{}: a hook has changed {}, which no rewind could take back. Keep it in self", place,
                        each.name.empty() ? "the table of hooks" : quote(each.name)));
    }
}

std::optional<std::uint32_t> SealedScript::numberOf(lua_State* lua, int index) const {
    const auto found = numbers_.find(lua_topointer(lua, index));
    return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

void SealedScript::pushFixture(lua_State* lua, std::uint32_t number) const {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, fixtures_);
    lua_rawgeti(lua, -1, number);
    lua_remove(lua, -2);
}

}  // namespace slipway::script
