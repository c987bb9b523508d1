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
    double cost;
    QString nemesis;
};

struct Results {
    std::vector<Placing> placings;  ///< The best first.
    QStringList leftOut;            ///< A sentence for each.
};

Results holdTournament(const std::vector<Entrant>& entrants, Projects& projects, const Job& job) {
    Results results;
    std::vector<std::shared_ptr<const Warship>> ships;
    for (const Entrant& entrant : entrants) {
        try {
            const auto ship = std::dynamic_pointer_cast<const Airship>(loadDocument(entrant.file, projects));
            if (!ship) throw CannotTry("It is no airship any more.");
            ships.push_back(std::make_shared<const Warship>(ship, Job{job.stop}));
            results.placings.push_back({.entrant = entrant, .cost = Totals(Occupancy(*ship)).cost});
        } catch (const Refusal& refusal) {
            results.leftOut.append(entrant.name + " is left out. " + refusal.what());
        } catch (const CannotTry& cause) {
            results.leftOut.append(entrant.name + " is left out. " + cause.what());
        }
    }
    const Tournament tournament(ships, coreCount(), job);
    for (std::size_t ship = 0; ship < ships.size(); ++ship) {
        const Tournament::Standing& standing = results.placings[ship].standing = tournament.standings[ship];
        if (standing.nemesis)
            results.placings[ship].nemesis = results.placings[*standing.nemesis].entrant.name;
    }
    std::ranges::stable_sort(results.placings, std::greater<>(),
                             [](const Placing& placing) { return placing.standing.score.share(); });
    return results;
}

class TournamentView final : public FleetView {
public:
    explicit TournamentView(ProjectStore& store) : projects_(store.projects()) {
        status_->setAccessibleName("State of the tournament");
        status_->setWordWrap(true);
        table_->setAccessibleName("Standings");
        table_->setHeaderLabels({"Airship", "Wins", "Draws", "Cost", "Most often beaten by"});
        table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        table_->setRootIsDecorated(false);
        table_->setUniformRowHeights(true);
        connect(table_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* row) {
            emit chosen(placings_.at(static_cast<std::size_t>(table_->indexOfTopLevelItem(row))).entrant.file,
                        {}, {});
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
        for (const auto& [entrant, standing, cost, nemesis] : placings_) {
            const QString wins = toQt(standing.score.text());
            new QTreeWidgetItem(table_, {entrant.name, wins, QString::number(standing.draws),
                                         toQt(decimal(cost, 0)), nemesis});
            points.push_back({entrant.file,
                              entrant.name,
                              wins + ", cost " + toQt(decimal(cost, 0)),
                              {cost, 100 * standing.score.share()},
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
