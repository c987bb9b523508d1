#include <random>

#include "core/json/write.h"
#include "core/planet/edit/carving.h"
#include "core/planet/flight/flight.h"
#include "tests/planet/planets.h"
#include "tests/support/suite.h"

namespace slipway::planet {
namespace {

/// A hatch across the shaft of a cave planet, and its switch on the ground near `at`.
std::size_t addHatch(Planet& planet, double y, Vec2 at) {
    const std::size_t lever = test::stand(planet, "Switch", at);
    const std::size_t door = addComponent(planet, test::rectangle({-2, y}, {2, y - 0.5}), "hatch");
    linkDoor(planet, door, lever);
    return door;
}

Notice noticeAt(const Planet& planet, Vec2 ship) {
    const PlanetStudy study(planet);
    return study.senses->notice(study.senses->sentries.at(0), ship);
}

class ReachTest : public QObject {
    Q_OBJECT

private slots:
    void aStudyThatGoesOnFromTheLastIsAFreshOne() {
        std::mt19937 random(1);
        for (const Snapshot& sample : samplesOf(kind())) {
            Report last = Analysis::runWithoutFixes(sample);
            for (int step = 0; step < 5; ++step) {
                const Snapshot moved = edited(dynamic_cast<const Planet&>(*last.document), [&](Planet&
                                                                                                   planet) {
                    planet.vertices.edit(random() % planet.vertices.size()).position += Vec2{step - 2.0, 0.7};
                });
                last = Analysis::runWithoutFixes(moved, {}, {.previous = last.study, .isInDrag = true});
                const Report fresh = Analysis::runWithoutFixes(moved);
                QCOMPARE(json::write(last.study->summary({})), json::write(fresh.study->summary({})));
                QVERIFY(
                    std::ranges::equal(*last.alerts, *fresh.alerts, {}, &Alert::message, &Alert::message));
            }
        }
    }

    void aTinyShipBringsTheOrbOut() {
        Planet planet = test::cavePlanet(4);
        planet.entities.edit(0).settings.radius = 0.01;
        QCOMPARE(test::allAlerts(planet.clone()), "");
    }

    void aVastLevelIsNotCheckedRatherThanCalledLost() {
        Planet planet = test::cavePlanet(4);
        addComponent(planet, test::rectangle({9e8, 0}, {9e8 + 1e3, -1e3}));
        QCOMPARE(test::alertsOf(planet.clone(), "planet.unreachable").size(), 0U);
        QCOMPARE(test::alertsOf(planet.clone(), "planet.too-intricate").size(), 1U);
    }

    void theRouteIsMeasuredAtItsNarrowest() {
        const PlanetStudy study = test::studyOf(test::cavePlanet(1.2));
        COMPARE_NEAR(study.reach->route->narrowestGap->length(), 1.2, 1e-9);
        const json::Node summary = json::parse(json::write(study.summary({})));

        QCOMPARE(summary.get("narrowestGap").number(), 1.2);
        QCOMPARE(study.read("narrowestGap").text(), "1.2 u");
        QCOMPARE(study.read("routeLength").size(), summary.get("routeLength").number());
    }

    void openSkyHasNoGapAndAStraightRoute() {
        const Route route = *test::studyOf(test::flatPlanet()).reach->route;
        QVERIFY(!route.narrowestGap);
        QCOMPARE(route.points.size(), 2U);
    }

    void aDoorOpensOnlyIfItsSwitchComesFirst() {
        Planet outside = test::cavePlanet(3);
        const std::size_t door = addHatch(outside, -1, {8, 0});
        const auto won = test::studyOf(outside).reach;
        QVERIFY(won->route && won->opens[door]);
        QCOMPARE(won->trip.switches.size(), 1U);
        QVERIFY(boundsOf(won->route->points).max.x > 5.9);

        Planet inside = test::cavePlanet(3);
        addHatch(inside, -1, {4, -8});
        const auto lost = test::studyOf(inside).reach;
        QVERIFY(!lost->route && lost->blockages.at(0).door == door);
        QVERIFY(!lost->freeSpace.cutOff.empty());
    }

