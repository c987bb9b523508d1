#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "app/arguments.h"
#include "app/commands/commands.h"

namespace slipway {

struct Subcommand {
    std::string name;
    std::string summary;
    std::function<Syntax()> syntax;  ///< Made on demand, since some list all figures and rules.
    std::function<Exit()> run;       ///< With what `syntax` has read.
};

std::vector<Subcommand> subcommands();

/// A call with no command.
struct EditorCall {
    std::vector<std::filesystem::path> files;
    bool wantsVersion = false;
    bool wantsOwnWindow = false;
};

Syntax editorSyntax(EditorCall& call);

inline constexpr const char* exitStatuses =
    "0 done; 1 the design has errors or conflicts, or differs; 2 a wrong call or a refused file.";

}  // namespace slipway
