#include "core/airship/edit/arranging.h"

#include <QTest>

#include "core/airship/analysis/study.h"
#include "core/airship/kind.h"
#include "core/check/analysis.h"
#include "core/document/load.h"
#include "core/model/snapshot.h"
#include "tests/airship/ships.h"
#include "tests/airship/small_ships.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace slipway::airship {
namespace {

int tilesLaidBy(const Arrangement& arrangement) {
    int tiles = 0;
    for (const std::size_t module : arrangement.added)
        tiles += static_cast<int>(arrangement.ship->itemRect(module).size.area());
    return tiles;
}

Ship sampleShip(std::size_t index) {
    return std::static_pointer_cast<const Airship>(samplesOf(kind()).at(index));
}

class ArrangingTest : public QObject {
    Q_OBJECT

private slots:
    void itFindsWhatAnExhaustiveSearchDoes() {
        int compared = 0;
        for (unsigned seed = 0; seed < 10; ++seed) {
            const Ship ship = looseRooms(seed, {6, 3});
            const std::optional<int> fewest = fewestTilesFor(*ship, 11);
            if (!fewest) continue;
            const Arrangement arrangement(ship, Arranging::Add);
            QCOMPARE(tilesLaidBy(arrangement), *fewest);
            for (const char* rule :
                 {"airship.no-supply", "airship.slow-supply", "airship.water-cut-off", "airship.detached"})
                QVERIFY(test::alertsOf(arrangement.ship, rule).empty());
            ++compared;
        }
        QVERIFY(compared >= 6);
    }

    void theSamplesAreLaidAnewWithFewerTilesAndNoErrors() {
        for (const std::size_t index : {1U, 2U, 3U}) {
            const Ship ship = sampleShip(index);
            QVERIFY(Arrangement(ship, Arranging::Add).changesNothing());
            const Arrangement arrangement(ship, Arranging::Anew);
            QVERIFY(Analysis::run(arrangement.ship).errors().empty());
            QVERIFY(arrangement.ship->items.size() < ship->items.size());
            const AirshipStudy before(ship);
            const AirshipStudy after(arrangement.ship);
            for (std::size_t gun = 0; gun < before.armament.guns.size(); ++gun)
                QVERIFY(after.armament.guns[gun].openShare >= before.armament.guns[gun].openShare);
        }
    }

    void itMeetsRequirementsOnBattleStationsAndTheRateOfFire() {
        const Ship ship = edited(*sampleShip(2), [](Airship& copy) {
            copy.setLimit(copy.figure("stationsMs"), {.most = 6000});
            copy.setLimit(copy.figure("shotsPerMinute"), {.least = 70});
        });
        QCOMPARE(test::allAlerts(Arrangement(ship, Arranging::Anew).ship), "");
    }

    void theFixForLiftKeepsTheTrim() {
        const Ship heavy =
            with(sampleShip(2),
                 {{"armor", {16, 10}}, {"armor", {17, 10}}, {"armor", {18, 10}}, {"armor", {19, 10}}});
        const Snapshot lifted = test::fixed(heavy, "airship.too-heavy");
        QVERIFY(Analysis::run(lifted).errors().empty() && test::alertsOf(lifted, "airship.trim").empty());
    }

    void itClimbsByLaddersAndGoesRoundAnArc() {
        const Ship ship = shipOf(
            {{"fire_point", {10, 2}}, {"fire_point", {10, 8}}, {"harpoon", {8, 5}}, {"structure", {8, 4}}},
            R"("types": {"harpoon": {"w": 1, "h": 1, "weapon": {"muzzle": [1, 0.5], "arc": 4, "range": 30}}},)");
        const Arrangement arrangement(ship, Arranging::Add);
        const AirshipStudy study(arrangement.ship);
        QCOMPARE(study.armament.guns.at(0).openShare, 1);
        QVERIFY(study.connections.isOnMainDeck({10, 2}) && study.connections.isOnMainDeck({10, 8}));
        QVERIFY(study.connections.detachedGroups().empty());
        QVERIFY(arrangement.ship->typesInUse().contains("ladder"));
        QVERIFY(arrangement.summary.ends_with("outside the hull, for want of room."));
    }

