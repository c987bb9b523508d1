#pragma once

#include <optional>
#include <string>

#include "core/planet/flight/state.h"

struct lua_State;

/// Numbers between a flight and its scripts. Those that come in must be within the limit of any quantity.
namespace slipway::planet {

// These raise Lua's error for any other.
double numberArgument(lua_State* lua, int index);
/// More than 0.
double sizeArgument(lua_State* lua, int index);

/// None for any other.
std::optional<double> bodyField(lua_State* lua, int table, const char* key);

// These return 1, as a function that has one result does.
int pushNumber(lua_State* lua, double number);
int pushBoolean(lua_State* lua, bool isTrue);

// Between a creature and the fields x, y, vx, vy and angle of the table at that index.
void showBody(lua_State* lua, int self, const Creature& creature);
/// Throws script::Failure.
void takeBody(lua_State* lua, int self, Creature& creature, const std::string& fileName);

}  // namespace slipway::planet
