#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "app/kinds.h"
#include "core/base/read_file.h"
#include "core/planet/autopilot/solver.h"
#include "core/planet/kind.h"
#include "core/planet/rules/proof_rule.h"
#include "core/planet/rules/rules.h"

namespace slipway {

Exit runSolve(const SolveCall& call) {
    requireApplies(call.isForced, !call.output.empty(), "--force", "an output that -o names");
    const auto design = loadDesignAs<planet::Planet>(call.file, call.project, planet::kind());
    const OutputGuard guard(allKinds());
    Output output = planet::outputForProof(call.output, {.planet = design->title()});
    output.inputs = {call.file};
    output.isForced = call.isForced;
    // Before the long search. A replay that is there may turn out to be the very one that it finds.
    if (const auto objection = call.output.empty() ? std::nullopt : guard.objectionTo(output);
        objection && objection->sort != FileSort::Replay)
        throw WouldLoseWork(*objection);

    const planet::PlanetStudy study = planet::PlanetStudy(*design).withReach();
    const planet::Solution solution =
        planet::solve(study,
                      {.effort = call.effort.value_or(planet::fullEffort),
                       .seed = static_cast<std::uint32_t>(call.seed),
                       .threads = coreCount(),
                       .argument = planet::argumentOfLoss(study, planet::checkRules(study, {}))},
                      jobWithProgress());
    wipeProgress();
    if (solution.isWon() && !call.output.empty()) guard.write(output, textOf(solution.flight->replay()));
    printJson(solution.summary());
    if (solution.isWon()) return Exit::Done;
    if (!call.output.empty())
        printDiagnostic("There is no winning flight, so " + call.output + " is not written.");
    return Exit::HasErrors;
}

}  // namespace slipway
