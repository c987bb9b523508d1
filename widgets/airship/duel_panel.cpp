#include "widgets/airship/duel_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

#include "core/airship/kind.h"
#include "core/base/team.h"
#include "core/base/text.h"
#include "core/document/load.h"
#include "widgets/airship/paint/duel_art.h"
#include "widgets/controls/theme.h"
#include "widgets/editor/file_dialogs.h"
#include "widgets/paint/convert.h"

namespace slipway::airship {
namespace {

constexpr int duelsCounted = 200;
// Among the opponents.
constexpr int itselfNow = 1;

std::shared_ptr<const Matchup> matchupOf(const Snapshot& own, const Snapshot& other, const Job& job) {
    const auto arm = [&](const Snapshot& ship) {
        return std::make_shared<const Warship>(std::static_pointer_cast<const Airship>(ship), job);
    };
    const auto first = arm(own);
    return std::make_shared<const Matchup>(first, other == own ? first : arm(other));
}

Snapshot loadOpponent(const std::filesystem::path& file, Projects& projects) {
    try {
        Snapshot design = loadDocument(file, projects);
        if (&design->kind() == &kind()) return design;
        throw CannotTry(file.filename().string() + " is " + withArticle(design->kind().id) +
                        ". A duel takes an airship.");
    } catch (const Refusal& refusal) {
        throw CannotTry(file.filename().string() + ": " + refusal.what());
    }
}

template <class List>
List* makeList(const QString& name) {
    auto* list = new List;
    list->setAccessibleName(name);
    list->setFrameShape(QFrame::NoFrame);
    list->setFocusPolicy(Qt::TabFocus);
    list->setMinimumHeight(2 * list->fontMetrics().lineSpacing());
    return list;
}

}  // namespace

DuelPanel::DuelPanel(GridEditor& editor)
    : editor_(editor),
      bar_(new QHBoxLayout),
      choice_(new QComboBox),
      verdict_(plainLabel()),
      reasons_(makeList<QListWidget>("Reasons")),
      log_(makeList<QTreeWidget>("Log of the duel")) {
    choice_->setAccessibleName("Opponent");
    choice_->setFocusPolicy(Qt::TabFocus);
    choice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice_->setMinimumContentsLength(16);
    choice_->addItem("Another design…");
    offer("Itself", [](const Snapshot& own) { return own; });
    offer("A copy of it as it is now", {});
    choice_->setItemData(itselfNow,
                         "It stays so while you edit, which shows whether you are making it better.",
                         Qt::ToolTipRole);
    choice_->setCurrentIndex(0);
    connect(choice_, &QComboBox::activated, this, [this](int index) { choose(index); });

    bar_->addWidget(plainLabel("Against"));
    bar_->addWidget(choice_);
    addButton(*bar_, "Watch", "Watch a duel, each time another. F5 does the same.", [this] { watchNext(); });
    watchDefeat_ = addButton(*bar_, "Watch a defeat", "Watch one of the duels that it loses.",
                             [this] { watch(*findings_->firstDefeat); });
    watchDefeat_->setEnabled(false);
    bar_->addWidget(verdict_, 1);
    verdict_->setAccessibleName("Share of wins");
    verdict_->setWordWrap(true);
    reasons_->setWordWrap(true);
    reasons_->setResizeMode(QListView::Adjust);
    reasons_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    log_->setHeaderHidden(true);
    log_->setRootIsDecorated(false);
    log_->setUniformRowHeights(true);
    log_->setColumnCount(3);
    log_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    log_->hide();

    auto* lists = new QHBoxLayout;
    lists->addWidget(reasons_, 3);
    lists->addWidget(log_, 2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 0);
    column->setSpacing(4);
    column->addLayout(bar_);
    column->addLayout(lists, 1);

    rest_.setSingleShot(true);
    rest_.setInterval(std::chrono::milliseconds(250));
    connect(&rest_, &QTimer::timeout, this, &DuelPanel::count);
    connect(&editor.session(), &Session::historyChanged, this, &DuelPanel::outdate);
    connect(&editor.player(), &Player::trialChanged, this, &DuelPanel::fillLog);
    connect(&editor.player(), &Player::frameChanged, this, &DuelPanel::followFrame);
    for (const auto signal : {&QAbstractItemView::clicked, &QAbstractItemView::activated}) {
        connect(reasons_, signal, this, [this](const QModelIndex& reason) { showPlace(reason.row()); });
        connect(log_, signal, this, [this](const QModelIndex& entry) {
            editor_.player().seek(film()->frameAt(film()->log.at(static_cast<std::size_t>(entry.row())).ms));
        });
    }
}

void DuelPanel::addDrills(const QList<QAction*>& drills) {
    auto* menu = new QMenu(this);
    menu->addActions(drills);
    addButton(*bar_, "Drills", "Put the crew to the test without an enemy.", [] {})->setMenu(menu);
}

void DuelPanel::offer(const QString& name, Opponent opponent) {
    choice_->insertItem(static_cast<int>(opponents_.size()), name);
    opponents_.push_back(std::move(opponent));
}

void DuelPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    // Only now, so that opening a design does not wait for them.
    if (opponents_.size() == itselfNow + 1) {
        for (const Snapshot& sample : samplesOf(kind()))
            offer(toQt(sample->title()), [sample](const Snapshot&) { return sample; });
    }
    count();
}

