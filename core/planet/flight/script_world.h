#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/planet/flight/step.h"
#include "core/script/sealed_script.h"

namespace slipway::planet {

/// A breed's script in one sandbox.
struct LoadedScript {
    std::optional<script::SealedScript> sealed;  ///< None if it does not load.
    std::string failure;
    json::Draft properties = json::Draft::object();
    std::array<int, hookNames.size()> hooks{};  ///< In Lua's registry. 0 for one that it lacks.
};

/// What hooks know as `world`: all that a creature can sense and do. Its functions are for use within a run.
class ScriptWorld {
public:
    static constexpr std::size_t mostSpawned = 1000;
    static constexpr std::size_t mostMissiles = 1000;

    /// Gives the sandbox the flight's `print` and `math.random`. The scripts are those of the breeds, and
    /// outlive it.
    ScriptWorld(script::Sandbox& sandbox, const std::vector<LoadedScript>& scripts, std::uint32_t seed);
    ScriptWorld(const ScriptWorld&) = delete;

    /// Has what follows be done by that creature, whose `self` is on top of the stack.
    void enter(lua_State* lua, FlightStep& step, Creature& creature);
    void push(lua_State* lua) const;

    /// Those of this frame, which join the others once all hooks have run.
    std::vector<Creature> newborn;

private:
    void install(lua_State* lua);
    int lookUpInWorld(lua_State* lua);
    int lookUpInShip(lua_State* lua);
    int print(lua_State* lua);
    int random(lua_State* lua);

    /// Where its `self` has it now.
    Vec2 place(lua_State* lua) const;
    /// The image nearest to it of the point at that index, or with none there of the ship.
    Vec2 target(lua_State* lua, int index) const;
    void note(std::string_view type, Vec2 at, std::string text = {});
    void require(lua_State* lua, bool Powers::*power, const char* name) const;
    std::size_t doorNamed(lua_State* lua) const;

    // The functions of `world`, and `push` of the ship.
    int distanceTo(lua_State* lua);
    int bearingOf(lua_State* lua);
    int aim(lua_State* lua);
    int sees(lua_State* lua);
    int isSolid(lua_State* lua);
    int near(lua_State* lua);
    int doorShare(lua_State* lua);
    int pushShip(lua_State* lua);
    int fire(lua_State* lua);
    int spawn(lua_State* lua);
    int makeNoise(lua_State* lua);
    int order(lua_State* lua, DoorRun::Order order);
    int remove(lua_State* lua, bool explodes);
    int finish(lua_State* lua, bool isWin);

    script::Sandbox& sandbox_;
    const std::vector<LoadedScript>& scripts_;
    std::uint32_t seed_;
    // In Lua's registry.
    int world_ = 0;

    int self_ = 0;
    int worldMembers_ = 0;
    int shipMembers_ = 0;

    FlightStep* step_ = nullptr;  ///< Null while scripts load.
    Creature* creature_ = nullptr;
    std::uint32_t rolls_ = 0;  ///< By this creature in this frame.
};

}  // namespace slipway::planet
