#include "core/planet/flight/flight.h"

#include <fmt/format.h>

#include "core/json/write.h"
#include "tests/planet/flights.h"
#include "tests/planet/planets.h"
#include "tests/support/suite.h"

namespace slipway::planet {
namespace {

using test::fly;
using test::framesOf;
using test::weightless;

Settings& settingsOf(Planet& design, std::size_t entity) {
    return design.entities.edit(entity).settings;
}

std::string causeOf(const Planet& design, const std::string& replay) {
    try {
        fly(design, replay);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return {};
}

class FlightTest : public QObject {
    Q_OBJECT

private slots:
    void aShipFallsUntilItTouchesTheGround() {
        const Flight flight = fly(test::flatPlanet(), R"({"frames": 600})");
        QCOMPARE(flight.last().outcome, Outcome::Crashed);
        COMPARE_NEAR(flight.last().frame * frameSeconds, std::sqrt(2 * 4.5 / 2), frameSeconds);
        COMPARE_NEAR(distance(flight.last().ending.at, {-6, 0}), 0, 1e-6);
        QVERIFY(flight.course().describeEnding(flight.last()).find("\"ground\"") != std::string::npos);
    }

    void noShipIsTooFastOrTooFarOutToCrash() {
        for (const double gravity : {-5e3, -1e9}) {
            Planet design = weightless({0, 9e4});
            design.gravity.y = gravity;
            QCOMPARE(fly(design, R"({"frames": 9000})").last().outcome, Outcome::Crashed);
        }
    }

    void dragActsOnlyWhileCoasting() {
        const auto speedAfter = [](const std::string& drag, int frames) {
            return fly(weightless({0, 5}),
                       fmt::format(
                           R"({{"frames": {}, "drag": "{}", "inputs": [{{"frame": 0, "thrust": true}}, {{"frame": 60}}]}})",
                           frames, drag))
                .last()
                .ship.velocity.y;
        };
        COMPARE_NEAR(speedAfter("constant", 60), 6, 1e-5);
        COMPARE_NEAR(speedAfter("none", 120), 6, 1e-5);
        COMPARE_NEAR(speedAfter("halving", 120), 3, 1e-5);
        COMPARE_NEAR(speedAfter("constant", 120), 1.5, 1e-5);
        QCOMPARE(speedAfter("constant", 300), 0.0);
    }

    void fuelRunsOutUnlessAPodIsInReach() {
        Planet design = weightless({0, 1.5});
        settingsOf(design, 0).fuel = 1;
        settingsOf(design, 0).thrust = 0;
        const std::string burn = R"({"frames": 300, "inputs": [{"frame": 0, "thrust": true}]})";
        QCOMPARE(framesOf(fly(design, burn), "out-of-fuel"), std::vector{60});
        settingsOf(design, test::stand(design, "FuelPod", {0, 0})).fuel = 2;
        QCOMPARE(framesOf(fly(design, burn), "out-of-fuel"), std::vector{180});
    }

    void theOrbIsTowedOnATetherThatKeepsItsLength() {
        const std::string lift =
            R"({"frames": 900, "inputs": [{"frame": 0, "thrust": true, "tractor": true}]})";
        Planet design = weightless({5.8, 2});
        design.gravity = {0, -2};
        Flight flight = fly(design, lift);
        QCOMPARE(flight.last().outcome, Outcome::Escaped);
        COMPARE_NEAR(flight.last().orb->position.y, 10 + 1, 0.2);
        Box swing;
        for (int frame = framesOf(flight, "orb-lifted").at(0) + 2; frame <= flight.last().frame; ++frame) {
            const FlightState& state = flight.at(frame);
            COMPARE_NEAR(distance(state.ship.position, state.orb->position), 2, 0.02);
            swing.include(state.orb->position - state.ship.position);
        }
        QVERIFY(swing.min.x < -0.5 && swing.max.x > 0.5);
        QCOMPARE(fly(weightless({5, 3.1}), lift).last().outcome, Outcome::Flying);
    }

    void aShotOpensTheDoorOfItsSwitch() {
        Planet design = weightless({0, 5});
        const std::size_t door = addComponent(design, test::rectangle({-2, 12}, {2, 13}), "gate");
        linkDoor(design, door, addEntity(design, "Switch", Vec2{0, 8}));
        design.components.edit(door).door->open = {6, 0};
        const auto climb = [&](const char* fire) {
            return fly(design,
                       fmt::format(
                           R"({{"frames": 300, "inputs": [{{"frame": 0, "fire": {}}}, {{"frame": 90, "thrust": true}}]}})",
                           fire))
                .last()
                .outcome;
        };
        QCOMPARE(climb("false"), Outcome::Crashed);
        QCOMPARE(climb("true"), Outcome::Flying);
    }

    void aSentryHasOneMissileAndWaitsItsInterval() {
        Planet design = weightless({0, 8});
        Settings& gun = settingsOf(design, test::stand(design, "Turret", {0, 0}));
        gun.missileSpeed = 0.1;
        gun.missileLife = 1;
        QCOMPARE(framesOf(fly(design, R"({"frames": 150})"), "turret-fired"), (std::vector{1, 61, 121}));
        settingsOf(design, 2).gunInterval = 2;
        QCOMPARE(framesOf(fly(design, R"({"frames": 150})"), "turret-fired"), (std::vector{1, 121}));
    }

    void aSentryTurnsToANoiseAndFiresOnlyAtWhatItSees() {
        Planet design = weightless({-5, 1});
        settingsOf(design, 0).thrust = 0;
        test::stand(design, "Turret", {0, 0});
        const std::string noise = R"({"frames": 60, "inputs": [{"frame": 0, "thrust": true}]})";
        QVERIFY(framesOf(fly(design, R"({"frames": 60})"), "turret-fired").empty());
        QVERIFY(framesOf(fly(design, noise), "turret-fired").at(0) > 5);

        addComponent(design, test::rectangle({-3, 0}, {-2, 4}));
        const Flight hidden = fly(design, noise);
        QVERIFY(framesOf(hidden, "turret-fired").empty());
        COMPARE_NEAR(hidden.last().watches[0].facing.degrees(), Direction::of({-5, 0.75}).degrees(), 1e-6);
    }

    void anAimedShotLeadsTheShipAcrossTheSeam() {
        Planet design = weightless({-9, 7});
        design.wrap = true;
        const std::size_t turret = test::stand(design, "Turret", {9, 0});
        settingsOf(design, turret).aimedShare = 1;
        settingsOf(design, turret).missileLife = 4;
        settingsOf(design, turret).sightRange = 6.5;

        // It turns about, gets up speed out of sight, and coasts into it.
        const Flight flight = fly(
            design,
            R"({"frames": 600, "inputs": [{"frame": 0, "turn": 1}, {"frame": 35, "thrust": true}, {"frame": 55}]})");
        QCOMPARE(flight.last().outcome, Outcome::Shot);
        QCOMPARE(framesOf(flight, "turret-fired").size(), 1U);
    }

    void theAimedShareOfShotsIsAimed() {
        Planet design = weightless({0, 11});
        const std::size_t turret = test::stand(design, "Turret", {0, 0});
        settingsOf(design, turret).missileLife = settingsOf(design, turret).gunInterval = 0;
        Flight flight = fly(design, R"({"frames": 2000, "seed": 3})");
        double aimed = 0;
        for (int frame = 1; frame <= 2000; ++frame) {
            const Direction way = Direction::of(flight.at(frame).watches[0].missile->body.velocity);
            QVERIFY(std::abs(way.degrees() - 90) <= 60);
            if (std::abs(way.degrees() - 90) < 1e-6) ++aimed;
        }
        COMPARE_NEAR(aimed / 2000, 0.25, 0.03);
    }

    void aShotAtTheReactorSilencesTheSentries() {
        Planet design = weightless({0, 8});
        settingsOf(design, test::stand(design, "Turret", {0, 0})).missileLife = 0.1;
        settingsOf(design, addEntity(design, "Reactor", Vec2{0, 10})).silence = 2;
        const Flight flight =
            fly(design, R"({"frames": 140, "inputs": [{"frame": 0, "fire": true}, {"frame": 1}]})");
        QCOMPARE(framesOf(flight, "turret-fired"),
                 (std::vector{1, framesOf(flight, "reactor-shot").at(0) + 119}));
    }

    void theShipAndTheOrbCrossTheSeam() {
        Planet design = weightless({5, 2.5});
        design.wrap = true;
        const Flight flight =
            fly(design, R"({"frames": 260, "inputs": [{"frame": 0, "thrust": true, "tractor": true},
            {"frame": 30, "turn": -1}, {"frame": 55, "thrust": true}, {"frame": 110}]})");
        QCOMPARE(flight.last().outcome, Outcome::Flying);
        QCOMPARE(flight.last().shiftedByWrap, 20.0);
        COMPARE_NEAR(distance(flight.last().ship.position, flight.last().orb->position), 2, 0.02);
    }

