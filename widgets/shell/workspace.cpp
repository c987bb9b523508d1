#include "widgets/shell/workspace.h"

#include <QDir>
#include <QFileDialog>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

#include "core/base/read_file.h"
#include "core/check/folder_search.h"
#include "core/document/catalog_links.h"
#include "core/document/load.h"
#include "core/exchange/exchange.h"
#include "core/json/parse.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/progress.h"
#include "widgets/controls/recent_files.h"
#include "widgets/controls/theme.h"
#include "widgets/editor/file_dialogs.h"
#include "widgets/exchange/map_files.h"
#include "widgets/fleet/fleet_page.h"
#include "widgets/launch/remembered_views.h"
#include "widgets/panels/alerts_panel.h"
#include "widgets/project/catalog_page.h"
#include "widgets/project/project_panel.h"
#include "widgets/shell/exporting.h"
#include "widgets/shell/importing.h"
#include "widgets/shell/project_commands.h"
#include "widgets/shell/reviewing.h"
#include "widgets/shell/start_page.h"

namespace slipway {

namespace {

/// A design, or the kind that a catalog is for.
struct Opened {
    Snapshot design;
    const Kind* catalogKind = nullptr;
};

Opened readToOpen(const std::filesystem::path& path, Projects& projects) {
    projects.refresh();
    try {
        return {loadDocument(path, projects)};
    } catch (const Refusal& refusal) {
        const json::Node root = refusal.cause() == Refusal::Cause::Shape && !isStream(path)
                                    ? parseDesign(readFile(path), path)
                                    : json::Node();
        const Kind* kind = isCatalog(root) && !isMeantAsDesign(root, path, projects.kinds())
                               ? kindOfCatalog(root, projects.kinds())
                               : nullptr;
        if (!kind) throw;
        return {nullptr, kind};
    }
}

/// The alerts of a standard show in the editor, with their fixes, only once the design itself requires it.
Task<> offerStandard(Session& session, Standard standard) {
    const Snapshot raised = standard.adoptedBy(session.document());
    if (raised->saysTheSameAs(*session.document())) co_return;
    PlainMessage question(
        QMessageBox::Question, "Below the standard",
        QString("This design does not meet %1. Its own requirements ask for less, so it shows no alert here. "
                "Raise its requirements, to get the alert and its fix?")
            .arg(toQt(standard.text())),
        QMessageBox::NoButton);
    QPushButton* raise = question.addButton("Raise its requirements", QMessageBox::AcceptRole);
    question.addButton("Leave them", QMessageBox::RejectRole);
    question.setDefaultButton(raise);
    co_await ask(question);
    if (question.clickedButton() == raise) session.replace("Raise the requirements", raised);
}

}  // namespace

Workspace::Workspace(KindUis kinds)
    : kinds_(kinds), store_(kindsOf(kinds), OutputGuard(kindsOf(kinds), [this] {
                                std::vector<std::filesystem::path> files;
                                for (DocumentPage* page : pages()) files.push_back(page->session().path());
                                return files;
                            })) {
    setDocumentMode(true);
    setElideMode(Qt::ElideNone);
    setUsesScrollButtons(true);
    tabBar()->setDrawBase(false);
    tabBar()->installEventFilter(this);
    auto* start = new StartPage(kinds);
    addTab(start, icon("icons/home"), "Start");
    connect(start, &StartPage::designChosen, this, [this](const Snapshot& design) { add(design); });
    connect(start, &StartPage::fileChosen, this, [this](const QString& path) { open(toPath(path)); });
    connect(start, &StartPage::browseRequested, this, &Workspace::browse);
    connect(start, &StartPage::fleetRequested, this, &Workspace::browseForFleet);
    connect(start, &StartPage::importRequested, this, [this] { browseForImport(*this); });
    connect(start, &StartPage::newProjectRequested, this, [this] { createProject(*this); });
    connect(start, &StartPage::projectRequested, this, [this] { browseForProject(*this); });
    connect(start, &StartPage::sampleProjectRequested, this, [this] { copySampleProject(*this); });
}

Workspace::~Workspace() {
    // The tabs refer to the store.
    while (count() > 0) delete widget(count() - 1);
}

Home Workspace::currentHome() const {
    std::filesystem::path folder;
    if (page()) folder = page()->session().document()->folder;
    if (const auto* fleet = qobject_cast<FleetPage*>(currentWidget())) folder = fleet->folder();
    if (const auto* catalog = qobject_cast<CatalogPage*>(currentWidget()))
        folder = catalog->file().parent_path();
    const Home home = store_.homeIn(folder);
    return home.project->hasFile() ? home : Home();
}

std::shared_ptr<FleetChecker> Workspace::checkerOf(const std::filesystem::path& folder) {
    std::shared_ptr<FleetChecker> checker = checkers_[folder].lock();
    if (!checker) checkers_[folder] = checker = std::make_shared<FleetChecker>(folder, kinds_, store_);
    return checker;
}

void Workspace::showProjectOf(DocumentPage& page) {
    const std::filesystem::path folder = page.session().document()->project->folder();
    if (page.projectFolder() == folder) return;
    if (folder.empty()) return page.showProjectPanel(nullptr, folder);
    auto* panel = new ProjectPanel(checkerOf(folder), makeProjectActions(*this, &page));
    connect(panel, &ProjectPanel::designChosen, this,
            [this](const std::filesystem::path& file) { open(file); });
    page.showProjectPanel(panel, folder);
}

CatalogPage* Workspace::openCatalog(const std::filesystem::path& file, const Kind* kind) {
    for (CatalogPage* catalog : findChildren<CatalogPage*>()) {
        if (catalog->file() != file) continue;
        setCurrentWidget(catalog);
        return catalog;
    }
    const CatalogSection* shownSection = page() ? &page()->session().document()->typeSection() : nullptr;
    auto* catalog = new CatalogPage(file, kind, kinds_, store_);
    connect(catalog, &CatalogPage::designChosen, this,
            [this](const std::filesystem::path& design) { open(design); });
    addClosableTab(catalog);
    setTabText(indexOf(catalog),
               plainCaption(kind ? fromPath(file.filename())
                                 : "Catalog of " +
                                       toQt(store_.homeIn(file.parent_path()).project->title()).left(30)));
    setTabIcon(indexOf(catalog), icon("icons/catalog"));
    setTabToolTip(indexOf(catalog), plainTip(fromPath(file)));
    if (shownSection) catalog->select(*shownSection, {});
    return catalog;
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
    auto* page = new DocumentPage(uiOf(kinds_, *document), document, path, store_);
    emit pageAdded(*page);
    addClosableTab(page);
    connect(&page->session(), &Session::historyChanged, this, [this, page] {
        retitle();
        showProjectOf(*page);
    });
    retitle();
    restoreView(*page);
    showProjectOf(*page);
    return page;
}

FleetPage* Workspace::openFleet(const std::filesystem::path& folder) {
    const std::filesystem::path place = folderOf(folder / "any");
    rememberFile(fromPath(place));
    for (FleetPage* fleet : findChildren<FleetPage*>()) {
        if (fleet->folder() != place) continue;
        setCurrentWidget(fleet);
        return fleet;
    }
    store_.projects()->refresh();
    auto* fleet = new FleetPage(checkerOf(place), kinds_, outputs());
    fleet->setHeading(makeProjectHeading(
        place, store_, makeNewDesignActions(*this, fleet) + makeProjectActions(*this, fleet)));
    connect(fleet, &FleetPage::designChosen, this, [this, fleet](const FleetEntry& entry, std::size_t index) {
        openAtFault(entry, index, fleet->standard(), fleet->revision());
    });
    addClosableTab(fleet);
    setTabText(indexOf(fleet), plainCaption(fromPath(place.filename())));
    setTabIcon(indexOf(fleet), icon("icons/open"));
    setTabToolTip(indexOf(fleet), plainTip(fromPath(place)));
    return fleet;
}

Task<> Workspace::openAtFault(FleetEntry entry, std::size_t index, Standard standard, std::string revision) {
    DocumentPage* opened = co_await open(entry.path);
    if (opened && !revision.empty()) {
        const Task<std::shared_ptr<const Baseline>> holding = holdToRevision(*opened, revision);
        co_await holding;
    }
    if (!opened || index >= entry.faults.size()) co_return;
    if (entry.totals.belowStandard > 0) co_await offerStandard(opened->session(), standard);
    const FleetEntry::Fault& fault = entry.faults[index];
    opened->alerts().pick(fault.rule, fault.element, fault.message);
}

Task<FleetPage*> Workspace::browseForFleet() {
    const std::filesystem::path folder = co_await askForPath("Check a folder", startFolder());
    co_return folder.empty() ? nullptr : openFleet(folder);
}

Task<DocumentPage*> Workspace::open(std::filesystem::path path) {
    if (DocumentPage* page = pageOf(path)) {
        setCurrentWidget(page);
        co_return page;
    }
    if (path.filename() == projectFileName && isThere(path)) path = folderOf(path);
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
        openFleet(path);
        co_return nullptr;
    }
    if (isForImport(path)) co_return co_await importFile(*this, path);

