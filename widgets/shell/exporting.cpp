#include "widgets/shell/exporting.h"

#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/document/catalog_links.h"
#include "core/document/products.h"
#include "core/exchange/baking.h"
#include "core/exchange/json_export.h"
#include "core/system/paths.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/progress.h"
#include "widgets/editor/file_dialogs.h"
#include "widgets/exchange/bake_for_game.h"
#include "widgets/exchange/export_target.h"
#include "widgets/exchange/map_files.h"
#include "widgets/exchange/picture_dialog.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

using Format = ExportTarget::Format;

/// By Format.
const QStringList exportFilters{"Baked for a game (*.json)", "The design as strict JSON (*.json)",
                                "The same without the editor's \"slipway\" keys (*.json)",
                                "Tiled JSON map (*.tmj)"};
const QStringList exportEndings{toQt(bakedEnding), toQt(exportEnding), toQt(exportEnding), ".tmj"};

Task<bool> confirmExport(const Session& session, EditorKeys editorKeys = EditorKeys::Keep) {
    const auto check = [document = session.document(), file = session.path(), editorKeys](const Job& job) {
        return errorsOfExport(document, file, editorKeys, job);
    };
    const std::optional<Alerts> errors = co_await resultWithProgress("Checking the design", check);
    if (!errors) co_return false;
    const bool losesKeys = editorKeys == EditorKeys::Drop && playsByEditorKeys(*session.document());
    const QString subject = losesKeys ? "Without its \"slipway\" keys, the design" : "The design";
    co_return co_await confirmDespite(*errors, subject, "Export");
}

/// It returns what it left out.
using Writing = std::function<std::vector<std::string>(const OutputGuard&, const Job&)>;

/// Tells the designer how it went, and returns whether it is done.
Task<bool> exportTo(DocumentPage& page, Output output, Writing write) {
    const auto work = [write, guard = page.session().outputs().asOfNow()](const Job& job) {
        return write(guard, job);
    };
    try {
        const std::optional<std::vector<std::string>> notes = co_await resultWithProgress("Exporting", work);
        if (!notes) co_return false;
        QString notice = "Exported " + fromPath(output.path.filename()) + '.';
        for (const std::string& note : *notes) notice += ' ' + toQt(note);
        emit page.editor().noticed(notice);
        co_return true;
    } catch (...) {
        complainOfFailure("Cannot export");
    }
    co_return false;
}

Output outputAs(Format format, const Snapshot& document) {
    if (format == Format::TiledMap) return {.sort = FileSort::TiledMap};
    return format == Format::Baked ? Output() : jsonExportOf(document);
}

/// None if the designer stops at the design's errors.
Task<Writing> prepareExport(DocumentPage& page, Format format, Output output) {
    if (format == Format::Baked) {
        const std::optional<std::string> text = co_await bakeAfterAsking(page.session(), "Export");
        if (!text) co_return nullptr;
        co_return [output, text](const OutputGuard& guard, const Job&) {
            guard.write(output, *text);
            return std::vector<std::string>();
        };
    }
    const EditorKeys keys = format == Format::PlainJson ? EditorKeys::Drop : EditorKeys::Keep;
    const bool goesOn = co_await confirmExport(page.session(), keys);
    if (!goesOn) co_return nullptr;
    co_return
        [=, document = page.session().document(), &ui = page.ui()](const OutputGuard& guard, const Job& job) {
            if (format == Format::TiledMap) return saveTiledMap(ui, *document, guard, output, false, job);
            const std::string text = exportJson(*document, output.path, keys);
            job.throwIfCancelled();
            guard.write(output, text);
            return keys == EditorKeys::Drop && playsByEditorKeys(*document)
                       ? std::vector{std::string(plainExportWarning)}
                       : std::vector<std::string>();
        };
}

Task<> exportAs(DocumentPage& page, Format format, Output output) {
    Writing write;
    try {
        write = co_await prepareExport(page, format, output);
    } catch (...) {
        complainOfFailure("Cannot export");
    }
    if (!write) co_return;
    const bool isDone = co_await exportTo(page, output, write);
    if (isDone) rememberExport(page.session(), {format, output.path});
}

Task<> askAndExport(DocumentPage& page, Format first) {
    page.finishEditing();
    const std::optional<ExportTarget> last = lastExportOf(page.session());
    const Snapshot document = page.session().document();
    SaveQuestion question{"Export", stemFor(page.session())};
    for (qsizetype i = 0; i < exportFilters.size(); ++i)
        question.formats.push_back(
            {exportFilters[i], exportEndings[i], outputAs(static_cast<Format>(i), document)});
    auto chosen = static_cast<std::size_t>(first);
    question.chosenFormat = &chosen;
    if (last && last->format == first) question.earlier = last->path;
    if (!last && first == Format::Baked && !document->project->settings.bakeFolder.empty() &&
        !page.session().path().empty()) {
        const std::filesystem::path target = bakeTargetIn(*document->project, page.session().path());
        if (isThere(target.parent_path())) question.earlier = target;
    }
    const std::optional<Output> output = co_await askWhereToSave(question, page.session().outputs());
    if (output) co_await exportAs(page, static_cast<Format>(chosen), *output);
}

