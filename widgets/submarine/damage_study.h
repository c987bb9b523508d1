#pragma once

#include <QTreeWidget>

#include "widgets/editor/editor.h"
#include "widgets/submarine/scenario.h"

namespace slipway::submarine {

/// How the boat fares with each room flooded. It is worked out only while it is in sight; a click on a row
/// breaches that room.
class DamageTable final : public QTreeWidget {
public:
    explicit DamageTable(Scenario& scenario);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void restudy();
    void breach(int row);

    Scenario& scenario_;
    SharedStudy studied_;  ///< What the rows are about.
    BackgroundWork work_;
};

// The table's words, which a report has too.
inline constexpr const char* whatSurvives =
    "The boat survives if a room stays dry, it can still rise, it does not capsize, and it is still rated "
    "for the required depth.";
std::vector<std::string> damageHeadings();
std::vector<std::string> damageCells(const Hull& hull, std::size_t room, const Damage& damage);

}  // namespace slipway::submarine
