#include "app/command_line.h"

#include <fmt/format.h>

#include "app/allocator.h"
#include "app/command_table.h"
#include "app/commands/terminal.h"
#include "app/graphics.h"
#include "app/kinds.h"
#include "core/base/read_file.h"
#include "core/base/version.h"

namespace slipway {
namespace {

Exit runWithoutCommand(std::span<const std::string> arguments, const std::vector<Subcommand>& commands) {
    std::vector<std::filesystem::path> files;
    const auto addFile = [&](const std::filesystem::path& path) {
        // Such a word is most likely a command mistyped.
        if (!path.has_extension() && !isStream(path) && !isThere(path))
            throw std::runtime_error(path.string() + " is neither a command nor a file. See slipway --help.");
        files.push_back(path);
    };
    bool wantsVersion = false;
    bool wantsOwnWindow = false;
    const Syntax syntax{
        {{"FILE", addFile, Times::Any, "", "A design, a map or a folder to open in the editor"}},
        {flag("new-window", wantsOwnWindow, "Open a window of its own, and not a tab in one that is open"),
         flag("version", wantsVersion, "Print the version")}};

    if (!syntax.read(arguments)) {
        fmt::print("{}\nCommands, each with a --help of its own:\n",
                   syntax.help("slipway",
                               "Slipway edits and checks airships, submarines and planets. With no command "
                               "it opens the editor."));
        for (const Subcommand& command : commands) fmt::print("  {:<11}{}\n", command.name, command.summary);
        printResult("");
        printResult(
            "Exit status: 0 done; 1 the design has errors or conflicts, or differs; 2 a wrong call or a "
            "refused file.");
        return Exit::Done;
    }
    if (!wantsVersion) graphics().runEditor(files, wantsOwnWindow);
    printResult(fmt::format("slipway {}", programVersion()));
    return Exit::Done;
}

Exit dispatch(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const std::vector<Subcommand> commands = subcommands();
    const auto command =
        std::ranges::find(commands, arguments.empty() ? "" : arguments.front(), &Subcommand::name);
    const std::string call = command == commands.end() ? "slipway" : "slipway " + command->name;
    try {
        if (command == commands.end()) return runWithoutCommand(arguments, commands);
        if (command->syntax().read(std::span(arguments).subspan(1))) return command->run();
    } catch (const WrongCall& wrong) {
        throw std::runtime_error(fmt::format("{} See {} --help.", wrong.what(), call));
    }
    fmt::print("{}", command->syntax().help(call, command->summary));
    return Exit::Done;
}

}  // namespace

int runCommandLine(int argc, char** argv) {
    tuneAllocator();
    try {
        const Exit exit = dispatch(argc, argv);
        finishOutput();
        return static_cast<int>(exit);
    } catch (const RefusedFile& refused) {
        printDiagnostic(refused.what());
    } catch (const WouldLoseWork& objection) {
        printDiagnostic(
            fmt::format("slipway: {} Choose another name, or add --force to replace it.", objection.what()));
    } catch (const std::exception& error) {
        printDiagnostic(fmt::format("slipway: {}", error.what()));
    }
    return static_cast<int>(Exit::Refused);
}

}  // namespace slipway
