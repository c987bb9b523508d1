#include "widgets/shell/exchanging.h"

#include <QFileDialog>
#include <QPushButton>

#include "core/base/text.h"
#include "core/document/catalog.h"
#include "core/document/export.h"
#include "core/document/load.h"
#include "widgets/editor/dialogs.h"
#include "widgets/editor/progress.h"
#include "widgets/editor/save_file.h"
#include "widgets/exchange/import_dialog.h"
#include "widgets/exchange/map_files.h"
#include "widgets/exchange/picture.h"
#include "widgets/exchange/picture_dialog.h"

namespace slipway {
namespace {

bool confirmExport(const Snapshot& document) {
    Report report;
    if (!runWithProgress("Checking the design",
                         [&](const Job& job) { report = Analysis::run(document, job); }))
        return false;
    const std::size_t errors = countAlerts(*report.alerts, Severity::Error);
    if (errors == 0) return true;
    PlainMessage question(
        QMessageBox::Warning, "Export",
        toQt("The design has " + countOf(errors, "error") + ", so a game may not take it. The first:\n\n" +
             report.alerts->front().message),
        QMessageBox::Cancel);
    const QPushButton* goOn = question.addButton("Export anyway", QMessageBox::AcceptRole);
    question.exec();
    return question.clickedButton() == goOn;
}

/// `write` returns its notes. Nothing is done for an empty `path`.
void exportTo(DocumentPage& page, const QString& path,
              const std::function<std::vector<std::string>()>& write) {
    if (path.isEmpty()) return;
    attempt("Cannot export", [&] {
        QString notice = "Exported " + QFileInfo(path).fileName() + '.';
        for (const std::string& note : write()) notice += ' ' + toQt(note);
        emit page.editor().noticed(notice);
        return true;
    });
}

}  // namespace

DocumentPage* importFile(Workspace& workspace, const QString& path) {
    Map map;
    const auto load = [&](const Job&) { map = loadMapFile(toPath(path)); };
    if (!attempt("Cannot import " + QFileInfo(path).fileName(),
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
    if (!path.isEmpty()) importFile(workspace, path);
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
        const QString offered = startFolder(page ? &page->session() : nullptr) + '/' +
                                QFileInfo(from).baseName() + ".catalog.json";
        const QString path = askWhereToSave("Save the catalog", offered, "Catalogs (*.json)");
        if (path.isEmpty()) return false;
        saveFile(path, catalog.text);
        if (!page) page = workspace.add(blankOf(kind));
        page->session().replace("Link catalog", edited(*page->session().document(), [&](Document& design) {
                                    linkCatalog(design, toPath(path));
                                }));
        inform("Imported",
               toQt("The palette now has " + countOf(catalog.count, "type") + " from the catalog."),
               catalog.notes);
        return true;
    });
}

void exportStrictJson(Workspace& workspace, DocumentPage& page) {
    page.finishEditing();
    const Snapshot document = page.session().document();
    if (!confirmExport(document)) return;
    const QString plain = "Strict JSON without the editor's \"slipway\" keys (*.json)";
    QString filter;
    const QString path =
        askWhereToSave(page.session(), "Export", ".export.json", "Strict JSON (*.json);;" + plain, &filter);
    exportTo(page, path, [&]() -> std::vector<std::string> {
        if (workspace.pageOf(path))
            throw std::runtime_error(
                "That file is open here, and an export would drop its comments. Choose another name.");
        saveFile(path,
                 exportJson(*document, toPath(path), filter == plain ? EditorKeys::Drop : EditorKeys::Keep));
        if (filter == plain && playsByEditorKeys(*document)) return {std::string(plainExportWarning)};
        return {};
    });
}

void exportTiledMap(DocumentPage& page) {
    page.finishEditing();
    const Snapshot document = page.session().document();
    if (!confirmExport(document)) return;
    const QString path = askWhereToSave(page.session(), "Export for Tiled", ".tmj", "Tiled JSON map (*.tmj)");
    exportTo(page, path, [&] { return saveTiledMap(page.ui(), *document, path); });
}

void exportPicture(DocumentPage& page) {
    page.finishEditing();
    page.editor().stopPlaying();
    const std::optional<PictureChoice> choice = askAboutPicture(page.ui(), page.editor());
    if (!choice) return;
    const QString path =
        askWhereToSave(page.session(), "Export a picture", ".png", "PNG (*.png);;SVG (*.svg)");
    exportTo(page, path, [&] {
        Picture(page.ui(), page.editor(), choice->numberedAlerts).save(path, choice->width);
        return std::vector<std::string>();
    });
}

}  // namespace slipway
