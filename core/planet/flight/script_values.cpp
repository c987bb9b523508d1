#include "core/planet/flight/script_values.h"

#include <fmt/format.h>

#include "core/base/limits.h"
#include "core/script/lua_api.h"
#include "core/script/sandbox.h"

namespace slipway::planet {
namespace {

bool isSane(double number) {
    return std::abs(number) <= limits::magnitude;
}

}  // namespace

double numberArgument(lua_State* lua, int index) {
    const double number = luaL_checknumber(lua, index);
    luaL_argcheck(lua, isSane(number), index, "the number is not finite, or is over a billion");
    return number;
}

double sizeArgument(lua_State* lua, int index) {
    const double number = numberArgument(lua, index);
    luaL_argcheck(lua, number > 0, index, "it must be more than 0");
    return number;
}

std::optional<double> bodyField(lua_State* lua, int table, const char* key) {
    lua_pushstring(lua, key);
    const bool isNumber = lua_rawget(lua, table) == LUA_TNUMBER;
    const double number = lua_tonumber(lua, -1);
    lua_pop(lua, 1);
    return isNumber && isSane(number) ? std::optional(number) : std::nullopt;
}

int pushNumber(lua_State* lua, double number) {
    lua_pushnumber(lua, number);
    return 1;
}

int pushBoolean(lua_State* lua, bool isTrue) {
    lua_pushboolean(lua, isTrue ? 1 : 0);
    return 1;
}

void showBody(lua_State* lua, int self, const Creature& creature) {
    const Body& body = creature.body;
    for (const auto& [key, number] :
         {std::pair("x", body.position.x), std::pair("y", body.position.y), std::pair("vx", body.velocity.x),
          std::pair("vy", body.velocity.y), std::pair("angle", creature.facing.degrees())}) {
        lua_pushstring(lua, key);
        lua_pushnumber(lua, number);
        lua_rawset(lua, self);
    }
}

void takeBody(lua_State* lua, int self, Creature& creature, const std::string& fileName) {
    const auto field = [&](const char* key) {
        const std::optional<double> number = bodyField(lua, self, key);
        if (!number)
            throw script::Failure(
                fmt::format("{}: self.{} must be a number, and within a billion", fileName, key));
        return *number;
    };
    creature.body = {{field("x"), field("y")}, {field("vx"), field("vy")}};
    creature.facing = Direction::fromDegrees(field("angle"));
}

}  // namespace slipway::planet