    void whatIsNamedOrLockedStays() {
        const Ship ship = edited(*with(gondola(), {{.type = "corridor", .corner = {13, 11}, .id = "stub"},
                                                   {"corridor", {14, 11}},
                                                   {"corridor", {15, 11}}}),
                                 [](Airship& copy) { copy.markup.locked.records = {copy.items.refAt(8)}; });
        QVERIFY(Arrangement(ship, Arranging::Add).removed.empty());
        const Arrangement arrangement(ship, Arranging::Anew);
        QVERIFY(arrangement.ship->find(ship->items.refAt(7)) && arrangement.ship->find(ship->items.refAt(8)));
        QVERIFY(!arrangement.ship->find(ship->items.refAt(9)));
    }

    void aLimitThatCannotBeMetStillGetsTheNearestStore() {
        const Ship ship = edited(*with(gondola(), {{"cannon", {20, 10}}}),
                                 [](Airship& copy) { copy.require("supplyMs", 100); });
        QCOMPARE(AirshipStudy(Arrangement(ship, Arranging::Add).ship).read("supplyMs").size(), 1500);
    }

    void anyShipCanBeArranged() {
        QVERIFY(Arrangement(shipOf({}), Arranging::Anew).changesNothing());
        for (unsigned seed = 0; seed < 10; ++seed) {
            const Ship ship = randomShip(seed);
            QVERIFY(Occupancy(*Arrangement(ship, Arranging::Anew).ship).strays().empty());
        }
    }

    void theFixForSupplyLaysAWholeCorridor() {
        const Ship ship =
            with(gondola(),
                 {{"cannon", {20, 10}}, {"ammo_store", {14, 12}}, {"keel", {13, 11}}, {"keel", {13, 12}}});
        QCOMPARE(test::alertsOf(ship, "airship.no-supply").at(0).fixes.at(0).title,
                 "Add a corridor at (14, 11)");
        const Ship farther = with(gondola(), {{"pump", {20, 10}}, {"well", {14, 14}}});
        const Ship typed = edited(*farther, [](Airship& copy) {
            copy.types.define({.name = "pump", .moveMs = 500, .needs = {"brine"}});
            copy.types.define({.name = "well", .moveMs = 500, .crew = 1, .supplies = {"brine"}});
        });
        const Snapshot mended = test::fixed(typed, "airship.no-supply");
        QCOMPARE(mended->itemCount(), typed->itemCount() + 3);
        QVERIFY(test::alertsOf(mended, "airship.no-supply").empty());
    }

    void theFixForSupplyAddsASupplierWithCrewWhereNoStoreWillDo() {
        const Ship ship = edited(*with(gondola(), {{"pump", {20, 10}}}), [](Airship& copy) {
            copy.types.define({.name = "pump", .moveMs = 500, .needs = {"brine"}});
            copy.types.define({.name = "well", .moveMs = 500, .crew = 1, .supplies = {"brine"}});
        });
        const auto mended = std::static_pointer_cast<const Airship>(test::fixed(ship, "airship.no-supply"));
        QVERIFY(mended->typesInUse().contains("well"));
        QVERIFY(test::alertsOf(mended, "airship.no-supply").empty());
    }

    void theFixForLiftBringsItsFuel() {
        const Ship heavy = edited(*gondola(), [](Airship& copy) {
            copy.erase({.items = {6}});
            copy.types.define({.name = "balloon"});
            copy.types.define({.name = "envelope"});
        });
        const auto lifted = std::static_pointer_cast<const Airship>(test::fixed(heavy, "airship.too-heavy"));
        QVERIFY(lifted->typesInUse().contains("lift_chamber"));
        QVERIFY(Analysis::run(lifted).errors().empty());
    }
};

SLIPWAY_SUITE(ArrangingTest);

}  // namespace
}  // namespace slipway::airship

#include "arranging_test.moc"
