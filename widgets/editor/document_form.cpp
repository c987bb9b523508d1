#include "widgets/editor/document_form.h"

#include <QApplication>
#include <QFileDialog>

#include "core/document/catalog_links.h"
#include "core/document/waivers.h"
#include "core/project/catalog.h"
#include "widgets/controls/property_form.h"
#include "widgets/paint/convert.h"

namespace slipway {

Section catalogFilesSection(Session& session) {
    const Document& shown = *session.document();
    Section section{"Catalog files"};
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
    const auto choose = [&session] {
        const QString path =
            QFileDialog::getOpenFileName(QApplication::activeWindow(), "Link a catalog",
                                         fromPath(session.document()->folder), "Catalogs (*.json)");
        if (!path.isEmpty())
            session.edit<Document>("Link catalog",
                                   [&](Document& document) { linkCatalog(document, toPath(path)); });
    };
    section.fields.push_back(
        Field::button("Link a catalog…", choose)
            .withHelp("Use the definitions in a file that a team shares. It reloads when it changes."));
    return section;
}

Form waiverSections(Session& session) {
    Form form;
    const std::vector<Waiver>& waivers = session.document()->waivers;
    for (std::size_t i = 0; i < waivers.size(); ++i) {
        const QString title = QString("Waiver %1").arg(i + 1);
        addFields(form, title, waiverTable(), {&waivers[i]},
                  [&session, i](const QString&, const std::function<void(Waiver&)>& edit) {
                      session.edit<Document>("Change waiver",
                                             [&](Document& document) { edit(document.waivers[i]); });
                  });
        const auto remove = [&session, i] {
            session.edit<Document>("Remove waiver", [&](Document& document) {
                document.waivers.erase(document.waivers.begin() + static_cast<std::ptrdiff_t>(i));
            });
        };
        form.back().fields.push_back(Field::button("Remove waiver", remove));
    }
    return form;
}

}  // namespace slipway
