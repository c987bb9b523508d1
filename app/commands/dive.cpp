#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "core/submarine/dive/summaries.h"
#include "core/submarine/kind.h"

namespace slipway {

Exit runDive(const DiveCall& call) {
    const auto boat = loadDesignAs<submarine::Submarine>(call.file, call.project, submarine::kind());
    const submarine::SubmarineStudy study(boat);
    const submarine::Dive dive = submarine::simulateDive(study, {}, jobWithProgress());
    printJson(submarine::summaryOf(dive, *study.hull));
    if (!dive.whyUnfinished.empty()) {
        printDiagnostic(dive.whyUnfinished);
        return Exit::Refused;
    }
    return Exit::Done;
}

}  // namespace slipway
