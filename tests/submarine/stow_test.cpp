#include "core/submarine/edit/stow.h"

#include <QTest>

#include <rapidcheck.h>

#include "core/submarine/analysis/floating.h"
#include "core/submarine/edit/hold.h"
#include "core/submarine/model/format.h"
#include "tests/submarine/boats.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace slipway::submarine {
namespace {

Floating floatingOf(const Submarine& boat) {
    return {boat, Hull(boat)};
}

Submarine stowedBox(Size size) {
    Submarine boat = *boatOf(boxRows(size.width, size.height));
    stow(boat);
    return boat;
}

std::size_t partsMoved(const Submarine& before, const Submarine& after) {
    std::size_t moved = 0;
    for (std::size_t part = 0; part < before.items.size(); ++part)
        moved += before.items[part].corner != after.items[part].corner ? 1 : 0;
    return moved;
}

class StowTest : public QObject {
    Q_OBJECT

private slots:
    void aBareHullHoversLevelWithAMarginBothWays() {
        for (const Size size : {Size{21, 9}, {14, 6}, {40, 12}}) {
            const Submarine boat = stowedBox(size);
            const Floating floating = floatingOf(boat);
            COMPARE_NEAR(floating.hoverTrim(), 0, 1);
            COMPARE_NEAR(floating.ballastToHover() / floating.tanks.mass, 0.5, 0.4);
            QVERIFY(test::alertsOf(std::make_shared<Submarine>(boat), "submarine.part-placement").empty());
        }
    }

    void aLevelBoatIsLeftAlone() {
        Submarine boat = stowedBox({21, 9});
        const std::string text = boat.text();
        QCOMPARE(stow(boat).changes, "");
        QCOMPARE(boat.text(), text);
    }

    void oneBlockAstrayTakesOneMove() {
        Submarine astray = stowedBox({21, 9});
        astray.items.edit(astray.items.size() - 1).corner = {1, 1};
        QVERIFY(std::abs(floatingOf(astray).hoverTrim()) > 3);
        Submarine boat = astray;
        QCOMPARE(stow(boat).changes, "moved 1 block");
        QCOMPARE(partsMoved(astray, boat), 1U);
        COMPARE_NEAR(floatingOf(boat).hoverTrim(), 0, 1);
    }

    void itLevelsOrSaysWhyNotAndNeverMakesABoatWorse() {
        QVERIFY(rc::check([] {
            Submarine boat = *anyBoat();
            stow(boat);
            RC_PRE(!boat.items.empty());
            boat.items.edit(*rc::gen::inRange<std::size_t>(0, boat.items.size())).type = "battery";
            const Floating before = floatingOf(boat);
            const bool couldStay =
                before.canDive() && !before.sinks() && Hold(boat, Hull(boat)).liftedCount() == 0;
            const Stowage done = stow(boat);
            const Floating after = floatingOf(boat);
            RC_ASSERT(done.shortfall.empty() ==
                      (after.canDive() && !after.sinks() && std::abs(after.hoverTrim()) <= 1));
            RC_ASSERT(!couldStay || (after.canDive() && !after.sinks() &&
                                     std::abs(after.hoverTrim()) <= std::abs(before.hoverTrim()) + 1e-6));
        }));
    }

    void itKeepsToLocksAndToTheRequiredReserve() {
        Submarine before = stowedBox({21, 9});
        before.locked = {{{0, 0}, {8, 9}}};
        before.require("reserveBuoyancy", 25'000);
        Submarine boat = before;
        QCOMPARE(stow(boat).shortfall, "");
        QVERIFY(floatingOf(boat).ballastToHover() >= 25'000);
        const auto lockedParts = [](const Submarine& each) {
            return each.extract({.items = each.within(each.locked.front()).items})->text();
        };
        QCOMPARE(lockedParts(boat), lockedParts(before));
    }

    void itTradesBallastForTanksWhereTheBoatMustSurviveFlooding() {
        Submarine boat = *boatOf(withBulkheads(boxRows(17, 13, 'S'), {4, 8, 12}));
        stow(boat);
        boat.require("survivesFlooding", 1);
        QVERIFY(!test::alertsOf(std::make_shared<Submarine>(boat), "submarine.flooding").empty());
        QCOMPARE(stow(boat).shortfall, "");
        QVERIFY(test::alertsOf(std::make_shared<Submarine>(boat), "submarine.flooding").empty());
        COMPARE_NEAR(floatingOf(boat).hoverTrim(), 0, 1);
    }

    void whereTheFloorIsTakenBlocksAreHung() {
        Submarine boat = *boatOf(boxRows(21, 9));
        for (int x = 1; x < 12; ++x) boat.items.append({"pump", {x, 7}});
        QCOMPARE(stow(boat).shortfall, "");
        COMPARE_NEAR(floatingOf(boat).hoverTrim(), 0, 1);
    }

    void aBlockWithAnIdIsTheLastToGo() {
        Submarine boat = stowedBox({21, 9});
        boat.items.edit(boat.items.size() - 1).id = "pig";
        boat.items.append({"engine", {8, 1}});
        QVERIFY(stow(boat).changes.find("removed") != std::string::npos);
        QVERIFY(boat.text().find("pig") != std::string::npos);
    }
};

SLIPWAY_SUITE(StowTest);

}  // namespace

}  // namespace slipway::submarine

#include "stow_test.moc"
