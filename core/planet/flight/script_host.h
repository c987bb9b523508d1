#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/planet/flight/script_world.h"
#include "core/script/sealed_script.h"

namespace slipway::planet {

/// What loading a script shows.
struct ScriptFacts {
    Hooks hooks;
    json::Draft properties = json::Draft::object();  ///< Those that it declares, with their defaults.
    std::string failure;                             ///< With the file and the line. Empty if it loads.
};

ScriptFacts inspectScript(const EntityScript& script);

/// Calls the hooks of creatures. Each `self` is unpacked from the flight's state and packed back into it, and
/// scripts can keep nothing else, so any host takes any state on alike. One thread at a time may use one.
class ScriptHost {
public:
    /// Of all hooks together in one frame.
    static constexpr std::int64_t mostSteps = 2'000'000;
    /// Of all creatures' memories.
    static constexpr std::size_t mostBytes = std::size_t{1} << 20;

    /// The bestiary outlives it.
    ScriptHost(const Bestiary& bestiary, std::uint32_t seed);

    /// Returns the steps that it took. Throws script::Failure, after which the host is of no more use.
    double runHooks(FlightStep& step);

private:
    void runCreature(lua_State* lua, Creature& creature, FlightStep& step);
    void callHook(lua_State* lua, const LoadedScript& loaded, Hook hook, int self,
                  std::optional<Vec2> place = {});

    const Bestiary& bestiary_;
    script::Sandbox sandbox_;
    std::vector<LoadedScript> scripts_;  ///< For each breed.
    ScriptWorld world_;
    std::vector<bool> hasRun_;  ///< For each breed, in this frame.
};

}  // namespace slipway::planet
