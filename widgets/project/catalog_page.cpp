#include "widgets/project/catalog_page.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSplitter>
#include <QTabBar>

#include "core/base/text.h"
#include "core/document/catalog_links.h"
#include "core/document/load.h"
#include "core/sharing/project_designs.h"
#include "widgets/catalog/definition_fields.h"
#include "widgets/catalog/impact_list.h"
#include "widgets/catalog/shared_changes.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/form_view.h"
#include "widgets/controls/pinned_table.h"
#include "widgets/controls/progress.h"
#include "widgets/controls/theme.h"
#include "widgets/controls/values_first.h"
#include "widgets/editor/file_dialogs.h"

namespace slipway {

CatalogPage::CatalogPage(std::filesystem::path file, const Kind* kind, KindUis kinds, ProjectStore& store)
    : file_(std::move(file)),
      isOfProject_(!kind),
      store_(store),
      sorted_(new ValuesFirst(this)),
      tabs_(new QTabBar),
      search_(new QLineEdit),
      view_(new PinnedTable),
      form_(new FormView([this] { return form(); })),
      impacts_(new ImpactList),
      summary_(plainLabel()),
      problem_(plainLabel()),
      complaint_(plainLabel({}, "error")) {
    for (const KindUi& ui : kinds) {
        for (const DefinitionUi& definitions : ui.definitions) {
            if (kind && kind != ui.kind) continue;
            sorts_.push_back({ui.kind, &definitions});
            tabs_->addTab(toQt(capitalized(definitions.section->plural())));
        }
    }
    tabs_->setAccessibleName("Sorts of definition");
    tabs_->setDrawBase(false);
    setUpView();
    summary_->setAccessibleName("What it does");
    complaint_->hide();

    auto* below = new QWidget;
    auto* belowColumn = new QVBoxLayout(below);
    belowColumn->setContentsMargins(0, 4, 0, 0);
    belowColumn->addWidget(summary_);
    belowColumn->addWidget(impacts_);
    auto* left = new QSplitter(Qt::Vertical);
    left->addWidget(view_);
    left->addWidget(below);
    left->setSizes({460, 170});
    auto* splitter = new QSplitter;
    splitter->addWidget(left);
    splitter->addWidget(form_);
    splitter->setSizes({1000, 340});
    auto* column = new QVBoxLayout(this);
    column->addLayout(makeBar());
    column->addWidget(makeBanner());
    column->addWidget(complaint_);
    column->addWidget(splitter, 1);
    setAcceptDrops(true);
    setFocusProxy(view_);
    setAccessibleDescription(
        "Type in a cell to change it. Each change is saved at once, and Ctrl+Z takes it back. Drop pictures "
        "here to make types.");

    refreshSoon_.setSingleShot(true);
    connect(&refreshSoon_, &QTimer::timeout, this, &CatalogPage::refresh);
    connect(&store, &ProjectStore::changed, &refreshSoon_, qOverload<>(&QTimer::start));
    connect(&store, &ProjectStore::changed, form_, &FormView::refreshSoon);
    connect(&store, &ProjectStore::edited, this, [this](const SharedEdit& edit) { lastEdit_ = edit; });
    connect(tabs_, &QTabBar::currentChanged, this, &CatalogPage::refresh);
    connect(tabs_, &QTabBar::currentChanged, view_, [this] { view_->horizontalScrollBar()->setValue(0); });
    connect(form_, &FormView::finished, view_, qOverload<>(&QWidget::setFocus));
    connect(impacts_, &ImpactList::summaryChanged, this, [this](const QString& summary) {
        const QString subject = toQt(lastEdit_.files.empty() ? current_ : lastEdit_.name);
        summary_->setText(subject.isEmpty() ? "" : subject + ": " + summary);
    });
    connect(impacts_, &ImpactList::designChosen, this, &CatalogPage::designChosen);
}

QLayout* CatalogPage::makeBar() {
    search_->setAccessibleName("Filter the catalog");
    search_->setPlaceholderText("Filter by name");
    search_->setClearButtonEnabled(true);
    connect(search_, &QLineEdit::textChanged, sorted_, &QSortFilterProxyModel::setFilterFixedString);

    auto* bar = new QHBoxLayout;
    bar->addWidget(tabs_);
    bar->addSpacing(12);
    bar->addWidget(search_, 1);
    addButton(*bar, "New", "Add one with values to start from.", [this] {
        add("new_" + section().shortNoun(), [&](Document& design, const std::string& name) {
            section().defineNew(design, name, {}, {2, 1});
        });
    });
    addButton(*bar, "From pictures…", "Add one for each PNG or SVG.", [this] { addPictures({}); });
    forCurrent_ = {addButton(*bar, "Duplicate", "Add a copy of this one.",
                             [this] {
                                 add(current_, [&](Document& design, const std::string& name) {
                                     section().duplicate(design, current_, name);
                                 });
                             }),
                   addButton(*bar, "Remove",
                             "Take this one out of its catalog. The designs that use it are listed below.",
                             [this] { remove(); })};
    return bar;
}

QWidget* CatalogPage::makeBanner() {
    auto* banner = new QFrame;
    banner->setProperty("role", "banner");
    problem_->setWordWrap(true);
    problem_->setAccessibleName("About the catalogs");
    auto* row = new QHBoxLayout(banner);
    row->setContentsMargins(8, 4, 6, 4);
    row->addWidget(problem_, 1);
    locate_ = addButton(*row, "Locate…", "Point to where it is now, once for the whole project.",
                        [this] { locateFile(store_, design_, lost_); });
    return banner;
}

void CatalogPage::setUpView() {
    sorted_->setSourceModel(&table_);
    sorted_->setSortRole(CatalogTable::sortRole);
    sorted_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    view_->setAccessibleName("Catalog");
    view_->setModel(sorted_);
    view_->setItemDelegate(new CatalogCellDelegate(view_));
    view_->verticalHeader()->setDefaultSectionSize(CatalogTable::pictureSize.height() + 5);
    view_->horizontalHeader()->setResizeContentsPrecision(30);
    view_->horizontalHeader()->setMaximumSectionSize(260);
    view_->horizontalHeader()->setMinimumSectionSize(58);
    view_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    view_->setSortingEnabled(true);
    connect(&table_, &CatalogTable::modelReset, view_, &QTableView::resizeColumnsToContents,
            Qt::QueuedConnection);
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (isRefreshing_) return;
                current_ = index.isValid() ? table_.nameAt(sorted_->mapToSource(index).row()) : "";
                showImpact();
            });
    connect(&table_, &CatalogTable::renameRequested, this, &CatalogPage::rename);
    connect(&table_, &CatalogTable::refused, this, [this](const QString& reason) {
        complaint_->setText(reason);
        complaint_->show();
    });
}

