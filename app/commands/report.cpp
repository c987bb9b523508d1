#include "app/commands/commands.h"
#include "app/commands/headless.h"
#include "app/commands/terminal.h"
#include "app/kinds.h"
#include "widgets/exchange/fleet_report.h"

namespace slipway {

Exit runReport(const ReportCall& call) {
    endingOf(call.output, {".html", ".htm", ".pdf"});
    const Fleet fleet{{call.paths.begin(), call.paths.end()}, allKinds(), {call.requirements, allKinds()}};
    const OutputGuard guard(allKinds());
    const Output output{.path = call.output, .inputs = fleet.paths, .isForced = call.isForced};
    guard.require(output);

    const Headless painting;
    FleetReport report(allKindUis(), toQt(call.title), fleet.standard);
    const auto add = [&](const CheckedFile& file) {
        if (file.verdict() == Verdict::Refused)
            printDiagnostic(compilerLine(file.path.string(), file.alerts().front()));
        report.add(file);
    };
    const CheckTotals totals = checkFleet(fleet, add, jobWithProgress());
    if (totals.files == 0) throw std::runtime_error(totals.text() + ".");
    if (totals.files > totals.refused) guard.write(output, report.bytesFor(output.path));
    printDiagnostic(totals.text(fleet.standard));
    if (totals.refused > 0) return Exit::Refused;
    return totals.notChecked > 0 ? Exit::HasErrors : Exit::Done;
}

}  // namespace slipway