struct BakeOutcome {
    BakeTotals totals;
    std::vector<std::string> problems;
    std::filesystem::path lastTarget;
};

Task<std::optional<BakeOutcome>> bakeWithProgress(ProjectStore& store, std::filesystem::path source,
                                                  std::filesystem::path output) {
    const Baking baking{{source}, store.projects(), output};
    const auto work = [baking, guard = store.outputs().asOfNow()](const Job& job) {
        BakeOutcome outcome;
        const auto note = [&](const BakedFile& file) {
            outcome.lastTarget = file.target;
            if (file.target.empty())
                outcome.problems.push_back(
                    file.source.path.filename().string() + ": " +
                    (file.failure.empty() ? file.source.worstAlert()->message : file.failure));
        };
        outcome.totals = bakeAll(baking, guard, note, job);
        return outcome;
    };
    co_return co_await resultWithProgress("Baking", work);
}

}  // namespace

Task<> exportForGame(DocumentPage& page) {
    return askAndExport(page, lastExportOf(page.session()).value_or(ExportTarget()).format);
}

Task<> exportTiledMap(DocumentPage& page) {
    return askAndExport(page, Format::TiledMap);
}

Task<> exportAgain(DocumentPage& page) {
    const std::optional<ExportTarget> last = lastExportOf(page.session());
    if (!last) return exportForGame(page);
    page.finishEditing();
    Output output = outputAs(last->format, page.session().document());
    output.path = last->path;
    // The dialog asks before it replaces what somebody has put there since.
    return page.session().outputs().objectionTo(output) ? exportForGame(page)
                                                        : exportAs(page, last->format, output);
}

Task<> exportPicture(DocumentPage& page) {
    page.finishEditing();
    page.editor().player().stop();
    const std::shared_ptr<Scene> plain = page.ui().makeScene(page.session().document());
    const std::optional<PictureOptions> choice = co_await askAboutPicture(page.editor(), *plain);
    if (!choice) co_return;
    const Output anyOther{.inputs = assetsOf(*page.session().document())};
    const QString stem = stemFor(page.session()) + (choice->spritePixels ? ".sprite" : "");
    SaveQuestion question{"Export a picture", stem, {{"PNG (*.png)", ".png", anyOther}}};
    if (!choice->spritePixels) question.formats.push_back({"SVG (*.svg)", ".svg", anyOther});
    const std::optional<Output> output = co_await askWhereToSave(question, page.session().outputs());
    if (!output) co_return;

    // The editor's own scene is the window's to paint.
    const Picture picture = pictureOf(page.editor(), *choice);
    const bool isVector = !choice->spritePixels && isSvg(output->path);
    const QByteArray svg = isVector ? picture.svg() : QByteArray();
    const QImage image = isVector || choice->spritePixels ? QImage() : picture.image(choice->width);
    exportTo(page, *output, [=](const OutputGuard& guard, const Job& job) {
        const QByteArray bytes =
            isVector ? svg : encoded(choice->spritePixels ? spriteOf(*plain, *choice->spritePixels) : image);
        job.throwIfCancelled();
        guard.write(*output, bytes.toStdString());
        return std::vector<std::string>();
    });
}

Task<> bakeAfterSaving(DocumentPage& page) {
    if (page.session().document()->project->settings.bakeFolder.empty()) co_return;
    const std::filesystem::path projectsOwn;
    const std::optional<BakeOutcome> outcome =
        co_await bakeWithProgress(page.session().store(), page.session().path(), projectsOwn);
    if (!outcome) {
        emit page.editor().noticed("Saved, but not baked.");
    } else if (outcome->totals.baked > 0) {
        emit page.editor().noticed(
            "Saved, and baked to " +
            fromPath(outcome->lastTarget.lexically_proximate(page.session().document()->project->folder())) +
            '.');
    } else if (outcome->totals.withErrors > 0) {
        emit page.editor().noticed(
            "Saved, but not baked, as it has errors. The game still has the last bake.");
    } else {
        co_await inform("Saved, but not baked", "The design is saved, but could not be baked.",
                        outcome->problems);
    }
}

Task<> bakeProject(Workspace& workspace) {
    const std::shared_ptr<const Project> project = workspace.currentHome().project;
    std::filesystem::path output = tidied(linkedFile(project->folder(), project->settings.bakeFolder));
    if (project->settings.bakeFolder.empty())
        output = co_await askForPath("Bake into", fromPath(project->folder()));
    if (output.empty()) co_return;
    try {
        std::optional<BakeOutcome> outcome =
            co_await bakeWithProgress(workspace.store(), project->folder(), output);
        if (!outcome) co_return;
        for (DocumentPage* page : workspace.pages()) {
            if (page->session().isModified() && page->session().document()->project->file == project->file)
                outcome->problems.push_back(page->session().displayName().toStdString() +
                                            ": its unsaved changes are not baked.");
        }
        inform("Baked", toQt(outcome->totals.text()) + ".\nThe folder is " + fromPath(output) + '.',
               outcome->problems);
    } catch (...) {
        complainOfFailure("Cannot bake");
    }
}

}  // namespace slipway
