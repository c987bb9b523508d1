#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/planet/model/entity_class.h"
#include "core/script/sandbox.h"

namespace slipway::planet {

/// What scripts can do that the rules cannot foresee. A script has the functions for each only if its code
/// calls one of them, so this is known without running it.
struct Powers {
    void add(const Powers& more) {
        pushes |= more.pushes;
        worksDoors |= more.worksDoors;
        wins |= more.wins;
        spawns |= more.spawns;
    }

    bool pushes = false;
    bool worksDoors = false;
    bool wins = false;
    bool spawns = false;
};

/// The script of a class, as its file was when the project first read it.
struct EntityScript {
    /// Null for a class that has none.
    static std::shared_ptr<const EntityScript> of(const EntityClass& entityClass, const Project& project);

    script::File file;
    std::filesystem::path path;  ///< Empty for a built-in one.
    std::string problem;         ///< Why it could not be read, with its name.
    Powers powers;
};

/// As a class names them.
std::vector<std::string> builtInScripts();

}  // namespace slipway::planet
