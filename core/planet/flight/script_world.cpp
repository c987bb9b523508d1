#include "core/planet/flight/script_world.h"

#include <map>
#include <span>

#include <fmt/format.h>
#include <lua.hpp>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/script/library.h"
#include "core/script/packing.h"
#include "core/script/values.h"

namespace slipway::planet {
namespace {

constexpr std::size_t mostEvents = 100'000;
constexpr std::size_t longestMessage = 300;
constexpr int framesBetweenRingsOfCreature = 12;
constexpr double stepsOfLook = 50;

/// The members that are values, and no functions.
enum class WorldValue { Time, Frame, Dt, Missiles };
constexpr std::array worldValueNames{"time", "frame", "dt", "missiles"};
enum class ShipValue { X, Y, Vx, Vy, Angle, Fuel, Radius, Thrusting, HasOrb };
constexpr std::array shipValueNames{"x", "y", "vx", "vy", "angle", "fuel", "radius", "thrusting", "hasOrb"};

bool isSane(double number) {
    return std::abs(number) <= limits::magnitude;
}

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

/// None unless it is sane.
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

/// SplitMix64's.
std::uint64_t stirred(std::uint64_t bits) {
    bits += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31U;
}

std::string shortened(const std::string& text) {
    const std::u32string letters = toCodePoints(text);
    return letters.size() > longestMessage ? toUtf8(letters.substr(0, longestMessage)) + "…"
                                           : toUtf8(letters);
}

}  // namespace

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

int ScriptWorld::print(lua_State* lua) {
    // It is worked out even where nobody reads it, since a `__tostring` may do anything.
    const std::string line = script::printedLine(lua);
    if (step_ && step_->log) note("print", creature_->body.position, shortened(line));
    return 0;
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

Vec2 ScriptWorld::place(lua_State* lua) const {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, self_);
    const std::optional<double> x = bodyField(lua, lua_gettop(lua), "x");
    const std::optional<double> y = bodyField(lua, lua_gettop(lua), "y");
    if (!x || !y) luaL_error(lua, "self.x and self.y must be numbers, and within a billion");
    lua_pop(lua, 1);
    return {x.value_or(0), y.value_or(0)};
}

Vec2 ScriptWorld::target(lua_State* lua, int index) const {
    Vec2 point = step_->state.ship.position;
    if (lua_istable(lua, index)) {
        const std::optional<double> x = bodyField(lua, index, "x");
        const std::optional<double> y = bodyField(lua, index, "y");
        luaL_argcheck(lua, x && y, index, "it needs the numbers x and y");
        point = {x.value_or(0), y.value_or(0)};
    } else if (!lua_isnone(lua, index) && !lua_isuserdata(lua, index)) {
        point = {numberArgument(lua, index), numberArgument(lua, index + 1)};
    }
    return step_->course.seenFrom(place(lua), point);
}

void ScriptWorld::note(std::string_view type, Vec2 at, std::string text) {
    if (!step_->log || step_->log->events.size() > mostEvents) return;
    std::vector<Event>& events = step_->log->events;
    events.push_back(
        {step_->state.frame, type, at, step_->course.bestiary.entityOf(creature_->serial), std::move(text)});
    if (events.size() > mostEvents)
        events.push_back({step_->state.frame, "print", at, {}, "No more events of scripts are listed."});
}

void ScriptWorld::require(lua_State* lua, bool Powers::*power, const char* name) const {
    if (!(step_->course.bestiary.breeds[creature_->breed].script->powers.*power))
        luaL_error(lua, "write \"%s\" out in the script, so that the rules can see it", name);
}

std::size_t ScriptWorld::doorNamed(lua_State* lua) const {
    const std::string id = luaL_checkstring(lua, 2);
    const std::vector<Doorworks::Works>& doors = step_->course.doorworks.doors();
    const auto idOf = [&](const Doorworks::Works& door) -> const std::string& {
        return step_->course.level->planet.components[door.component].id;
    };
    sandbox_.spend(static_cast<double>(doors.size()));
    const auto found = std::ranges::find(doors, id, idOf);
    if (found == doors.end()) {
        std::vector<std::string> ids;
        std::ranges::transform(doors, std::back_inserter(ids), idOf);
        luaL_error(lua, "no door has the id %s.%s", quote(id).c_str(), suggestion(id, ids).c_str());
    }
    return static_cast<std::size_t>(found - doors.begin());
}

int ScriptWorld::distanceTo(lua_State* lua) {
    return pushNumber(lua, distance(place(lua), target(lua, 2)));
}

int ScriptWorld::bearingOf(lua_State* lua) {
    return pushNumber(lua, Direction::of(target(lua, 2) - place(lua)).degrees());
}

int ScriptWorld::aim(lua_State* lua) {
    const Body& ship = step_->state.ship;
    const Vec2 from = place(lua);
    return pushNumber(lua, leadOnShip(step_->course.seenFrom(from, ship.position) - from, ship.velocity,
                                      sizeArgument(lua, 2))
                               .degrees());
}

int ScriptWorld::sees(lua_State* lua) {
    sandbox_.spend(stepsOfLook);
    return pushBoolean(lua, !step_->course.walls.blocks({place(lua), target(lua, 2)}, step_->state));
}

int ScriptWorld::isSolid(lua_State* lua) {
    sandbox_.spend(stepsOfLook);
    return pushBoolean(
        lua, step_->course.walls.isSolid(lua_isnone(lua, 2) ? place(lua) : target(lua, 2), step_->state));
}

int ScriptWorld::near(lua_State* lua) {
    const Course& course = step_->course;
    const double range = numberArgument(lua, 2);
    const Vec2 from = place(lua);
    std::multimap<double, const Creature*> found;
    for (const Creature& other : step_->state.fauna->creatures) {
        const double away = distance(from, course.seenFrom(from, other.body.position));
        if (&other != creature_ && !other.isGone && away <= range) found.emplace(away, &other);
    }
    sandbox_.spend(static_cast<double>(step_->state.fauna->creatures.size() + 20 * found.size()));

    lua_createtable(lua, static_cast<int>(found.size()), 0);
    for (lua_Integer index = 0; const auto& [away, other] : found) {
        const Vec2 at = course.seenFrom(from, other->body.position);
        json::Draft record = json::Draft::object()
                                 .set("class", course.bestiary.breeds[other->breed].look.name)
                                 .set("x", at.x)
                                 .set("y", at.y)
                                 .set("distance", away);
        if (const std::optional<std::size_t> entity = course.bestiary.entityOf(other->serial))
            record.setUnless("id", course.level->planet.entities[*entity].id, "");
        script::push(lua, record);
        lua_rawseti(lua, -2, ++index);
    }
    return 1;
}

int ScriptWorld::doorShare(lua_State* lua) {
    const std::size_t door = doorNamed(lua);
    return pushNumber(lua, step_->course.doorworks.doors()[door].shareAt(step_->state.doors[door].travel));
}

int ScriptWorld::pushShip(lua_State* lua) {
    require(lua, &Powers::pushes, "push");
    step_->push += Vec2{numberArgument(lua, 2), numberArgument(lua, 3)};
    return 0;
}

int ScriptWorld::fire(lua_State* lua) {
    const Settings& usual = step_->course.level->planet.usual(Role::Turret);
    const Vec2 way = Direction::fromDegrees(numberArgument(lua, 2)).unit();
    const double speed = lua_isnoneornil(lua, 3) ? *usual.missileSpeed : sizeArgument(lua, 3);
    const double seconds = lua_isnoneornil(lua, 4) ? *usual.missileLife : sizeArgument(lua, 4);
    std::vector<CreatureMissile>& missiles = step_->state.fauna->missiles;
    if (missiles.size() == mostMissiles)
        return luaL_error(lua, "%d missiles can fly at once", static_cast<int>(mostMissiles));
    missiles.push_back({{{place(lua), way * speed}, seconds}, creature_->serial, creature_->breed});
    note("entity-fired", place(lua));
    return 0;
}

int ScriptWorld::spawn(lua_State* lua) {
    require(lua, &Powers::spawns, "spawn");
    const Bestiary& bestiary = step_->course.bestiary;
    Fauna& fauna = *step_->state.fauna;
    const std::string name = luaL_checkstring(lua, 2);
    const std::optional<std::uint32_t> breed = bestiary.breedNamed(name);
    if (!breed) return luaL_error(lua, "there is no class %s with a script", quote(name).c_str());
    if (bestiary.breeds[*breed].look.role() != Role::Scenery)
        return luaL_error(lua, "%s is based on a built-in class, and so cannot be spawned",
                          quote(name).c_str());
    if (fauna.creatures.size() - bestiary.natives.size() + newborn.size() >= mostSpawned)
        return luaL_error(lua, "%d spawned entities can live at once. Remove those that are done",
                          static_cast<int>(mostSpawned));
    const LoadedScript& loaded = scripts_[*breed];
    if (!loaded.sealed) return luaL_error(lua, "%s", loaded.failure.c_str());

    constexpr int given = 3;
    constexpr int self = 4;
    if (!lua_isnoneornil(lua, given)) luaL_checktype(lua, given, LUA_TTABLE);
    lua_settop(lua, given);
    Creature child{.serial = fauna.nextSerial++,
                   .breed = *breed,
                   .body = {place(lua)},
                   .facing = Direction::fromDegrees(90)};
    script::push(lua, bestiary.breeds[*breed].properties);
    showBody(lua, self, child);
    for (lua_pushnil(lua); lua_istable(lua, given) && lua_next(lua, given) != 0;) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, self);
    }
    takeBody(lua, self, child, sandbox_.place());
    script::pack(lua, self, *loaded.sealed, child.memory);
    note("entity-spawned", child.body.position, name);
    newborn.push_back(std::move(child));
    return 0;
}

