#include "widgets/fleet/fleet_page.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QSplitter>
#include <QTabWidget>
#include <QTreeView>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/document/requirements.h"
#include "core/results/sheet.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/theme.h"
#include "widgets/controls/values_first.h"
#include "widgets/fleet/fleet_view.h"
#include "widgets/fleet/saving_results.h"

namespace slipway {

FleetPage::FleetPage(std::shared_ptr<FleetChecker> checker, KindUis kinds, OutputGuard outputs)
    : checker_(std::move(checker)),
      kinds_(kinds),
      outputs_(std::move(outputs)),
      coreKinds_(kindsOf(kinds)),
      table_(checker_->table()),
      sorted_(new ValuesFirst(this)),
      required_(new QLineEdit),
      since_(new QLineEdit),
      tabs_(new QTabWidget),
      trials_(new QComboBox),
      view_(new QTreeView),
      faults_(new QListWidget),
      status_(plainLabel()),
      complaint_(plainLabel({}, "error")) {
    setUpView();
    faults_->setAccessibleName("Alerts of the design");
    faults_->setWordWrap(true);
    faults_->setSpacing(2);
    connect(faults_, &QListWidget::activated, this,
            [this](const QModelIndex& index) { choose(static_cast<std::size_t>(index.row())); });
    status_->setAccessibleName("Totals");
    status_->setWordWrap(true);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(view_);
    splitter->addWidget(faults_);
    splitter->setSizes({400, 110});
    auto* column = new QVBoxLayout(this);
    column->addLayout(makeBar());
    complaint_->setWordWrap(true);
    complaint_->hide();
    column->addWidget(complaint_);
    column->addWidget(status_);
    column->addWidget(makeTabs(splitter), 1);
    setAccessibleDescription("Double-click a design or an alert to open it at the fault.");
    connect(checker_.get(), &FleetChecker::statusChanged, this,
            [this] { status_->setText(checker_->status()); });
    connect(checker_.get(), &FleetChecker::finished, this, [this] {
        refreshView();
        if (!view_->selectionModel()->hasSelection()) view_->setCurrentIndex(sorted_->index(0, 0));
    });

    setFocusProxy(view_);
    status_->setText(checker_->status());
    hideUnusedColumns();
    checker_->addViewer(*this);
}

void FleetPage::setHeading(QWidget* heading) {
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, heading);
}

QLayout* FleetPage::makeBar() {
    auto* search = new QLineEdit;
    search->setAccessibleName("Filter the designs");
    search->setPlaceholderText("Filter by name, kind or verdict");
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, sorted_, &QSortFilterProxyModel::setFilterFixedString);
    required_->setAccessibleName("Require");
    required_->setPlaceholderText("such as depth=300 cost<=500, in m, kg and ms");
    required_->setToolTip(
        plainTip(toQt(fmt::format("Require these limits of every design, in kg and ms, on any of:\n{}",
                                  fmt::join(requirementKeys(coreKinds_), ", ")))));
    connect(required_, &QLineEdit::returnPressed, this, &FleetPage::checkAll);

    since_->setAccessibleName("Since");
    since_->setPlaceholderText("a git revision");
    since_->setMaximumWidth(130);
    since_->setToolTip(
        plainTip("Such as main or HEAD. A design then fails if a key figure has got more than 10% worse "
                 "since, or a requirement looser. A report shows before and after."));
    connect(since_, &QLineEdit::returnPressed, this, &FleetPage::checkAll);
    trials_->setAccessibleName("Trials");
    trials_->setToolTip(
        plainTip("How long the autopilot tries to win each planet: not at all, for a second, or for half a "
                 "minute. After full trials, one that is not won fails. Brief trials dive the hulls that "
                 "have little to spare, and full ones all."));
    trials_->addItems({"No trials", "Brief trials", "Full trials"});
    trials_->setCurrentIndex(static_cast<int>(Trials::Brief));
    connect(trials_, &QComboBox::currentIndexChanged, this, &FleetPage::checkAll);

    auto* bar = new QHBoxLayout;
    bar->addWidget(search, 1);
    bar->addSpacing(12);
    bar->addWidget(plainLabel("Require"));
    bar->addWidget(required_, 1);
    bar->addWidget(plainLabel("Since"));
    bar->addWidget(since_);
    bar->addWidget(trials_);
    addButton(*bar, "Check again", "Search the folder again, and check all that is in it.",
              [this] { checkAll(); });
    return bar;
}