const CatalogPage::Sort& CatalogPage::sort() const {
    return sorts_[static_cast<std::size_t>(tabs_->currentIndex())];
}

Snapshot CatalogPage::blankWithCatalogs(const Kind& kind) const {
    const Snapshot blank = blankOf(kind, store_.homeIn(file_.parent_path()));
    return isOfProject_ ? blank : edited(*blank, [&](Document& design) { linkCatalog(design, file_); });
}

ShownDefinition CatalogPage::shown(const std::string& name) {
    return {
        design_, &section(), name,
        [this, &kind = *sort().kind, &section = section(), name](const std::function<void(Document&)>& edit) {
            // The catalog may have changed while a dialog was open.
            const Snapshot design = blankWithCatalogs(kind);
            const std::filesystem::path kept = fileOf(definitionToChange(*design, section, name), *design);
            store_.apply(sharing(*edited(*design, edit), section, {name},
                                 isOfProject_ || !kept.empty() ? catalogFor(*design, section, name) : file_));
        }};
}

Form CatalogPage::form() {
    if (!design_ || !section().find(*design_, current_))
        return {{toQt(capitalized(section().plural())),
                 {Field::note({}, "Choose one in the table, make a new one, or drop pictures here.")}}};
    const auto renameTo = [this, from = current_](const std::string& to) { rename(from, to); };
    return definitionFields(*sort().ui, shown(current_), toQt(capitalized(section().noun)),
                            {Field::text("Name", current_, renameTo)});
}

void CatalogPage::select(const CatalogSection& section, const std::string& name) {
    const auto found = std::ranges::find(sorts_, &section, [](const Sort& each) { return each.ui->section; });
    if (found != sorts_.end()) tabs_->setCurrentIndex(static_cast<int>(found - sorts_.begin()));
    current_ = name;
    refresh();
}

void CatalogPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void CatalogPage::refresh() {
    refreshSoon_.stop();
    if (!isVisible()) return;
    design_ = blankWithCatalogs(*sort().kind);

    const QScopedValueRollback refreshing(isRefreshing_, true);
    const int column = std::max(view_->currentIndex().column(), 0);
    table_.show(*sort().ui, design_, [this](const std::string& name) { return shown(name); });
    const bool isAboutLastEdit = lastEdit_.section == &section();
    // An edit that was undone or redone, or made from a design, is brought into view.
    if (isAboutLastEdit && std::ranges::count(lastEdit_.definitions, current_) == 0)
        current_ = lastEdit_.definitions.back();
    for (const std::string& name : isAboutLastEdit ? lastEdit_.definitions : std::vector<std::string>()) {
        if (!table_.rowOf(current_) && table_.rowOf(name)) current_ = name;
    }
    if (!table_.rowOf(current_) && !isAboutLastEdit)
        current_ =
            sorted_->rowCount() > 0 ? table_.nameAt(sorted_->mapToSource(sorted_->index(0, 0)).row()) : "";
    const std::optional<int> row = table_.rowOf(current_);
    const QModelIndex cell = row ? sorted_->mapFromSource(table_.index(*row, column)) : QModelIndex();
    if (const int scrolled = view_->horizontalScrollBar()->value(); cell != view_->currentIndex()) {
        view_->setCurrentIndex(cell);
        view_->horizontalScrollBar()->setValue(scrolled);
    }
    showProblem();
    showImpact();
}

void CatalogPage::showImpact() {
    if (lastEdit_.section != &section() || std::ranges::count(lastEdit_.definitions, current_) == 0)
        lastEdit_ = {};
    complaint_->hide();
    form_->refreshSoon();
    for (QPushButton* button : forCurrent_) button->setEnabled(table_.rowOf(current_).has_value());
    impacts_->trace(
        lastEdit_.section ? lastEdit_ : SharedEdit{.section = &section(), .definitions = {current_}},
        reachOf(*design_, file_), store_.projects()->kinds());
}

void CatalogPage::showProblem() {
    QString text;
    lost_.clear();
    std::set<std::filesystem::path> missing;
    for (const std::string& name : section().names(*design_)) {
        const Artwork& art = section().find(*design_, name)->art;
        if (art.isFile() && !design_->project->has(art.file())) missing.insert(art.file());
    }
    if (!missing.empty()) {
        lost_ = *missing.begin();
        text = QString("%1 missing, such as %2.")
                   .arg(toQt(countOf(missing.size(), "picture is", "pictures are")),
                        toQt(linkTo(lost_, design_->folder)));
    }
    for (const CatalogFile& catalog : catalogFilesOf(*design_)) {
        if (!catalog.link.problem) continue;
        lost_ = catalog.path;
        text = toQt("The catalog " + quote(catalog.link.path) + " is not used. " + *catalog.link.problem);
    }
    if (const std::optional<Refusal>& refusal = design_->project->problem)
        text = "The project file cannot be read. " + toQt(refusal->withPosition());
    problem_->setText(text);
    problem_->parentWidget()->setVisible(!text.isEmpty());
    locate_->setVisible(!lost_.empty());
}

void CatalogPage::apply(const std::function<SharedEdit()>& plan, const std::string& nameAfter) {
    if (!applyOrComplain(store_, {}, plan)) return;
    search_->clear();
    current_ = nameAfter;
}

void CatalogPage::add(const std::string& wantedName,
                      const std::function<void(Document&, const std::string&)>& define) {
    const std::string name = freeDefinitionName(*design_, section(), wantedName);
    const Snapshot design = edited(*design_, [&](Document& copy) { define(copy, name); });
    apply([&] { return sharingNew({design, {name}}, section(), isOfProject_ ? "" : file_); }, name);
}

Task<> CatalogPage::addPictures(std::vector<std::filesystem::path> pictures) {
    if (pictures.empty()) pictures = co_await askForPictures(design_->folder);
    const auto read = [design = design_, &section = section(), pictures](const Job&) {
        return typesFromPictures(*design, section, pictures);
    };
    const std::optional<NewTypes> made = co_await resultWithProgress("Reading the pictures", read);
    if (!made) co_return;
    if (!made->names.empty())
        apply([&] { return sharingNew(*made, section(), isOfProject_ ? "" : file_); }, made->names.back());
    tellOfSkipped(*made);
}

Task<> CatalogPage::remove() {
    // The catalog may change while the question is open.
    const std::string name = current_;

    const QString question =
        toQt("Designs that use " + quote(name) + " will no longer have it. Undo brings it back.");
    bool isAgreed = !impacts_->mayBeInUse();
    if (!isAgreed) isAgreed = co_await confirm("Remove it?", question, "Remove");
    if (isAgreed) apply([&] { return removing(*design_, section(), name); }, name);
}

Task<> CatalogPage::rename(std::string from, std::string to) {
    const ShownDefinition definition = shown(from);
    if (from != to) co_await renameEverywhere(store_, definition, to);
}

void CatalogPage::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedPictures(*event->mimeData()).empty()) event->acceptProposedAction();
}

void CatalogPage::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    addPictures(droppedPictures(*event->mimeData()));
}

}  // namespace slipway
