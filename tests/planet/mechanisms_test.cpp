#include "core/planet/analysis/terrain.h"
#include "core/planet/autopilot/solver.h"
#include "core/planet/edit/arranging.h"
#include "core/planet/edit/clipboard.h"
#include "core/planet/model/names.h"
#include "tests/planet/flights.h"
#include "tests/support/suite.h"

namespace slipway::planet {
namespace {

using test::coast;

/// It becomes the component 1.
Door& addGate(Planet& design, const Box& box, const Door& door) {
    addComponent(design, cornersOf(box), "gate", Corners::Own);
    return *(design.components.edit(1).door = door);
}

std::size_t addSwitch(Planet& design, const std::string& id, Vec2 at, std::optional<Vec2> area = {}) {
    const std::size_t entity = addEntity(design, "Switch", at);
    design.entities.edit(entity).id = id;
    design.entities.edit(entity).triggerArea = area;
    return entity;
}

double shareIn(Flight& flight, int frame) {
    return flight.course().doorworks.shareOpen(1, flight.at(frame));
}

constexpr Box outOfTheWay{{20, 20}, {24, 21}};
constexpr Box overTheShaft{{-2.5, -2}, {2.5, -1}};

class MechanismsTest : public QObject {
    Q_OBJECT

private slots:
    void aDoorClosesAgainAndItsSwitchCanBeShotAgain() {
        Planet design = test::weightless({0, 20});
        addGate(design, outOfTheWay, {{4, 0}, "lever", {.seconds = 0.5, .closesAfter = 2}});
        addSwitch(design, "lever", {0, 22});
        Flight flight = test::fly(
            design,
            R"({"frames": 400, "inputs": [{"frame": 0, "fire": true}, {"frame": 1}, {"frame": 300, "fire": true}, {"frame": 301}]})");
        const std::vector<int> shots = test::framesOf(flight, "switch-shot");
        QCOMPARE(shots.size(), 2U);
        for (const auto& [after, share] :
             {std::pair(15, 0.5), {30, 1}, {150, 1}, {165, 0.5}, {180, 0}, {280, 0}})
            QCOMPARE(shareIn(flight, shots[0] + after), share);
        QCOMPARE(shareIn(flight, shots[1] + 30), 1);
    }

    void aTimerGoesToAndFroOrRound() {
        Planet design = test::weightless({0, 20});
        addGate(design, outOfTheWay, {{4, 0}, "", {.timer = DoorTimer{.shut = 2, .open = 1, .delay = 0.5}}});
        Flight flight = coast(design, 600);
        for (const auto& [seconds, share] :
             {std::pair(2.5, 0.0), {3, 0.5}, {3.5, 1}, {4.5, 1}, {5, 0.5}, {5.5, 0}, {8, 0.5}})
            QCOMPARE(shareIn(flight, static_cast<int>(seconds * 60)), share);

        const Door round{{}, "", {.seconds = 3, .timer = DoorTimer{.shut = 0}, .path = {{3, 0}, {3, 4}}}};
        design.components.edit(1).door = round;
        const std::size_t rider = test::stand(design, "FuelPod", {22, 21.1});
        Flight circuit = coast(design, 400);
        const Vec2 home = circuit.course().focusOf(rider, circuit.at(0));
        // 12 u in 3 s, along the sides of a right triangle.
        for (const auto& [frame, offset] :
             {std::pair(45, Vec2{3, 0}), {75, {3, 2}}, {180, {}}, {180 + 105, {3, 4}}})
            COMPARE_NEAR(distance(circuit.course().focusOf(rider, circuit.at(frame)), home + offset), 0,
                         1e-9);
    }

    void switchesCombine() {
        for (const auto& [needs, shares] :
             {std::pair(Needs::All, std::pair(0, 1)), {Needs::Any, {1, 1}}, {Needs::Odd, {1, 0}}}) {
            Planet design = test::weightless({0, 20});
            addGate(design, outOfTheWay, {{4, 0}, "near", {.moreSwitches = {"far"}, .needs = needs}});
            addSwitch(design, "near", {0, 20}, Vec2{1, 1});
            addSwitch(design, "far", {0, 60}, Vec2{1, 0.01});  // The ship crosses it within a frame.
            Flight flight = test::fly(design, R"({"frames": 320, "inputs": [{"frame": 0, "thrust": true}]})");
            QCOMPARE(test::framesOf(flight, "trigger-entered").size(), 2U);
            QCOMPARE(shareIn(flight, 100), shares.first);
            QCOMPARE(shareIn(flight, 320), shares.second);
        }
    }

