#include "core/document/export.h"

#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "widgets/editor/save_file.h"
#include "widgets/theme/convert.h"

namespace slipway {

Exit runExport(const ExportCall& call) {
    if (!toQt(call.output).endsWith(".json", Qt::CaseInsensitive))
        throw std::runtime_error("The output's name must end in .json.");
    const Snapshot document = loadDesign(call.file);
    std::error_code ignored;
    if (std::filesystem::equivalent(call.file, call.output, ignored) && !call.isForced) {
        throw std::runtime_error(
            "An export over its own design would drop the comments. Choose another name, or add --force.");
    }
    if (const auto alerts = call.isForced ? nullptr : Analysis::run(document).alerts;
        alerts && countAlerts(*alerts, Severity::Error) > 0) {
        for (const Alert& alert : *alerts) {
            if (!alert.waived && alert.rule->severity == Severity::Error)
                printDiagnostic(compilerLine(call.file, alert));
        }
        printDiagnostic("Nothing was exported. Mend the errors, or add --force.");
        return Exit::HasErrors;
    }
    saveFile(toQt(call.output),
             exportJson(*document, call.output, call.isPlain ? EditorKeys::Drop : EditorKeys::Keep));
    return Exit::Done;
}

}  // namespace slipway
