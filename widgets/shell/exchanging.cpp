#include "widgets/shell/exchanging.h"

#include <QFileDialog>
#include <QPushButton>

#include "core/base/text.h"
#include "core/document/catalog_links.h"
#include "core/document/load.h"
#include "core/exchange/json_export.h"
#include "core/project/catalog.h"
#include "widgets/controls/progress.h"
#include "widgets/editor/dialogs.h"
#include "widgets/exchange/import_dialog.h"
#include "widgets/exchange/map_files.h"
#include "widgets/exchange/picture.h"
#include "widgets/exchange/picture_dialog.h"

namespace slipway {
namespace {

bool confirmExport(const Snapshot& document, EditorKeys editorKeys = EditorKeys::Keep) {
    Alerts errors;
    if (!runWithProgress("Checking the design",
                         [&](const Job& job) { errors = errorsOfExport(document, editorKeys, job); }))
        return false;
    if (errors.empty()) return true;
    const std::string subject =
        editorKeys == EditorKeys::Drop ? "Without its \"slipway\" keys, the design" : "The design";
    PlainMessage question(QMessageBox::Warning, "Export",
                          toQt(subject + " has " + countOf(errors.size(), "error") +
                               ", so a game may not take it. The first:\n\n" + errors.front().message),
                          QMessageBox::Cancel);
    const QPushButton* goOn = question.addButton("Export anyway", QMessageBox::AcceptRole);
    question.exec();
    return question.clickedButton() == goOn;
}

/// None if nothing was written after all.
using Notes = std::optional<std::vector<std::string>>;

/// Asks where, and has `write` do it.
void exportTo(DocumentPage& page, const SaveQuestion& question, const Output& sort,
              const std::function<Notes(const Output&)>& write) {
    const std::optional<Output> output = askWhereToSave(question, page.session().outputs(), sort);
    if (!output) return;
    attempt("Cannot export", [&] {
        const Notes notes = write(*output);
        if (!notes) return false;
        QString notice = "Exported " + fromPath(output->path.filename()) + '.';
        for (const std::string& note : *notes) notice += ' ' + toQt(note);
        emit page.editor().noticed(notice);
        return true;
    });
}

}  // namespace

DocumentPage* importFile(Workspace& workspace, const std::filesystem::path& path) {
    Map map;
    const auto load = [&](const Job&) { map = loadMapFile(path); };
    if (!attempt("Cannot import " + fromPath(path.filename()),
                 [&] { return runWithProgress("Reading the map", load); }))
        return nullptr;
    ImportDialog dialog(map, workspace.kinds());
    if (dialog.exec() != QDialog::Accepted) return nullptr;
    DocumentPage* page = workspace.add(dialog.design());
    page->session().markUnsaved();
    return page;
}

void browseForImport(Workspace& workspace) {
    const QString path = QFileDialog::getOpenFileName(
        &workspace, "Import", startFolder(), "Tiled maps and pictures (*.tmj *.json *.png);;All files (*)");
    if (!path.isEmpty()) importFile(workspace, toPath(path));
}

void importCatalog(Workspace& workspace, CatalogSource source) {
    const QString from =
        source == CatalogSource::Folder
            ? QFileDialog::getExistingDirectory(&workspace, "Import a mod's modules", startFolder())
            : QFileDialog::getOpenFileName(&workspace, "Import modules", startFolder(),
                                           "Module definitions (*.json)");
    if (from.isEmpty()) return;
    const Kind& kind = *std::ranges::find_if(workspace.kinds(), [](const KindUi& ui) {
                            return ui.kind->exchange().importCatalog != nullptr;
                        })->kind;
    attempt("Cannot import " + QFileInfo(from).fileName(), [&] {
        const ImportedCatalog catalog = kind.exchange().importCatalog(toPath(from));
        DocumentPage* page = workspace.page() && &workspace.page()->session().document()->kind() == &kind
                                 ? workspace.page()
                                 : nullptr;
        const QString stem =
            startFolder(page ? &page->session() : nullptr) + '/' + QFileInfo(from).completeBaseName();
        const std::optional<Output> output =
            askWhereToSave({"Save the catalog", stem, ".catalog.json", "Catalogs (*.json)"},
                           workspace.outputs(), {.sort = FileSort::Catalog, .inputs = {toPath(from)}});
        if (!output) return false;
        workspace.outputs().write(*output, catalog.text);
        if (!page) page = workspace.add(blankOf(kind));
        page->session().replace("Link catalog", edited(*page->session().document(), [&](Document& design) {
                                    linkCatalog(design, output->path);
                                }));
        inform("Imported",
               toQt("The palette now has " + countOf(catalog.count, "type") + " from the catalog."),
               catalog.notes);
        return true;
    });
}

void exportStrictJson(DocumentPage& page) {
    page.finishEditing();
    const Snapshot document = page.session().document();
    if (!confirmExport(document)) return;
    const QString plain = "Strict JSON without the editor's \"slipway\" keys (*.json)";
    QString filter;
    const SaveQuestion question{"Export", stemFor(page.session()), ".export.json",
                                "Strict JSON (*.json);;" + plain, &filter};
    exportTo(page, question, jsonExportOf(document), [&](const Output& output) -> Notes {
        const bool losesKeys = filter == plain && playsByEditorKeys(*document);
        if (losesKeys && !confirmExport(document, EditorKeys::Drop)) return std::nullopt;
        page.session().outputs().write(
            output,
            exportJson(*document, output.path, filter == plain ? EditorKeys::Drop : EditorKeys::Keep));
        return losesKeys ? std::vector{std::string(plainExportWarning)} : std::vector<std::string>();
    });
}

void exportTiledMap(DocumentPage& page) {
    page.finishEditing();
    const Snapshot document = page.session().document();
    if (!confirmExport(document)) return;
    exportTo(page, {"Export for Tiled", stemFor(page.session()), ".tmj", "Tiled JSON map (*.tmj)"},
             {.sort = FileSort::TiledMap}, [&](const Output& output) {
                 return saveTiledMap(page.ui(), *document, page.session().outputs(), output);
             });
}

void exportPicture(DocumentPage& page) {
    page.finishEditing();
    page.editor().stopPlaying();
    const std::optional<PictureChoice> choice = askAboutPicture(page.ui(), page.editor());
    if (!choice) return;
    const SaveQuestion question{"Export a picture", stemFor(page.session()), ".png",
                                "PNG (*.png);;SVG (*.svg)"};
    exportTo(page, question, {}, [&](const Output& output) {
        const Picture picture(page.ui(), page.editor(), choice->numberedAlerts);
        page.session().outputs().write(output, picture.bytesFor(output.path, choice->width));
        return std::vector<std::string>();
    });
}

}  // namespace slipway
