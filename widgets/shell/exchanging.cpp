#include "widgets/shell/exchanging.h"

#include <QFileDialog>
#include <QPushButton>

#include "core/base/text.h"
#include "core/document/catalog_links.h"
#include "core/document/load.h"
#include "core/exchange/json_export.h"
#include "core/project/catalog.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/progress.h"
#include "widgets/editor/file_dialogs.h"
#include "widgets/exchange/import_dialog.h"
#include "widgets/exchange/map_files.h"
#include "widgets/exchange/picture_dialog.h"
#include "widgets/paint/picture.h"

namespace slipway {
namespace {

Task<bool> confirmExport(Snapshot document, EditorKeys editorKeys = EditorKeys::Keep) {
    const auto check = [document, editorKeys](const Job& job) {
        return errorsOfExport(document, editorKeys, job);
    };
    const std::optional<Alerts> found = co_await resultWithProgress("Checking the design", check);
    if (!found) co_return false;
    const Alerts& errors = *found;
    if (errors.empty()) co_return true;
    const std::string subject =
        editorKeys == EditorKeys::Drop ? "Without its \"slipway\" keys, the design" : "The design";
    PlainMessage question(QMessageBox::Warning, "Export",
                          toQt(subject + " has " + countOf(errors.size(), "error") +
                               ", so a game may reject it. The first:\n\n" + errors.front().message),
                          QMessageBox::Cancel);
    const QPushButton* goOn = question.addButton("Export anyway", QMessageBox::AcceptRole);
    co_await ask(question);
    co_return question.clickedButton() == goOn;
}

/// Has `write` do it, which returns what it left out, and tells the designer how that went.
Task<> exportTo(DocumentPage& page, Output output,
                std::function<std::vector<std::string>(const OutputGuard&, const Job&)> write) {
    const auto work = [write, guard = page.session().outputs().asOfNow()](const Job& job) {
        return write(guard, job);
    };
    try {
        const std::optional<std::vector<std::string>> notes = co_await resultWithProgress("Exporting", work);
        if (!notes) co_return;
        QString notice = "Exported " + fromPath(output.path.filename()) + '.';
        for (const std::string& note : *notes) notice += ' ' + toQt(note);
        emit page.editor().noticed(notice);
    } catch (...) {
        complainOfFailure("Cannot export");
    }
}

}  // namespace

Task<DocumentPage*> importFile(Workspace& workspace, std::filesystem::path path) {
    std::optional<std::shared_ptr<const Map>> map;
    try {
        const auto load = [path](const Job&) { return std::make_shared<const Map>(loadMapFile(path)); };
        map = co_await resultWithProgress("Reading the map", load);
    } catch (...) {
        complainOfFailure("Cannot import " + fromPath(path.filename()));
    }
    if (!map) co_return nullptr;
    ImportDialog dialog(*map, workspace.kinds(), workspace.currentHome());
    const bool isAccepted = co_await ask(dialog);
    if (!isAccepted || !dialog.design()) co_return nullptr;
    DocumentPage* page = workspace.add(dialog.design());
    page->session().markUnsaved();
    co_return page;
}

Task<> browseForImport(Workspace& workspace) {
    const std::filesystem::path path = co_await askForPath(
        "Import", startFolder(), "Tiled maps and pictures (*.tmj *.json *.png);;All files (*)");
    if (!path.empty()) co_await importFile(workspace, path);
}

Task<> importCatalog(Workspace& workspace, CatalogSource source) {
    const QString title = source == CatalogSource::Folder ? "Import a mod's modules" : "Import modules";
    const QString filters = source == CatalogSource::Folder ? "" : "Module definitions (*.json)";
    const std::filesystem::path from = co_await askForPath(title, startFolder(), filters);
    if (from.empty()) co_return;
    const Kind& kind = *findExpected(workspace.kinds(), true, [](const KindUi& ui) {
                            return ui.kind->exchange().importCatalog != nullptr;
                        }).kind;
    try {
        const auto read = [&kind, from](const Job&) { return kind.exchange().importCatalog(from); };
        const std::optional<ImportedCatalog> catalog = co_await resultWithProgress(title, read);
        if (!catalog) co_return;
        DocumentPage* page = workspace.page() && &workspace.page()->session().document()->kind() == &kind
                                 ? workspace.page()
                                 : nullptr;
        const SaveQuestion question{
            "Save the catalog", startFolder(page ? &page->session() : nullptr) + '/' + fromPath(from.stem()),
            ".catalog.json", "Catalogs (*.json)"};
        const Output sort{.sort = FileSort::Catalog, .inputs = {from}};
        const std::optional<Output> output = co_await askWhereToSave(question, workspace.outputs(), sort);
        if (!output) co_return;
        workspace.outputs().write(*output, catalog->text);
        if (!page) page = workspace.add(blankOf(kind, workspace.currentHome()));
        page->session().replace("Link catalog", edited(*page->session().document(), [&](Document& design) {
                                    linkCatalog(design, output->path);
                                }));
        inform("Imported",
               toQt("The palette now has " + countOf(catalog->count, "type") + " from the catalog."),
               catalog->notes);
    } catch (...) {
        complainOfFailure("Cannot import " + fromPath(from.filename()));
    }
}

Task<> exportStrictJson(DocumentPage& page) {
    page.finishEditing();
    const Snapshot document = page.session().document();
    bool goesOn = co_await confirmExport(document);
    if (!goesOn) co_return;
    const QString plain = "Strict JSON without the editor's \"slipway\" keys (*.json)";
    QString filter;
    const SaveQuestion question{"Export", stemFor(page.session()), ".export.json",
                                "Strict JSON (*.json);;" + plain, &filter};
    const Output sort = jsonExportOf(document);
    const std::optional<Output> output = co_await askWhereToSave(question, page.session().outputs(), sort);
    if (!output) co_return;
    const EditorKeys keys = filter == plain ? EditorKeys::Drop : EditorKeys::Keep;
    const bool losesKeys = keys == EditorKeys::Drop && playsByEditorKeys(*document);
    if (losesKeys) goesOn = co_await confirmExport(document, keys);
    if (!goesOn) co_return;
    exportTo(page, *output, [=](const OutputGuard& guard, const Job& job) {
        const std::string text = exportJson(*document, output->path, keys);
        job.throwIfCancelled();
        guard.write(*output, text);
        return losesKeys ? std::vector{std::string(plainExportWarning)} : std::vector<std::string>();
    });
}

Task<> exportTiledMap(DocumentPage& page) {
    page.finishEditing();
    const Snapshot document = page.session().document();
    const bool goesOn = co_await confirmExport(document);
    if (!goesOn) co_return;
    const SaveQuestion question{"Export for Tiled", stemFor(page.session()), ".tmj",
                                "Tiled JSON map (*.tmj)"};
    const Output sort{.sort = FileSort::TiledMap};
    const std::optional<Output> output = co_await askWhereToSave(question, page.session().outputs(), sort);
    if (!output) co_return;
    exportTo(page, *output, [=, &ui = page.ui()](const OutputGuard& guard, const Job& job) {
        return saveTiledMap(ui, *document, guard, *output, false, job);
    });
}

Task<> exportPicture(DocumentPage& page) {
    page.finishEditing();
    page.editor().player().stop();
    const std::optional<PictureOptions> choice = co_await askAboutPicture(page.editor());
    if (!choice) co_return;
    const SaveQuestion question{"Export a picture", stemFor(page.session()), ".png",
                                "PNG (*.png);;SVG (*.svg)"};
    const Output anyFile;
    const std::optional<Output> output = co_await askWhereToSave(question, page.session().outputs(), anyFile);
    if (!output) co_return;
    const Picture picture = pictureOf(page.editor(), *choice);
    const QByteArray svg = isSvg(output->path) ? picture.svg() : QByteArray();
    const QImage image = isSvg(output->path) ? QImage() : picture.image(choice->width);
    exportTo(page, *output, [=](const OutputGuard& guard, const Job& job) {
        const QByteArray bytes = image.isNull() ? svg : encoded(image);
        job.throwIfCancelled();
        guard.write(*output, bytes.toStdString());
        return std::vector<std::string>();
    });
}

}  // namespace slipway
