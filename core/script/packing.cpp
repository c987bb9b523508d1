#include "core/script/packing.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <unordered_map>
#include <vector>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/script/lua_api.h"

namespace slipway::script {
namespace {

constexpr int deepestPacking = 50;
constexpr std::size_t mostPackedBytes = std::size_t{64} << 10;

enum class PackedAs : char { Nil, False, True, Integer, Number, Text, Fixture, Table, SameTable };

/// A table is its shape, its entries, and its metatable or nil.
struct PackedShape {
    std::uint32_t entries = 0;
    /// How many of them have the keys 1 and up, with no gap. With that, the new table is laid out alike
    /// whatever the order of its entries, which `#` depends on.
    std::uint32_t listed = 0;
};

class Unpacker {
public:
    Unpacker(lua_State* lua, std::string_view bytes, const SealedScript& script)
        : lua_(lua), bytes_(bytes), script_(script) {}

    void pushValue() {
        switch (take<PackedAs>()) {
            case PackedAs::Nil: return lua_pushnil(lua_);
            case PackedAs::False: return lua_pushboolean(lua_, 0);
            case PackedAs::True: return lua_pushboolean(lua_, 1);
            case PackedAs::Integer: return lua_pushinteger(lua_, take<lua_Integer>());
            case PackedAs::Number: return lua_pushnumber(lua_, take<lua_Number>());
            case PackedAs::Fixture: return script_.pushFixture(lua_, take<std::uint32_t>());
            case PackedAs::Table: return pushTable();
            case PackedAs::SameTable: lua_rawgeti(lua_, tables_, take<std::uint32_t>()); return;
            case PackedAs::Text: break;
        }
        const auto size = take<std::uint32_t>();
        lua_pushlstring(lua_, bytes_.data(), size);
        bytes_.remove_prefix(size);
    }

    void pushWhole() {
        const bool hasRepeats = take<bool>();
        if (hasRepeats) lua_newtable(lua_);
        tables_ = hasRepeats ? lua_gettop(lua_) : 0;
        pushValue();
        if (hasRepeats) lua_remove(lua_, tables_);
    }

private:
    template <class Plain>
    Plain take() {
        Plain value{};
        std::memcpy(&value, bytes_.data(), sizeof value);
        bytes_.remove_prefix(sizeof value);
        return value;
    }

    void pushTable() {
        const auto shape = take<PackedShape>();
        luaL_checkstack(lua_, 4, nullptr);
        lua_createtable(lua_, static_cast<int>(shape.listed), static_cast<int>(shape.entries - shape.listed));
        if (tables_ != 0) {
            lua_pushvalue(lua_, -1);
            lua_rawseti(lua_, tables_, ++tableCount_);
        }
        for (std::uint32_t entry = 0; entry < shape.entries; ++entry) {
            pushValue();
            pushValue();
            lua_rawset(lua_, -3);
        }
        pushValue();
        // A script can add one after it has set the metatable, and no limit holds in a finalizer.
        if (lua_istable(lua_, -1)) {
            lua_pushliteral(lua_, "__gc");
            if (lua_rawget(lua_, -2) != LUA_TNIL)
                throw Failure(script_.fileName() + ": a metatable cannot have __gc here");
            lua_pop(lua_, 1);
        }
        lua_setmetatable(lua_, -2);
    }

    lua_State* lua_;
    std::string_view bytes_;
    const SealedScript& script_;
    int tables_ = 0;  ///< The index of a list of those so far, if any is met twice.
    lua_Integer tableCount_ = 0;
};

class Packer {
public:
    Packer(lua_State* lua, const SealedScript& script, std::string& bytes)
        : lua_(lua), script_(script), bytes_(bytes) {}

    void addWhole(int table) {
        bytes_.assign(1, 0);  // Whether any table is met twice.
        root_ = lua_topointer(lua_, table);
        addEntries(table, 0);
        Sandbox::of(lua_).spend(static_cast<double>(bytes_.size()) / 4);
    }

private:
    template <class Plain>
    void add(PackedAs tag, const Plain& value) {
        std::array<char, 1 + sizeof value> record{static_cast<char>(tag)};
        std::memcpy(&record[1], &value, sizeof value);
        bytes_.append(record.data(), record.size());
    }

    void add(PackedAs tag) { bytes_ += static_cast<char>(tag); }

