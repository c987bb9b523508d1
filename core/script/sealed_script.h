#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/script/sandbox.h"

namespace slipway::script {

/// A script that can remember nothing by itself. Once it has loaded, its globals, its outer variables and all
/// the tables that they lead to are *fixtures*, which must stay as they are. So what its functions do depends
/// on their arguments alone, in any sandbox that has loaded it.
///
/// All of this is for use within a run.
class SealedScript {
public:
    /// Runs it with a copy of the sandbox's globals, and leaves what it returns on the stack.
    SealedScript(lua_State* lua, const File& file);

    /// Raises an error if it has changed a fixture. Its sandbox is then of no more use.
    void requireUnchanged(lua_State* lua) const;

    const std::string& fileName() const { return fileName_; }

    /// The same number in every sandbox. None if the value at that index is no fixture.
    std::optional<std::uint32_t> numberOf(lua_State* lua, int index) const;
    void pushFixture(lua_State* lua, std::uint32_t number) const;

private:
    /// A table, or one outer variable of a function.
    struct Watched {
        std::uint32_t fixture;
        int upvalue;       ///< 0 for a table.
        std::string name;  ///< Of the variable that leads to it.
        std::uint64_t digest = 0;
    };

    /// Takes the value off the stack. Returns whether it is a table or a function that is new here.
    bool addFixture(lua_State* lua);
    void watchAllFrom(lua_State* lua, int globals, int result);
    void lookInto(lua_State* lua, std::uint32_t fixture, std::vector<std::string>& names);
    std::uint64_t digestOf(lua_State* lua, const Watched& watched) const;

    std::string fileName_;
    int fixtures_;  ///< A list, in the registry.
    std::unordered_map<const void*, std::uint32_t> numbers_;
    std::vector<Watched> watched_;
};

}  // namespace slipway::script
