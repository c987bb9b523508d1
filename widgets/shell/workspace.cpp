#include "widgets/shell/workspace.h"

#include <QDir>
#include <QFileDialog>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

#include "core/base/read_file.h"
#include "core/document/load.h"
#include "core/exchange/exchange.h"
#include "widgets/controls/progress.h"
#include "widgets/controls/recent_files.h"
#include "widgets/controls/theme.h"
#include "widgets/editor/dialogs.h"
#include "widgets/exchange/map_files.h"
#include "widgets/fleet/fleet_page.h"
#include "widgets/panels/alerts_panel.h"
#include "widgets/shell/exchanging.h"
#include "widgets/shell/start_page.h"

namespace slipway {

namespace {

constexpr int widestTitle = 220;  // Pixels.

/// The alerts of a standard show in the editor, with their fixes, only once the design itself requires it.
void offerStandard(Session& session, const Standard& standard) {
    const Snapshot raised = standard.imposedOn(session.document());
    if (raised->text() == session.document()->text()) return;
    PlainMessage question(QMessageBox::Question, "Below the standard",
                          QString("This design falls short of %1, which its own requirements do not ask for. "
                                  "Raise them, to see the alert and its fix here?")
                              .arg(toQt(standard.text())),
                          QMessageBox::NoButton);
    QPushButton* raise = question.addButton("Raise its requirements", QMessageBox::AcceptRole);
    question.addButton("Leave them", QMessageBox::RejectRole);
    question.setDefaultButton(raise);
    question.exec();
    if (question.clickedButton() == raise) session.replace("Raise the requirements", raised);
}

}  // namespace

Workspace::Workspace(KindUis kinds)
    : kinds_(kinds), outputs_(kindsOf(kinds), [this](const std::filesystem::path& path) {
          return pageOf(path) != nullptr;
      }) {
    setDocumentMode(true);
    setElideMode(Qt::ElideNone);
    setUsesScrollButtons(true);
    tabBar()->setDrawBase(false);
    auto* start = new StartPage(kinds);
    addTab(start, icon("icons/home"), "Start");
    connect(start, &StartPage::designChosen, this, [this](const Snapshot& design) { add(design); });
    connect(start, &StartPage::fileChosen, this, [this](const QString& path) { open(toPath(path)); });
    connect(start, &StartPage::browseRequested, this, &Workspace::browse);
    connect(start, &StartPage::fleetRequested, this, &Workspace::browseForFleet);
    connect(start, &StartPage::importRequested, this, [this] { browseForImport(*this); });
}

DocumentPage* Workspace::page() const {
    return qobject_cast<DocumentPage*>(currentWidget());
}

std::vector<DocumentPage*> Workspace::pages() const {
    std::vector<DocumentPage*> found;
    for (int tab = 0; tab < count(); ++tab) {
        if (auto* page = qobject_cast<DocumentPage*>(widget(tab))) found.push_back(page);
    }
    return found;
}

DocumentPage* Workspace::pageOf(const std::filesystem::path& path) const {
    for (DocumentPage* page : pages()) {
        if (isSameFile(page->session().path(), path)) return page;
    }
    return nullptr;
}

DocumentPage* Workspace::add(const Snapshot& document, const std::filesystem::path& path) {
    auto* page = new DocumentPage(uiOf(kinds_, *document), document, path, outputs_);
    emit pageAdded(*page);
    addClosableTab(page);
    connect(&page->session(), &Session::historyChanged, this, [this, page] { retitle(*page); });
    retitle(*page);
    return page;
}

void Workspace::addClosableTab(QWidget* content) {
    const int tab = addTab(content, QString());
    QToolButton* closer = makeButton(makeAction(content, {"Close", "Close this tab.", {}, "icons/close"}));
    closer->setIconSize({11, 11});
    // Queued, since it deletes the button. A command that has begun meanwhile still needs the tab.
    const auto closeIfIdle = [this, content] {
        if (!isCommandUnderWay()) close(*content);
    };
    connect(closer, &QToolButton::clicked, content, closeIfIdle, Qt::QueuedConnection);
    tabBar()->setTabButton(tab, QTabBar::RightSide, closer);
    setCurrentIndex(tab);
    content->setFocus();
}

FleetPage* Workspace::openFleet(const std::filesystem::path& folder) {
    const std::filesystem::path place = folderOf(folder / "any");
    rememberFile(fromPath(place));
    for (FleetPage* fleet : findChildren<FleetPage*>()) {
        if (fleet->folder() != place) continue;
        setCurrentWidget(fleet);
        return fleet;
    }
    auto* fleet = new FleetPage(place, kinds_, outputs_);
    connect(fleet, &FleetPage::designChosen, this, [this, fleet](const FleetEntry& entry, std::size_t index) {
        DocumentPage* opened = open(entry.path);
        if (!opened || index >= entry.faults.size()) return;
        if (entry.totals.belowStandard > 0) offerStandard(opened->session(), fleet->standard());
        const FleetEntry::Fault& fault = entry.faults[index];
        opened->alerts().pick(fault.rule, fault.element, fault.message);
    });
    addClosableTab(fleet);
    setTabText(indexOf(fleet), plainCaption(fromPath(place.filename())));
    setTabIcon(indexOf(fleet), icon("icons/open"));
    setTabToolTip(indexOf(fleet), plainTip(fromPath(place)));
    return fleet;
}

FleetPage* Workspace::browseForFleet() {
    const QString folder = QFileDialog::getExistingDirectory(this, "Check a folder", startFolder());
    return folder.isEmpty() ? nullptr : openFleet(toPath(folder));
}

void Workspace::retitle(DocumentPage& page) {
    const Session& session = page.session();
    setTabText(indexOf(&page),
               plainCaption(fontMetrics().elidedText(session.displayName(), Qt::ElideMiddle, widestTitle)) +
                   (session.isModified() ? " •" : ""));
    setTabToolTip(indexOf(&page), plainTip(fromPath(session.path())));
}

DocumentPage* Workspace::open(const std::filesystem::path& path) {
    if (DocumentPage* page = pageOf(path)) {
        setCurrentWidget(page);
        return page;
    }
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
        openFleet(path);
        return nullptr;
    }
    if (isForImport(path)) return importFile(*this, path);