QWidget* FleetPage::makeTabs(QWidget* table) {
    tabs_->setAccessibleName("Views of the designs");
    tabs_->setDocumentMode(true);
    tabs_->addTab(table, "Table");
    const auto addView = [this](FleetView* view, const QString& title) {
        connect(view, &FleetView::chosen, this, &FleetPage::chooseAlert);
        connect(view, &FleetView::outdated, this, &FleetPage::refreshView);
        return tabs_->addTab(view, title);
    };
    addView(makePlotView(coreKinds_), "Plot");
    addView(makeWaiversView(folder()), "Waivers");
    for (const KindUi& ui : kinds_) {
        if (!ui.makeFleetView) continue;
        const auto offer = [this, tab = addView(ui.makeFleetView(checker_->store()), ui.fleetViewTitle),
                            kind = ui.kind] {
            tabs_->setTabVisible(tab, std::ranges::count(table_.entries(), kind, &FleetEntry::kind) > 1);
        };
        connect(checker_.get(), &FleetChecker::finished, this, offer);
        offer();
    }
    connect(tabs_, &QTabWidget::currentChanged, this, &FleetPage::refreshView);
    refreshing_.setSingleShot(true);
    refreshing_.setInterval(std::chrono::milliseconds(150));
    connect(&refreshing_, &QTimer::timeout, this, &FleetPage::refreshView);
    const auto refreshSoon = [this] {
        if (!refreshing_.isActive()) refreshing_.start();
    };
    connect(sorted_, &QAbstractItemModel::dataChanged, this, refreshSoon);
    connect(sorted_, &QAbstractItemModel::rowsInserted, this, refreshSoon);
    connect(sorted_, &QAbstractItemModel::rowsRemoved, this, refreshSoon);
    connect(sorted_, &QAbstractItemModel::modelReset, this, refreshSoon);

    auto* corner = new QWidget;
    auto* buttons = new QHBoxLayout(corner);
    buttons->setContentsMargins(0, 0, 0, 2);
    addButton(*buttons, "Columns", "Choose the figures that the table shows.", [] {
    })->setMenu(makeColumnsMenu());
    addButton(*buttons, "Save CSV…", "Save the table for a spreadsheet, in kg and ms.",
              [this] { saveAsSheet(); });
    addButton(*buttons, "Report…", "Save a web page or a PDF on the designs that are listed.",
              [this] { report(); });
    addButton(*buttons, "Save results…", "Save their alerts as text, JSON, JUnit or SARIF.", [this] {
        announceSaved(saveResults(fromPath(folder() / "results"), shownDesigns(), outputs_, coreKinds_));
    });
    tabs_->setCornerWidget(corner);
    return tabs_;
}

void FleetPage::refreshView() {
    hideUnusedColumns();
    if (auto* view = qobject_cast<FleetView*>(tabs_->currentWidget())) view->present(shownEntries());
}

std::vector<const FleetEntry*> FleetPage::shownEntries() const {
    std::vector<const FleetEntry*> entries;
    for (int row = 0; row < sorted_->rowCount(); ++row)
        entries.push_back(
            &table_.entries()[static_cast<std::size_t>(sorted_->mapToSource(sorted_->index(row, 0)).row())]);
    return entries;
}

void FleetPage::saveAsSheet() {
    const std::vector<const FleetEntry*> entries = shownEntries();
    const auto* view = qobject_cast<const FleetView*>(tabs_->currentWidget());
    const std::optional<std::string> own = view ? view->sheet(folder()) : std::nullopt;
    if (own == "" || std::ranges::any_of(entries, &FleetEntry::isStale)) {
        complain("Save as CSV", "Not all of these designs are checked yet.");
        return;
    }
    if (own) {
        announceSaved(saveSheet(fromPath(folder() / "results"), *own, outputs_));
        return;
    }
    const FigureSheet sheet(coreKinds_, table_.figuresUsedBy(entries));
    std::string lines = sheet.heading();
    for (const FleetEntry* entry : entries)
        lines +=
            sheet.line({entry->path.lexically_relative(folder()).generic_string(),
                        entry->kind ? entry->kind->id : "", entry->title, entry->totals, entry->figures});
    announceSaved(saveSheet(fromPath(folder() / "designs"), lines, outputs_));
}

QMenu* FleetPage::makeColumnsMenu() {
    auto* menu = new QMenu(this);
    for (const Kind* kind : coreKinds_) {
        QMenu* ofKind = menu->addMenu(toQt(humanized(kind->id)));
        for (const Figure& figure : kind->figures()) {
            QAction* action = ofKind->addAction(toQt(figure.label), this, [this, &figure] {
                table_.toggleColumn(figure);
                hideUnusedColumns();
            });
            action->setCheckable(true);
            connect(ofKind, &QMenu::aboutToShow, action,
                    [this, action, &figure] { action->setChecked(table_.hasColumn(figure)); });
        }
    }
    return menu;
}