    void everySampleHasAReplayThatEscapes() {
        for (const Snapshot& sample : samplesOf(kind())) {
            const Replay replay = sampleReplay(sample->title()).value();
            const Flight flight(std::make_shared<Level>(static_cast<const Planet&>(*sample)), replay);
            QVERIFY2(flight.last().outcome == Outcome::Escaped,
                     (sample->title() + ": " + flight.course().describeEnding(flight.last())).c_str());
        }
    }

    void rewindingAndSavingChangeNothing() {
        const Snapshot sample = samplesOf(kind()).back();
        const auto& design = static_cast<const Planet&>(*sample);
        const Replay replay = sampleReplay(design.title()).value();
        Flight flight(std::make_shared<Level>(design), replay);
        const std::string result = json::write(flight.summary());
        for (const int frame : {2000, 7, 1999, 120}) {
            QCOMPARE(flight.at(frame).ship.position, flight.trail()[static_cast<std::size_t>(frame)]);
            flight.cutTo(frame);
            while (flight.canGoOn()) flight.fly(replay.controlsAt(flight.last().frame));
            QCOMPARE(json::write(flight.summary()), result);
        }
        QCOMPARE(json::write(fly(design, textOf(flight.replay())).summary()), result);
    }

    void whatCannotBeFlownSaysWhy() {
        const auto says = [](const std::string& cause, const char* words) {
            return cause.find(words) != std::string::npos;
        };
        Planet design = test::flatPlanet();
        QVERIFY(says(causeOf(design, R"({"seed": 1})"), "frames"));
        QVERIFY(says(causeOf(design, R"({"frames": 1e8})"), "an hour"));
        QVERIFY(says(causeOf(design, R"({"frames": 9, "inputs": [{"frame": 0, "trust": true}]})"),
                     "\"thrust\" meant"));
        QVERIFY(says(causeOf(design, R"({"frames": 9, "inputs": [{"frame": 0, "turn": 2}]})"), "turn"));
        addComponent(design, {{0, 20}, {1, 20}, {2, 20}}, "sliver");
        QVERIFY(says(causeOf(design, R"({"frames": 9})"), "\"sliver\" is degenerate"));
        design.entities.erase(0);
        QVERIFY(says(causeOf(design, R"({"frames": 9})"), "no Ship"));
    }
};

SLIPWAY_SUITE(FlightTest);

}  // namespace
}  // namespace slipway::planet

#include "flight_test.moc"
