#include "core/planet/flight/script_world.h"

#include <span>

#include "core/base/dice.h"
#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/planet/flight/script_values.h"
#include "core/script/lua_api.h"

namespace slipway::planet {
namespace {

/// The members that are values, and no functions.
enum class WorldValue { Time, Frame, Dt, Missiles };
constexpr std::array worldValueNames{"time", "frame", "dt", "missiles"};
enum class ShipValue { X, Y, Vx, Vy, Angle, Fuel, Radius, Thrusting, HasOrb };
constexpr std::array shipValueNames{"x", "y", "vx", "vy", "angle", "fuel", "radius", "thrusting", "hasOrb"};

/// Leaves a table of the members on the stack. Each value is there as its index.
void pushMembers(lua_State* lua, std::span<const char* const> values) {
    lua_newtable(lua);
    for (lua_Integer index = 0; const char* name : values) {
        lua_pushinteger(lua, index++);
        lua_setfield(lua, -2, name);
    }
}

/// For an `__index`. Returns a value's index, or leaves any other member on the stack.
std::optional<lua_Integer> findMember(lua_State* lua, int members, const char* owner) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, members);
    lua_pushvalue(lua, 2);
    const int type = lua_rawget(lua, -2);
    if (type == LUA_TNUMBER) return lua_tointeger(lua, -1);
    if (type != LUA_TNIL) return std::nullopt;

    std::vector<std::string> names;
    for (; lua_next(lua, -2) != 0; lua_pop(lua, 1)) names.emplace_back(lua_tostring(lua, -2));
    std::ranges::sort(names);
    const std::string key = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "?";
    luaL_error(lua, "%s has no %s.%s", owner, quote(key).c_str(), suggestion(key, names).c_str());
    return std::nullopt;
}

/// Makes an object that takes the `__index` on top of the stack, and returns its place in the registry.
int makeObject(lua_State* lua, const char* name) {
    lua_newuserdatauv(lua, 0, 0);
    lua_newtable(lua);
    lua_rotate(lua, -3, -1);
    lua_setfield(lua, -2, "__index");
    lua_pushstring(lua, name);
    lua_pushcclosure(
        lua,
        [](lua_State* state) {
            return luaL_error(state, "%s can only be read. Use its functions",
                              lua_tostring(state, lua_upvalueindex(1)));
        },
        1);
    lua_setfield(lua, -2, "__newindex");
    lua_pushstring(lua, name);
    lua_pushcclosure(
        lua,
        [](lua_State* state) {
            lua_pushvalue(state, lua_upvalueindex(1));
            return 1;
        },
        1);
    lua_setfield(lua, -2, "__tostring");
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
    return luaL_ref(lua, LUA_REGISTRYINDEX);
}

}  // namespace

ScriptWorld::ScriptWorld(script::Sandbox& sandbox, const std::vector<LoadedScript>& scripts,
                         std::uint32_t seed)
    : sandbox_(sandbox), scripts_(scripts), seed_(seed) {
    sandbox.run([this](lua_State* lua) { install(lua); });
}

void ScriptWorld::install(lua_State* lua) {
    const auto pushOwn = [this](auto function, auto... more) {
        sandbox_.pushFunction([=, this](lua_State* state) { return (this->*function)(state, more...); });
    };
    const auto addMethod = [&](const char* name, auto function, auto... more) {
        sandbox_.pushFunction([=, this](lua_State* state) {
            if (!lua_isuserdata(state, 1)) return luaL_error(state, "call it with a colon, as :%s(…)", name);
            return (this->*function)(state, more...);
        });
        lua_setfield(lua, -2, name);
    };

    pushOwn(&ScriptWorld::print);
    lua_setglobal(lua, "print");
    lua_getglobal(lua, LUA_MATHLIBNAME);
    pushOwn(&ScriptWorld::random);
    lua_setfield(lua, -2, "random");
    lua_pushnil(lua);
    lua_setfield(lua, -2, "randomseed");

    pushMembers(lua, shipValueNames);
    addMethod("push", &ScriptWorld::pushShip);
    shipMembers_ = luaL_ref(lua, LUA_REGISTRYINDEX);
    pushOwn(&ScriptWorld::lookUpInShip);
    const int ship = makeObject(lua, "world.ship");

    pushMembers(lua, worldValueNames);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, ship);
    lua_setfield(lua, -2, "ship");
    addMethod("distance", &ScriptWorld::distanceTo);
    addMethod("bearing", &ScriptWorld::bearingOf);
    addMethod("aim", &ScriptWorld::aim);
    addMethod("sees", &ScriptWorld::sees);
    addMethod("solid", &ScriptWorld::isSolid);
    addMethod("near", &ScriptWorld::near);
    addMethod("door", &ScriptWorld::doorShare);
    addMethod("fire", &ScriptWorld::fire);
    addMethod("spawn", &ScriptWorld::spawn);
    addMethod("noise", &ScriptWorld::makeNoise);
    addMethod("open", &ScriptWorld::order, DoorRun::Order::Open);
    addMethod("close", &ScriptWorld::order, DoorRun::Order::Close);
    addMethod("remove", &ScriptWorld::remove, false);
    addMethod("explode", &ScriptWorld::remove, true);
    addMethod("win", &ScriptWorld::finish, true);
    addMethod("lose", &ScriptWorld::finish, false);
    worldMembers_ = luaL_ref(lua, LUA_REGISTRYINDEX);
    pushOwn(&ScriptWorld::lookUpInWorld);
    world_ = makeObject(lua, "world");

    lua_pushboolean(lua, 0);
    self_ = luaL_ref(lua, LUA_REGISTRYINDEX);
}

