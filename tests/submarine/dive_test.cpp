#include "core/submarine/dive/dive.h"

#include <future>

#include "core/submarine/analysis/strength.h"
#include "core/submarine/dive/dive_summary.h"
#include "tests/submarine/boats.h"
#include "tests/support/suite.h"

namespace slipway::submarine {
namespace {

Boat twoRooms() {
    Rows rows = boxRows(19, 6);
    for (std::string& row : rows) row[5] = '#';
    return boatOf(rows);
}

class DiveTest : public QObject {
    Q_OBJECT

private slots:
    void aRoomGivesWayAtTheCrushDepthAndTheHullStaysPut_data() {
        QTest::addColumn<Boat>("boat");
        QTest::newRow("square") << boatOf(boxRows(9, 9));
        QTest::newRow("pointed end") << boatOf(
            {"########", "#.......#", "#........#", "#.......#", "########"});
        QTest::newRow("mixed materials") << boatOf({"SSSSS####", "T.......#", "T.......#", "TTTT#####"});
        QTest::newRow("a strut that yields")
            << boatOf(boxRows(21, 9), R"("struts": [{"from": [10, 0], "to": [10, 8], "material": "steel"}])");
    }

    void aRoomGivesWayAtTheCrushDepthAndTheHullStaysPut() {
        QFETCH(Boat, boat);
        const Hull hull(*boat);
        const Dive dive = *simulateDive(hull);
        QVERIFY(dive.failures.at(0).hasFolded);
        COMPARE_NEAR(dive.failures[0].depth / collapseOf(hull)->crushDepth(), 1, 0.03);
        QVERIFY(dive.moments.back().shares[0] < crushedAt);
        COMPARE_NEAR(dive.drift, 0, 0.005);
        COMPARE_NEAR(dive.rotation, 0, 0.2);
    }

    void theLargeRoomFloodsFirstAndTheSmallOneGoesOn() {
        const Boat boat = twoRooms();
        const Dive dive = *simulateDive(Hull(*boat));
        QCOMPARE(dive.failures.size(), 2U);
        QCOMPARE(dive.failures[0].room, 1);
        QVERIFY(dive.failures[1].depth > 2 * dive.failures[0].depth);
        QVERIFY(std::ranges::is_sorted(dive.moments, {}, &Dive::Moment::depth));
        QVERIFY(dive.moments.back().flooding.isWet(0) && dive.moments.back().flooding.isWet(1));
    }

    void itRepeatsExactlyEvenBesideAnother() {
        const Boat boat = twoRooms();
        const Hull hull(*boat);
        auto beside = std::async(std::launch::async, [&] { return *simulateDive(hull); });
        const Dive dive = *simulateDive(hull);
        QVERIFY(std::ranges::equal(dive.moments, beside.get().moments, {}, &Dive::Moment::places,
                                   &Dive::Moment::places));
    }

    void aDoubleWallHoldsSomewhatTooLong() {
        Rows rows = boxRows(13, 13);
        for (int i = 0; i < 13; ++i) rows[1][i] = rows[11][i] = rows[i][1] = rows[i][11] = '#';
        const Boat boat = boatOf(rows);
        const Hull hull(*boat);
        COMPARE_NEAR(simulateDive(hull)->failures.at(0).depth / collapseOf(hull)->crushDepth(), 1.05, 0.06);
    }

    void aHullThatOnlySquashesStillEnds() {
        const Boat boat = boatOf({".#.", "#.#", ".#."});
        QVERIFY(!simulateDive(Hull(*boat))->failures.at(0).hasFolded);
    }

    void withNoDryRoomThereIsNoDive() { QVERIFY(!diveSummary(*boatOf({"###"}))); }

    void itCanBeCancelled() {
        const std::stop_source source;
        const Job job{source.get_token(), [&](const Progress& progress) {
                          if (progress.text.starts_with("Diving")) source.request_stop();
                      }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, diveSummary(*twoRooms(), job));
    }
};

SLIPWAY_SUITE(DiveTest);

}  // namespace
}  // namespace slipway::submarine

#include "dive_test.moc"
