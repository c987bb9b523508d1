#include "app/command_table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/commands/terminal.h"
#include "app/kinds.h"
#include "core/airship/battle/series.h"
#include "core/base/read_file.h"
#include "core/document/requirements.h"
#include "core/exchange/picture_options.h"
#include "core/grid/grid_format.h"
#include "core/planet/autopilot/solver.h"
#include "core/planet/flight/state.h"
#include "core/standards/since.h"
#include "core/submarine/dive/flood.h"
#include "core/submarine/strength/pressure.h"

namespace slipway {
namespace {

void addProjectOptions(Syntax& syntax, ProjectChoice& choice) {
    const auto setFile = [&choice](const std::string& file) {
        if (choice.isNone) throw WrongCall("--no-project is given too. Choose one.");
        if (!isThere(file)) throw WrongCall("There is no file " + file + '.');
        choice.file = file;
    };
    syntax.options.push_back(flag("no-project", choice.isNone, "Use no project, even where there is one"));
    syntax.options.push_back(
        {"project", setFile, Times::Optional, "FILE",
         fmt::format("Use this project, and not the nearest {} in or above each design's folder",
                     projectFileName)});
}

template <class Call>
Subcommand command(const char* name, const char* summary, Syntax (*syntaxOf)(Call&),
                   Exit (*run)(const Call&)) {
    const auto call = std::make_shared<Call>();
    const auto syntax = [call, syntaxOf] {
        Syntax own = syntaxOf(*call);
        if constexpr (requires { call->project; }) addProjectOptions(own, call->project);
        return own;
    };
    return {name, summary, syntax, [call, run] {
                if constexpr (requires { call->file; }) {
                    return workingOn(call->file, [&] { return run(*call); });
                } else {
                    return run(*call);
                }
            }};
}

Parameter operand(const char* name, Take take, std::string help, Times times = Times::Once) {
    return {name, std::move(take), times, "", std::move(help)};
}

Parameter designOperand(std::string& file, const char* name = "FILE") {
    return operand(name, into(file), "A design, or - for standard input");
}

Parameter outputOption(std::string& output, const char* help, Times times = Times::Once) {
    return {"output,o", into(output), times, "FILE", help};
}

Parameter forceFlag(bool& isForced) {
    return flag("force", isForced, "Replace the output, whatever it holds");
}

Parameter seedOption(int& seed, const char* help) {
    return {"seed", [&seed](const std::string& text) { seed = wholeArgument(text, json::notNegative); },
            Times::Optional, "N", help};
}

Parameter choiceOption(const char* name, const std::vector<std::string>& choices, std::string& value,
                       const char* help, Times times = Times::Optional) {
    const std::string usual = value.empty() ? "" : fmt::format("; {} if not given", value);
    return {
        name,   into(value), times, "WORD", fmt::format("{}: {}{}", help, fmt::join(choices, ", "), usual),
        choices};
}

template <class Pair, class Number>
Parameter pairOption(const char* name, Pair& pair, Number (*read)(const std::string&, json::Range),
                     Times times, const char* help) {
    const auto take = [&pair, read](const std::string& text) {
        const std::vector<std::string> parts = splitAtCommas(text);
        if (parts.size() != 2)
            throw WrongCall(quote(text) + " is not two numbers with a comma between them.");
        pair = std::pair(read(parts[0], tileCoordinateRange), read(parts[1], tileCoordinateRange));
    };
    return {name, take, times, "X,Y", help};
}

std::vector<std::string> kindIds() {
    std::vector<std::string> ids;
    for (const Kind* kind : allKinds()) ids.emplace_back(kind->id);
    return ids;
}

Syntax withTrialFlags(Syntax syntax, TrialFlags& flags) {
    syntax.options.push_back(flag("quick", flags.isQuick, "Run no trials: no autopilot, and no dive"));
    syntax.options.push_back(flag(
        "prove", flags.proves,
        "Run the trials at full effort: dive every hull, and take a planet that is not won for an error"));
    return syntax;
}

Parameter designsOperand(std::vector<std::string>& paths) {
    return operand("PATH", into(paths), "A design, a folder to search for them, or - for standard input",
                   Times::OnceOrMore);
}

Syntax fleetSyntax(FleetCall& call, std::vector<Parameter> options) {
    const auto setWorseBy = [&call](const std::string& text) {
        call.worseByPercent =
            numberArgument(text.ends_with('%') ? text.substr(0, text.size() - 1) : text, json::notNegative);
    };
    options.insert(
        options.end(),
        {{"require", into(call.requirements), Times::Any, "LIMIT",
          fmt::format("Require a limit of every design, such as 'mass<=2e5' or depth=300, in the units of "
                      "analyze (kg, ms), on one of: {}",
                      fmt::join(requirementKeys(allKinds()), ", "))},
         {"since", [&call](const std::string& revision) { call.since = revision; }, Times::Optional, "REV",
          "Take only the designs that have changed since this git revision, and fail those that have got "
          "worse"},
         {"worse-by", setWorseBy, Times::Optional, "PERCENT",
          fmt::format("How much worse a key figure may get since then; {} if not given",
                      Since::usualWorseByPercent)}});
    return withTrialFlags({{designsOperand(call.paths)}, std::move(options)}, call.flags);
}

std::vector<Parameter> resultOptions(ResultFlags& flags) {
    std::vector<std::string> formats;
    for (const ResultFormat& format : resultFormats()) formats.emplace_back(format.name);
    return {choiceOption("format", formats, flags.format, "How to print them"),
            choiceOption("color", {"auto", "always", "never"}, flags.color, "When to color the text"),
            flag("allow-none", flags.allowsNone, "Do not fail where no design is found"),
            flag("strict", flags.isStrict, "Fail on warnings too")};
}

Syntax newSyntax(NewCall& call) {
    return {{{"KIND", into(call.kind), Times::Once, "", fmt::format("{}", fmt::join(kindIds(), ", ")),
              kindIds()}},
            {outputOption(call.output, "The file to write"),
             flag("blank", call.isBlank, "With nothing drawn"), forceFlag(call.isForced)}};
}

Syntax fixSyntax(FixCall& call) {
    return {
        {designOperand(call.file)},
        {{"rule", into(call.rules), Times::Any, "ID",
          "Apply the first fix of each alert of this rule. With none, only fixes that cannot change the "
          "design's meaning"},
         outputOption(call.output, "The file to write, in place of the one that is read", Times::Optional),
         forceFlag(call.isForced)}};
}

Syntax checkSyntax(CheckCall& call) {
    const auto setShard = [&call](const std::string& text) {
        const std::size_t slash = text.find('/');
        if (slash == std::string::npos)
            throw WrongCall(quote(text) + " is not two numbers with a slash between them, such as 2/4.");
        const int count = wholeArgument(text.substr(slash + 1), {.least = 1});
        const int index = wholeArgument(text.substr(0, slash), {1, static_cast<double>(count)});
        call.shard = Shard{static_cast<std::size_t>(index), static_cast<std::size_t>(count)};
    };
    std::vector<Parameter> options = resultOptions(call.results);
    options.push_back({"shard", setShard, Times::Optional, "I/N",
                       "Check only part I of N, from 1. The command join puts their JSON together"});
    return fleetSyntax(call.designs, std::move(options));
}

Syntax joinSyntax(JoinCall& call) {
    return {{operand("FILE", into(call.files), "What check --shard I/N --format json printed, for each shard",
                     Times::OnceOrMore)},
            resultOptions(call.results)};
}

Syntax waiversSyntax(WaiversCall& call) {
    return withTrialFlags(
        {{designsOperand(call.designs.paths)},
         {choiceOption("format", {"text", "json", "csv"}, call.format, "How to print them")}},
        call.designs.flags);
}

Syntax reportSyntax(ReportCall& call) {
    return fleetSyntax(call.designs, {outputOption(call.output, "The .html or .pdf file to write"),
                                      {"title", into(call.title), Times::Optional, "TEXT", "Its heading"},
                                      forceFlag(call.isForced)});
}

Syntax diffSyntax(DiffCall& call) {
    constexpr const char* help = "A design, a folder, or - for standard input";
    return {{operand("OLD", into(call.before), help), operand("NEW", into(call.after), help)},
            {choiceOption("format", {"text", "json"}, call.format, "How to print the changes"),
             flag("each", call.listsEach, "List similar changes one by one, and not as a sum")}};
}

Syntax mergeSyntax(MergeCall& call) {
    return {
        {operand("BASE", into(call.base), "The design before the two branches parted"),
         operand("OURS", into(call.ours), "The design on this branch"),
         operand("THEIRS", into(call.theirs), "The design on the other")},
        {outputOption(call.output, "The file to write, which may be OURS"),
         choiceOption("take", {"ours", "theirs"}, call.preferred, "Whose version to take in every conflict"),
         {"as", into(call.realPath), Times::Optional, "FILE",
          "Where the design lives, for its project and catalogs, if the others are copies"},
         forceFlag(call.isForced)}};
}

Syntax gitSetupSyntax(GitSetupCall& call) {
    return {{operand("FOLDER", into(call.folder), "The one with the designs; the current one if not given",
                     Times::Optional)}};
}

Syntax gitDiffSyntax(GitDiffCall& call) {
    return {{operand("PATH", into(call.path), "Of the design in the repository"),
             operand("ARGUMENT", into(call.versions), "The rest of what git gives an external diff",
                     Times::Any)}};
}

Syntax rulesSyntax(RulesCall& call) {
    return {{operand("ID", into(call.rules), "Only this rule", Times::Any)},
            {choiceOption("format", {"text", "json", "markdown"}, call.format, "How to print them")}};
}

Syntax exportSyntax(ExportCall& call) {
    const auto addOverlays = [&call](const std::string& text) {
        std::ranges::for_each(splitAtCommas(text), into(call.overlays));
    };
    const auto setSprite = [&call](const std::string& text) {
        call.spritePixels = wholeArgument(text, {1, PictureOptions::mostSpritePixels});
    };
    const auto setWidth = [&call](const std::string& text) {
        call.width = wholeArgument(text, {PictureOptions::leastWidth, PictureOptions::mostWidth});
    };
    return {{designOperand(call.file)},
            {outputOption(call.output, "The .json, .tmj, .png or .svg file to write"),
             flag("plain", call.isPlain, "Drop the keys named \"slipway\" from JSON"),
             flag("force", call.isForced,
                  "Export a design that has errors, and replace the output whatever it holds"),
             {"overlay", addOverlays, Times::Any, "NAME,...",
              "Show these overlays in a picture, by their names in the window"},
             flag("alerts", call.showsAlerts, "Draw the alerts in a picture, numbered as check lists them"),
             {"width", setWidth, Times::Optional, "PIXELS",
              fmt::format("Of a PNG; {} if not given", PictureOptions().width)},
             {"sprite", setSprite, Times::Optional, "PIXELS",
              "Make a PNG of the design alone, on a transparent background, with so many pixels a tile"}}};
}

Syntax bakeSyntax(BakeCall& call) {
    return withTrialFlags(
        {{operand("PATH", into(call.paths), "A design, a folder or a project, or - for standard input",
                  Times::OnceOrMore)},
         {{"output,o", into(call.output), Times::Optional, "PATH",
           "A .json file for one design, or else a folder; the project's bakeTo if not given"},
          flag("force", call.isForced,
               "Bake designs that have errors, and replace the outputs whatever they hold")}},
        call.flags);
}

Syntax importSyntax(ImportCall& call) {
    std::vector<std::string> results = kindIds();
    results.emplace_back("catalog");
    const auto setScale = [&call](const std::string& text) {
        call.options.scale = numberArgument(text, json::positive);
    };
    return {{operand("FILE", into(call.file), "A map or a picture; for a catalog, a mod's file or folder")},
            {choiceOption("as", results, call.kind, "What to make", Times::Once),
             outputOption(call.output, "The file to write"),
             {"layer", into(call.options.layers), Times::Any, "NAME",
              "Take only this layer or group; all if not given"},
             {"scale", setScale, Times::Optional, "UNITS",
              "Units or tiles for a pixel, or for a unit of an SVG; if not given, one for a tile of a map, "
              "and else one"},
             {"map", into(call.mappings), Times::Any, "TILE=NAME",
              "Make a tile id, a tile class, a #rrggbb color or * (all others) this material, this type, or "
              "none"},
             flag("outline", call.options.keepsOnlyRim, "Keep only the rim of what is drawn, as a hull"),
             flag("update", call.updates,
                  "Put the picture into the planet that the output holds, in place of its earlier one, and "
                  "keep the entities"),
             forceFlag(call.isForced)}};
}

Syntax analyzeSyntax(AnalyzeCall& call) {
    const auto setDepth = [&call](const std::string& text) {
        call.depth = numberArgument(text, json::notNegative);
    };
    return withTrialFlags(
        {{designsOperand(call.paths)},
         {choiceOption("format", {"json", "csv"}, call.format, "How to print them"),
          {"columns",
           [&call](const std::string& text) {
               std::ranges::for_each(splitAtCommas(text), into(call.columns));
           },
           Times::Any, "ID,...", "The figures for CSV; all if not given"},
          {"depth", setDepth, Times::Optional, "METERS",
           fmt::format("For the forces on a submarine; {} if not given", SummaryOptions().depth)},
          flag("damage", call.studiesDamage, "Add what happens to a submarine with each room flooded")}},
        call.flags);
}

Syntax pathSyntax(PathCall& call) {
    return {{designOperand(call.file)},
            {pairOption("to", call.to, wholeArgument, Times::Once, "A tile of the module or part to go to"),
             pairOption("from", call.from, wholeArgument, Times::Optional,
                        "The tile to start on. Without it, the time from every tile")}};
}

Syntax probeSyntax(ProbeCall& call) {
    return {{designOperand(call.file)},
            {pairOption("at", call.at, numberArgument, Times::Once, "The point")}};
}

Syntax hitSyntax(HitCall& call) {
    return {
        {designOperand(call.file)},
        {pairOption("at", call.at, wholeArgument, Times::Once, "A tile of the module that is destroyed")}};
}

Syntax duelSyntax(DuelCall& call) {
    const auto setRuns = [&call](const std::string& text) {
        call.runs = wholeArgument(text, {1, airship::Series::mostRuns});
    };
    return {{designOperand(call.first, "A"), designOperand(call.second, "B")},
            {{"runs", setRuns, Times::Optional, "N",
              fmt::format("How many duels; {} if not given", airship::Series::Order().runs)},
             seedOption(call.seed, "Of their luck; 0 if not given")}};
}

Syntax arrangeSyntax(ArrangeCall& call) {
    return {{designOperand(call.file)},
            {outputOption(call.output, "The file to write, which may be the one that is read"),
             flag("anew", call.startsAnew,
                  "First take up the corridors, ladders and stores that are not named, locked or hidden"),
             forceFlag(call.isForced)}};
}

Syntax diveSyntax(DiveCall& call) {
    return {{designOperand(call.file)}};
}

Syntax floodSyntax(FloodCall& call) {
    const submarine::Breach usual;
    const auto numberInto = [](std::optional<double>& number, json::Range range) {
        return [&number, range](const std::string& text) { number = numberArgument(text, range); };
    };
    return {{designOperand(call.file)},
            {pairOption("at", call.at, wholeArgument, Times::Once, "The wall tile to hole"),
             {"depth", numberInto(call.depth, {0, submarine::deepestSea}), Times::Once, "METERS",
              "Of the hole, at first"},
             {"area", numberInto(call.area, submarine::Breach::areas), Times::Once, "M2", "Of the hole"},
             flag("hold", call.holds, "Keep the boat level and at its depth"),
             {"seconds", numberInto(call.seconds, submarine::Breach::durations), Times::Optional, "N",
              fmt::format("How long to follow it at most; {} if not given", usual.seconds)}}};
}

Syntax flySyntax(FlyCall& call) {
    return {{designOperand(call.file)},
            {{"replay", into(call.replay), Times::Once, "FILE", "A flight that the editor saved"},
             choiceOption("expect", {planet::outcomeNames.begin(), planet::outcomeNames.end() - 1},
                          call.expected, "Exit with 1 on any other outcome")}};
}

Syntax solveSyntax(SolveCall& call) {
    const auto setEffort = [&call](const std::string& text) {
        call.effort = wholeArgument(text, {1, planet::mostEffort});
    };
    return {
        {designOperand(call.file)},
        {outputOption(call.output, "The file for the winning replay", Times::Optional),
         seedOption(call.seed, "Of the sentries' luck; 0 if not given"),
         {"effort", setEffort, Times::Optional, "N",
          fmt::format("How long to search, where 1 is what check does; {} if not given", planet::fullEffort)},
         forceFlag(call.isForced)}};
}

}  // namespace

Trials TrialFlags::trials() const {
    if (isQuick && proves)
        throw WrongCall("--quick runs no trials, and --prove runs them in full. Choose one.");
    return isQuick ? Trials::None : proves ? Trials::Full : Trials::Brief;
}

Syntax editorSyntax(EditorCall& call) {
    const auto addFile = [&call](const std::filesystem::path& path) {
        // Such a word is most likely a command mistyped.
        if (!path.has_extension() && !isStream(path) && !isThere(path))
            throw std::runtime_error(path.string() + " is neither a command nor a file. See slipway --help.");
        call.files.push_back(path);
    };
    return {{operand("FILE", addFile, "A design, a map or a folder to open in the editor", Times::Any)},
            {flag("new-window", call.wantsOwnWindow,
                  "Open a window of its own, and not a tab in one that is open"),
             flag("version", call.wantsVersion, "Print the version")}};
}

std::vector<Subcommand> subcommands() {
    return {
        command("new", "Write a starter design with no alerts", newSyntax, runNew),
        command("fix", "Apply fixes, and save without losing anything", fixSyntax, runFix),
        command("check", "List the alerts of files and folders", checkSyntax, runCheck),
        command("report", "Write a report with pictures, alerts and figures", reportSyntax, runReport),
        command("join", "Put the results of a check's shards together", joinSyntax, runJoin),
        command("waivers", "List every waiver, with its reason and whether it still holds", waiversSyntax,
                runWaivers),
        command("diff", "Say what changed in designs, their figures and their alerts", diffSyntax, runDiff),
        command("merge", "Merge the edits that two branches made to a design", mergeSyntax, runMerge),
        command("git-setup", "Have git merge and compare designs with Slipway", gitSetupSyntax, runGitSetup),
        command("git-diff", "Say what changed in a design, for git diff to call", gitDiffSyntax, runGitDiff),
        command("rules", "List and explain the rules", rulesSyntax, runRules),
        command("bake", "Write what a game loads, with nothing left to look up or work out", bakeSyntax,
                runBake),
        command("export", "Write strict JSON, a Tiled map or a picture", exportSyntax, runExport),
        command("import",
                "Make a design from a Tiled map, an SVG or a bitmap, or a catalog from Airships modules",
                importSyntax, runImport),
        command("analyze", "Print the figures of designs as JSON or CSV", analyzeSyntax, runAnalyze),
        command("path", "Print crew travel times in an airship or a submarine as JSON", pathSyntax, runPath),
        command("probe", "Print which guns or sentries cover a point as JSON", probeSyntax, runProbe),
        command("hit", "Destroy one module of an airship, and print what follows as JSON", hitSyntax, runHit),
        command("duel", "Have two airships fight many times, and print who wins and why as JSON", duelSyntax,
                runDuel),
        command("arrange", "Lay an airship's corridors and ladders, and place its stores", arrangeSyntax,
                runArrange),
        command("dive", "Sink a submarine, and print how its rooms fail as JSON", diveSyntax, runDive),
        command("flood", "Hole a submarine, and print how its rooms fill as JSON", floodSyntax, runFlood),
        command("fly", "Replay a flight on a planet, and print how it ends as JSON", flySyntax, runFly),
        command("solve", "Search for a flight that wins a planet, and print how hard it is as JSON",
                solveSyntax, runSolve),
    };
}

}  // namespace slipway
