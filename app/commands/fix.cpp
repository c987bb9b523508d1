#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "app/kinds.h"
#include "core/check/file_rules.h"
#include "core/check/fixing.h"

namespace slipway {

Exit runFix(const FixCall& call) {
    requireApplies(call.isForced, !call.output.empty(), "--force", "an output that -o names");
    if (isStream(call.file) && call.output.empty())
        throw std::runtime_error("A design from a pipe has no file to be saved in. Name one with -o.");
    const Snapshot original = loadDesign(call.file, call.project);
    for (const std::string& id : call.rules) ruleNamed(id, allKinds(), *original->project);
    const FixRun run = call.rules.empty() ? applySafeFixes(original) : applyFixes(original, call.rules);

    const std::string& target = call.output.empty() ? call.file : call.output;
    if (!call.output.empty() || !run.log.empty())
        saveEdited(*original, *run.document, call.file, target, call.isForced);
    for (const std::string& line : run.log) printResult(line);
    for (const std::string& line : run.stuck) printDiagnostic("Stuck: " + line);
    const bool leftSome = run.log.empty() && call.rules.empty();
    printDiagnostic(run.summary() + (leftSome ? " Fixes that change the design need --rule." : ""));
    return Exit::Done;
}

}  // namespace slipway
