#include "app/command_line.h"

#include <QApplication>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "app/kinds.h"
#include "core/planet/flight/state.h"
#include "widgets/exchange/picture.h"
#include "widgets/exchange/printable.h"
#include "widgets/shell/main_window.h"

namespace slipway {
namespace {

/// Adds a command whose options fill a `Call`, and returns both so that the options can be added.
template <class Call>
std::pair<CLI::App*, Call*> addCommand(CLI::App& program, std::function<Exit()>& chosen, const char* name,
                                       const char* help, Exit (*run)(const Call&)) {
    const auto call = std::make_shared<Call>();
    CLI::App* command = program.add_subcommand(name, help);
    command->callback([&chosen, call, run] { chosen = [call, run] { return run(*call); }; });
    return {command, call.get()};
}

/// Unlike CLI::Range, it also refuses "nan".
CLI::Validator within(json::Range range) {
    return {[range](const std::string& text) {
                const std::optional<double> value = numberIn(text);
                const bool isWithin = value && *value >= range.least && *value <= range.most;
                return isWithin
                           ? ""
                           : fmt::format("{} is not a number from {} to {}", text, range.least, range.most);
            },
            ""};
}

template <class Number, class Pair>
CLI::Option* addPair(CLI::App& command, const char* name, Pair& pair, const char* help) {
    return command
        .add_option_function<std::vector<Number>>(
            name, [&pair](const std::vector<Number>& xy) { pair = std::pair(xy.at(0), xy.at(1)); }, help)
        ->type_size(2)
        ->expected(1)
        ->allow_extra_args(false)
        ->delimiter(',')
        ->type_name("X,Y")
        ->check(within({-limits::tileCoordinate, limits::tileCoordinate}));
}

std::vector<std::string> kindIds() {
    std::vector<std::string> ids;
    for (const Kind* kind : allKinds()) ids.emplace_back(kind->id);
    return ids;
}

void addFileCommands(CLI::App& program, std::function<Exit()>& chosen) {
    const auto [make, newCall] =
        addCommand(program, chosen, "new", "Write a starter design with no alerts", runNew);
    make->add_option("kind", newCall->kind)->required()->check(CLI::IsMember(kindIds()));
    make->add_option("-o,--output", newCall->output, "The file to write")->required();
    make->add_flag("--blank", newCall->isBlank, "With nothing drawn");
    make->add_flag("--force", newCall->isForced, "Replace a file that holds something else");

    const auto [fix, fixCall] =
        addCommand(program, chosen, "fix", "Apply fixes, and save without losing anything", runFix);
    fix->add_option("file", fixCall->file)->required();
    fix->add_option("--rule", fixCall->rules,
                    "Apply the first fix of each alert of this rule. With none, only fixes that cannot "
                    "change the design's meaning")
        ->allow_extra_args(false);
    fix->add_option("-o,--output", fixCall->output, "The file to write, in place of the one that is read");
}

template <class Call>
void addFleetOptions(CLI::App& command, Call& call) {
    command.add_option("paths", call.paths, "Designs, or folders to search for them")->required();
    command
        .add_option("--require", call.requirements,
                    fmt::format("Hold every design to a limit on one of: {}",
                                fmt::join(criterionKeys(allKinds()), ", ")))
        ->type_name("KEY=NUMBER")
        ->allow_extra_args(false);
}

void addCheckCommands(CLI::App& program, std::function<Exit()>& chosen) {
    std::vector<std::string> formats;
    for (const ResultFormat& format : resultFormats()) formats.emplace_back(format.name);
    const auto [check, checkCall] =
        addCommand(program, chosen, "check", "List the alerts of files and folders", runCheck);
    addFleetOptions(*check, *checkCall);
    check->add_option("--format", checkCall->format, "How to print them")
        ->check(CLI::IsMember(formats))
        ->capture_default_str();
    check->add_option("--color", checkCall->color, "When to color the text")
        ->check(CLI::IsMember({"auto", "always", "never"}))
        ->capture_default_str();
    check->add_flag("--strict", checkCall->isStrict, "Fail on warnings too");

    const auto [report, reportCall] =
        addCommand(program, chosen, "report", "Write a report with pictures, alerts and figures", runReport);
    addFleetOptions(*report, *reportCall);
    report->add_option("-o,--output", reportCall->output, "The .html or .pdf file to write")->required();
    report->add_option("--title", reportCall->title, "Its heading")->capture_default_str();

    const auto [diff, diffCall] = addCommand(
        program, chosen, "diff", "Say what changed in a design, its figures and its alerts", runDiff);
    diff->add_option("OLD", diffCall->before)->required();
    diff->add_option("NEW", diffCall->after)->required();
    diff->add_flag("--each", diffCall->listsEach, "List like changes one by one, and not as a sum");

    const auto [rules, rulesCall] =
        addCommand(program, chosen, "rules", "List and explain the rules", runRules);
    rules->add_option("ids", rulesCall->rules, "Only these");
    rules->add_option("--format", rulesCall->format, "How to print them")
        ->check(CLI::IsMember({"text", "json", "markdown"}))
        ->capture_default_str();
}

void addExchangeCommands(CLI::App& program, std::function<Exit()>& chosen) {
    const auto [write, exportCall] =
        addCommand(program, chosen, "export", "Write strict JSON, a Tiled map or a picture", runExport);
    write->add_option("file", exportCall->file)->required();
    write->add_option("-o,--output", exportCall->output, "The .json, .tmj, .png or .svg file to write")
        ->required();
    write->add_flag("--plain", exportCall->isPlain, "Drop the keys named \"slipway\" from JSON");
    write->add_flag("--force", exportCall->isForced, "Export a design that has errors, or onto its own file");
    write
        ->add_option("--overlay", exportCall->overlays,
                     "Show this overlay in a picture, by its name in the window")
        ->delimiter(',')
        ->allow_extra_args(false);
    write->add_flag("--alerts", exportCall->showsAlerts,
                    "Draw the alerts in a picture, numbered as check lists them");
    write
        ->add_option("--width", exportCall->width,
                     fmt::format("Of a PNG, in pixels; {} if not given", Picture::usualWidth))
        ->check(CLI::Range(Picture::leastWidth, Picture::mostWidth));

    std::vector<std::string> results = kindIds();
    results.emplace_back("catalog");
    const auto [read, importCall] = addCommand(
        program, chosen, "import",
        "Make a design from a Tiled JSON map or a PNG, or a catalog from Airships modules", runImport);
    read->add_option("file", importCall->file, "For a catalog, also a mod's folder")->required();
    read->add_option("--as", importCall->kind, "What to make")->required()->check(CLI::IsMember(results));
    read->add_option("-o,--output", importCall->output, "The file to write")->required();
    read->add_option("--layer", importCall->options.layers, "Take only this layer or group; all if not given")
        ->allow_extra_args(false);
    read->add_option("--scale", importCall->options.scale,
                     "Units a pixel, for a planet; one unit a tile if not given")
        ->check(within(json::positive));
    read->add_option("--map", importCall->mappings,
                     "Make a tile id, a tile class, a #rrggbb color or * (all others) this material, this "
                     "module type, or none")
        ->type_name("TILE=NAME")
        ->allow_extra_args(false);
    read->add_flag("--force", importCall->isForced, "Let the output replace the input");
}

void addFigureCommands(CLI::App& program, std::function<Exit()>& chosen) {
    const auto [analyze, analyzeCall] =
        addCommand(program, chosen, "analyze", "Print a design's figures as JSON", runAnalyze);
    analyze->add_option("file", analyzeCall->file)->required();
    analyze->add_option("--depth", analyzeCall->options.depth, "Meters, for the forces on a submarine")
        ->check(within(json::notNegative))
        ->capture_default_str();

    analyze->add_flag("--damage", analyzeCall->options.damage,
                      "Add how a submarine fares with each room flooded");

    const auto [path, pathCall] =
        addCommand(program, chosen, "path", "Print crew travel times in an airship as JSON", runPath);
    path->add_option("file", pathCall->file)->required();
    addPair<int>(*path, "--to", pathCall->to, "A tile of the module to go to")->required();
    addPair<int>(*path, "--from", pathCall->from,
                 "The tile to start on. Without it, the time from every tile");

    const auto [probe, probeCall] =
        addCommand(program, chosen, "probe", "Print which guns or sentries cover a point as JSON", runProbe);
    probe->add_option("file", probeCall->file)->required();
    addPair<double>(*probe, "--at", probeCall->at, "The point")->required();

    const auto [dive, diveCall] = addCommand(
        program, chosen, "dive", "Sink a submarine, and print how its rooms fail as JSON", runDive);
    dive->add_option("file", diveCall->file)->required();

    const auto [fly, flyCall] = addCommand(
        program, chosen, "fly", "Replay a flight on a planet, and print how it ends as JSON", runFly);
    fly->add_option("file", flyCall->file)->required();
    fly->add_option("--replay", flyCall->replay, "A flight that the editor saved")->required();
    fly->add_option("--expect", flyCall->expected, "Exit with 1 on any other outcome")
        ->check(CLI::IsMember(
            std::vector<std::string>(planet::outcomeNames.begin(), planet::outcomeNames.end())));
}

Exit runEditor(char** argv, const std::vector<std::string>& files) {
#ifdef Q_OS_LINUX
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty)) {
        throw std::runtime_error("The editor needs a display. The commands need none: see slipway --help.");
    }
#endif
    int argc = 1;
    const QApplication application(argc, argv);
    MainWindow window(allKindUis());
    window.show();
    QStringList paths;
    for (const std::string& file : files) paths.append(toQt(file));
    QTimer::singleShot(0, &window, [&] { window.start(paths); });
    QApplication::exec();
    return Exit::Done;
}