Task<> DuelPanel::choose(int index) {
    if (index == std::ssize(opponents_)) {
        choice_->setCurrentIndex(chosen_);
        const std::filesystem::path file =
            co_await askForPath("Choose an opponent", startFolder(&editor_.session()), "Airships (*.json)");
        if (file.empty()) co_return;
        offer(fromPath(file.filename()), [file, projects = editor_.session().store().projects()](
                                             const Snapshot&) { return loadOpponent(file, *projects); });
    } else if (index == itselfNow) {
        opponents_[itselfNow] = [kept = editor_.session().document()](const Snapshot&) { return kept; };
    }
    choice_->setCurrentIndex(chosen_ = index);
    editor_.player().stop();
    outdate();
    findings_.reset();
    scoreBefore_.reset();
}

void DuelPanel::watchNext() {
    watch(nextRun_++);
}

Task<> DuelPanel::watch(std::uint32_t run) {
    emit editor_.panelRequested(this);
    const Player::MakeTrial make = [own = editor_.session().document(),
                                    opponent = opponents_.at(static_cast<std::size_t>(chosen_)),
                                    run](const Job& job) {
        return std::make_shared<DuelFilm>(matchupOf(own, opponent(own), job), Luck{.run = run}, job);
    };
    const bool hasBegun = co_await editor_.player().play("Fighting", make);
    if (!hasBegun) {
        outdate();  // The opponent's file may be gone.
        co_return;
    }
    emit editor_.canvasFocusRequested();
    emit editor_.frameRequested(film()->boundsOf(0, 0).include(film()->boundsOf(1, 0)));
}

void DuelPanel::outdate() {
    work_.cancel();
    isOutdated_ = true;
    nextRun_ = 0;
    for (QWidget* stale : std::initializer_list<QWidget*>{verdict_, reasons_, watchDefeat_})
        stale->setEnabled(false);
    rest_.start();
}

void DuelPanel::count() {
    if (!isVisible() || !std::exchange(isOutdated_, false)) return;
    if (!findings_) verdict_->setText("Fighting…");
    work_.start(
        [this, own = editor_.session().history().current(),
         opponent = opponents_.at(static_cast<std::size_t>(chosen_))](
            const Job& job, const BackgroundWork::Deliver& deliver) {
            const auto matchup = matchupOf(own, opponent(own), {job.stop});
            const Series series(*matchup, {.runs = duelsCounted, .threads = coreCount()}, {job.stop});
            const Findings findings{verdictOn(*matchup, series),
                                    series.scoreOf(0),
                                    series.firstWin[1],
                                    matchup->nameOf(1),
                                    {reasonsFor(*matchup, series, 0), reasonsFor(*matchup, series, 1)}};
            deliver([this, findings] { present(findings); });
        },
        [this](const QString& cause) {
            findings_.reset();
            reasons_->clear();
            verdict_->setText(cause);
            verdict_->setEnabled(true);
        });
}

void DuelPanel::present(const Findings& findings) {
    if (findings_ && findings_->score.wins != findings.score.wins) scoreBefore_ = findings_->score;
    findings_ = findings;
    verdict_->setText(
        toQt(findings.verdict + (scoreBefore_ ? " Before, it won " + scoreBefore_->text() + '.' : "")));
    verdict_->setEnabled(true);
    watchDefeat_->setEnabled(findings.firstDefeat.has_value());
    reasons_->setEnabled(true);
    reasons_->clear();
    for (const Reason& reason : findings.reasons[0]) reasons_->addItem(toQt(reason.text));
    if (findings.reasons[1].empty()) return;
    (new QListWidgetItem("What held back " + toQt(findings.opponent) + ':', reasons_))
        ->setFlags(Qt::NoItemFlags);
    for (const Reason& reason : findings.reasons[1]) reasons_->addItem(toQt(reason.text));
}

void DuelPanel::showPlace(int row) {
    if (!findings_ || row < 0 || row >= std::ssize(findings_->reasons[0])) return;
    const TileRect place = findings_->reasons[0][static_cast<std::size_t>(row)].place;
    if (place.isEmpty()) return;
    editor_.player().stop();
    editor_.selectThings(editor_.design().membersOf(editor_.design().within(place)));
    emit editor_.canvasFocusRequested();
}

void DuelPanel::fillLog() {
    log_->clear();
    log_->setVisible(film() != nullptr);
    if (!film()) return;
    for (const DuelFilm::Entry& entry : film()->log) {
        const bool isResult = &entry == &film()->log.back();
        auto* row =
            new QTreeWidgetItem(log_, {toQt(clockOf(entry.ms / 1000)),
                                       isResult ? "" : sideNamesInDuel.at(entry.side), toQt(entry.text)});
        row->setToolTip(2, plainTip(toQt(entry.text)));
        QFont weight = font();
        weight.setBold(entry.isGrave);
        row->setFont(2, weight);
    }
    rowsInFull_ = log_->topLevelItemCount();
}

void DuelPanel::followFrame() {
    if (!film()) return;
    const double ms = film()->msAt(editor_.player().frame());
    const auto past = static_cast<int>(std::ranges::upper_bound(film()->log, ms, {}, &DuelFilm::Entry::ms) -
                                       film()->log.begin());
    // Only the rows that the time has passed over since the last frame.
    const int before = std::exchange(rowsInFull_, past);
    for (int row = std::min(before, past); row < std::max(before, past); ++row) {
        for (int column = 0; column < log_->columnCount(); ++column)
            log_->topLevelItem(row)->setData(column, Qt::ForegroundRole,
                                             row < past ? QVariant() : QVariant(themeColors().muted));
    }
    if (editor_.player().isPlaying() || !log_->underMouse())
        log_->setCurrentItem(log_->topLevelItem(past - 1));
    emit editor_.reframeRequested(film()->boundsOf(0, ms).include(film()->boundsOf(1, ms)));
}

}  // namespace slipway::airship
