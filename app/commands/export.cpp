#include "app/commands/commands.h"
#include "app/commands/headless.h"
#include "app/commands/terminal.h"
#include "app/kinds.h"
#include "core/exchange/json_export.h"
#include "widgets/exchange/map_files.h"
#include "widgets/exchange/picture.h"

namespace slipway {
namespace {

std::string pictureFor(const ExportCall& call, const Snapshot& document) {
    const Headless painting;
    const KindUi& ui = uiOf(allKindUis(), *document);
    const Report report = Analysis::run(document);
    Studio studio(ui, report);
    QStringList overlays;
    std::ranges::transform(call.overlays, std::back_inserter(overlays), QString::fromStdString);
    studio.showOnly(overlays);
    return Picture(ui, studio.editor(), call.showsAlerts ? Picture::mostAlerts : 0)
        .bytesFor(call.output, call.width.value_or(Picture::usualWidth));
}

/// Returns whether there were any.
bool printErrors(const std::string& path, const Snapshot& document, EditorKeys editorKeys) {
    const Alerts errors = errorsOfExport(document, editorKeys);
    for (const Alert& error : errors) printDiagnostic(compilerLine(path, error));
    if (!errors.empty() && editorKeys == EditorKeys::Drop && playsByEditorKeys(*document))
        printDiagnostic("That is how it would play without its \"slipway\" keys.");
    return !errors.empty();
}

}  // namespace

Exit runExport(const ExportCall& call) {
    const QString ending = endingOf(call.output, {".json", ".tmj", ".png", ".svg"});
    const bool isPicture = ending == ".png" || ending == ".svg";
    requireApplies(!call.overlays.empty(), isPicture, "--overlay", "a .png or an .svg");
    requireApplies(call.showsAlerts, isPicture, "--alerts", "a .png or an .svg");
    requireApplies(call.width.has_value(), ending == ".png", "--width", "a .png");
    requireApplies(call.isPlain, ending == ".json", "--plain", "a .json");

    const Snapshot document = loadDesignForFigures(call.file);
    const OutputGuard guard(allKinds());
    Output output = ending == ".json" ? jsonExportOf(document) : Output();
    output.path = call.output;
    output.inputs = {call.file};
    output.isForced = call.isForced;
    // Ahead of the design's errors, whose message advises --force.
    guard.require(output);

    const EditorKeys editorKeys = call.isPlain ? EditorKeys::Drop : EditorKeys::Keep;
    if (isPicture) {
        guard.write(output, pictureFor(call, document));
    } else if (!call.isForced && printErrors(call.file, document, editorKeys)) {
        printDiagnostic("Nothing was exported. Mend the errors, or add --force.");
        return Exit::HasErrors;
    } else if (ending == ".tmj") {
        const Headless painting;
        std::ranges::for_each(
            saveTiledMap(uiOf(allKindUis(), *document), *document, guard, output, call.isForced),
            printDiagnostic);
    } else {
        guard.write(output, exportJson(*document, call.output, editorKeys));
        if (call.isPlain && playsByEditorKeys(*document)) printDiagnostic(plainExportWarning);
    }
    return Exit::Done;
}

}  // namespace slipway
