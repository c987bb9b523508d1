#include "core/planet/flight/script_host.h"

#include <cmath>
#include <map>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/planet/flight/script_values.h"
#include "core/script/lua_api.h"
#include "core/script/packing.h"
#include "core/script/values.h"

namespace slipway::planet {
namespace {

/// What it costs to call a creature's hooks at all.
constexpr double stepsOfVisit = 100;

std::string withFileName(const std::string& message, const std::string& name) {
    // Lua shortens a long name at its start.
    return message.starts_with(name + ':') || message.starts_with("...") ? message : name + ": " + message;
}

/// Of the table on top of the stack, in the order of their names.
json::Draft declaredProperties(lua_State* lua) {
    constexpr std::size_t most = 100;
    constexpr const char* wanted =
        "\"properties\" must be a table of up to 100 names, each with a number, a text or a boolean";
    if (!lua_istable(lua, -1)) throw script::Failure(wanted);
    std::map<std::string, json::Draft> defaults;
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        const bool isNumber = lua_type(lua, -1) == LUA_TNUMBER && std::isfinite(lua_tonumber(lua, -1));
        const bool isText = lua_type(lua, -1) == LUA_TSTRING;
        if (lua_type(lua, -2) != LUA_TSTRING || !(isNumber || isText || lua_isboolean(lua, -1)) ||
            defaults.size() == most)
            throw script::Failure(wanted);
        defaults[toUtf8(toCodePoints(lua_tostring(lua, -2)))] =
            isNumber ? json::Draft(lua_tonumber(lua, -1))
            : isText ? json::Draft(toUtf8(toCodePoints(lua_tostring(lua, -1))))
                     : json::Draft(lua_toboolean(lua, -1) != 0);
    }
    json::Draft properties = json::Draft::object();
    for (const auto& [name, value] : defaults) properties.set(name, value);
    return properties;
}

void takeHooks(lua_State* lua, LoadedScript& loaded) {
    const int hooks = lua_gettop(lua);
    if (!lua_istable(lua, hooks))
        throw script::Failure(
            "it must return a table of hooks, such as { step = function(self, world) end }");
    std::vector<std::string> keys(hookNames.begin(), hookNames.end());
    keys.emplace_back("properties");
    script::requireKeysAmong(lua, hooks, keys);
    if (lua_pushliteral(lua, "properties"); lua_rawget(lua, hooks) != LUA_TNIL)
        loaded.properties = declaredProperties(lua);
    for (std::size_t hook = 0; hook < hookNames.size(); ++hook) {
        lua_pushstring(lua, hookNames.at(hook));
        const int type = lua_rawget(lua, hooks);
        if (type == LUA_TFUNCTION) loaded.hooks.at(hook) = luaL_ref(lua, LUA_REGISTRYINDEX);
        if (type != LUA_TFUNCTION && type != LUA_TNIL)
            throw script::Failure(fmt::format("the hook \"{}\" must be a function", hookNames.at(hook)));
    }
}

LoadedScript loadInto(script::Sandbox& sandbox, const EntityScript& script) {
    if (!script.problem.empty()) return {.failure = script.problem};
    try {
        LoadedScript loaded;
        sandbox.renewTime();
        sandbox.run(
            [&](lua_State* lua) {
                loaded.sealed.emplace(lua, script.file);
                takeHooks(lua, loaded);
            },
            ScriptHost::mostSteps);
        return loaded;
    } catch (const script::Failure& failure) {
        return {.failure = withFileName(failure.what(), script.file.name)};
    }
}

}  // namespace

ScriptFacts inspectScript(const EntityScript& script) {
    script::Sandbox sandbox;
    const std::vector<LoadedScript> none;
    const ScriptWorld world(sandbox, none, 0);
    const LoadedScript loaded = loadInto(sandbox, script);
    ScriptFacts facts{.properties = loaded.properties, .failure = loaded.failure};
    for (std::size_t hook = 0; hook < hookNames.size(); ++hook)
        facts.hooks[hook] = loaded.hooks.at(hook) != 0;
    return facts;
}