    void aHingedDoorTurnsWhatStandsOnItAndHitsTheShipAcrossTheSeamToo() {
        for (const double side : {0, 1}) {
            Planet design = test::weightless({0, 30});
            design.wrap = true;
            addGate(design, {{8, 20}, {8.2, 26}},
                    {{}, "", {.timer = DoorTimer{.shut = 0}, .hinge = Hinge{{8, 20}, -90}}});
            const std::size_t turret = test::stand(design, "Turret", {7.9, 23});
            design.entities.edit(turret).settings.sightRange = 0;
            Flight clear = coast(design, 100);
            COMPARE_NEAR(distance(clear.course().focusOf(turret, clear.last()), {11, 20.25}), 0, 1e-9);
            COMPARE_NEAR(clear.last().watches[0].facing.degrees(), 90, 1e-9);

            // At 45° from the hinge, which is beyond the seam at x = 10.
            design.entities.edit(0).position = Vec2{11 - 20 * side, 23};
            const Flight hit = coast(design, 100);
            QCOMPARE(hit.last().outcome, Outcome::Crashed);
            COMPARE_NEAR(hit.lastFrame(),
                         (45 - Direction::of({std::sqrt(18 - 0.7 * 0.7), 0.7}).degrees()) / 1.5, 1);
        }
    }

    void noPressIsTooFastToHitTheShip() {
        Planet design = test::weightless({0, 20});
        addGate(design, {{-16, 15}, {-15.9, 25}},
                {{60, 0}, "", {.seconds = 0.05, .timer = DoorTimer{.shut = 0}}});
        QCOMPARE(coast(design, 3).last().outcome, Outcome::Crashed);
    }

    void thePreviewIsWhatAFlightShows() {
        Planet weightless = test::livingSample("TheSnare");
        weightless.gravity = {};
        Flight idle = coast(weightless, 500);
        const Doorworks& works = idle.course().doorworks;
        for (const int frame : {0, 260, 300, 400, 450})
            QCOMPARE(works.shareOpen(2, works.preview(1, frame)), works.shareOpen(2, idle.at(frame)));
        QCOMPARE(works.framesOfShow(0), (1 + 5 + 1) * 60);
        QCOMPARE(works.shareOpen(1, works.preview(0, 390)), 0.5);
    }

    void theRulesRaiseNoFalseErrorAndTheAutopilotWins_data() {
        QTest::addColumn<int>("sort");
        for (int sort = 0; const char* name : {"timer", "race", "reopen", "both", "trigger", "hinge"})
            QTest::newRow(name) << sort++;
    }

    void theRulesRaiseNoFalseErrorAndTheAutopilotWins() {
        QFETCH(const int, sort);
        Planet design = test::cavePlanet(4);
        const std::vector<Door> doors{
            {{5, 0}, "", {.timer = DoorTimer{.shut = 3, .open = 3}}},
            {{5, 0}, "out", {.closesAfter = 25}},
            {{5, 0}, "out", {.closesAfter = 2.5, .moreSwitches = {"in"}, .needs = Needs::Any}},
            {{5, 0}, "out", {.moreSwitches = {"east"}}},
            {{5, 0}, "area", {.closesAfter = 0.5}},
            {{}, "out", {.hinge = Hinge{{-2.5, -1.5}, 90}}}};
        const Door& door = addGate(design, overTheShaft, doors.at(static_cast<std::size_t>(sort)));
        const std::map<std::string, Vec2> places{
            {"out", {-8, 0.1}}, {"east", {8, 0.1}}, {"in", {4, -7.9}}, {"area", {0, -1.5}}};
        for (const std::string& id : Door(door).switchIds())
            addSwitch(design, id, places.at(id), id == "area" ? std::optional(Vec2{6, 9}) : std::nullopt);
        QCOMPARE(test::allAlerts(design.clone()), "");
        const Solution solution = solve(test::studyOf(design), {.measuresDifficulty = false});
        QVERIFY2(solution.isWon(), solution.reason.c_str());
    }

    void aDoorThatShutsSlowlyCanBeRaced() {
        Planet design = test::cavePlanet(4);
        addGate(design, {{-2.5, -0.9}, {2.5, -0.1}}, {{5, 0}, "out"});
        const std::size_t trap =
            addComponent(design, test::rectangle({-42.5, -2.5}, {-37.5, -1.5}), "trap", Corners::Own);
        design.components.edit(trap).door = Door{{40, 0}, "out"};
        addSwitch(design, "out", {-8, 0.1});
        QVERIFY(test::alertsOf(design.clone(), "planet.unreachable").at(0).isError());

        design.components.edit(trap).door->mechanism.seconds = 40;
        QCOMPARE(test::allAlerts(design.clone()), "");
        QVERIFY(solve(test::studyOf(design), {.measuresDifficulty = false}).isWon());
    }

