#include "widgets/airship/tournament_view.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QTreeWidget>

#include <fmt/format.h>

#include "core/airship/analysis/totals.h"
#include "core/airship/battle/tournament.h"
#include "core/airship/kind.h"
#include "core/base/team.h"
#include "core/base/text.h"
#include "core/check/trial.h"
#include "core/results/sheet.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/background_work.h"
#include "widgets/controls/theme.h"
#include "widgets/fleet/scatter_plot.h"
#include "widgets/paint/convert.h"

namespace slipway::airship {
namespace {

struct Entrant {
    bool operator==(const Entrant&) const = default;

    std::filesystem::path file;
    QString name;
    Verdict verdict;
    std::filesystem::file_time_type modified;
    const Project* project;
};

struct Placing {
    Entrant entrant;
    Tournament::Standing standing;
    double cost = 0;
};

struct Results {
    std::vector<Placing> placings;
    QStringList leftOut;  ///< A sentence for each.
};

Results holdTournament(const std::vector<Entrant>& entrants, Projects& projects, const Job& job) {
    Results results;
    std::vector<std::shared_ptr<const Warship>> ships;
    for (const Entrant& entrant : entrants) {
        try {
            const auto ship = std::dynamic_pointer_cast<const Airship>(loadDocument(entrant.file, projects));
            if (!ship) throw CannotTry("It is no airship any more.");
            ships.push_back(std::make_shared<const Warship>(ship, Job{job.stop}));
            results.placings.emplace_back().entrant = entrant;
            results.placings.back().cost = Totals(Occupancy(*ship)).cost;
        } catch (const Refusal& refusal) {
            results.leftOut.append(entrant.name + " is left out. " + refusal.what());
        } catch (const CannotTry& cause) {
            results.leftOut.append(entrant.name + " is left out. " + cause.what());
        }
    }
    const Tournament tournament(ships, coreCount(), job);
    for (std::size_t ship = 0; ship < ships.size(); ++ship)
        results.placings[ship].standing = tournament.standings[ship];
    return results;
}

/// How one ship did, or against one ship. It sorts by its numbers.
class StandingRow final : public QTreeWidgetItem {
public:
    enum Column { Name, Wins, Draws, Cost, File };

    StandingRow(const Placing& placing, const QString& name, const Tournament::Record& record)
        : QTreeWidgetItem({name, toQt(record.score.text()), QString::number(record.draws),
                           toQt(decimal(placing.cost, 0)), fromPath(placing.entrant.file.filename())}),
          file(placing.entrant.file),
          numbers_{record.score.share(), static_cast<double>(record.draws), placing.cost} {}

    bool operator<(const QTreeWidgetItem& other) const override {
        const int column = treeWidget()->sortColumn();
        if (column == Name || column == File) return QTreeWidgetItem::operator<(other);
        const auto index = static_cast<std::size_t>(column - Wins);
        return numbers_.at(index) < static_cast<const StandingRow&>(other).numbers_.at(index);
    }

    std::filesystem::path file;

private:
    std::array<double, 3> numbers_;
};

class TournamentView final : public FleetView {
public:
    explicit TournamentView(ProjectStore& store) : projects_(store.projects()) {
        status_->setAccessibleName("State of the tournament");
        status_->setWordWrap(true);
        table_->setAccessibleName("Standings");
        table_->setHeaderLabels({"Airship", "Wins", "Draws", "Cost", "File"});
        table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        table_->setStyleSheet("QTreeView::item { padding: 2px 8px; }");
        table_->setSortingEnabled(true);
        table_->sortByColumn(StandingRow::Wins, Qt::DescendingOrder);
        table_->setUniformRowHeights(true);
        connect(table_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* row) {
            emit chosen(static_cast<const StandingRow*>(row)->file, {}, {});
        });
        connect(plot_, &ScatterPlot::chosen, this,
                [this](const std::filesystem::path& file) { emit chosen(file, {}, {}); });

