#include "widgets/submarine/damage_study.h"

#include <QHeaderView>

#include "core/base/text.h"
#include "core/submarine/analysis/damage.h"
#include "widgets/controls/theme.h"
#include "widgets/submarine/paint/cutaway.h"
#include "widgets/submarine/paint/overlays.h"

namespace slipway::submarine {
namespace {

enum Column { Flooded, Outcome, Reserve };

void fillRow(QTreeWidgetItem& row, const std::vector<std::string>& cells, bool survives) {
    for (int column = 0; column < std::ssize(cells); ++column) row.setText(column, toQt(cells[column]));
    row.setIcon(Outcome, survives ? icon("icons/check", &ThemeColors::good)
                                  : icon("icons/error", &ThemeColors::error));
}

}  // namespace

std::vector<std::string> damageHeadings() {
    return {"Flooded", "Outcome", "Reserve buoyancy", "Trim", "Holds to", "Crush depth", "Tiles"};
}

std::vector<std::string> damageCells(const Hull& hull, std::size_t room, const Damage& damage) {
    return {hull.roomNames[room] +
                (damage.floodedRooms > 1 ? fmt::format(" and {} more", damage.floodedRooms - 1) : ""),
            capitalized(std::string(nameOf(damage.fate))),
            tonnes(damage.reserveBuoyancy),
            decimal(std::abs(damage.trim), 1) + "°",
            ratedMeters(damage.provenDepth).toStdString(),
            meters(damage.crushDepth).toStdString(),
            std::to_string(hull.rooms()[room].tiles)};
}

DamageTable::DamageTable(Scenario& scenario) : scenario_(scenario) {
    setAccessibleName("Damage table");
    QStringList headings;
    for (const std::string& heading : damageHeadings()) headings.append(toQt(heading));
    setHeaderLabels(headings);
    headerItem()->setToolTip(Outcome, whatSurvives);
    headerItem()->setToolTip(Reserve, "What it can still lift with the tanks empty.");
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setDefaultAlignment(Qt::AlignLeft);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QTreeWidget::itemClicked, this,
            [this](QTreeWidgetItem* item) { breach(indexOfTopLevelItem(item)); });
    connect(&scenario, &Scenario::changed, this, &DamageTable::refresh);
}

void DamageTable::showEvent(QShowEvent* event) {
    QTreeWidget::showEvent(event);
    refresh();
}

void DamageTable::refresh() {
    const SharedStudy intact = scenario_.intact();
    if (!intact) return;
    if (!studied_ || studied_->hull != intact->hull) {
        work_.cancel();
        studied_.reset();
        if (!isVisible()) return;
        restudy();
    }
    for (Region room = 0; room < topLevelItemCount(); ++room)
        topLevelItem(room)->setSelected(scenario_.study().flooding.isWet(room));
}

void DamageTable::restudy() {
    studied_ = scenario_.intact();
    const std::vector<Room>& rooms = studied_->hull->rooms();
    while (topLevelItemCount() > std::ssize(rooms)) delete takeTopLevelItem(topLevelItemCount() - 1);
    // What a row said stays, dimmed, until its new figures are there.
    for (Region room = 0; room < topLevelItemCount(); ++room) topLevelItem(room)->setDisabled(true);

    work_.start([this, intact = studied_](const Job& job, const BackgroundWork::Deliver& deliver) {
        for (Region room = 0; room < std::ssize(intact->hull->rooms()); ++room) {
            const Damage damage = damageOf(*intact, room, job);
            deliver([this, room, cells = damageCells(*intact->hull, room, damage), fate = damage.fate] {
                QTreeWidgetItem* row =
                    room < topLevelItemCount() ? topLevelItem(room) : new QTreeWidgetItem(this);
                fillRow(*row, cells, fate == Damage::Fate::Survives);
                row->setDisabled(false);
                row->setSelected(scenario_.study().flooding.isWet(room));
            });
        }
    });
}

void DamageTable::breach(int row) {
    if (!studied_) return;
    const bool isAloneFlooded = scenario_.breaches().size() == 1 && scenario_.study().flooding.isWet(row);
    scenario_.setBreaches(isAloneFlooded ? std::vector<Tile>()
                                         : std::vector{studied_->hull->rooms()[row].middle});
}

}  // namespace slipway::submarine
