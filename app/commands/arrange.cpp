#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "core/airship/analysis/study.h"
#include "core/airship/edit/arranging.h"
#include "core/airship/kind.h"
#include "core/check/analysis.h"

namespace slipway {

Exit runArrange(const ArrangeCall& call) {
    const auto original = loadDesignAs<airship::Airship>(call.file, call.project, airship::kind());
    const airship::Arrangement arrangement(
        original, call.startsAnew ? airship::Arranging::Anew : airship::Arranging::Add, jobWithProgress());
    const Report report = Analysis::runWithoutFixes(arrangement.ship);
    const Alerts errors = report.errors();
    saveEdited(*original, *arrangement.ship, call.file, call.output, call.isForced);
    printDiagnostic(arrangement.summary);
    for (const std::string& effect : airship::effectsOf(airship::AirshipStudy(original), *report.study))
        printDiagnostic(effect);
    for (const Alert& error : errors) printDiagnostic(compilerLine(call.output, error));
    return errors.empty() ? Exit::Done : Exit::HasErrors;
}

}  // namespace slipway