        auto* splitter = new QSplitter;
        splitter->addWidget(table_);
        splitter->addWidget(plot_);
        splitter->setSizes({500, 500});
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 6, 0, 0);
        column->addWidget(status_);
        column->addWidget(splitter, 1);
    }

    void present(const std::vector<const FleetEntry*>& entries) override {
        if (std::ranges::any_of(entries, &FleetEntry::isStale))
            return wait("The tournament starts once the designs are checked.");
        std::vector<Entrant> entrants;
        for (const FleetEntry* entry : entries) {
            if (entry->kind == &kind())
                entrants.push_back({entry->path, entry->heading, entry->verdict,
                                    entry->modified.at(entry->path), entry->project.lock().get()});
        }
        std::ranges::sort(entrants, {}, &Entrant::file);
        if (entrants.size() < 2) return wait("A tournament needs two airships.");
        if (entrants == entrants_) return;
        wait("Fighting…");
        entrants_ = entrants;
        work_.start(
            [this, entrants, projects = projects_](const Job& job, const BackgroundWork::Deliver& deliver) {
                const auto report = [&](const Progress& progress) {
                    deliver([this, done = qRound(100 * progress.fraction)] {
                        status_->setText(QString("Fighting… %1%").arg(done));
                    });
                };
                deliver([this, results = holdTournament(entrants, *projects, {job.stop, report})] {
                    list(results);
                });
            },
            [this](const QString& cause) { status_->setText("The tournament failed: " + cause); });
    }

    std::optional<std::string> sheet(const std::filesystem::path& folder) const override {
        if (placings_.empty()) return "";
        std::string lines =
            csvLine({"path", "name", "cost", "duels", "wins", "draws", "winPercent", "marginPercent"});
        for (const Placing& placing : placings_) {
            const auto& [score, draws] = placing.standing.total;
            lines += csvLine({csvCell(placing.entrant.file.lexically_relative(folder).generic_string()),
                              csvCell(placing.entrant.name.toStdString()), decimal(placing.cost),
                              std::to_string(score.runs), std::to_string(score.wins), std::to_string(draws),
                              decimal(100 * score.share()), decimal(100 * score.margin())});
        }
        return lines;
    }

private:
    void wait(const QString& status) {
        work_.cancel();
        entrants_.clear();
        list({});
        status_->setText(status);
    }

    void list(const Results& results) {
        placings_ = results.placings;
        table_->clear();
        std::vector<ScatterPlot::Point> points;
        for (const Placing& placing : placings_) {
            const Entrant& entrant = placing.entrant;
            const Score& score = placing.standing.total.score;
            auto* row = new StandingRow(placing, entrant.name, placing.standing.total);
            for (const auto& [other, record] : placing.standing.against)
                row->addChild(
                    new StandingRow(placings_[other], "against " + placings_[other].entrant.name, record));
            table_->addTopLevelItem(row);
            points.push_back({entrant.file,
                              entrant.name,
                              toQt(score.text() + ", cost " + decimal(placing.cost, 0)),
                              {placing.cost, 100 * score.share()},
                              entrant.verdict});
        }
        plot_->plot(std::move(points), "Cost", "Wins (%)");
        const std::string opponents = placings_.size() > Tournament::mostOpponents + 1
                                          ? fmt::format("{} of the others", Tournament::mostOpponents)
                                          : "each other one";
        status_->setText(toQt(fmt::format("Each airship fought {} duels against {}. ", Tournament::runsOfPair,
                                          opponents)) +
                         results.leftOut.join(' '));
    }

    std::shared_ptr<Projects> projects_;
    std::vector<Entrant> entrants_;  ///< Of the tournament that is shown or under way.
    std::vector<Placing> placings_;
    QLabel* status_ = plainLabel({}, "muted");
    QTreeWidget* table_ = new QTreeWidget;
    ScatterPlot* plot_ = new ScatterPlot;
    BackgroundWork work_;
};

}  // namespace

FleetView* makeTournamentView(ProjectStore& store) {
    return new TournamentView(store);
}

}  // namespace slipway::airship
