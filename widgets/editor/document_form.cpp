#include "widgets/editor/document_form.h"

#include <QApplication>
#include <QFileDialog>
#include <QPushButton>

#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/document/catalog.h"
#include "core/json/parse.h"
#include "widgets/editor/dialogs.h"
#include "widgets/editor/save_file.h"
#include "widgets/theme/convert.h"

namespace slipway {
namespace {

bool mayReplace(const std::string& name) {
    PlainMessage question(
        QMessageBox::Warning, "Replace it in the catalog?",
        toQt(
            "The catalog has " + quote(name) +
            " already. Replacing it changes every design that links the catalog, and cannot be undone here."),
        QMessageBox::Cancel);
    const QAbstractButton* replace = question.addButton("Replace", QMessageBox::DestructiveRole);
    question.exec();
    return question.clickedButton() == replace;
}

}  // namespace

void moveToCatalogFile(Session& session, std::string_view key, const std::string& name,
                       const std::function<std::string(const json::Node&)>& textWith,
                       const std::function<void(Document&)>& undefine) {
    const Snapshot shown = session.document();
    const std::filesystem::path usual =
        shown->folder / (shown->catalogs.empty() ? "catalog.json" : shown->catalogs.front().path);
    const QString path = QFileDialog::getSaveFileName(
        QApplication::activeWindow(), "Add it to a catalog file", fromPath(usual), "Catalogs (*.json)",
        nullptr, QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty()) return;
    try {
        const json::Node root = QFileInfo::exists(path) ? json::parse(readFile(toPath(path))) : json::Node();
        if (root && (root.find("format") || !(root.find("types") || root.find("materials"))))
            throw InvalidInput("That file is no catalog, so it was left alone.");
        const std::string text = textWith(root);
        if (root.find(key).find(name) && text != root.source().text && !mayReplace(name)) return;
        saveFile(path, text);
    } catch (const Refusal& refusal) {
        throw InvalidInput("That file was left alone. " + refusal.withPosition());
    }
    session.edit<Document>("Move to catalog", [&](Document& document) {
        undefine(document);
        linkCatalog(document, toPath(path));
    });
}

Section catalogSection(Session& session) {
    const Document& shown = *session.document();
    Section section{"Catalog files"};
    for (std::size_t i = 0; i < shown.catalogs.size(); ++i) {
        const auto relink = [&session, i](const std::string& path) {
            session.edit<Document>(
                path.empty() ? "Unlink catalog" : "Change catalog", [&](Document& document) {
                    document.catalogs[i].path = path;
                    std::erase_if(document.catalogs,
                                  [](const CatalogLink& link) { return link.path.empty(); });
                    document.loadCatalogs();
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
        const auto field = [&](const char* label, std::string Waiver::*member) {
            return Field::text(label, waivers[i].*member, [&session, i, member](const std::string& text) {
                session.edit<Document>("Change waiver",
                                       [&](Document& document) { document.waivers[i].*member = text; });
            });
        };
        const auto remove = [&session, i] {
            session.edit<Document>("Remove waiver", [&](Document& document) {
                document.waivers.erase(document.waivers.begin() + static_cast<std::ptrdiff_t>(i));
            });
        };
        form.push_back(
            {QString("Waiver %1").arg(i + 1),
             {field("Rule", &Waiver::rule), field("Element", &Waiver::element).withPlaceholder("all"),
              field("Reason", &Waiver::reason), Field::button("Remove waiver", remove)}});
    }
    return form;
}

}  // namespace slipway
