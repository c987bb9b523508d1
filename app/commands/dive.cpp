#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "core/submarine/dive/dive_summary.h"
#include "core/submarine/kind.h"

namespace slipway {

Exit runDive(const DiveCall& call) {
    const auto boat = loadDesignAs<submarine::Submarine>(call.file, submarine::kind());
    const std::optional<json::Draft> summary = submarine::diveSummary(*boat);
    if (!summary) {
        printDiagnostic(
            call.file +
            " has nothing to simulate: no room is dry, or the strength of the hull cannot be worked out.");
        return Exit::Refused;
    }
    printJson(*summary);
    return Exit::Done;
}

}  // namespace slipway
