#include "app/commands/commands.h"
#include "app/commands/headless.h"
#include "app/commands/terminal.h"
#include "app/kinds.h"
#include "widgets/exchange/fleet_report.h"

namespace slipway {

Exit runReport(const ReportCall& call) {
    endingOf(call.output, {".html", ".htm", ".pdf"});
    const Fleet fleet{{call.paths.begin(), call.paths.end()}, allKinds(), {call.requirements, allKinds()}};
    const Headless painting;
    FleetReport report(allKindUis(), toQt(call.title), fleet.standard);
    const auto add = [&](const CheckedFile& file) {
        if (isSameFile(file.path.string(), call.output))
            throw std::runtime_error("The report would replace one of its own inputs. Choose another name.");
        if (file.verdict() == Verdict::Refused)
            printDiagnostic(compilerLine(file.path.string(), file.alerts().front()));
        report.add(file);
    };
    const CheckTotals totals = checkFleet(fleet, add, jobWithProgress());
    if (totals.files == 0) throw std::runtime_error(totals.text() + ".");
    if (totals.files > totals.refused) report.save(toQt(call.output));
    printDiagnostic(totals.text(fleet.standard));
    return totals.refused > 0 ? Exit::Refused : Exit::Done;
}

}  // namespace slipway