    const QString name = fromPath(path.filename());
    std::optional<Opened> found;
    try {
        const auto load = [path, projects = store_.projects()](const Job&) {
            return readToOpen(path, *projects);
        };
        found = co_await resultWithProgress("Opening " + name, load);
    } catch (...) {
        complainOfFailure(name + " cannot be opened");
    }
    if (found && found->catalogKind) openCatalog(folderOf(path) / path.filename(), found->catalogKind);
    if (!found || !found->design) co_return nullptr;
    DocumentPage* opened =
        add(found->design, isStream(path) ? std::filesystem::path() : folderOf(path) / path.filename());
    if (isStream(path)) {
        opened->session().markUnsaved();
    } else {
        rememberFile(fromPath(opened->session().path()));
    }
    co_return opened;
}

Task<> Workspace::openAll(std::vector<std::filesystem::path> paths) {
    for (const std::filesystem::path& path : paths) co_await open(path);
}

Task<> Workspace::browse() {
    const QStringList paths = co_await askForFiles("Open", startFolder(), "Designs (*.json);;All files (*)",
                                                   QFileDialog::ExistingFiles);
    for (const QString& path : paths) co_await open(toPath(path));
}

Task<bool> Workspace::save(DocumentPage& page) {
    page.finishEditing();
    const std::filesystem::path& path = page.session().path();
    return path.empty() ? saveAs(page)
                        : write(page, {.path = path, .sort = FileSort::Design, .ownFile = path});
}

