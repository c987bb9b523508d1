#include "widgets/submarine/damage_study.h"

#include <QHeaderView>

#include "core/base/text.h"
#include "core/submarine/analysis/damage.h"
#include "widgets/controls/theme.h"
#include "widgets/paint/tile_image.h"
#include "widgets/submarine/paint/cutaway.h"
#include "widgets/submarine/paint/overlays.h"

namespace slipway::submarine {
namespace {

enum Column { Flooded, Outcome, Reserve, Trim, Rated, Crush, Tiles };

bool survives(const Damage& damage) {
    return damage.fate == Damage::Fate::Survives;
}

QString outcomeOf(const Damage& damage) {
    return toQt(capitalized(std::string(nameOf(damage.fate))));
}

void fillRow(QTreeWidgetItem& row, const Damage& damage) {
    row.setText(Outcome, outcomeOf(damage));
    row.setIcon(Outcome, survives(damage) ? icon("icons/check", &ThemeColors::good)
                                          : icon("icons/error", &ThemeColors::error));
    row.setText(Reserve, toQt(tonnes(damage.reserveBuoyancy)));
    row.setText(Trim, toQt(decimal(std::abs(damage.trim), 1) + "°"));
    row.setText(Rated, ratedMeters(damage.ratedDepth));
    row.setText(Crush, meters(damage.crushDepth));
}

class BreachTool final : public Tool {
public:
    BreachTool(Editor& editor, Scenario& scenario) : editor_(editor), scenario_(scenario) {}

    QString hint() const override {
        return "Click a room to flood it, and again to pump it out. Shift floods several. The design is not "
               "changed.";
    }

    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (!scenario_.intact()) return nullptr;
        const RoomMap& map = scenario_.study().hull->map;
        const Tile tile = Tile::under(pointer.at);
        std::vector<Tile> breaches = scenario_.breaches();
        const bool wasFlooded =
            std::erase_if(breaches, [&](Tile other) { return map.at(other) == map.at(tile); }) > 0;
        if (!wasFlooded && !pointer.shift()) breaches.clear();
        if (!wasFlooded && isRoom(map.at(tile))) breaches.push_back(tile);
        scenario_.setBreaches(std::move(breaches));
        return nullptr;
    }

    void paint(View& view) const override {
        if (!editor_.pointer() || !scenario_.intact()) return;
        const RoomMap& map = scenario_.study().hull->map;
        const Region room = map.at(Tile::under(editor_.pointer()->at));
        if (!isRoom(room) || scenario_.study().flooding.isWet(room)) return;
        tintTiles(view, map.rooms()[room].bounds, [&](Tile tile) {
            return map.at(tile) == room ? withAlpha(floodColor(), 0.3).rgba() : noTint;
        });
    }

private:
    Editor& editor_;
    Scenario& scenario_;
};

}  // namespace

DamageTable::DamageTable(Scenario& scenario) : scenario_(scenario) {
    setAccessibleName("Damage table");
    setHeaderLabels(
        {"Flooded", "Outcome", "Reserve buoyancy", "Trim", "Rated depth", "Crush depth", "Tiles"});
    headerItem()->setToolTip(Outcome,
                             "It survives if a room stays dry, it can still rise, it does not capsize, and "
                             "it is still rated for the required depth.");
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
            deliver([this, room, tiles = intact->hull->rooms()[room].tiles,
                     damage = damageOf(*intact, room, job)] {
                QTreeWidgetItem* row =
                    room < topLevelItemCount() ? topLevelItem(room) : new QTreeWidgetItem(this);
                row->setText(Flooded, nameOfRoom(room));
                row->setText(Tiles, QString::number(tiles));
                fillRow(*row, damage);
                row->setDisabled(false);
                row->setSelected(scenario_.study().flooding.isWet(room));
            });
        }
    });
}

void DamageTable::breach(int row) {
    if (!studied_) return;
    const bool isAloneFlooded =
        scenario_.study().flooding.count() == 1 && scenario_.study().flooding.isWet(row);
    scenario_.setBreaches(isAloneFlooded ? std::vector<Tile>()
                                         : std::vector{studied_->hull->rooms()[row].middle});
}

std::unique_ptr<Tool> makeBreachTool(Editor& editor, Scenario& scenario) {
    return std::make_unique<BreachTool>(editor, scenario);
}

}  // namespace slipway::submarine
