#include "widgets/shell/workspace.h"

#include <QDir>
#include <QFileDialog>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

#include "core/document/load.h"
#include "widgets/editor/dialogs.h"
#include "widgets/editor/progress.h"
#include "widgets/editor/recent_files.h"
#include "widgets/exchange/map_files.h"
#include "widgets/fleet/fleet_page.h"
#include "widgets/panels/alerts_panel.h"
#include "widgets/shell/exchanging.h"
#include "widgets/shell/start_page.h"
#include "widgets/theme/theme.h"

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

Workspace::Workspace(KindUis kinds) : kinds_(kinds) {
    setDocumentMode(true);
    setElideMode(Qt::ElideNone);
    setUsesScrollButtons(true);
    tabBar()->setDrawBase(false);
    auto* start = new StartPage(kinds);
    addTab(start, icon("icons/home"), "Start");
    connect(start, &StartPage::designChosen, this, [this](const Snapshot& design) { add(design); });
    connect(start, &StartPage::fileChosen, this, &Workspace::open);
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

DocumentPage* Workspace::pageOf(const QString& path) const {
    for (DocumentPage* page : pages()) {
        if (QFileInfo::exists(path) && QFileInfo(page->session().path()) == QFileInfo(path)) return page;
    }
    return nullptr;
}

DocumentPage* Workspace::add(const Snapshot& document, const QString& path) {
    auto* page = new DocumentPage(uiOf(kinds_, *document), document, path);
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

FleetPage* Workspace::openFleet(const QString& folder) {
    const QDir place(QFileInfo(folder).canonicalFilePath());
    rememberFile(place.path());
    for (FleetPage* fleet : findChildren<FleetPage*>()) {
        if (fleet->folder() != place.path()) continue;
        setCurrentWidget(fleet);
        return fleet;
    }
    auto* fleet = new FleetPage(place.path(), kinds_);
    connect(fleet, &FleetPage::designChosen, this, [this, fleet](const FleetEntry& entry, std::size_t index) {
        DocumentPage* opened = open(entry.path);
        if (!opened || index >= entry.faults.size()) return;
        if (entry.totals.belowStandard > 0) offerStandard(opened->session(), fleet->standard());
        const FleetEntry::Fault& fault = entry.faults[index];
        opened->alerts().pick(fault.rule, fault.element, fault.message);
    });
    addClosableTab(fleet);
    setTabText(indexOf(fleet), plainCaption(place.dirName()));
    setTabIcon(indexOf(fleet), icon("icons/open"));
    setTabToolTip(indexOf(fleet), plainTip(QDir::toNativeSeparators(place.path())));
    return fleet;
}

FleetPage* Workspace::browseForFleet() {
    const QString folder = QFileDialog::getExistingDirectory(this, "Check a folder", startFolder());
    return folder.isEmpty() ? nullptr : openFleet(folder);
}

void Workspace::retitle(DocumentPage& page) {
    const Session& session = page.session();
    setTabText(indexOf(&page),
               plainCaption(fontMetrics().elidedText(session.displayName(), Qt::ElideMiddle, widestTitle)) +
                   (session.isModified() ? " •" : ""));
    setTabToolTip(indexOf(&page), plainTip(QDir::toNativeSeparators(session.path())));
}

DocumentPage* Workspace::open(const QString& path) {
    if (DocumentPage* page = pageOf(path)) {
        setCurrentWidget(page);
        return page;
    }
    const QFileInfo file(path);
    if (file.isDir()) {
        openFleet(path);
        return nullptr;
    }
    if (isForImport(path)) return importFile(*this, path);
    Snapshot document;
    try {
        if (!runWithProgress("Opening " + file.fileName(),
                             [&](const Job&) { document = loadDocument(toPath(path), kindsOf(kinds_)); }))
            return nullptr;
    } catch (const Refusal& refusal) {
        complain("Cannot open the file",
                 QString("%1 cannot be opened.\n\n%2").arg(file.fileName(), toQt(refusal.withPosition())));
        return nullptr;
    }
    rememberFile(file.absoluteFilePath());
    return add(document, file.absoluteFilePath());
}

void Workspace::browse() {
    for (const QString& path :
         QFileDialog::getOpenFileNames(this, "Open", startFolder(), "Designs (*.json);;All files (*)"))
        open(path);
}

bool Workspace::save(DocumentPage& page) {
    page.finishEditing();
    return page.session().path().isEmpty() ? saveAs(page) : write(page, page.session().path());
}

bool Workspace::saveAs(DocumentPage& page) {
    page.finishEditing();
    const Session& session = page.session();
    const QString path =
        askWhereToSave(session, "Save as", toQt(session.document()->kind().fileEnding), "Designs (*.json)");
    if (const DocumentPage* other = pageOf(path); other && other != &page) {
        complain("Cannot save",
                 QString("%1 is open in another tab. Close that first, or choose another name.")
                     .arg(QFileInfo(path).fileName()));
        return false;
    }
    return !path.isEmpty() && write(page, path);
}

bool Workspace::write(DocumentPage& page, const QString& path) {
    if (pageOf(path) == &page && page.session().hasFileChanged()) {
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
        page.session().saveAs(path);
    } catch (const Refusal& refusal) {
        complain("Cannot save", toQt(refusal.what()));
        return false;
    } catch (const std::runtime_error& error) {
        complain("Cannot save", toQt(error.what()) + "\n\nYour work is still open here. Try Save As.");
        return false;
    }
    rememberFile(page.session().path());
    return true;
}

bool Workspace::confirmClosing(DocumentPage& page) {
    if (&page == this->page()) page.finishEditing();
    const QString& path = page.session().path();
    if (!page.session().isModified() && (path.isEmpty() || QFileInfo::exists(path))) return true;
    setCurrentWidget(&page);
    PlainMessage question(QMessageBox::Question, "Unsaved changes",
                          QString("Save the changes to %1?").arg(page.session().displayName()),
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
