#include "widgets/editor/move_to_catalog.h"

#include <QApplication>
#include <QFileDialog>
#include <QPushButton>

#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/compare/inventory.h"
#include "core/compare/merging.h"
#include "core/document/catalog_links.h"
#include "core/json/parse.h"
#include "core/project/catalog.h"
#include "widgets/controls/form.h"
#include "widgets/editor/dialogs.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

bool isCatalogAndNoDesign(const json::Node& root) {
    return !root.find("format") && isCatalog(root);
}

QString changesBetween(const json::Node& before, const json::Node& after) {
    return bulleted(changedTraits(traitsOf(before), traitsOf(after)));
}

/// The catalog's new text. None if the designer would rather leave it.
std::optional<std::string> agreedText(const json::Node& catalog, const CatalogMove& move) {
    std::string replaced = move.textWith(catalog);
    const json::Node theirs = catalog.find(move.section.key).find(move.name);
    const json::Node mine = json::parse(replaced).get(move.section.key).get(move.name);
    if (!theirs || saySame(theirs, mine)) return replaced;

    // What the design's copy began as is known until the design is next read from its file.
    const json::Node base =
        move.origin && isCatalogAndNoDesign(move.origin.root()) ? move.origin : json::Node();
    const bool changedMeanwhile = base && !saySame(base, theirs);
    QString text = toQt("The catalog has " + quote(move.name) + " already.");
    if (changedMeanwhile)
        text += " Since this design took its copy, it has changed there:\n" + changesBetween(base, theirs);
    text +=
        "\n\nReplacing it makes these changes to every design that links the catalog, and cannot be undone "
        "here:\n" +
        changesBetween(theirs, mine);

    PlainMessage question(QMessageBox::Warning, "Replace it in the catalog?", text, QMessageBox::Cancel);
    const QPushButton* replace = question.addButton("Replace", QMessageBox::DestructiveRole);
    const std::optional<json::Draft> both =
        changedMeanwhile ? mergeObjects(base, mine, theirs) : std::nullopt;
    question.setDefaultButton(both ? question.addButton("Keep both changes", QMessageBox::AcceptRole)
                                   : static_cast<QPushButton*>(question.button(QMessageBox::Cancel)));
    question.exec();
    if (question.clickedButton() == replace) return replaced;
    if (!both || question.clickedButton() != question.defaultButton()) return std::nullopt;
    return json::write(
        json::Draft::object(catalog).set(move.section.key, json::Draft::object().set(move.name, *both)));
}

}  // namespace

void moveToCatalogFile(Session& session, const CatalogMove& move) {
    const Snapshot shown = session.document();
    const std::filesystem::path usual =
        shown->folder / (shown->catalogs.empty() ? "catalog.json" : shown->catalogs.front().path);
    const std::filesystem::path path = toPath(QFileDialog::getSaveFileName(
        QApplication::activeWindow(), "Add it to a catalog file", fromPath(usual), "Catalogs (*.json)",
        nullptr, QFileDialog::DontConfirmOverwrite));
    if (path.empty()) return;

    try {
        const json::Node catalog = isThere(path) ? json::parse(readFile(path)) : json::Node();
        if (catalog && !isCatalogAndNoDesign(catalog))
            throw InvalidInput("That file is no catalog, so it was left alone.");
        const std::optional<std::string> text = agreedText(catalog, move);
        if (!text) return;
        if (catalog && readFile(path) != catalog.source().text)
            throw InvalidInput("Another program has just changed that file, so it was left alone.");
        session.outputs().write({.path = path, .sort = FileSort::Catalog, .ownFile = catalog ? path : ""},
                                *text);
    } catch (const Refusal& refusal) {
        throw InvalidInput("That file was left alone. " + refusal.withPosition());
    }
    session.edit<Document>("Move to catalog", [&](Document& document) {
        move.section.undefine(document, move.name);
        linkCatalog(document, path);
    });
}

}  // namespace slipway
