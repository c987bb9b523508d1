#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "core/airship/battle/reasons.h"
#include "core/airship/kind.h"
#include "core/base/team.h"
#include "core/check/trial.h"

namespace slipway {
namespace {

std::shared_ptr<const airship::Warship> loadWarship(const std::string& path, const ProjectChoice& project) {
    try {
        return workingOn(path, [&] {
            return std::make_shared<const airship::Warship>(
                loadDesignAs<airship::Airship>(path, project, airship::kind()));
        });
    } catch (const CannotTry& cause) {
        throw std::runtime_error(path + ": " + cause.what());
    }
}

}  // namespace

Exit runDuel(const DuelCall& call) {
    const auto first = loadWarship(call.first, call.project);
    const airship::Matchup matchup(
        first, call.second == call.first ? first : loadWarship(call.second, call.project));
    const airship::Series series(matchup,
                                 {call.runs.value_or(airship::Series::Order().runs),
                                  static_cast<std::uint32_t>(call.seed), coreCount()},
                                 jobWithProgress());
    printJson(summaryOf(matchup, series));
    return Exit::Done;
}

}  // namespace slipway