void ScriptWorld::enter(lua_State* lua, FlightStep& step, Creature& creature) {
    step_ = &step;
    creature_ = &creature;
    rolls_ = 0;
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, LUA_REGISTRYINDEX, self_);
}

void ScriptWorld::push(lua_State* lua) const {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, world_);
}

int ScriptWorld::lookUpInWorld(lua_State* lua) {
    const std::optional<lua_Integer> value = findMember(lua, worldMembers_, "world");
    if (!value) return 1;
    const FlightState& state = step_->state;
    switch (static_cast<WorldValue>(*value)) {
        case WorldValue::Time: return pushNumber(lua, static_cast<double>(state.frame) / framesPerSecond);
        case WorldValue::Dt: return pushNumber(lua, frameSeconds);
        case WorldValue::Frame: lua_pushinteger(lua, state.frame); return 1;
        case WorldValue::Missiles: break;
    }
    sandbox_.spend(static_cast<double>(state.fauna->missiles.size()) / 8);
    lua_pushinteger(lua,
                    std::ranges::count(state.fauna->missiles, creature_->serial, &CreatureMissile::serial));
    return 1;
}

int ScriptWorld::lookUpInShip(lua_State* lua) {
    const std::optional<lua_Integer> value = findMember(lua, shipMembers_, "world.ship");
    if (!value) return 1;
    const FlightState& state = step_->state;
    switch (static_cast<ShipValue>(*value)) {
        case ShipValue::X:
            return pushNumber(lua, step_->course.seenFrom(creature_->body.position, state.ship.position).x);
        case ShipValue::Y: return pushNumber(lua, state.ship.position.y);
        case ShipValue::Vx: return pushNumber(lua, state.ship.velocity.x);
        case ShipValue::Vy: return pushNumber(lua, state.ship.velocity.y);
        case ShipValue::Angle: return pushNumber(lua, state.heading.degrees());
        case ShipValue::Fuel: return pushNumber(lua, state.fuel);
        case ShipValue::Radius: return pushNumber(lua, *step_->course.ship.radius);
        case ShipValue::Thrusting: return pushBoolean(lua, state.isThrusting);
        case ShipValue::HasOrb: break;
    }
    return pushBoolean(lua, state.orb.has_value());
}

/// No state has to hold a generator, and no creature's rolls change another's.
int ScriptWorld::random(lua_State* lua) {
    if (!step_) return luaL_error(lua, "math.random goes by the flight's seed, so call it in a hook");
    const std::uint64_t whose = std::uint64_t{seed_} << 32U | creature_->serial;
    const std::uint64_t when = static_cast<std::uint64_t>(step_->state.frame) << 32U | rolls_++;
    const std::uint64_t bits = stirred(stirred(whose) ^ stirred(~when));
    if (lua_isnone(lua, 1)) return pushNumber(lua, static_cast<double>(bits >> 11U) * 0x1p-53);

    const int last = lua_isnone(lua, 2) ? 1 : 2;
    const lua_Integer least = last == 2 ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer most = luaL_checkinteger(lua, last);
    luaL_argcheck(lua, least <= most, last, "interval is empty");
    const lua_Unsigned count = static_cast<lua_Unsigned>(most) - static_cast<lua_Unsigned>(least) + 1;
    lua_pushinteger(
        lua, static_cast<lua_Integer>(static_cast<lua_Unsigned>(least) + (count == 0 ? bits : bits % count)));
    return 1;
}

}  // namespace slipway::planet