    void whatNoMechanismCanMendIsStillAnError() {
        Planet narrow = test::cavePlanet(0.8);
        addGate(narrow, outOfTheWay, {{5, 0}, "", {.timer = DoorTimer()}});
        QVERIFY(test::alertsOf(narrow.clone(), "planet.unreachable").at(0).isError());

        Planet lacking = test::cavePlanet(4);
        addGate(lacking, overTheShaft, {{5, 0}, "out", {.moreSwitches = {"gone"}}});
        addSwitch(lacking, "out", {-8, 0.1});
        QVERIFY(test::alertsOf(lacking.clone(), "planet.unknown-switch").at(0).isError());
        QCOMPARE(test::allAlerts(test::fixed(lacking.clone(), "planet.unknown-switch")), "");

        for (const std::optional<Vec2> area : {std::optional<Vec2>(), {{2, 2}}}) {
            Planet behind = test::cavePlanet(4);
            addGate(behind, overTheShaft, {{5, 0}, "out", {.closesAfter = 9, .moreSwitches = {"in"}}});
            addSwitch(behind, "out", {-8, 0.1});
            addSwitch(behind, "in", {4, -7}, area);
            QVERIFY(test::alertsOf(behind.clone(), "planet.unreachable").at(0).isError());
            QCOMPARE(test::allAlerts(test::fixed(behind.clone(), "planet.unreachable", 1)), "");
        }

        // No rule can tell that this one is too quick, and no flight wins.
        Planet quick = test::cavePlanet(4);
        addGate(quick, overTheShaft,
                {{5, 0}, "", {.seconds = 0.05, .timer = DoorTimer{.shut = 1, .open = 0}}});
        const Report report =
            Analysis::run(quick.clone(), {}, {}, {.trials = Trials::Brief, .wantsFigures = false});
        QCOMPARE(report.alerts->size(), 1U);
        QCOMPARE(report.alerts->front().rule, "planet.unproven");
    }

    void editsKeepAMechanismWhole() {
        Planet design = test::livingSample("TheSnare");
        const Polygon swung = cornersAt(Level(design), 1, 1);
        const Affine mirror = Affine::scaling({-1, 1}, {}).then(Affine::moving({3, 4}));
        transform(design, {.components = {1}}, Affine::moving({1, 0}));
        transform(design, {.components = {1}}, mirror);
        const Box expected = Box::around(mirror.ofPoint(boundsOf(swung).min + Vec2{1, 0}),
                                         mirror.ofPoint(boundsOf(swung).max + Vec2{1, 0}));
        COMPARE_NEAR(distance(boundsOf(cornersAt(Level(design), 1, 1)).min, expected.min), 0, 1e-9);

        const Selection copy = pasteBeside(design, extract(Level(design), {.components = {1}}));
        const Level level(design);
        const std::size_t pasted = *copy.components.begin();
        COMPARE_NEAR(
            distance(design.components[pasted].door->mechanism.hinge->at - level.outlines[pasted].bounds.min,
                     design.components[1].door->mechanism.hinge->at - level.outlines[1].bounds.min),
            0, 1e-9);

        QVERIFY(renameEntity(design, *level.findSwitch("latch"), "bolt"));
        eraseEntities(design, {*level.findSwitch("porch")});
        QCOMPARE(design.components[1].door->switchId, "bolt");
        QVERIFY(test::readPlanet(design.text())->components[1].door->mechanism ==
                design.components[1].door->mechanism);
    }

    void aUsersOwnValueUnderANewKeyStaysAndChangesNothing() {
        Planet design = test::cavePlanet(4);
        addGate(design, overTheShaft, {{5, 0}, "out", {.seconds = 7}});
        addSwitch(design, "out", {-8, 0.1}, Vec2{2, 3});
        const std::string text = QString::fromStdString(design.text())
                                     .replace(R"("seconds": 7)", R"("seconds": "slow")")
                                     .replace("[2, 3]", "true")
                                     .toStdString();
        const auto read = test::readPlanet(text);
        QCOMPARE(read->text(), text);
        QVERIFY(!Level(*read).hasUnjudgedDoors());
        QVERIFY(read->components[1].door->mechanism == Mechanism());
    }
};

}  // namespace

SLIPWAY_SUITE(MechanismsTest);

}  // namespace slipway::planet

#include "mechanisms_test.moc"