void FleetPage::setUpView() {
    sorted_->setSourceModel(&table_);
    sorted_->setSortRole(FleetTable::sortRole);
    sorted_->setFilterKeyColumn(-1);
    sorted_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    view_->setAccessibleName("Designs");
    view_->setModel(sorted_);
    view_->setRootIsDecorated(false);
    view_->setUniformRowHeights(true);
    view_->setAlternatingRowColors(true);
    view_->setAllColumnsShowFocus(true);
    view_->setStyleSheet("QTreeView::item { padding: 2px 4px; }");
    view_->setSortingEnabled(true);
    view_->sortByColumn(FleetTable::Standing, Qt::DescendingOrder);
    QHeaderView* header = view_->header();
    header->setStretchLastSection(false);
    header->setResizeContentsPrecision(0);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(FleetTable::Design, QHeaderView::Fixed);
    connect(header, &QHeaderView::sectionResized, this, &FleetPage::fitDesignColumn, Qt::QueuedConnection);
    connect(header, &QHeaderView::geometriesChanged, this, &FleetPage::fitDesignColumn, Qt::QueuedConnection);
    connect(view_, &QTreeView::activated, this, [this] { choose(0); });
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &FleetPage::listFaults);
    connect(&table_, &FleetTable::dataChanged, this, &FleetPage::listFaults);
}

DesignSource FleetPage::shownDesigns() const {
    std::vector<std::filesystem::path> paths;
    for (const FleetEntry* entry : shownEntries()) paths.push_back(entry->path);
    std::ranges::sort(paths);
    if (table_.entries().empty()) paths = {folder()};
    return
        [makeFleet = checker_->fleetMaker(), paths, folder = folder()](const auto& receive, const Job& job) {
            const auto shorten = [&](CheckedFile file) {
                file.path = file.path.lexically_relative(folder);
                receive(file);
            };
            Fleet shown = makeFleet();
            shown.paths = paths;
            return checkFleet(shown, shorten, job);
        };
}

void FleetPage::checkAll() {
    std::vector<std::string> terms;
    const QString typed =
        required_->text().replace(", ", " ").simplified().replace(QRegularExpression(" ?([<>]?=) ?"), "\\1");
    for (const QString& term : typed.split(' ', Qt::SkipEmptyParts)) terms.push_back(term.toStdString());
    try {
        checker_->checkAll(Standard(terms, coreKinds_), static_cast<Trials>(trials_->currentIndex()),
                           since_->text().trimmed().toStdString());
    } catch (const std::runtime_error& error) {
        complaint_->setText(toQt(error.what()));
        return complaint_->show();
    }
    complaint_->hide();
    faults_->clear();
}

void FleetPage::hideUnusedColumns() {
    const FleetTable::Entries shown = shownEntries();
    for (int column = 0; column < table_.columnCount({}); ++column)
        view_->setColumnHidden(column, !table_.isUsedBy(shown, column));
    fitDesignColumn();
}

/// It takes what the others leave, but never so little that the names are lost.
void FleetPage::fitDesignColumn() {
    constexpr int leastWidth = 250;
    QHeaderView* header = view_->header();
    const int others = header->length() - header->sectionSize(FleetTable::Design);
    header->resizeSection(FleetTable::Design, std::max(leastWidth, view_->viewport()->width() - others));
}

void FleetPage::report() {
    announceSaved(saveReport(fromPath(folder() / "report"), shownDesigns(), outputs_, kinds_, standard()));
}

Task<> FleetPage::announceSaved(Task<QString> saving) {
    const QString path = co_await saving;
    if (path.isEmpty()) co_return;
    status_->setText(checker_->status() + " · Saved " + QDir::toNativeSeparators(path));
}

const FleetEntry* FleetPage::current() const {
    const QModelIndex index = sorted_->mapToSource(view_->currentIndex());
    return index.isValid() ? &table_.entries()[static_cast<std::size_t>(index.row())] : nullptr;
}

void FleetPage::listFaults() {
    faults_->clear();
    if (!current()) return;
    if (current()->isStale) return faults_->addItem("Not checked yet.");
    for (const FleetEntry::Fault& fault : current()->faults) {
        const bool isError = fault.severity == Severity::Error;
        const auto color = fault.isWaived ? &ThemeColors::muted
                           : isError      ? &ThemeColors::error
                                          : &ThemeColors::warning;
        new QListWidgetItem(icon(isError ? "icons/error" : "icons/warning", color),
                            (fault.isWaived   ? "Waived: "
                             : fault.isFolded ? "So: "
                                              : "") +
                                fault.message,
                            faults_);
    }
    if (current()->faults.empty()) faults_->addItem("No alerts.");
}

void FleetPage::choose(std::size_t fault) {
    if (!current()) return;
    const FleetEntry entry = *current();  // The table may change while the file opens.
    emit designChosen(entry, fault);
}

void FleetPage::chooseAlert(const std::filesystem::path& file, const std::string& rule,
                            const std::string& element) {
    const auto found = std::ranges::find(table_.entries(), file, &FleetEntry::path);
    if (found == table_.entries().end()) return;
    const FleetEntry& entry = *found;
    const auto fault = std::ranges::find_if(entry.faults, [&](const FleetEntry::Fault& each) {
        return each.rule == rule && (element.empty() || each.element == element);
    });
    // A copy, since the table may change while the file opens.
    emit designChosen(FleetEntry(entry), static_cast<std::size_t>(fault - entry.faults.begin()));
}

}  // namespace slipway
