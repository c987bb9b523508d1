#pragma once

#include <QTimer>
#include <QWidget>
#include <functional>

#include "core/airship/battle/duel_film.h"
#include "core/airship/battle/reasons.h"
#include "widgets/controls/background_work.h"
#include "widgets/grid/grid_editor.h"

class QListWidget;
class QPushButton;
class QTreeWidget;

namespace slipway::airship {

/// Chooses an opponent, plays duels against it with their log, and says how many of them the ship wins and
/// why. That is worked out after each edit, while it is in sight.
class DuelPanel final : public QWidget {
public:
    explicit DuelPanel(GridEditor& editor);

    void addDrills(const QList<QAction*>& drills);
    /// Each time with other luck, until the ship or its opponent changes.
    void watchNext();

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Gives the opponent of a ship, on any thread. Throws CannotTry.
    using Opponent = std::function<Snapshot(const Snapshot& own)>;
    struct Findings {
        std::string verdict;
        Score score;
        std::optional<std::uint32_t> firstDefeat;
        std::string opponent;
        std::array<std::vector<Reason>, 2> reasons;
    };

    void offer(const QString& name, Opponent opponent);
    Task<> choose(int index);
    Task<> watch(std::uint32_t run);
    void outdate();
    void count();
    void present(const Findings& findings);
    void showPlace(int row);
    void fillLog();
    void followFrame();
    const DuelFilm* film() const { return dynamic_cast<const DuelFilm*>(editor_.player().trial().get()); }

    GridEditor& editor_;
    std::vector<Opponent> opponents_;  ///< As they are offered.
    int chosen_ = 0;
    std::uint32_t nextRun_ = 0;
    bool isOutdated_ = true;
    int rowsInFull_ = 0;  ///< Of the log. Those after them are dimmed.
    std::optional<Findings> findings_;
    std::optional<Score> scoreBefore_;  ///< Against the same opponent.
    QHBoxLayout* bar_;
    QComboBox* choice_;
    QPushButton* watchDefeat_;
    QLabel* verdict_;
    QListWidget* reasons_;
    QTreeWidget* log_;
    QTimer rest_;
    BackgroundWork work_;
};

}  // namespace slipway::airship