/// A word that is neither a command nor a file is most likely a command mistyped.
std::string checkFileOrCommand(const std::string& word) {
    const std::filesystem::path path(word);
    std::error_code ignored;
    return path.has_extension() || std::filesystem::exists(path, ignored)
               ? ""
               : word + " is neither a command nor a file";
}

}  // namespace

int runCommandLine(int argc, char** argv) {
    QApplication::setApplicationVersion(SLIPWAY_VERSION);
    CLI::App program(
        "Slipway edits and checks airships, submarines and planets. With no command it opens the editor.",
        "slipway");
    program.footer(
        "Exit status: 0 done; 1 the design has errors, or differs; 2 a wrong call or a refused file.");
    program.set_version_flag("--version", "slipway " SLIPWAY_VERSION);
    program.require_subcommand(0, 1);
    program.failure_message([](const CLI::App*, const CLI::Error& error) {
        return "slipway: " + printable(error.what()).toStdString() + "\nSee slipway --help.\n";
    });
    std::vector<std::string> files;
    std::function<Exit()> chosen = [&] { return runEditor(argv, files); };
    program.add_option("files", files, "Designs to open in the editor")->check(checkFileOrCommand);
    addFileCommands(program, chosen);
    addCheckCommands(program, chosen);
    addExchangeCommands(program, chosen);
    addFigureCommands(program, chosen);
    try {
        program.parse(argc, argv);
        if (!files.empty() && !program.get_subcommands().empty()) throw CLI::ExtrasError(files);
        const Exit exit = chosen();
        finishOutput();
        return static_cast<int>(exit);
    } catch (const CLI::ParseError& error) {
        if (program.exit(error) == 0) return static_cast<int>(Exit::Done);
    } catch (const RefusedFile& refused) {
        printDiagnostic(refused.what());
    } catch (const std::exception& error) {
        printDiagnostic(std::string("slipway: ") + error.what());
    }
    return static_cast<int>(Exit::Refused);
}

}  // namespace slipway
