#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "core/base/team.h"
#include "core/document/own_properties.h"
#include "core/submarine/kind.h"

namespace slipway {

Exit runAnalyze(const AnalyzeCall& call) {
    const Snapshot design = loadDesignForFigures(call.file, call.project);
    const bool isHull = &design->kind() == &submarine::kind();
    requireApplies(call.depth.has_value(), isHull, "--depth", "a submarine");
    requireApplies(call.studiesDamage, isHull, "--damage", "a submarine");
    const Report report = Analysis::runWithoutFixes(
        design, {}, {.trials = call.flags.trials(), .file = call.file, .threads = coreCount()});
    json::Draft totals = json::Draft::object();
    for (const PropertyTotal& total : totalsOf(*design)) totals.set(total.property->name, total.sum);
    printJson(report.study->summary({call.depth.value_or(SummaryOptions().depth), call.studiesDamage})
                  .setUnlessEmpty("totals", std::move(totals)));
    if (const Alert* gap = findNotChecked(*report.alerts)) {
        printDiagnostic(compilerLine(call.file, *gap));
        return Exit::HasErrors;
    }
    // A mistyped point or a hole changes the figures, and nothing in them shows that.
    if (const std::size_t errors = countAlerts(*report.alerts, Severity::Error))
        printDiagnostic("These figures are of a design with " + countOf(errors, "error") +
                        ". slipway check lists them.");
    return Exit::Done;
}

}  // namespace slipway
