#pragma once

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

}  // namespace slipway