int ScriptWorld::makeNoise(lua_State* lua) {
    const double radius = sizeArgument(lua, 2);
    const Vec2 at = place(lua);
    FlightState& state = step_->state;
    sandbox_.spend(static_cast<double>(state.watches.size() + state.fauna->creatures.size()));
    alertSentries(*step_, at, radius);
    alertCreatures(*step_, at, radius, creature_);
    if (state.frame - creature_->ringFrame < framesBetweenRingsOfCreature) return 0;
    creature_->ringFrame = state.frame;
    if (step_->log) step_->log->rings.push_back({at, radius, state.frame});
    return 0;
}

int ScriptWorld::order(lua_State* lua, DoorRun::Order order) {
    require(lua, &Powers::worksDoors, order == DoorRun::Order::Open ? "open" : "close");
    const std::size_t door = doorNamed(lua);
    DoorRun& run = step_->state.doors[door];
    if (step_->course.doorworks.doors()[door].closesAgain()) run.clock = 0;
    if (std::exchange(run.order, order) != order) step_->state.areDoorsAtRest = false;
    return 0;
}

int ScriptWorld::remove(lua_State* lua, bool explodes) {
    const Course& course = step_->course;
    if (const std::optional<std::size_t> entity = course.bestiary.entityOf(creature_->serial)) {
        const Role role = course.level->actors[*entity].role;
        if (role == Role::Ship || role == Role::Pedestal)
            return luaL_error(lua, "a Ship or a Pedestal cannot be removed");
        if (const std::optional<std::size_t> post = course.postOf(*entity))
            step_->state.watches[*post].isDestroyed = true;
    }
    if (!std::exchange(creature_->isGone, true) && explodes) note("entity-exploded", place(lua));
    return 0;
}

int ScriptWorld::finish(lua_State* lua, bool isWin) {
    if (isWin) require(lua, &Powers::wins, "win");
    constexpr std::array<const char*, 4> losses{"crashed", "shot", "lost", nullptr};
    constexpr std::array outcomes{Outcome::Crashed, Outcome::Shot, Outcome::Lost};
    const std::string message = luaL_optstring(lua, 2, isWin ? "The flight is won." : "The flight is lost.");
    const Outcome outcome =
        isWin
            ? Outcome::Escaped
            : outcomes.at(static_cast<std::size_t>(luaL_checkoption(lua, 3, losses.front(), losses.data())));
    step_->end(outcome, {.at = step_->state.ship.position,
                         .shooter = step_->course.bestiary.entityOf(creature_->serial),
                         .message = std::make_shared<const std::string>(shortened(message))});
    return 0;
}

}  // namespace slipway::planet
