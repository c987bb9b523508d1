#include "core/submarine/model/hull.h"

#include <rapidcheck.h>

#include "core/submarine/analysis/floating.h"
#include "core/submarine/strength/pressure.h"
#include "tests/submarine/boats.h"
#include "tests/support/suite.h"

namespace slipway::submarine {
namespace {

class HullTest : public QObject {
    Q_OBJECT

private slots:
    void aRoomReachesToTheMiddlesOfItsWalls() {
        const Boat boat = boatOf(boxRows(9, 9));
        const Hull hull(*boat);
        QCOMPARE(hull.rooms().size(), 1U);
        QCOMPARE(hull.rooms()[0].tiles, 49U);
        QCOMPARE(hull.roomAreas(hull.places())[0], 64.0);
    }

    void aDiagonalWallSealsAndTakesLoad() {
        const Boat boat = boatOf({"..#", ".#.#", "#...#", ".#.#", "..#"});
        const Hull hull(*boat);
        QCOMPARE(hull.roomAreas(hull.places()), std::vector{8.0});
        const Vec2 force = pressureForces(hull, 1)[*hull.nodeAt({1, 1})];
        QCOMPARE(force, (Vec2{pressurePerMeter, pressurePerMeter}));
    }

    void aGapLetsTheSeaIn() { QVERIFY(Hull(*boatOf({"#.#", "#.#", "###"})).rooms().empty()); }

    void aBulkheadTakesLoadOnlyFromAFloodedRoom() {
        const Boat boat = boatOf({"#####", "#.#.#", "#####"});
        const Hull hull(*boat);
        const std::size_t bulkhead = *hull.nodeAt({2, 1});
        QCOMPARE(pressureForces(hull, 1)[bulkhead], Vec2{});
        QCOMPARE(pressureForces(hull, 1, Flooding().with(0))[bulkhead], (Vec2{pressurePerMeter, 0}));
    }

    void theSeaNeitherPushesNorTurnsAnyHull() {
        QVERIFY(rc::check([] {
            const Boat boat = edited(*anyBoat(), [](Submarine& copy) {
                for (int i = 0; i < 60; ++i)
                    copy.walls.set({*rc::gen::inRange(0, 40), *rc::gen::inRange(0, 30)}, U'#');
            });
            const Hull hull(*boat);
            for (const Flooding& flooding : {Flooding(), Flooding().with(0)}) {
                const Resultant net = resultantOf(hull, pressureForces(hull, 100, flooding));
                RC_ASSERT(length(net.force) < 1e-6);
                RC_ASSERT(std::abs(net.torque) < 1e-4);
            }
        }));
    }

    void aRoomsOutlinesEncloseItsArea() {
        QVERIFY(rc::check([] {
            const Boat boat = anyBoat();
            const Hull hull(*boat);
            std::vector<double> areas;
            for (const std::vector<Hull::Loop>& loops : hull.roomOutlines()) {
                areas.push_back(0);
                for (const Hull::Loop& loop : loops) {
                    Polygon corners;
                    for (const std::size_t node : loop) corners.push_back(hull.placeOf(node));
                    areas.back() += signedArea(corners);
                }
            }
            RC_ASSERT(areas == hull.roomAreas(hull.places()));
        }));
    }

    void aBoxWeighsItsWallsAndDisplacesItsTiles() {
        const Boat boat = boatOf(boxRows(9, 9));
        const Floating floating(*boat, Hull(*boat));
        QCOMPARE(floating.empty.mass, 32 * 785.0);
        QCOMPARE(floating.displaced.mass, 81 * 1025.0);
        QCOMPARE(floating.attitude(0)->trim(), 0.0);
        QVERIFY(!floating.canDive());
    }

    void onlyPartsInTheWaterAddDisplacement() {
        const Boat boat = boatOf(boxRows(5, 5), R"("parts": [{"type": "trim_tank", "x": 1, "y": 1},
            {"type": "trim_tank", "x": 1, "y": 5}, {"type": "pump", "x": 5, "y": 1}])");
        const Hull hull(*boat);
        QCOMPARE(Floating(*boat, hull).displaced.mass, (25 + 2) * 1025.0);
        QCOMPARE(Floating(*boat, hull).tanks.mass, 4000.0);
        QCOMPARE(Floating(*boat, hull, Flooding().with(0)).displaced.mass, (16 + 4) * 1025.0);
    }

    void weightLowAndForwardDipsTheBow() {
        const Boat boat = boatOf(boxRows(9, 9), R"("parts": [{"type": "solid_ballast", "x": 7, "y": 7}])");
        const Attitude attitude = *Floating(*boat, Hull(*boat)).attitude(0);
        COMPARE_NEAR(attitude.stability(), 3 * 8000.0 / (8000 + 32 * 785), 1e-9);
        COMPARE_NEAR(attitude.trim(), 45, 1e-6);
    }
};

SLIPWAY_SUITE(HullTest);

}  // namespace
}  // namespace slipway::submarine

#include "hull_test.moc"