    void aSwitchCountsWhereAShotHitsIt() {
        // Down a slit that is too narrow for the ship, as deep as a shot flies and then deeper.
        for (const double depth : {15.0, 20.0}) {
            Planet planet = test::cavePlanet(3);
            addComponent(planet, {{10, -30},
                                  {20, -30},
                                  {20, 0},
                                  {15.4, 0},
                                  {15.4, -depth},
                                  {14.6, -depth},
                                  {14.6, 0},
                                  {10, 0}});
            addHatch(planet, -1, {15, -depth});
            // It turns nose down at once, and fires from just over the slit, with next to no gravity.
            planet.gravity = {0, -1e-6};
            planet.entities.edit(0).position = Vec2{15, 0.6};
            planet.entities.edit(0).settings.turnRate = 180;
            const Flight flight(std::make_shared<Level>(planet),
                                {.frames = 200, .inputs = {{0, {.turn = 1}}, {60, {.fire = true}}}});
            const bool isHit = std::ranges::count(flight.events(), "switch-shot", &Event::type) > 0;
            QCOMPARE(isHit, depth == 15);
            QCOMPARE(test::studyOf(planet).reach->wayOut.has_value(), isHit);
        }
    }

    void aSwitchThatShutsTheWayIsLeftAlone() {
        Planet planet = test::cavePlanet(3);
        const std::size_t hatch = addHatch(planet, -2, {8, 0});
        const std::size_t trap = addComponent(planet, test::rectangle({2, -1}, {6, -0.5}), "trap");
        linkDoor(planet, trap, test::stand(planet, "Switch", {-6, 0}));
        planet.components.edit(trap).door->open = {-4, 0};
        const auto reach = test::studyOf(planet).reach;
        QVERIFY(reach->wayOut && reach->trip.opens[hatch] && !reach->trip.opens[trap]);

        planet.components.edit(trap).door->switchId = planet.components[hatch].door->switchId;
        QVERIFY(!test::studyOf(planet).reach->wayOut);
    }

    void aLostLevelWithManySwitchesIsLostAndNotUnchecked() {
        Planet planet = test::cavePlanet(0.5);
        for (int i = 0; i < 16; ++i) {
            const std::size_t door = addComponent(planet, test::rectangle({-9.0 + i, 8}, {-8.5 + i, 9}));
            linkDoor(planet, door, addEntity(planet, "Switch", Vec2{-9.0 + i, 3}));
        }
        QVERIFY(test::studyOf(planet).reach->blockages.at(0).losesLevel);
    }

    void whatStandsOnADoorRidesIt() {
        Planet planet = test::flatPlanet();
        const std::size_t lift = addComponent(planet, test::rectangle({-9, 1}, {-7, 2}), "lift");
        const std::size_t pod = test::stand(planet, "FuelPod", {-8, 2});
        linkDoor(planet, lift, addEntity(planet, "Switch", Vec2{-6, 9}));
        planet.components.edit(lift).door->open = {0, 3};
        planet.gravity = {};
        Flight flight(std::make_shared<Level>(planet), {.frames = 100, .inputs = {{0, {.fire = true}}}});
        const Course& course = flight.course();
        QCOMPARE(course.focusOf(pod, flight.last()) - course.focusOf(pod, flight.at(0)), (Vec2{0, 3}));
    }

    void leavingBoundsThatWereSetLosesAFlight() {
        Planet planet = test::flatPlanet();
        planet.entities.edit(0).position = Vec2{-12, 5};
        const auto outcome = [&] {
            return Flight(std::make_shared<Level>(planet), {.frames = 300}).last().outcome;
        };
        QCOMPARE(outcome(), Outcome::Flying);
        planet.bounds.bottom = -10;
        QCOMPARE(outcome(), Outcome::Lost);
    }

    void aDoorThatTheShipOpensHidesItFromNobody() {
        Planet planet = test::cavePlanet(3);
        planet.entities.edit(0).position = Vec2{0, 5};
        planet.entities.edit(addEntity(planet, "Turret", Vec2{0, -5})).direction = 90;
        const auto inSight = [&] {
            return json::parse(json::write(test::studyOf(planet).summary({}))).get("inSightPercent").number();
        };
        const double withoutDoor = inSight();
        linkDoor(planet, addComponent(planet, test::rectangle({-2, -4}, {2, -4.5})),
                 addEntity(planet, "Switch", Vec2{0, 4}));
        addComponent(planet, test::rectangle({-5, -4}, {-2, -4.5}));
        addComponent(planet, test::rectangle({2, -4}, {5, -4.5}));
        QVERIFY(withoutDoor > 50);
        COMPARE_NEAR(inSight(), withoutDoor, 25);
    }

    void theLastSampleNeedsBothSwitchesInOrder() {
        const PlanetStudy study = test::studyOf(dynamic_cast<const Planet&>(*samplesOf(kind()).at(4)));
        const std::vector<std::size_t> order{*study.level->findSwitch("hatch_switch"),
                                             *study.level->findSwitch("gate_switch")};
        QCOMPARE(study.reach->trip.switches, order);
    }

