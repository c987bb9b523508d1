#include "core/submarine/rules/rules.h"

#include <set>

#include "core/check/fixing.h"
#include "core/json/write.h"
#include "core/submarine/analysis/damage.h"
#include "core/submarine/analysis/holes.h"
#include "core/submarine/analysis/leaks.h"
#include "core/submarine/edit/part_placing.h"
#include "tests/submarine/boats.h"
#include "tests/support/suite.h"

namespace slipway::submarine {
namespace {

struct Breach {
    std::string rule;
    std::string name;
    Boat boat;
};

Rows holed(Rows rows, const std::vector<Tile>& holes) {
    for (const Tile hole : holes) rows[hole.y][hole.x] = '.';
    return rows;
}

std::vector<Breach> breaches() {
    const Rows box = boxRows(9, 9);
    const auto starter = std::static_pointer_cast<const Submarine>(starterOf(kind()));
    const Rows twoHulls{"#####...###", "#...#...#.#", "#####...###"};
    const Rows innerHull{"#########", "#.......#", "#..###..#", "#..#.#..#",
                         "#..###..#", "#.......#", "#########"};
    return {
        {"unknown-material", "symbol", boatOf({"##?"})},
        {"unknown-material", "legend",
         edited(*boatOf(box), [](Submarine& boat) { boat.legend[0].material = "HY-80"; })},
        {"unknown-material", "strut",
         boatOf(box, R"("struts": [{"from": [4, 0], "to": [4, 8], "material": "stel"}])")},
        {"unknown-type", "typo", boatOf(box, partsOf({{"pmup", {2, 2}}}))},
        {"hole", "dry parts or none", boatOf({"######.##", "#...#...#", "#...#...#", "#########"})},
        {"doubled-strut", "copy",
         boatOf(box, R"("struts": [{"from": [4, 0], "to": [4, 8]}, {"from": [4, 8], "to": [4, 0]}])")},
        {"doubled-strut", "overlap",
         boatOf({"#####", "#####", "#...#", "#####"},
                R"("struts": [{"from": [2, 0], "to": [2, 3]}, {"from": [2, 1], "to": [2, 3]}])")},
        {"strut-through-part", "pump",
         boatOf(box, R"("struts": [{"from": [4, 0], "to": [4, 8]}], )" + partsOf({{"pump", {4, 7}}}))},
        {"part-mount", "propeller on the bow", boatOf(box, partsOf({{"propeller", {9, 3}}}))},
        {"part-mount", "hatch on a fin",
         boatOf({"########", "#...#...", "#####..."}, partsOf({{"hatch", {6, -1}}}))},
        {"trim", "ballast aside",
         edited(*starter,
                [](Submarine& boat) {
                    boat.items.edit(boat.within(TileRect::of({20, 11})).items.at(0)).corner = {16, 9};
                })},
        {"no-dry-room", "gap", boatOf(holed(box, {{4, 0}}))},
        {"leak", "gap",
         boatOf({"######.##", "#...#...#", "#...#...#", "#########"}, partsOf({{"pump", {5, 2}}}))},
        {"strut-end", "short", boatOf(box, R"("struts": [{"from": [4, 0], "to": [4, 4]}])")},
        {"strut-end", "no length", boatOf(box, R"("struts": [{"from": [4, 0], "to": [4, 0]}])")},
        {"loose-piece", "two hulls", boatOf(twoHulls)},
        {"unbraced", "one strut", boatOf(twoHulls, R"("struts": [{"from": [4, 1], "to": [8, 1]}])")},
        {"unbraced", "squeezed",
         boatOf(innerHull, R"("struts": [{"from": [4, 0], "to": [4, 2]}, {"from": [4, 4], "to": [4, 6]}])")},
        {"part-placement", "in a wall", boatOf(box, partsOf({{"pump", {0, 3}}}))},
        {"part-placement", "overlap", boatOf(box, partsOf({{"helm", {2, 7}}, {"pump", {3, 7}}}))},
        {"part-placement", "wet in a room", boatOf(box, partsOf({{"hatch", {2, 1}}}))},
        {"part-placement", "far away", boatOf(box, partsOf({{"hatch", {100'000'000, -100'000'000}}}))},
        {"sinks", "ballast", boatOf(boxRows(4, 4), partsOf({{"solid_ballast", {1, 2}}}))},
        {"cannot-dive", "bare", boatOf(box)},
        {"capsizes", "top-heavy", boatOf(box, partsOf({{"solid_ballast", {4, 1}}}))},
        {"missing-part", "hatch",
         boatOf(box,
                partsOf({{"helm", {1, 7}}, {"motor", {3, 7}}, {"battery", {5, 7}}, {"propeller", {-1, 3}}}))},
        {"too-shallow", "long roof", boatOf(boxRows(21, 9), R"("requirements": {"depth": 150})")},
        {"cut-off", "no door",
         edited(*starter,
                [](Submarine& boat) {
                    boat.eraseAt(std::array{Tile{13, 11}});
                    boat.paint(std::array{Tile{13, 11}}, "hy80");
                })},
        {"part-placement", "door in the hull", boatOf(withBulkheads(box, {4}), partsOf({{"door", {0, 3}}}))},
        {"requirement", "reserve",
         edited(*starter, [](Submarine& boat) { boat.require("reserveBuoyancy", 20'000); })},
        {"duplicate-id", "twins",
         boatOf(
             box,
             R"("parts": [{"type": "pump", "x": 2, "y": 7, "id": "p"}, {"type": "pump", "x": 5, "y": 7, "id": "p"}])")},
    };
}

std::vector<Tile> plugOf(const Rows& rows, Tile tile) {
    const Boat boat = boatOf(rows);
    const Hull hull(*boat);
    std::vector<Tile> plug = LeakFinder(hull, {}).leakTo(tile).value_or(Leak{}).plug;
    std::ranges::sort(plug);
    return plug;
}

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void everyFixClearsItsAlert_data() {
        QTest::addColumn<std::string>("rule");
        QTest::addColumn<Boat>("boat");
        for (const Breach& breach : breaches())
            QTest::addRow("%s: %s", breach.rule.c_str(), breach.name.c_str())
                << "submarine." + breach.rule << breach.boat;
    }

    void everyFixClearsItsAlert() {
        QFETCH(std::string, rule);
        QFETCH(Boat, boat);
        const Alerts alerts = test::alertsOf(boat, rule);
        QCOMPARE(alerts.size(), 1U);
        QVERIFY(!alerts[0].evidence.empty());
        QVERIFY(!alerts[0].fixes.empty());
        for (const Fix& fix : alerts[0].fixes)
            QVERIFY2(test::alertsOf(fix.apply(*boat, {}).document, rule).empty(), fix.title.c_str());
    }

    void stowingMovesTheBallastThatIsThere() {
        const Boat boat = boatOf(
            boxRows(7, 5),
            R"("parts": [{"type": "solid_ballast", "x": 1, "y": 1, "id": "pig", "hp": 3}, {"type": "ballast_tank", "x": 2, "y": 2}])");
        const auto stowed =
            std::static_pointer_cast<const Submarine>(test::fixed(boat, "submarine.capsizes"));
        QCOMPARE(stowed->items[0].id, "pig");
        QVERIFY(stowed->items[0].corner.y > 1 && stowed->text().find(R"("hp": 3)") != std::string::npos);
    }

    void everyRuleHasABreach() {
        std::set<std::string> raised{"submarine.too-large", "submarine.unsolved", "submarine.flooding"};
        for (const Breach& breach : breaches()) raised.insert("submarine." + breach.rule);
        for (const Rule* rule : allRules())
            QVERIFY2(raised.contains(std::string(rule->id)), rule->id.c_str());
    }

    void aHullTooLargeToSolveSaysSo() {
        const Boat boat = boatOf(holed(Rows(201, std::string(201, '#')), {{5, 5}}));
        const auto waived = edited(*boat, [](Submarine& copy) { copy.waivers = {{"submarine.too-large"}}; });
        QVERIFY(test::alertsOf(waived, "submarine.too-large").at(0).isError());
        QCOMPARE(Analysis::run(boat).study->read("ratedDepth").text(), "not checked");
    }

    void aSolverThatGivesUpIsAnErrorAndGivesNoDepth() {
        const auto solved = SubmarineStudy(boatOf(boxRows(9, 9))).completed();
        QVERIFY(checkStrength(*solved).empty());
        SubmarineStudy stalled = *solved;
        stalled.collapse.reset();
        stalled.weakSpot.reset();
        const Alerts alerts = checkStrength(stalled);
        QCOMPARE(alerts.size(), 1U);
        QCOMPARE(alerts[0].rule, "submarine.unsolved");
        QVERIFY(alerts[0].isError() && findNotChecked(alerts));
        QCOMPARE(stalled.read("ratedDepth").text(), "not checked");
        QCOMPARE(stalled.read("bucklingDepth").text(), "not checked");
    }

    void aHoleIsUpToThreeTilesAndMoreThanANook() {
        const auto holesIn = [](const Rows& rows, const std::string& more = {}) {
            return test::alertsOf(boatOf(rows, more), "submarine.hole").size();
        };
        const std::vector<Tile> four{{3, 0}, {4, 0}, {5, 0}, {6, 0}};
        QCOMPARE(holesIn(holed(boxRows(11, 9), {four.begin(), four.end() - 1})), 1U);
        QCOMPARE(holesIn(holed(boxRows(11, 9), four)), 0U);
        QCOMPARE(holesIn(holed(boxRows(11, 9), four), R"("limits": {"holeTiles": 4})"), 1U);
        QCOMPARE(holesIn({"#####......", "#...#......", "#...#......", "#...#......", "#...#######",
                          "#.........#", "###########"}),
                 0U);
    }

    void aPlugPutsBackTheTileThatAStraightWallHasLost() {
        int holes = 0;
        for (const Snapshot& snapshot : samplesOf(kind())) {
            const auto& sample = dynamic_cast<const Submarine&>(*snapshot);
            for (const Tile tile : sample.walls.all()) {
                const auto runsOn = [&](Tile step) {
                    return sample.walls.has(tile + step) && sample.walls.has(tile - step);
                };
                const Boat boat = edited(sample, [&](Submarine& copy) { copy.walls.erase(tile); });
                for (const Leak& hole : holesIn(*boat, Hull(*boat))) {
                    ++holes;
                    QCOMPARE(hole.plug.size(), 1U);

                    if (runsOn({1, 0}) || runsOn({0, 1})) QCOMPARE(hole.mouth, tile);
                }
            }
        }
        QVERIFY(holes > 200);
    }

    void aCornerOfARoomThatIsWideOpenIsNotTakenForTheHole() {
        const Boat boat = boatOf({"....###.....####", "....#..........#", "#####..........#",
                                  "#..............#", "#####..........#", "....#..........#",
                                  "....#..........#", "....#..........#", "....############"});
        const std::vector<Leak> holes = holesIn(*boat, Hull(*boat));
        QCOMPARE(holes.size(), 1U);
        QCOMPARE(holes[0].plug.size(), 5U);
    }

    void aFloodPortMarksItsOwnSpaceAndNotTheRoomBehind() {
        const Rows rows{"###.#########", "#.....#.....#", "#.....#.....#", "#.....#.....#", "#############"};
        for (const Tile port : {Tile{1, 1}, {3, 3}, {5, 2}}) {
            const std::string parts = partsOf({{"flood_port", port}});
            QVERIFY(test::alertsOf(boatOf(rows, parts), "submarine.hole").empty());
            QCOMPARE(test::alertsOf(boatOf(holed(rows, {{6, 2}}), parts), "submarine.hole").at(0).element,
                     "6,2");
        }
    }

    void whatFollowsFromAHoleWaitsForIt() {
        const auto starter = std::static_pointer_cast<const Submarine>(starterOf(kind()));
        const Boat boat = edited(*starter, [](Submarine& copy) { copy.walls.erase({9, 6}); });
        const Alerts alerts = *Analysis::run(boat).alerts;
        QCOMPARE(alerts.front().rule, "submarine.hole");
        QVERIFY(alerts.size() > 2);
        QVERIFY(std::all_of(alerts.begin() + 1, alerts.end(),
                            [](const Alert& alert) { return alert.foldedUnder == 0U; }));
        QVERIFY(applyFixes(boat, {"submarine.sinks"}).stuck.at(0).ends_with("It waits for submarine.hole."));
        QCOMPARE(applyFixes(boat, {"submarine.sinks", "submarine.hole"}).document->text(), starter->text());
    }

    void copiesOfAStrutAddNoDepth() {
        const std::string strut = R"({"from": [10, 0], "to": [10, 8], "material": "steel"})";
        const auto depthWith = [](const std::string& struts) {
            return Analysis::run(boatOf(boxRows(21, 9), R"("struts": [)" + struts + ']'))
                .study->read("ratedDepth")
                .size();
        };
        QCOMPARE(depthWith(strut + ',' + strut + ',' + strut), depthWith(strut));
    }

    void aFloodedBoatThatCapsizesDoesNotSurvive() {
        const auto abyss = std::static_pointer_cast<const Submarine>(samplesOf(kind()).at(4));
        const Damage damage = damageOf(SubmarineStudy(abyss), 1);
        QVERIFY(std::abs(damage.trim) > 30 && damage.reserveBuoyancy > 0);
        QCOMPARE(damage.fate, Damage::Fate::Capsizes);
        const Boat lenient = edited(*abyss, [](Submarine& boat) { boat.ruleLimits.capsizeTrim = 89; });
        QCOMPARE(damageOf(SubmarineStudy(lenient), 1).fate, Damage::Fate::Survives);
    }

    void aUsersOwnLimitsAndMountsAreKeptAndSaidToBeUnused() {
        const Boat boat =
            boatOf(boxRows(9, 9), R"("limits": "none", "types": {"gun": {"w": 1, "h": 1, "mount": 7}})");
        QCOMPARE(test::alertsOf(boat, "file.unused-value").size(), 2U);
        const std::string text = edited(*boat, [](Submarine& copy) {
                                     PartType gun = *copy.types.find("gun");
                                     gun.mass = 5;
                                     copy.types.define(gun);
                                 })->text();
        QVERIFY(text.find(R"("limits": "none")") != std::string::npos &&
                text.find(R"("mount": 7)") != std::string::npos);
    }

    void theStarterAndTheSamplesHaveNoAlerts() {
        QCOMPARE(test::allAlerts(starterOf(kind())), "");
        QCOMPARE(samplesOf(kind()).size(), 5U);
        for (const Snapshot& sample : samplesOf(kind())) QCOMPARE(test::allAlerts(sample), "");
    }

    void fixesAloneMakeABareBoxSeaworthy() {
        const Boat boat = boatOf(holed(boxRows(21, 9), {{3, 0}}), R"("requirements": {"depth": 150})");
        QCOMPARE(test::allAlerts(applyFixes(boat, test::idsOfRules(kind())).document), "");
    }

    void threeStrutsThatDoNotMeetBraceAPiece() {
        const Boat boat = boatOf({"#####...###", "#...#...#.#", "#####...###"}, R"("struts": [
            {"from": [4, 0], "to": [8, 0]}, {"from": [4, 2], "to": [8, 2]}, {"from": [4, 0], "to": [8, 2]}])");
        QVERIFY(test::alertsOf(boat, "submarine.unbraced").empty());
        QVERIFY(test::alertsOf(boat, "submarine.loose-piece").empty());
    }

    void aPlugMendsTheHullAndDoesNotJustWallInThePart() {
        const std::vector<Tile> wide{{4, 0}, {5, 0}, {6, 0}};
        QCOMPARE(plugOf(holed(boxRows(12, 9), wide), {1, 7}), wide);
        const std::vector<Tile> two{{4, 0}, {11, 5}};
        QCOMPARE(plugOf(holed(boxRows(12, 9), two), {5, 5}), two);
        QCOMPARE(plugOf({"...#...", "....#..", ".#...#.", "#.....#", "#######"}, {3, 3}),
                 (std::vector{Tile{2, 1}}));
        QVERIFY(plugOf({"###....", "#.#....", "###...."}, {5, 1}).empty());
    }

    void oneLeakServesAllThePartsBehindIt() {
        const Boat boat =
            boatOf(holed(boxRows(9, 9), {{4, 0}}), partsOf({{"pump", {1, 7}}, {"helm", {4, 7}}}));
        const Alerts alerts = test::alertsOf(boat, "submarine.leak");
        QCOMPARE(alerts.size(), 1U);
        const std::vector<Vec2>& way = alerts[0].evidence.at(1).points;
        QCOMPARE(way.front(), (Vec2{4.5, -0.5}));
        QCOMPARE(way.back(), (Vec2{1.5, 7.5}));
    }

    void noOddHullGivesAFigureThatIsNotANumber() {
        std::vector<Boat> boats{boatOf({""}), boatOf({"#"})};
        for (const Breach& breach : breaches()) boats.push_back(breach.boat);
        for (const Boat& boat : boats) {
            for (const Reading& reading : Analysis::run(boat).study->readings())
                QVERIFY2(std::isfinite(reading.size().value_or(0)), reading.figure->label.data());
        }
    }

    void aHullThatCannotBeRatedMeetsNoRequiredDepth() {
        Rows rows = boxRows(1000, 120);
        for (std::size_t y = 0; y < rows.size(); y += 2) rows[y] = rows.front();
        const Boat boat = boatOf(rows, R"("requirements": {"depth": 1, "survivesFlooding": true})");
        QCOMPARE(test::alertsOf(boat, "submarine.flooding").size(), 1U);
        QVERIFY(test::alertsOf(boat, "submarine.too-shallow").at(0).isError());
    }

    void aHugePartFindsItsPlaceOrNone() {
        for (const std::string place : {"wet", "dry"}) {
            const Boat boat = boatOf(boxRows(21, 9), R"("parts": [{"type": "vast", "x": 0, "y": 0}],
                "types": {"vast": {"w": 600, "h": 600, "place": ")" +
                                                         place + R"("}})");
            const Snapshot mended = test::fixed(boat, "submarine.part-placement");
            QCOMPARE(test::alertsOf(mended, "submarine.part-placement").empty(), place == "wet");
        }
    }
};

SLIPWAY_SUITE(RulesTest);

}  // namespace
}  // namespace slipway::submarine

#include "rules_test.moc"