ScriptHost::ScriptHost(const Bestiary& bestiary, std::uint32_t seed)
    : bestiary_(bestiary), world_(sandbox_, scripts_, seed) {
    for (const Breed& breed : bestiary.breeds) scripts_.push_back(loadInto(sandbox_, *breed.script));
}

void ScriptHost::callHook(lua_State* lua, const LoadedScript& loaded, Hook hook, int self,
                          std::optional<Vec2> place) {
    const int function = loaded.hooks.at(static_cast<std::size_t>(hook));
    if (function == 0) return;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, function);
    lua_pushvalue(lua, self);
    world_.push(lua);
    if (place) script::push(lua, json::Draft::object().set("x", place->x).set("y", place->y));
    lua_call(lua, place ? 3 : 2, 0);
}

void ScriptHost::runCreature(lua_State* lua, Creature& creature, FlightStep& step) {
    const LoadedScript& loaded = scripts_[creature.breed];
    if (!loaded.sealed) throw script::Failure(loaded.failure);
    const bool hasNews = !creature.hasStarted || creature.hits > 0 || creature.wasTouched || creature.heard;
    if (!hasNews && !bestiary_.breeds[creature.breed].has(Hook::Step)) return;

    sandbox_.spend(stepsOfVisit);
    hasRun_[creature.breed] = true;
    if (creature.memory.empty()) {
        script::push(lua, bestiary_.natives[creature.serial].properties);
    } else {
        script::unpack(lua, creature.memory, *loaded.sealed);
    }
    const int self = lua_gettop(lua);
    showBody(lua, self, creature);
    world_.enter(lua, step, creature);

    const auto call = [&](Hook hook, std::optional<Vec2> place = {}) {
        if (!creature.isGone) callHook(lua, loaded, hook, self, place);
    };
    if (!std::exchange(creature.hasStarted, true)) call(Hook::Start);
    for (; creature.hits > 0; --creature.hits) call(Hook::Shot);
    if (std::exchange(creature.wasTouched, false)) call(Hook::Touched);
    if (const std::optional<Vec2> noise = std::exchange(creature.heard, std::nullopt))
        call(Hook::Heard, noise);
    call(Hook::Step);

    takeBody(lua, self, creature, loaded.sealed->fileName());
    script::pack(lua, self, *loaded.sealed, creature.memory);
    lua_settop(lua, self - 1);
}

double ScriptHost::runHooks(FlightStep& step) {
    std::vector<Creature>& creatures = step.state.fauna->creatures;
    hasRun_.assign(scripts_.size(), false);
    std::uint32_t breed = 0;
    const auto runAll = [&](lua_State* lua) {
        std::size_t bytes = 0;
        for (Creature& creature : creatures) {
            if (creature.isGone) continue;
            breed = creature.breed;
            runCreature(lua, creature, step);
            if (bytes += creature.memory.size(); bytes > mostBytes)
                throw script::Failure(
                    fmt::format("all entities together keep more than {} MiB in self", mostBytes >> 20));
        }
        for (breed = 0; breed < scripts_.size(); ++breed) {
            if (hasRun_[breed]) scripts_[breed].sealed->requireUnchanged(lua);
        }
    };
    try {
        sandbox_.renewTime();
        sandbox_.run(std::ref(runAll), mostSteps);
    } catch (const script::Failure& failure) {
        throw script::Failure(withFileName(
            failure.what(),
            bestiary_.breeds.at(std::min<std::size_t>(breed, scripts_.size() - 1)).script->file.name));
    }
    std::ranges::move(world_.newborn, std::back_inserter(creatures));
    world_.newborn.clear();
    return sandbox_.stepsSpent();
}

}  // namespace slipway::planet
