#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "core/submarine/dive/summaries.h"
#include "core/submarine/kind.h"

namespace slipway {

Exit runFlood(const FloodCall& call) {
    const submarine::Breach breach{.tile = {call.at.first, call.at.second},
                                   .depth = *call.depth,
                                   .area = *call.area,
                                   .isHeld = call.holds,
                                   .seconds = call.seconds.value_or(submarine::Breach().seconds)};
    const submarine::SubmarineStudy study(
        loadDesignAs<submarine::Submarine>(call.file, call.project, submarine::kind()));
    const submarine::Flood flood = simulateFlood(study, breach, jobWithProgress());
    printJson(summaryOf(flood, *study.hull));
    return flood.outcome == submarine::Flood::Outcome::NotChecked ? Exit::HasErrors : Exit::Done;
}

}  // namespace slipway
