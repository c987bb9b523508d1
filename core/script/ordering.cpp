#include "core/script/ordering.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <optional>
#include <string_view>
#include <tuple>
#include <vector>

#include "core/script/lua_api.h"

namespace slipway::script {
namespace {

/// Its text is valid for as long as Lua holds the key.
using SortKey = std::tuple<int, long double, std::string_view>;

SortKey sortKeyOf(lua_State* lua, int index) {
    if (lua_isinteger(lua, index)) return {0, static_cast<long double>(lua_tointeger(lua, index)), {}};
    if (lua_type(lua, index) == LUA_TNUMBER) return {0, lua_tonumber(lua, index), {}};
    if (lua_type(lua, index) == LUA_TSTRING)
        return {1, 0, {lua_tostring(lua, index), lua_rawlen(lua, index)}};
    if (lua_isboolean(lua, index)) return {2, static_cast<long double>(lua_toboolean(lua, index)), {}};
    if (lua_iscfunction(lua, index)) luaL_error(lua, "a built-in function as a key has no place in an order");
    return {3, static_cast<long double>(Sandbox::of(lua).ageOf(index)), {}};
}

/// Its upvalues are the table, its keys in order, and how many of those are done.
int nextOfKeys(lua_State* lua) {
    for (lua_Integer done = lua_tointeger(lua, lua_upvalueindex(3));
         lua_rawgeti(lua, lua_upvalueindex(2), ++done) != LUA_TNIL;) {
        lua_pushinteger(lua, done);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) return 2;
        lua_pop(lua, 2);
    }
    return 1;
}

}  // namespace

int orderedPairs(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    return pairsOfOwnKeys(lua);
}

int pairsOfOwnKeys(lua_State* lua) {
    lua_settop(lua, 1);
    constexpr int unordered = 2;
    lua_newtable(lua);
    std::vector<std::pair<SortKey, lua_Integer>> keys;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
        keys.emplace_back(sortKeyOf(lua, -2), std::ssize(keys) + 1);
        lua_pushvalue(lua, -2);
        lua_rawseti(lua, unordered, std::ssize(keys));
    }
    Sandbox::of(lua).spend(10.0 * static_cast<double>(keys.size()));
    std::sort(keys.begin(), keys.end());

    lua_pushvalue(lua, 1);
    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    for (lua_Integer place = 0; const auto& key : keys) {
        lua_rawgeti(lua, unordered, key.second);
        lua_rawseti(lua, -2, ++place);
    }
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, nextOfKeys, 3);
    return 1;
}

int orderedNext(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    const SortKey after = lua_isnil(lua, 2) ? SortKey{-1, 0.0L, {}} : sortKeyOf(lua, 2);

    constexpr int result = 3;
    lua_settop(lua, result + 1);
    SortKey least{std::numeric_limits<int>::max(), 0.0L, {}};
    double count = 0;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
        ++count;
        const SortKey key = sortKeyOf(lua, -2);
        if (key <= after || key >= least) continue;
        least = key;
        lua_copy(lua, -2, result);
        lua_copy(lua, -1, result + 1);
    }
    Sandbox::of(lua).spend(count);
    return !lua_isnil(lua, result) ? 2 : 1;
}

int stableSort(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const bool hasOrder = !lua_isnoneornil(lua, 2);
    if (hasOrder) luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_settop(lua, 2);
    const lua_Integer count = std::max<lua_Integer>(luaL_len(lua, 1), 0);
    Sandbox::of(lua).spend(10.0 * static_cast<double>(count));

    constexpr int items = 3;
    lua_createtable(lua, static_cast<int>(count), 0);
    for (lua_Integer i = 1; i <= count; ++i) {
        lua_geti(lua, 1, i);
        lua_rawseti(lua, items, i);
    }
    const auto isBefore = [lua, hasOrder](lua_Integer first, lua_Integer second) {
        Sandbox::of(lua).spend(1);
        lua_pushvalue(lua, 2);
        lua_rawgeti(lua, items, first);
        lua_rawgeti(lua, items, second);
        if (hasOrder) lua_call(lua, 2, 1);
        const bool answer = (hasOrder ? lua_toboolean(lua, -1) : lua_compare(lua, -2, -1, LUA_OPLT)) != 0;
        lua_settop(lua, items);
        return answer;
    };

    // Unlike the standard sorts, merging stays within its lists whatever a script's order answers.
    std::vector<lua_Integer> order(static_cast<std::size_t>(count));
    std::iota(order.begin(), order.end(), 1);
    std::vector<lua_Integer> merged = order;
    for (lua_Integer width = 1; width < count; width *= 2, order.swap(merged)) {
        const auto at = [&](lua_Integer place) { return order.begin() + std::min(place, count); };
        for (lua_Integer from = 0; from < count; from += 2 * width)
            std::merge(at(from), at(from + width), at(from + width), at(from + 2 * width),
                       merged.begin() + from, isBefore);
    }

    for (lua_Integer place = 0; const lua_Integer item : order) {
        lua_rawgeti(lua, items, item);
        lua_seti(lua, 1, ++place);
    }
    return 0;
}

}  // namespace slipway::script