    [[noreturn]] void refuse(const std::string& what) const {
        throw Failure(fmt::format("{}: self cannot keep {}", script_.fileName(), what));
    }

    /// False for a value that is not plain.
    bool addPlain(int index, int type) {
        if (type == LUA_TSTRING) {
            std::size_t size = 0;
            const char* text = lua_tolstring(lua_, index, &size);
            add(PackedAs::Text, static_cast<std::uint32_t>(size));
            bytes_.append(text, size);
        } else if (type == LUA_TBOOLEAN) {
            add(lua_toboolean(lua_, index) != 0 ? PackedAs::True : PackedAs::False);
        } else if (type != LUA_TNUMBER) {
            return false;
        } else if (lua_isinteger(lua_, index)) {
            add(PackedAs::Integer, lua_tointeger(lua_, index));
        } else {
            add(PackedAs::Number, lua_tonumber(lua_, index));
        }
        if (bytes_.size() > mostPackedBytes) refuse(fmt::format("more than {} KiB", mostPackedBytes >> 10));
        return true;
    }

    /// The value is on top of the stack.
    void addObject(const std::string& key, int depth) {
        if (const std::optional<std::uint32_t> fixture = script_.numberOf(lua_, -1))
            return add(PackedAs::Fixture, *fixture);
        if (lua_isfunction(lua_, -1))
            refuse(fmt::format("the function under {}. Define it outside the hooks", key));
        if (!lua_istable(lua_, -1))
            refuse(fmt::format("the world or the ship, under {}. Keep their numbers", key));
        if (depth == deepestPacking) refuse(fmt::format("tables that lie more than {} deep", deepestPacking));

        numbers_.try_emplace(root_, 1);
        const auto [known, isNew] = numbers_.try_emplace(lua_topointer(lua_, -1), numbers_.size() + 1);
        if (isNew) return addEntries(lua_gettop(lua_), depth + 1);
        bytes_.front() = 1;
        add(PackedAs::SameTable, known->second);
    }

    void addEntries(int table, int depth) {
        luaL_checkstack(lua_, 4, nullptr);
        PackedShape shape;
        add(PackedAs::Table, shape);
        const std::size_t shapeAt = bytes_.size() - sizeof shape;
        lua_Integer highest = 0;
        std::vector<std::string> keysOfObjects;
        for (lua_pushnil(lua_); lua_next(lua_, table) != 0; lua_pop(lua_, 1), ++shape.entries) {
            const std::size_t keyAt = bytes_.size();
            if (!addPlain(-2, lua_type(lua_, -2))) refuse("a key that is a table or a function");
            if (lua_isinteger(lua_, -2) && lua_tointeger(lua_, -2) > 0) {
                ++shape.listed;
                highest = std::max(highest, lua_tointeger(lua_, -2));
            }
            if (addPlain(-1, lua_type(lua_, -1))) continue;
            keysOfObjects.push_back(bytes_.substr(keyAt));
            bytes_.resize(keyAt);
        }
        if (highest != shape.listed) shape.listed = 0;
        std::memcpy(&bytes_[shapeAt], &shape, sizeof shape);

        // In an order that repeats, since the order in which tables are made shows in `pairs`.
        std::ranges::sort(keysOfObjects);
        for (const std::string& key : keysOfObjects) {
            bytes_ += key;
            Unpacker(lua_, key, script_).pushValue();
            const std::string name =
                lua_type(lua_, -1) == LUA_TSTRING ? quote(lua_tostring(lua_, -1)) : "a number";
            lua_rawget(lua_, table);
            addObject(name, depth);
            lua_pop(lua_, 1);
        }
        if (lua_getmetatable(lua_, table) == 0) return add(PackedAs::Nil);
        addObject("a metatable", depth);
        lua_pop(lua_, 1);
    }

    lua_State* lua_;
    const SealedScript& script_;
    std::string& bytes_;
    const void* root_ = nullptr;
    std::unordered_map<const void*, std::uint32_t>
        numbers_;  ///< Of the tables so far. Empty while it has only met the root.
};

}  // namespace

void pack(lua_State* lua, int table, const SealedScript& script, std::string& bytes) {
    Packer(lua, script, bytes).addWhole(lua_absindex(lua, table));
}

void unpack(lua_State* lua, std::string_view bytes, const SealedScript& script) {
    Unpacker(lua, bytes, script).pushWhole();
}

}  // namespace slipway::script
