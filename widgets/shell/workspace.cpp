#include "widgets/shell/workspace.h"

#include <QDir>
#include <QFileDialog>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

#include "core/base/text.h"
#include "core/document/export.h"
#include "core/document/load.h"
#include "widgets/editor/dialogs.h"
#include "widgets/editor/progress.h"
#include "widgets/editor/recent_files.h"
#include "widgets/editor/save_file.h"
#include "widgets/shell/start_page.h"
#include "widgets/theme/theme.h"

namespace slipway {
namespace {

/// Leaving an inspector's line is what commits it.
void finishEditing(DocumentPage& page) {
    page.editor().cancelDrag();
    page.setFocus();
}

}  // namespace

Workspace::Workspace(KindUis kinds) : kinds_(kinds) {
    setDocumentMode(true);
    setElideMode(Qt::ElideMiddle);
    tabBar()->setDrawBase(false);
    auto* start = new StartPage(kinds);
    addTab(start, icon("icons/home"), "Start");
    connect(start, &StartPage::designChosen, this, [this](const Snapshot& design) { add(design); });
    connect(start, &StartPage::fileChosen, this, &Workspace::open);
    connect(start, &StartPage::browseRequested, this, &Workspace::browse);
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
    auto* page =
        new DocumentPage(*std::ranges::find(kinds_, &document->kind(), &KindUi::kind), document, path);
    emit pageAdded(*page);
    const int tab = addTab(page, QString());
    QToolButton* closer = makeButton(makeAction(page, {"Close", "Close this document.", {}, "icons/close"}));
    closer->setIconSize({11, 11});
    connect(
        closer, &QToolButton::clicked, page, [this, page] { close(*page); }, Qt::QueuedConnection);
    tabBar()->setTabButton(tab, QTabBar::RightSide, closer);
    connect(&page->session(), &Session::historyChanged, this, [this, page] { retitle(*page); });
    retitle(*page);
    setCurrentIndex(tab);
    page->setFocus();
    return page;
}

void Workspace::retitle(DocumentPage& page) {
    const Session& session = page.session();
    setTabText(indexOf(&page), plainCaption(session.displayName()) + (session.isModified() ? " •" : ""));
    setTabToolTip(indexOf(&page), plainTip(QDir::toNativeSeparators(session.path())));
}

DocumentPage* Workspace::open(const QString& path) {
    if (DocumentPage* page = pageOf(path)) {
        setCurrentWidget(page);
        return page;
    }
    const QFileInfo file(path);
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
    finishEditing(page);
    return page.session().path().isEmpty() ? saveAs(page) : write(page, page.session().path());
}

bool Workspace::saveAs(DocumentPage& page) {
    finishEditing(page);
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
    try {
        page.session().saveAs(path);
    } catch (const std::runtime_error& error) {
        complain("Cannot save", toQt(error.what()) + "\n\nYour work is still open here. Try Save As.");
        return false;
    }
    rememberFile(page.session().path());
    return true;
}

bool Workspace::confirmExport(const Snapshot& document) {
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

bool Workspace::exportJson(DocumentPage& page) {
    finishEditing(page);
    const Snapshot document = page.session().document();
    const QString plain = "Strict JSON without the editor's \"slipway\" keys (*.json)";
    try {
        if (!confirmExport(document)) return false;
        QString filter;
        const QString path = askWhereToSave(page.session(), "Export", ".export.json",
                                            "Strict JSON (*.json);;" + plain, &filter);
        if (path.isEmpty()) return false;
        if (pageOf(path))
            throw std::runtime_error(
                "That file is open here, and an export would drop its comments. Choose another name.");
        saveFile(path, slipway::exportJson(*document, toPath(path),
                                           filter == plain ? EditorKeys::Drop : EditorKeys::Keep));
        emit page.editor().noticed("Exported " + QFileInfo(path).fileName());
        return true;
    } catch (const std::runtime_error& error) {
        complain("Cannot export", toQt(error.what()));
        return false;
    }
}

bool Workspace::confirmClosing(DocumentPage& page) {
    if (&page == this->page()) finishEditing(page);
    if (!page.session().isModified()) return true;
    setCurrentWidget(&page);
    PlainMessage question(QMessageBox::Question, "Unsaved changes",
                          QString("Save the changes to %1?").arg(page.session().displayName()),
                          QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(page));
}

bool Workspace::close(DocumentPage& page) {
    if (!confirmClosing(page)) return false;
    removeTab(indexOf(&page));
    delete &page;
    return true;
}

bool Workspace::confirmClosingAll() {
    return std::ranges::all_of(pages(), [this](DocumentPage* page) { return confirmClosing(*page); });
}

}  // namespace slipway
