#include "app/command_line.h"

#include <fmt/format.h>

#include "app/command_table.h"
#include "app/commands/terminal.h"
#include "app/graphics.h"
#include "app/kinds.h"
#include "core/base/version.h"
#include "core/system/process.h"

namespace slipway {
namespace {

Exit runWithoutCommand(std::span<const std::string> arguments, const std::vector<Subcommand>& commands) {
    EditorCall call;
    const Syntax syntax = editorSyntax(call);
    if (!syntax.read(arguments)) {
        fmt::print("{}\nCommands, each with a --help of its own:\n",
                   syntax.help("slipway",
                               "Slipway edits and checks airships, submarines and planets. With no command "
                               "it opens the editor."));
        for (const Subcommand& command : commands) fmt::print("  {:<11}{}\n", command.name, command.summary);
        fmt::print("\nExit status: {}\n", exitStatuses);
        return Exit::Done;
    }
    if (!call.wantsVersion) graphics().runEditor(call.files, call.wantsOwnWindow);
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
    setUpProcess();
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
