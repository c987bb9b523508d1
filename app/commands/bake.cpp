#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "app/kinds.h"
#include "core/document/load.h"
#include "core/exchange/baking.h"
#include "core/results/results.h"

namespace slipway {

Exit runBake(const BakeCall& call) {
    const auto tell = [](const BakedFile& file) {
        const std::string path = file.source.path.string();
        for (const Alert& alert : file.source.alerts()) {
            if (alert.isError()) printDiagnostic(compilerLine(path, alert));
        }
        if (!file.failure.empty()) printDiagnostic(path + ": " + file.failure);
    };
    const Baking baking{{call.paths.begin(), call.paths.end()},
                        std::make_shared<Projects>(allKinds(), call.project),
                        call.output,
                        call.flags.trials(),
                        call.isForced};
    const BakeTotals totals = bakeAll(baking, OutputGuard(allKinds()), tell, jobWithProgress());
    if (totals.baked + totals.withErrors + totals.failed == 0)
        throw std::runtime_error("No design was found.");
    if (totals.baked != 1 || totals.withErrors + totals.failed > 0 || !hasJsonEnding(baking.output))
        printDiagnostic(totals.text() + (totals.withErrors > 0 ? ". Fix the errors, or add --force." : "."));
    return totals.failed > 0 ? Exit::Refused : totals.withErrors > 0 ? Exit::HasErrors : Exit::Done;
}

}  // namespace slipway
