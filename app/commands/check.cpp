#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "app/kinds.h"
#include "core/document/checking.h"

namespace slipway {
namespace {

using json::Draft;

Draft draftAlert(const Alert& alert) {
    const std::optional<TextPosition>& position = alert.position;
    return Draft::object()
        .set("rule", alert.rule->id)
        .set("severity", nameOf(alert.rule->severity))
        .set("message", alert.message)
        .set("element", alert.element.empty() ? Draft() : alert.element)
        .set("line", position ? position->line : Draft())
        .set("column", position ? position->column : Draft())
        .set("waived", alert.waived)
        .set("fixes", Draft::arrayOf(alert.fixes, [](const Fix& fix) { return fix.title; }));
}

Draft draftFile(const CheckedFile& file) {
    return Draft::object()
        .set("path", file.path.string())
        .set("kind", file.kind ? file.kind->id : Draft())
        .set("alerts", Draft::arrayOf(file.alerts, draftAlert));
}

void printFile(const CheckedFile& file) {
    for (const Alert& alert : file.alerts) {
        printResult(compilerLine(file.path.string(), alert));
        if (!alert.waived && !alert.fixes.empty()) printResult("    fix: " + alert.fixes.front().title);
    }
}

}  // namespace

Exit runCheck(const CheckCall& call) {
    const bool isJson = call.format == "json";
    Draft files = Draft::array();
    const CheckTotals totals =
        checkPaths({call.paths.begin(), call.paths.end()}, allKinds(),
                   [&](const CheckedFile& file) { isJson ? files.push(draftFile(file)) : printFile(file); });
    if (isJson) {
        printJson(Draft::object()
                      .set("errors", totals.errors)
                      .set("warnings", totals.warnings)
                      .set("passedOver", totals.passedOver)
                      .set("files", std::move(files)));
    }
    const std::string others =
        totals.passedOver == 0
            ? ""
            : fmt::format("; {} passed over", countOf(totals.passedOver, "other JSON file"));
    if (totals.files == 0) throw std::runtime_error("No design was found" + others + ".");
    if (!isJson) {
        printDiagnostic(fmt::format("{}: {}, {}{}", countOf(totals.files, "file"),
                                    countOf(totals.errors, "error"), countOf(totals.warnings, "warning"),
                                    others));
    }
    if (totals.refused > 0) return Exit::Refused;
    return totals.errors > 0 || (call.isStrict && totals.warnings > 0) ? Exit::HasErrors : Exit::Done;
}

}  // namespace slipway