    void aShipStraightAboveAJointHasARoute() {
        for (const double x : {-10.0, 10.0}) {
            Planet planet = test::flatPlanet();
            addComponent(planet, test::rectangle({x, -10}, {2 * x, 0}));
            planet.entities.edit(0).position = Vec2{x, 3};
            QVERIFY(test::studyOf(planet).reach->route);
        }
    }

    void aRouteCrossesTheSeam() {
        // A wall splits a corridor, so the only way to the other half is round the world.
        Planet planet = test::flatPlanet();
        addComponent(planet, test::rectangle({-10, 7}, {10, 8}));
        addComponent(planet, test::rectangle({-1, 0}, {1, 7}));
        planet.wrap = true;
        const Route route = test::studyOf(planet).reach->route.value();
        QVERIFY(route.points.back().x < -12);
        COMPARE_NEAR(route.narrowestGap->length(), 7, 1e-9);

        addComponent(planet, test::rectangle({9, 0}, {10, 6.2}));
        const auto blocked = test::studyOf(planet).reach;
        COMPARE_NEAR(blocked->blockages.at(0).attempt.narrowestGap->length(), 0.8, 1e-9);
    }

    void terrainStopsSightButNotSound() {
        Planet planet = test::flatPlanet();
        test::stand(planet, "Turret", {0, 0});
        addComponent(planet, test::rectangle({-1, 2}, {1, 3}));
        QVERIFY(!noticeAt(planet, {0, 5}).sees && noticeAt(planet, {0, 5}).hears);
        QVERIFY(noticeAt(planet, {6, 6.25}).sees && !noticeAt(planet, {6, 6.25}).hears);
        COMPARE_NEAR(noticeAt(planet, {6, 6.25}).bearing.degrees(), 45, 1e-9);
        QVERIFY(!noticeAt(planet, {5, 1}).sees);
    }

    void sensesCrossTheSeam() {
        Planet planet = test::flatPlanet();
        planet.entities.edit(addEntity(planet, "Turret", Vec2{9, 2})).direction = 0;
        QVERIFY(!noticeAt(planet, {-7, 2}).sees);
        planet.wrap = true;
        QVERIFY(noticeAt(planet, {-7, 2}).sees && noticeAt(planet, {-7, 2}).hears);
        QCOMPARE(PlanetStudy(planet).senses->danger({-7, 2}), 1U);
        addComponent(planet, test::rectangle({-9, 0}, {-8, 4}));
        QVERIFY(!noticeAt(planet, {-7, 2}).sees);
    }

    void sensesComeBeforeReachOnlyOnAHugePlanet() {
        const auto firstStageHasReach = [](const Planet& planet) {
            std::stop_source source;
            std::optional<bool> hasReach;
            const auto listen = [&](const Report& report) {
                if (!hasReach) hasReach = dynamic_cast<const PlanetStudy&>(*report.study).reach != nullptr;
                source.request_stop();
            };
            try {
                Analysis::run(planet.clone(), {source.get_token()}, listen);
            } catch (const Cancelled&) {
                return hasReach;
            }
            return std::optional<bool>();
        };
        Planet planet = test::flatPlanet();
        QCOMPARE(firstStageHasReach(planet), true);
        for (int i = 0; i < 10'000; ++i) planet.vertices.append({"spare" + std::to_string(i)});
        QCOMPARE(firstStageHasReach(planet), false);
    }

    void extremeSizesGiveNumbers() {
        for (const double scale : {1e-7, 1.0, 1e8}) {
            for (const double radius : {1e-6, 0.5, 1e9}) {
                for (const bool wrap : {false, true}) {
                    Planet planet = test::cavePlanet(2);
                    test::stand(planet, "Turret", {8, 0});
                    for (std::size_t i = 0; i < planet.vertices.size(); ++i)
                        planet.vertices.edit(i).position = planet.vertices[i].position * scale;
                    planet.entities.edit(0).settings = {.radius = radius, .reach = radius};
                    planet.entities.edit(0).position = Vec2{0, 1e9};
                    planet.wrap = wrap;
                    const Report report = Analysis::run(planet.clone());
                    for (const Reading& reading : report.study->readings())
                        QVERIFY(std::isfinite(reading.size().value_or(0)));
                    for (const Alert& alert : *report.alerts) {
                        for (const Fix& fix : alert.fixes)
                            QCOMPARE(test::refusalOf(kind(), fix.apply(planet, {}).document->text()), "");
                    }
                }
            }
        }
    }
};

SLIPWAY_SUITE(ReachTest);

}  // namespace
}  // namespace slipway::planet

#include "reach_test.moc"
