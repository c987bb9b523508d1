#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "core/document/comparison.h"

namespace slipway {

Exit runDiff(const DiffCall& call) {
    const Snapshot before = loadDesign(call.before);
    const Snapshot after = loadDesign(call.after);
    const Comparison comparison(Analysis::run(before), Analysis::run(after),
                                call.listsEach ? Detail::Each : Detail::Summed);
    for (const auto& [heading, changes] : comparison.sections()) {
        printResult(heading);
        for (const Change& change : changes) printResult("    " + change.text);
    }
    if (comparison.isEmpty()) printDiagnostic("The designs are the same.");
    return comparison.isEmpty() ? Exit::Done : Exit::Differs;
}

}  // namespace slipway
