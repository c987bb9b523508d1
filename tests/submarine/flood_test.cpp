#include "core/submarine/dive/flood.h"

#include <QTest>

#include <rapidcheck.h>

#include "core/submarine/dive/waterways.h"
#include "tests/submarine/boats.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace slipway::submarine {
namespace {

/// m³/s, by Torricelli's law.
double inflowOf(double area, double head) {
    return 0.6 * area * std::sqrt(2 * 9.81 * head);
}

Flood held(const Boat& boat, Tile hole, double depth, double area = 0.01) {
    return simulateFlood(SubmarineStudy(boat), {.tile = hole, .depth = depth, .area = area, .isHeld = true});
}

/// Two rooms of 25 m³, side by side.
Boat pair(const std::vector<std::pair<std::string, Tile>>& parts) {
    return boatOf(withBulkheads(boxRows(13, 7, 'T'), {6}), partsOf(parts));
}

Flood holedStarter(double depth, const Boat& boat = starterBoat()) {
    return simulateFlood(SubmarineStudy(boat), {.tile = {22, 6}, .depth = depth});
}

class FloodTest : public QObject {
    Q_OBJECT

private slots:
    void aHoleInTheRoofFillsARoomAtASteadyRate() {
        const Flood flood = held(pair({}), {3, 0}, 200);
        COMPARE_NEAR(flood.fullSeconds[0].value() * inflowOf(0.01, 200) / 25, 1, 0.006);
        QVERIFY(!flood.fullSeconds[1]);
        QCOMPARE(flood.outcome, Flood::Outcome::Holds);
    }

    void theWaterInsidePushesBackOnAHoleInTheFloor() {
        // The head falls from 7.5 m to 2.5 m, over a floor of 5 m².
        const double seconds = 5 * 2 * (std::sqrt(7.5) - std::sqrt(2.5)) / inflowOf(0.01, 1);
        COMPARE_NEAR(held(pair({}), {3, 6}, 8).fullSeconds[0].value() / seconds, 1, 0.01);
    }

    void pumpsSlowItOrKeepUp() {
        COMPARE_NEAR(held(pair({{"pump", {1, 5}}}), {3, 0}, 200).fullSeconds[0].value() *
                         (inflowOf(0.01, 200) - 0.25) / 25,
                     1, 0.01);
        const Flood two = held(pair({{"pump", {1, 5}}, {"pump", {2, 5}}}), {3, 0}, 200);
        QCOMPARE(two.outcome, Flood::Outcome::Holds);
        QCOMPARE(two.moments.back().volume, 0.0);
        COMPARE_NEAR(two.moments.back().pumped, inflowOf(0.01, 200), 1e-4);
    }

    void anOpenDoorLetsItThroughAndAShutOneDoesNot() {
        QVERIFY(!held(pair({{"door", {6, 5}}}), {3, 0}, 200).fullSeconds[1]);
        const Flood flood = held(pair({{"door+", {6, 5}}}), {3, 0}, 200);
        COMPARE_NEAR(flood.fullSeconds[1].value() * inflowOf(0.01, 200) / 50, 1, 0.01);
        QCOMPARE(flood.outcome, Flood::Outcome::NoRoomLeft);
    }

    void aPumpNextDoorTakesWhatSpillsOverTheSill() {
        // The water stands at the middle of the door, and the little more that drives the flow.
        const Flood flood = held(pair({{"door+", {6, 3}}, {"pump", {9, 5}}}), {3, 0}, 50);
        QCOMPARE(flood.outcome, Flood::Outcome::Holds);
        COMPARE_NEAR(flood.moments.back().volume,
                     5 * (2.5 + std::pow(inflowOf(0.01, 50) / inflowOf(1, 1), 2)), 0.01);
    }

    void aFullRoomPassesItsPressureUpThroughADeck() {
        Rows rows = boxRows(7, 9, 'T');
        rows[4] = rows[0];
        const Flood flood = held(boatOf(rows, partsOf({{"door+", {2, 4}}})), {3, 8}, 300);
        COMPARE_NEAR(flood.fullSeconds[1].value() * inflowOf(0.01, 298) / 15, 1, 0.01);
        COMPARE_NEAR(flood.fullSeconds[0].value() * inflowOf(0.01, 296) / 30, 1, 0.01);
    }

