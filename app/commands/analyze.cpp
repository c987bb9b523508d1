#include "app/commands/commands.h"
#include "app/commands/terminal.h"

namespace slipway {

Exit runAnalyze(const AnalyzeCall& call) {
    const Report report = Analysis::run(loadDesign(call.file));
    printJson(report.study->summary(call.options));
    // A mistyped material or point changes the figures, and nothing in them shows that.
    if (const std::size_t errors = countAlerts(*report.alerts, Severity::Error))
        printDiagnostic("These figures are of a design with " + countOf(errors, "error") +
                        ". slipway check lists them.");
    return Exit::Done;
}

}  // namespace slipway
