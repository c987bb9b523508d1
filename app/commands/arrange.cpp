#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "core/airship/edit/arranging.h"
#include "core/airship/kind.h"

namespace slipway {

Exit runArrange(const ArrangeCall& call) {
    const auto original = loadDesignAs<airship::Airship>(call.file, call.project, airship::kind());
    const airship::Arrangement arrangement(
        original, call.startsAnew ? airship::Arranging::Anew : airship::Arranging::Add, jobWithProgress());

    saveEdited(*original, *arrangement.ship, call.file, call.output, call.isForced);
    printDiagnostic(arrangement.summary);
    for (const std::string& effect : arrangement.effects) printDiagnostic(effect);
    for (const Alert& error : arrangement.errors) printDiagnostic(compilerLine(call.output, error));
    return arrangement.errors.empty() ? Exit::Done : Exit::HasErrors;
}

}  // namespace slipway
