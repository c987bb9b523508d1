#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "core/airship/analysis/hits.h"
#include "core/airship/kind.h"

namespace slipway {

Exit runHit(const HitCall& call) {
    const airship::AirshipStudy study(
        loadDesignAs<airship::Airship>(call.file, call.project, airship::kind()));
    const Tile tile{call.at.first, call.at.second};
    const std::optional<std::size_t> module = study.plan.ownerOf(tile);
    if (!module) throw std::runtime_error("There is no module at " + nameOf(tile) + '.');
    airship::HitStudy hits(study);
    printJson(hits.summaryOf(hits.hitOn(*module)));
    return Exit::Done;
}

}  // namespace slipway
