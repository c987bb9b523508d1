#include "widgets/catalog/document_form.h"

#include <QApplication>
#include <QFileDialog>

#include "core/document/catalog_links.h"
#include "core/project/catalog.h"
#include "widgets/editor/file_dialogs.h"
#include "widgets/paint/convert.h"

namespace slipway {

namespace {

Task<> chooseCatalog(Session& session) {
    const std::filesystem::path path =
        co_await askForPath("Link a catalog", fromPath(session.document()->folder), "Catalogs (*.json)");
    if (!path.empty())
        session.edit<Document>("Link catalog", [&](Document& document) { linkCatalog(document, path); });
}

}  // namespace

Section catalogFilesSection(Session& session) {
    const Document& shown = *session.document();
    Section section{"Catalog files"};
    if (shown.project->hasFile())
        section.fields.push_back(Field::note("Project", toQt(shown.project->title()))
                                     .withHelp("It has the project's catalogs too."));
    for (std::size_t i = 0; i < shown.catalogs.size(); ++i) {
        const auto relink = [&session, i](const std::string& path) {
            session.edit<Document>(
                path.empty() ? "Unlink catalog" : "Change catalog", [&](Document& document) {
                    document.catalogs[i].path = path;
                    std::erase_if(document.catalogs,
                                  [](const CatalogLink& link) { return link.path.empty(); });
                    loadCatalogs(document);
                });
        };
        section.fields.push_back(Field::text(QString("File %1").arg(i + 1), shown.catalogs[i].path, relink)
                                     .withHelp("From this design's folder. Empty the line to unlink it."));
    }
    const auto choose = [&session] { chooseCatalog(session); };
    section.fields.push_back(
        Field::button("Link a catalog…", choose)
            .withHelp("Use the definitions in a file that a team shares. It reloads when it changes."));
    return section;
}

}  // namespace slipway
