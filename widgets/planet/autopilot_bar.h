#pragma once

#include <QWidget>

#include "core/planet/autopilot/solution.h"
#include "widgets/controls/task.h"
#include "widgets/planet/cockpit.h"

class QLabel;

namespace slipway::planet {

class PlanetEditor;

/// Says under the canvas what the autopilot has found, and offers what can be done with that.
class AutopilotBar final : public QWidget {
public:
    /// `practice` takes up that tool.
    AutopilotBar(PlanetEditor& editor, QAction* practice);

    std::vector<Cockpit::Command> commands();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { showRemark(); }

private:
    /// Null while the autopilot is at work, or has not flown.
    const Solution* solution() const;

    void refresh();
    void showRemark();
    void watch();
    Task<> saveProof();
    void searchHarder();

    /// All that the bar's looks depend on.
    struct Shown {
        std::string verdict;
        bool isFlying = false;
        bool isSearchingHarder = false;
        bool operator==(const Shown&) const = default;
    };

    PlanetEditor& editor_;
    std::optional<Shown> shown_;
    QToolButton* sign_;
    QLabel* headline_;
    QLabel* remarkLabel_;
    QString remark_;
    bool isAwaited_ = false;  ///< Its flight was asked for before there was one.
    QPushButton* watch_;
    QPushButton* save_;
    QPushButton* search_;
};

}  // namespace slipway::planet