    const QString name = fromPath(path.filename());
    DocumentPage* opened = nullptr;
    attempt(name + " cannot be opened", [&] {
        Snapshot document;
        if (!runWithProgress("Opening " + name,
                             [&](const Job&) { document = loadDocument(path, kindsOf(kinds_)); }))
            return false;
        if (isStream(path)) {
            opened = add(document);
            opened->session().markUnsaved();
        } else {
            opened = add(document, folderOf(path) / path.filename());
            rememberFile(fromPath(opened->session().path()));
        }
        return true;
    });
    return opened;
}

void Workspace::browse() {
    for (const QString& path :
         QFileDialog::getOpenFileNames(this, "Open", startFolder(), "Designs (*.json);;All files (*)"))
        open(toPath(path));
}

bool Workspace::save(DocumentPage& page) {
    page.finishEditing();
    const std::filesystem::path& path = page.session().path();
    return path.empty() ? saveAs(page)
                        : write(page, {.path = path, .sort = FileSort::Design, .ownFile = path});
}

bool Workspace::saveAs(DocumentPage& page) {
    page.finishEditing();
    const Session& session = page.session();
    const std::optional<Output> output = askWhereToSave(
        {"Save as", stemFor(session), toQt(session.document()->kind().fileEnding), "Designs (*.json)"},
        outputs_, {.sort = FileSort::Design, .ownFile = session.path()});
    return output && write(page, *output);
}

bool Workspace::write(DocumentPage& page, const Output& output) {
    if (isSameFile(output.path, output.ownFile) && page.session().hasFileChanged()) {
        PlainMessage question(QMessageBox::Warning, "The file has changed",
                              QString("Another program has changed %1 since you opened or saved it. Saving "
                                      "would replace those changes.")
                                  .arg(page.session().displayName()),
                              QMessageBox::Cancel);
        const QPushButton* replace = question.addButton("Replace them", QMessageBox::DestructiveRole);
        QPushButton* elsewhere = question.addButton("Save as…", QMessageBox::AcceptRole);
        question.setDefaultButton(elsewhere);
        question.exec();
        if (question.clickedButton() != replace) return question.clickedButton() == elsewhere && saveAs(page);
    }
    try {
        page.session().saveAs(output);
    } catch (const Refusal& refusal) {
        complain("Cannot save", toQt(refusal.what()));
        return false;
    } catch (const std::bad_alloc& failure) {
        complain("Cannot save", toQt(refusalFor(failure).what()) +
                                    "\n\nYour work is still open here. Close other tabs, and try again.");
        return false;
    } catch (const std::runtime_error& error) {
        complain("Cannot save", toQt(error.what()) + "\n\nYour work is still open here. Try Save As.");
        return false;
    }
    rememberFile(fromPath(page.session().path()));
    return true;
}

bool Workspace::confirmClosing(DocumentPage& page) {
    if (&page == this->page()) page.finishEditing();
    page.editor().tool().finish();
    const Session& session = page.session();
    const bool isInItsFile = session.path().empty() || (isThere(session.path()) && !session.hasFileChanged());
    if (!session.isModified() && isInItsFile) return true;
    setCurrentWidget(&page);
    const QString text =
        session.isModified()
            ? "Save the changes to %1?"
            : "%1 no longer holds the design that is open here, so this may be its last copy. Save it?";
    PlainMessage question(QMessageBox::Question, "Unsaved work", text.arg(session.displayName()),
                          QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(page));
}

bool Workspace::close(QWidget& tab) {
    if (auto* page = qobject_cast<DocumentPage*>(&tab); page) {
        if (!confirmClosing(*page)) return false;
        emit pageReleased(*page);
    }
    if (indexOf(&tab) == 0) return false;
    removeTab(indexOf(&tab));
    delete &tab;
    return true;
}

bool Workspace::confirmClosingAll() {
    if (!std::ranges::all_of(pages(), [this](DocumentPage* page) { return confirmClosing(*page); }))
        return false;
    for (DocumentPage* page : pages()) emit pageReleased(*page);
    return true;
}

}  // namespace slipway
