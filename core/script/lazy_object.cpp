#include "core/script/lazy_object.h"

#include <unordered_map>

#include "core/script/lua_api.h"
#include "core/script/ordering.h"
#include "core/script/sandbox.h"
#include "core/script/values.h"

namespace slipway::script {
namespace {

/// By the address of each record's table.
using RecordIndices = std::unordered_map<const void*, std::size_t>;

/// Gives the record that is the first argument the values that it still lacks: that of `key`, or without one
/// all.
void fillIn(lua_State* lua, const Records& records, const RecordIndices& indices, const char* key = nullptr) {
    for (const Records::Column& column : records.columns) {
        if (!column.isOnDemand || (key && std::string_view(key) != column.key)) continue;
        lua_pushstring(lua, column.key);
        if (lua_rawget(lua, 1) == LUA_TNIL) {
            // The script pays for it, since it could take the value away and ask again.
            lua_pushstring(lua, column.key);
            push(lua, column.make(indices.at(lua_topointer(lua, 1))));
            lua_rawset(lua, 1);
        }
        lua_pop(lua, 1);
    }
}

void pushMetatable(lua_State* lua, const Records& records,
                   const std::shared_ptr<const RecordIndices>& indices) {
    lua_newtable(lua);
    Sandbox::of(lua).pushFunction([&records, indices](lua_State* state) {
        if (lua_type(state, 2) == LUA_TSTRING) fillIn(state, records, *indices, lua_tostring(state, 2));
        lua_rawget(state, 1);
        return 1;
    });
    lua_setfield(lua, -2, "__index");
    Sandbox::of(lua).pushFunction([&records, indices](lua_State* state) {
        fillIn(state, records, *indices);
        return pairsOfOwnKeys(state);
    });
    lua_setfield(lua, -2, "__pairs");
    // So that those two get nothing but records.
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
}

void pushRecords(lua_State* lua, const Records& records) {
    const auto indices = std::make_shared<RecordIndices>(records.count);
    lua_createtable(lua, static_cast<int>(records.count), 0);
    const int list = lua_gettop(lua);
    pushMetatable(lua, records, indices);
    for (std::size_t index = 0; index < records.count; ++index) {
        lua_createtable(lua, 0, static_cast<int>(records.columns.size()));
        for (const Records::Column& column : records.columns) {
            if (column.isOnDemand) continue;
            push(lua, column.make(index));
            lua_setfield(lua, -2, column.key);
        }
        indices->emplace(lua_topointer(lua, -1), index);
        lua_pushvalue(lua, list + 1);
        lua_setmetatable(lua, -2);
        lua_rawseti(lua, list, static_cast<lua_Integer>(index) + 1);
    }
    lua_settop(lua, list);
}

}  // namespace

json::Draft LazyMember::draft() const {
    const Records* records = std::get_if<Records>(&source);
    if (!records) return std::get<0>(source)();
    return json::Draft::generated(records->count, [records](std::size_t index) {
        json::Draft record = json::Draft::object();
        for (const Records::Column& column : records->columns) record.set(column.key, column.make(index));
        return record;
    });
}

void LazyMember::push(lua_State* lua) const {
    const Records* records = std::get_if<Records>(&source);
    records ? pushRecords(lua, *records) : script::push(lua, draft());
}

}  // namespace slipway::script
