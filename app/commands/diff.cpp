#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "core/compare/comparison.h"

namespace slipway {

Exit runDiff(const DiffCall& call) {
    const auto analyze = [](const std::string& path) {
        return workingOn(path, [&] { return Analysis::run(loadDesignForFigures(path)); });
    };
    const Report before = analyze(call.before);
    const Report after = analyze(call.after);
    const Comparison comparison = workingOn(call.after, [&] {
        return Comparison(before, after, call.listsEach ? Detail::Each : Detail::Summed);
    });
    for (const auto& [heading, changes] : comparison.sections()) {
        printResult(heading);
        for (const Change& change : changes) printResult("    " + change.text);
    }
    if (comparison.isEmpty()) printDiagnostic("The designs are the same.");
    return comparison.isEmpty() ? Exit::Done : Exit::Differs;
}

}  // namespace slipway