    void noWaterIsLostWhateverTheDoorsAndTheHole() {
        QVERIFY(rc::check([] {
            const auto any = [](int least, int most) {
                return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
            };
            Rows rows = withBulkheads(boxRows(13, 9, 'T'), {4, 8});
            rows[4] = rows[0];
            std::vector<std::pair<std::string, Tile>> parts{{"pump", {any(0, 2) * 4 + 1, 7}}};
            for (int count = any(1, 6); count > 0; --count)
                parts.emplace_back("door+", any(0, 1) == 0 ? Tile{any(1, 2) * 4, any(0, 1) * 4 + any(1, 3)}
                                                           : Tile{any(0, 2) * 4 + any(1, 3), 4});
            const SubmarineStudy study(boatOf(rows, partsOf(parts)));
            const Breach breach{.tile = {any(0, 2) * 4 + 2, any(0, 1) * 8},
                                .depth = any(5, 300) * 1.0,
                                .area = any(1, 50) / 1000.0,
                                .isHeld = any(0, 1) == 0,
                                .seconds = 60};
            RC_ASSERT(simulateFlood(study, breach).outcome != Flood::Outcome::NotChecked);

            Waterways ways(
                *study.boat, *study.hull,
                {sea, *roomBehind(study.hull->map, breach.tile), breach.tile.center(), breach.area});
            ways.tilt(normalized({any(-5, 5) / 10.0, 1}));
            double missing = 0;
            for (int step = 0; step < 400; ++step) {
                if (ways.advance(0.1, breach.depth)) missing += 0.1 * (ways.inflow() - ways.pumped());
            }
            for (const Waterways::Vessel& vessel : ways.vessels()) missing -= vessel.volume;
            RC_ASSERT(std::abs(missing) < 0.02);
        }));
    }

    void theStartersPumpWinsInTheShallowsAndLosesInTheDeep() {
        QCOMPARE(holedStarter(60).outcome, Flood::Outcome::Holds);
        QCOMPARE(holedStarter(60).moments.back().depth, 60.0);

        const Flood deep = holedStarter(150);
        const double reserve = SubmarineStudy(starterBoat()).floating.ballastToHover();
        QVERIFY(deep.outcome == Flood::Outcome::Sinks || deep.outcome == Flood::Outcome::Capsizes);
        QVERIFY(deep.lostSeconds > reserve / 1025 / inflowOf(0.01, 150) &&
                deep.crushedSeconds > deep.lostSeconds);
        QVERIFY(deep.moments.back().trim > 5);
        COMPARE_NEAR(deep.moments.back().depth,
                     SubmarineStudy(starterBoat()).completed()->dived(Trials::Brief)->sounding->depth, 2);
    }

    void theFirstWaterWeighsThoughItStandsAmongTheBallast() {
        const Boat boat = edited(*starterBoat(), [](Submarine& copy) {
            copy.eraseAt(std::array{Tile{14, 11}});
        });  // Its pump.
        const double reserve = SubmarineStudy(boat).floating.ballastToHover();
        COMPARE_NEAR(holedStarter(150, boat).lostSeconds.value() * inflowOf(0.01, 150) * 1025 / reserve, 1,
                     0.01);
    }

    void itEndsWhereTheDamageStudyDoes() {
        const SubmarineStudy study(starterBoat());
        const Flood flood = simulateFlood(study, {.tile = {18, 3}, .depth = 100});
        const Damage damage = damageOf(study, 0);
        QCOMPARE(damage.fate, Damage::Fate::Survives);
        QCOMPARE(flood.outcome, Flood::Outcome::Holds);
        COMPARE_NEAR(flood.moments.back().reserve, damage.reserveBuoyancy, 1);
        COMPARE_NEAR(flood.moments.back().trim, damage.trim, 0.1);
    }

    void aBulkheadThatCannotBearTheSeaIsCrushedWhenItsRoomIsFull() {
        Rows rows = boxRows(11, 13, 'T');
        for (int y = 1; y < 12; ++y) rows[y][5] = 'S';
        const Flood flood = held(boatOf(rows), {2, 0}, 300);
        QCOMPARE(flood.outcome, Flood::Outcome::Crushed);
        COMPARE_NEAR(flood.lostSeconds.value(), flood.fullSeconds[0].value(), 1);
    }

    void aTimeThatRunsOutDecidesNothing() {
        QCOMPARE(simulateFlood(SubmarineStudy(starterBoat()), {.tile = {22, 6}, .depth = 150, .seconds = 5})
                     .outcome,
                 Flood::Outcome::Undecided);
    }

    void theDamageStudyGoesThroughOpenDoorsToo() {
        QCOMPARE(damageOf(SubmarineStudy(pair({{"door", {6, 5}}})), 0).floodedRooms, 1U);
        QCOMPARE(damageOf(SubmarineStudy(pair({{"door+", {6, 5}}})), 0).fate, Damage::Fate::NoRoomLeft);
    }

    void noTileOfABulkheadLetsTheSeaIn() {
        // This one ends under the sail, so that a line along it runs from the sea to a room.
        const Boat boat =
            boatOf({"..#####..", "..#...#..", "#########", "#...#...#", "#...#...#", "#########"});
        for (const Tile tile : {Tile{4, 3}, {4, 4}, {4, 2}, {3, 2}})
            QVERIFY(!roomBehind(RoomMap(boat->walls), tile));
        QCOMPARE(roomBehind(RoomMap(boat->walls), {1, 2}), 1);
    }

    void aHoleNeedsAWallBetweenTheSeaAndARoom() {
        for (const Tile tile : {Tile{2, 2}, {6, 3}, {-5, 900}})
            QVERIFY_THROWS_EXCEPTION(CannotTry, held(pair({}), tile, 100));
        QVERIFY(held(pair({}), {0, 0}, 100).fullSeconds[0]);
    }
};

SLIPWAY_SUITE(FloodTest);

}  // namespace

}  // namespace slipway::submarine

#include "flood_test.moc"
