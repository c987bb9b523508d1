#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "app/kinds.h"

namespace slipway {

Exit runCheck(const CheckCall& call) {
    requireApplies(call.color == "always", call.format == "text", "--color always", "the text format");
    const Fleet fleet{{call.paths.begin(), call.paths.end()},
                      std::make_shared<Projects>(allKinds(), call.project),
                      {call.requirements, allKinds()},
                      call.flags.trials(),
                      false};
    const bool isColored = call.color == "always" ||
                           (call.color == "auto" && isTerminal(stdout) && environment("NO_COLOR").empty());
    const auto print = [](const std::string& text) {
        wipeProgress();
        fmt::print("{}", text);
    };
    const std::unique_ptr<ResultWriter> writer =
        std::ranges::find(resultFormats(), call.format, &ResultFormat::name)
            ->makeWriter({print, allKinds(), call.isStrict, isColored});
    const CheckTotals totals = checkFleet(
        fleet, [&](const CheckedFile& file) { writer->add(file); }, jobWithProgress());
    writer->finish(totals);

    if (const std::string remark = writer->whatIsLeftOut(); !remark.empty()) printDiagnostic(remark);
    if (totals.files == 0 && !call.allowsNone) throw std::runtime_error(totals.text() + ".");
    if (call.format == "text" || call.flags.isQuick || !fleet.standard.remarkOn(totals.kinds).empty())
        printDiagnostic(totals.text(fleet.standard));
    if (totals.worst == Verdict::Refused) return Exit::Refused;
    return totals.worst >= (call.isStrict ? Verdict::Warns : Verdict::Fails) ? Exit::HasErrors : Exit::Done;
}

}  // namespace slipway
