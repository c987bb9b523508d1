#include "widgets/shell/importing.h"

#include <QFileDialog>

#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/document/catalog_links.h"
#include "core/document/load.h"
#include "core/formats/map_file.h"
#include "core/project/catalog.h"
#include "core/system/paths.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/progress.h"
#include "widgets/editor/file_dialogs.h"
#include "widgets/exchange/catalog_preview.h"
#include "widgets/exchange/import_dialog.h"
#include "widgets/exchange/map_files.h"
#include "widgets/paint/picture.h"

namespace slipway {
namespace {

/// Null if the designer cancels.
Task<Snapshot> askAboutImport(KindUis kinds, std::filesystem::path path, ImportOptions first) {
    std::optional<std::shared_ptr<const Map>> map;
    try {
        const auto load = [path](const Job&) {
            return std::make_shared<const Map>(loadMap(path, decodeBitmap));
        };
        map = co_await resultWithProgress("Reading the file", load);
        if (map && first.into && !(*map)->isPicture())
            throw std::runtime_error(
                "A Tiled map becomes a design of its own. Use File → Import → Map or picture.");
    } catch (...) {
        map.reset();
        complainOfFailure("Cannot import " + fromPath(path.filename()));
    }
    if (!map) co_return nullptr;
    ImportDialog dialog(*map, kinds, first);
    const bool isAccepted = co_await ask(dialog);
    co_return isAccepted ? dialog.design() : nullptr;
}

const QString pictureEndings = "*.svg *.svgz *.png *.jpg *.jpeg *.bmp *.gif";

}  // namespace

Task<DocumentPage*> importFile(Workspace& workspace, std::filesystem::path path) {
    const ImportOptions options{.home = workspace.currentHome()};
    const Snapshot design = co_await askAboutImport(workspace.kinds(), path, options);
    if (!design) co_return nullptr;
    DocumentPage* page = workspace.add(design);
    page->session().markUnsaved();
    co_return page;
}

Task<> browseForImport(Workspace& workspace) {
    const QString filters =
        "Maps and pictures (*.tmx *.tmj *.json " + pictureEndings + " *.ldtk *.sub);;All files (*)";
    const std::filesystem::path path = co_await askForPath("Import", startFolder(), filters);
    if (!path.empty()) co_await importFile(workspace, path);
}

Task<> importTerrain(KindUis kinds, DocumentPage& page, TerrainSource source) {
    page.finishEditing();
    const Snapshot design = page.session().document();
    std::filesystem::path path =
        design->source ? linkedFile(design->folder, design->source->file) : std::filesystem::path();
    const std::filesystem::path earlier = path;
    if (source == TerrainSource::Chosen || !isThere(path)) {
        const QString title = source == TerrainSource::Chosen || earlier.empty()
                                  ? "Import terrain"
                                  : "Find " + fromPath(earlier.filename());
        const QString filters = "Pictures (" + pictureEndings + ");;All files (*)";
        path = co_await askForPath(title, startFolder(&page.session()), filters);
    }
    if (path.empty()) co_return;
    ImportOptions options = design->source ? ImportOptions::repeating(design)
                                           : ImportOptions{.home = design->home(), .into = design};
    if (path.filename() != earlier.filename()) options.layers.clear();
    const Snapshot result = co_await askAboutImport(kinds, path, options);
    if (result) page.session().replace("Import terrain", result);
}

Task<> importCatalog(Workspace& workspace, CatalogSource source) {
    const QString title = source == CatalogSource::Folder ? "Import a mod's modules" : "Import modules";
    const QString filters = source == CatalogSource::Folder ? "" : "Module definitions (*.json)";
    const std::filesystem::path from = co_await askForPath(title, startFolder(), filters);
    if (from.empty()) co_return;
    const KindUi& ui = findExpected(workspace.kinds(), true, [](const KindUi& each) {
        return each.kind->exchange().importCatalog != nullptr;
    });
    const Kind& kind = *ui.kind;
    try {
        const auto read = [&kind, from](const Job&) { return kind.exchange().importCatalog(from); };
        const std::optional<ImportedCatalog> catalog = co_await resultWithProgress(title, read);
        if (!catalog) co_return;
        const bool isTaken = co_await previewCatalog(ui, *catalog, title);
        if (!isTaken) co_return;
        DocumentPage* page = workspace.page() && &workspace.page()->session().document()->kind() == &kind
                                 ? workspace.page()
                                 : nullptr;
        const SaveQuestion question{
            "Save the catalog",
            startFolder(page ? &page->session() : nullptr) + '/' + fromPath(from.stem()),
            {{"Catalogs (*.json)", ".catalog.json", {.sort = FileSort::Catalog, .inputs = {from}}}}};
        const std::optional<Output> output = co_await askWhereToSave(question, workspace.outputs());
        if (!output) co_return;
        workspace.outputs().write(*output, catalog->text);
        if (!page) page = workspace.add(blankOf(kind, workspace.currentHome()));
        page->session().replace("Link catalog", edited(*page->session().document(), [&](Document& design) {
                                    linkCatalog(design, output->path);
                                }));
        emit page->editor().noticed(
            toQt("The palette now has " + countOf(catalog->count, "type") + " from the catalog."));
    } catch (...) {
        complainOfFailure("Cannot import " + fromPath(from.filename()));
    }
}

}  // namespace slipway
