#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "app/graphics.h"
#include "app/kinds.h"
#include "core/document/catalog_links.h"
#include "core/exchange/json_export.h"

namespace slipway {
namespace {

/// Returns whether there were any.
bool printErrors(const std::string& path, const Snapshot& document, EditorKeys editorKeys) {
    const Alerts errors = errorsOfExport(document, path, editorKeys);
    for (const Alert& error : errors) printDiagnostic(compilerLine(path, error));
    if (!errors.empty() && editorKeys == EditorKeys::Drop && playsByEditorKeys(*document))
        printDiagnostic("That is how it would play without its \"slipway\" keys.");
    return !errors.empty();
}

}  // namespace

Exit runExport(const ExportCall& call) {
    const std::string ending = endingOf(call.output, {".json", ".tmj", ".png", ".svg"});
    const bool isPicture = ending == ".png" || ending == ".svg";
    requireApplies(!call.overlays.empty(), isPicture, "--overlay", "a .png or an .svg");
    requireApplies(call.showsAlerts, isPicture, "--alerts", "a .png or an .svg");
    requireApplies(call.width.has_value(), ending == ".png", "--width", "a .png");
    requireApplies(call.spritePixels.has_value(),
                   ending == ".png" && call.overlays.empty() && !call.showsAlerts && !call.width, "--sprite",
                   "a .png with no overlays, alerts or width");
    requireApplies(call.isPlain, ending == ".json", "--plain", "a .json");

    const Graphics* painter = ending == ".json" ? nullptr : &graphics();
    const Snapshot document = loadDesignForFigures(call.file, call.project);
    const OutputGuard guard(allKinds());
    Output output = ending == ".json" ? jsonExportOf(document) : Output();
    output.path = call.output;
    output.inputs = assetsOf(*document);
    output.inputs.emplace_back(call.file);
    output.isForced = call.isForced;
    // Ahead of the design's errors, whose message advises --force.
    guard.require(output);

    const EditorKeys editorKeys = call.isPlain ? EditorKeys::Drop : EditorKeys::Keep;
    if (isPicture) {
        guard.write(output, painter->picture(document, call.file,
                                             {call.overlays, call.showsAlerts,
                                              call.width.value_or(PictureOptions().width), call.spritePixels},
                                             output.path));
    } else if (!call.isForced && printErrors(call.file, document, editorKeys)) {
        printDiagnostic("Nothing was exported. Fix the errors, or add --force.");
        return Exit::HasErrors;
    } else if (ending == ".tmj") {
        std::ranges::for_each(painter->saveTiledMap(*document, guard, output), printDiagnostic);
    } else {
        guard.write(output, exportJson(*document, call.output, editorKeys));
        if (call.isPlain && playsByEditorKeys(*document)) printDiagnostic(plainExportWarning);
    }
    return Exit::Done;
}

}  // namespace slipway
