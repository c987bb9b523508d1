#include <QTest>

#include "core/submarine/analysis/study.h"
#include "core/submarine/edit/part_placing.h"
#include "core/submarine/edit/passages.h"
#include "tests/submarine/boats.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace slipway::submarine {
namespace {

/// Two rooms, with a hatch over the right one, whose floor is four tiles under it.
Boat cabins(std::vector<std::pair<std::string, Tile>> parts) {
    Rows rows = withBulkheads(boxRows(11, 7), {5});
    rows.insert(rows.begin(), std::string(11, '.'));
    parts.insert(parts.begin(), {{"hatch", {8, 0}}, {"helm", {1, 6}}, {"pump", {9, 6}}});
    return boatOf(rows, partsOf(parts));
}

Boat cabinsWithLadder(const std::string& door) {
    return cabins({{door, {5, 6}}, {"ladder", {8, 5}}, {"ladder", {8, 4}}});
}

std::optional<double> escapeOf(const Boat& boat) {
    return SubmarineStudy(boat).read("escapeMs").size();
}

class CrewTest : public QObject {
    Q_OBJECT

private slots:
    void crewWalkFloorsPassDoorsAndClimbLadders() {
        // Four tiles of floor, the door, three more of floor, and two of ladder. The top of that is in reach.
        QCOMPARE(escapeOf(cabinsWithLadder("door")), 4 * 600 + 3000 + 3 * 600 + 2 * 1000);
        QCOMPARE(escapeOf(cabinsWithLadder("door+")), 4 * 600 + 600 + 3 * 600 + 2 * 1000);
        QCOMPARE(SubmarineStudy(cabinsWithLadder("door")).read("pumpMs").size(), 4 * 600 + 3000 + 3 * 600);
        QVERIFY(!escapeOf(cabins({{"door", {5, 6}}})));
    }

    void theyTakeAStepOfOneTileButNotOfTwo() {
        const auto reachesTheLedge = [](const Rows& rows) {
            const Boat boat = boatOf(rows);
            return TravelField(CrewPlan(*boat, RoomMap(boat->walls)), std::array{Tile{1, 3}})
                .msAt({4, rows[2][4] == '#' ? 1 : 2})
                .has_value();
        };
        QVERIFY(reachesTheLedge({"######", "#....#", "#....#", "#..###", "######"}));
        QVERIFY(!reachesTheLedge({"######", "#....#", "#..###", "#..###", "######"}));
    }

    void aBoatWithNoDoorsGetsNoAlertForThat() {
        QVERIFY(test::alertsOf(cabins({}), "submarine.cut-off").empty());
        QCOMPARE(SubmarineStudy(cabins({})).read("escapeMs").text(), "no route");
        QCOMPARE(test::alertsOf(cabins({{"door", {5, 6}}}), "submarine.cut-off").size(), 2U);
    }

    void doorsAndLaddersAreAddedWhereTheyAreMissing() {
        Submarine boat = *cabins({});
        const Passages added = addPassages(boat);
        QVERIFY(added.isEnough);
        QCOMPARE(added.doors, 1U);
        QCOMPARE(added.ladders, 4U);  // From the floor to the second tile under the hatch.
        QVERIFY(escapeOf(std::make_shared<Submarine>(boat)));
        QVERIFY(test::alertsOf(std::make_shared<Submarine>(boat), "submarine.part-placement").empty());
    }

    void aDoorBelongsBetweenTwoRooms() {
        const Boat boat = cabins({});
        const auto quality = [&](Tile corner) {
            return boat->fit(*boat->stampOfPart("door"), corner, InTheWay::Skip).quality;
        };
        QCOMPARE(quality({5, 4}), Fit::Quality::Fits);
        for (const Tile corner : {Tile{0, 4}, {3, 4}, {3, 1}}) {
            QCOMPARE(quality(corner), Fit::Quality::Doubtful);
            QCOMPARE(test::alertsOf(cabins({{"door", corner}}), "submarine.part-placement").size(), 1U);
        }
    }

    void aRoomIsNamedByItsPlateOrItsParts() {
        Submarine boat = *cabins({});
        QCOMPARE(Hull(boat).roomNames, (std::vector<std::string>{"Control room", "Room 2"}));
        nameRoom(boat, {7, 4}, "Control room");
        QCOMPARE(Hull(boat).roomNames, (std::vector<std::string>{"Control room 2", "Control room"}));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error,
                                 nameRoom(*std::make_shared<Submarine>(boat), {2, 4}, "Control room"));
        nameRoom(boat, {7, 5}, "Airlock");
        QCOMPARE(Hull(*orientedBoat(boat, mirrorLeftRight)).roomNames.front(), "Airlock");
        nameRoom(boat, {7, 4}, "");
        QCOMPARE(boat.text(), cabins({})->text());
    }
};

SLIPWAY_SUITE(CrewTest);

}  // namespace

}  // namespace slipway::submarine

#include "crew_test.moc"