Task<bool> Workspace::saveAs(DocumentPage& page) {
    page.finishEditing();
    const Session& session = page.session();
    const Output design{.sort = FileSort::Design, .ownFile = session.path()};
    const SaveQuestion question{"Save as",
                                stemFor(session),
                                {{"Designs (*.json)", toQt(session.document()->kind().fileEnding), design}}};
    const std::optional<Output> output = co_await askWhereToSave(question, outputs());
    if (!output) co_return false;
    co_return co_await write(page, *output);
}

Task<bool> Workspace::write(DocumentPage& page, Output output) {
    if (isSameFile(output.path, output.ownFile) && page.session().hasFileChanged()) {
        PlainMessage question(QMessageBox::Warning, "The file has changed",
                              QString("Another program has changed %1 since you opened or saved it. Saving "
                                      "would replace those changes.")
                                  .arg(page.session().displayName()),
                              QMessageBox::Cancel);
        const QPushButton* replace = question.addButton("Replace them", QMessageBox::DestructiveRole);
        QPushButton* elsewhere = question.addButton("Save as…", QMessageBox::AcceptRole);
        question.setDefaultButton(elsewhere);
        co_await ask(question);
        if (question.clickedButton() == elsewhere) co_return co_await saveAs(page);
        if (question.clickedButton() != replace) co_return false;
    }
    try {
        page.session().saveAs(output);
    } catch (const Refusal& refusal) {
        complain("Cannot save", toQt(refusal.what()));
        co_return false;
    } catch (const std::bad_alloc& failure) {
        complain("Cannot save", toQt(refusalFor(failure).what()) +
                                    "\n\nYour work is still open here. Close other tabs, and try again.");
        co_return false;
    } catch (const std::runtime_error& error) {
        complain("Cannot save", toQt(error.what()) + "\n\nYour work is still open here. Try Save As.");
        co_return false;
    }
    rememberFile(fromPath(page.session().path()));
    co_await bakeAfterSaving(page);
    co_return true;
}

Task<bool> Workspace::confirmClosing(DocumentPage& page) {
    if (&page == this->page()) page.finishEditing();
    page.editor().tool().finish();
    const Session& session = page.session();
    const bool isInItsFile = session.path().empty() || (isThere(session.path()) && !session.hasFileChanged());
    if (!session.isModified() && isInItsFile) co_return true;
    setCurrentWidget(&page);
    const QString text =
        session.isModified()
            ? "Save the changes to %1?"
            : "%1 no longer holds the design that is open here, so this may be its last copy. Save it?";
    PlainMessage question(QMessageBox::Question, "Unsaved work", text.arg(session.displayName()),
                          QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question.setDefaultButton(QMessageBox::Save);
    co_await ask(question);
    const QMessageBox::StandardButton answer = question.standardButton(question.clickedButton());
    if (answer == QMessageBox::Save) co_return co_await save(page);
    co_return answer == QMessageBox::Discard;
}

Task<bool> Workspace::close(QWidget& tab) {
    if (indexOf(&tab) == 0) co_return false;
    auto* page = qobject_cast<DocumentPage*>(&tab);
    if (page) {
        const bool isConfirmed = co_await confirmClosing(*page);
        if (!isConfirmed) co_return false;
    }
    Wait::abandonAll();  // One may have begun by itself behind the question.
    if (page) {
        rememberView(*page);
        emit pageReleased(*page);
    }
    removeTab(indexOf(&tab));
    delete &tab;
    retitle();
    co_return true;
}

Task<bool> Workspace::confirmClosingAll() {
    const std::vector<DocumentPage*> all = pages();
    for (DocumentPage* page : all) {
        const bool isConfirmed = co_await confirmClosing(*page);
        if (!isConfirmed) co_return false;
    }
    rememberTabs(*this);
    for (DocumentPage* page : pages()) emit pageReleased(*page);
    co_return true;
}

}  // namespace slipway
