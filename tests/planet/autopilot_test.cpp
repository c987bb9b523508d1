#include <random>

#include "core/json/write.h"
#include "core/planet/autopilot/itineraries.h"
#include "core/planet/autopilot/solver.h"
#include "core/planet/edit/carving.h"
#include "core/planet/rules/proof_rule.h"
#include "core/planet/rules/rules.h"
#include "tests/planet/planets.h"
#include "tests/support/caves.h"
#include "tests/support/suite.h"

namespace slipway::planet {
namespace {

using Verdict = Solution::Verdict;

Solution solved(const Planet& design, SolveOptions options = {.measuresDifficulty = false}) {
    const PlanetStudy study = test::studyOf(design);
    options.argument = argumentOfLoss(study, checkRules(study, {}));
    return solve(study, options);
}

/// From the text of its replay, as `slipway fly` does it.
bool winsWhenFlown(const Planet& design, const Solution& solution) {
    if (!solution.isWon()) return false;
    const Replay saved = readReplay(json::parse(textOf(solution.flight->replay())));
    return saved.isFairTest() &&
           Flight(std::make_shared<Level>(design), saved).last().outcome == Outcome::Escaped;
}

std::set<std::size_t> entitiesIn(const Solution& solution, std::string_view eventType) {
    std::set<std::size_t> entities;
    for (const Event& event : solution.flight->events()) {
        if (event.type == eventType) entities.insert(*event.entity);
    }
    return entities;
}

/// A shaft of that width and depth in the middle of the ground, with the orb at its bottom.
Planet shaftPlanet(double width, double depth) {
    Planet design = dynamic_cast<const Planet&>(*blankOf(kind()));
    const double x = width / 2;
    addComponent(
        design,
        {{-30, -depth - 5}, {30, -depth - 5}, {30, 0}, {x, 0}, {x, -depth}, {-x, -depth}, {-x, 0}, {-30, 0}});
    addEntity(design, "Ship", Vec2{-6, 5});
    test::stand(design, "Pedestal", {0, -depth});
    return design;
}

/// Returns its switch, which stands on the ground at that x.
std::size_t addDoorWithSwitch(Planet& design, const Polygon& corners, Vec2 open, double switchX) {
    const std::size_t door = addComponent(design, corners, "door", Corners::Own);
    const std::size_t lever = test::stand(design, "Switch", {switchX, 0});
    linkDoor(design, door, lever);
    design.components.edit(door).door->open = open;
    return lever;
}

double difficultyOf(const Planet& design) {
    return solved(design, {}).difficulty.value().score;
}

class AutopilotTest : public QObject {
    Q_OBJECT

private slots:
    void theLeanModelFliesAsTheGameDoes() {
        for (const Snapshot& sample : samplesOf(kind())) {
            const PlanetStudy study = test::studyOf(static_cast<const Planet&>(*sample));
            Course course(study.level, {});
            const Job job;
            course.useMap(Chart(course, *study.reach, 1'000'000, job).rock());

            // The sample's own win, up to some moment, and then keys at random until the flight ends.
            std::mt19937 random(7);
            for (int run = 0; run < 12; ++run) {
                Replay replay = sampleReplay(sample->title()).value();
                replay.cutTo(replay.frames * run / 11);
                for (Controls keys; replay.frames < 8000; replay.append(keys)) {
                    if (random() % 12 == 0)
                        keys = {random() % 2 == 0, static_cast<double>(random() % 3) - 1, random() % 3 == 0,
                                true};
                }
                const Flight real(study.level, replay);
                Engine engine(course, replay.seed, Dynamics::Solver::Lean);
                FlightState state = course.start;
                while (state.frame < real.lastFrame() && state.outcome == Outcome::Flying)
                    engine.advance(state, replay.controlsAt(state.frame));
                QCOMPARE(state.frame, real.lastFrame());
                QCOMPARE(course.describeEnding(state), real.course().describeEnding(real.last()));
                QCOMPARE(state.rolls, real.last().rolls);
                COMPARE_NEAR(distance(state.ship.position, real.last().ship.position), 0, 1e-3);
            }
        }
    }

    void theStarterTheSamplesAndSomeCavesAreWon() {
        std::vector<Snapshot> designs = samplesOf(kind());
        designs.push_back(starterOf(kind()));
        for (const std::uint32_t seed : {1, 3, 4, 5, 7})
            designs.push_back(test::readPlanet(test::generatedCave(seed)));
        for (const Snapshot& design : designs) {
            const auto& planet = static_cast<const Planet&>(*design);
            const Solution solution = solved(planet);
            QVERIFY2(winsWhenFlown(planet, solution), (design->title() + ": " + solution.reason).c_str());
        }
    }

    void theResultDependsOnTheSeedAndNotOnTheThreads() {
        const Snapshot sample = samplesOf(kind()).at(2);
        const auto textWith = [&](std::uint32_t seed, std::size_t threads) {
            const Solution solution =
                solved(static_cast<const Planet&>(*sample), {.seed = seed, .threads = threads});
            return textOf(solution.flight->replay()) + json::write(solution.summary());
        };
        const std::string alone = textWith(5, 1);
        QCOMPARE(textWith(5, 3), alone);
        QVERIFY(alone.find("\"seed\": 5") != std::string::npos);
    }

    void shipsOfAnySizePowerAndGravityAreFlown() {
        const std::vector<std::function<void(Planet&, Settings&)>> changes{
            [](Planet& planet, Settings&) { planet.gravity = {}; },
            [](Planet& planet, Settings&) {
                planet.gravity = {1.5, -1};
            },
            [](Planet& planet, Settings& ship) {
                planet.gravity.y = -20, ship.thrust = 70, ship.turnRate = 720;
            },
            [](Planet& planet, Settings& ship) {
                planet.gravity.y = -0.1, ship.thrust = 0.4, ship.turnRate = 40, ship.fuel = 300;
            },
            [](Planet&, Settings& ship) { ship.radius = 0.1; },
            [](Planet&, Settings& ship) { ship.radius = 2, ship.reach = 5; },
            [](Planet&, Settings& ship) { ship.dragModel = DragModel::Constant; },
            [](Planet& planet, Settings&) {
                placeEntity(planet, 0, *Level(planet).nearestSpot({-12, 0}, 1, [](EdgeRef) { return true; }));
            },
        };
        for (std::size_t i = 0; i < changes.size(); ++i) {
            Planet design = shaftPlanet(7, 15);
            changes[i](design, design.entities.edit(0).settings);
            const Solution solution = solved(design);
            QVERIFY2(winsWhenFlown(design, solution), (std::to_string(i) + ": " + solution.reason).c_str());
        }
    }

    void itGoesOutOfItsWayForFuel() {
        Planet design = shaftPlanet(6, 100);
        cutRock(design, test::rectangle({0, -78}, {16, -72}));
        design.entities.edit(0).settings.fuel = 14;
        const Solution dry = solved(design);
        QCOMPARE(dry.verdict, Verdict::Unknown);
        QVERIFY2(dry.reason.ends_with("its fuel runs out."), dry.reason.c_str());

        const std::size_t pod = test::stand(design, "FuelPod", {12, -78});
        const Solution fueled = solved(design);
        QVERIFY(winsWhenFlown(design, fueled));
        QCOMPARE(entitiesIn(fueled, "refueling"), std::set{pod});
    }

    void itLeavesATrapAlone() {
        Planet design = shaftPlanet(5, 15);
        addDoorWithSwitch(design, test::rectangle({3, -8}, {9, -7}), {-6, 0}, -6);
        const std::size_t opener = addDoorWithSwitch(design, test::rectangle({-3, -4}, {3, -3}), {6, 0}, 20);
        const Solution solution = solved(design);
        QVERIFY(winsWhenFlown(design, solution));
        QCOMPARE(entitiesIn(solution, "switch-shot"), std::set{opener});
    }

    void itOpensADoorThatTheShipCouldJustSqueezePast() {
        Planet design = shaftPlanet(6, 15);
        const std::size_t opener =
            addDoorWithSwitch(design, test::rectangle({-1.98, -9}, {4, -3}), {6, 0}, -10);
        QVERIFY(test::studyOf(design).reach->trip.switches.empty());
        const Solution solution = solved(design);
        QVERIFY(winsWhenFlown(design, solution));
        QCOMPARE(entitiesIn(solution, "switch-shot"), std::set{opener});
    }

    void itTakesTheNearerOfTwoOrbs() {
        Planet design = shaftPlanet(4, 40);
        const std::size_t near = test::stand(design, "Pedestal", {-12, 0});
        QCOMPARE(entitiesIn(solved(design), "orb-lifted"), std::set{near});
    }

    void itShootsAGunThatItCannotGetPast() {
        Planet design = shaftPlanet(4, 20);
        const std::size_t turret = test::stand(design, "Turret", {1.2, -20});
        Settings& gun = design.entities.edit(turret).settings;
        gun.sightRange = 6, gun.sightHalfAngle = 180, gun.missileSpeed = 200, gun.aimedShare = 1;
        const Solution solution = solved(design);
        QVERIFY(winsWhenFlown(design, solution));
        QCOMPARE(entitiesIn(solution, "turret-destroyed"), std::set{turret});
    }

    void aSearchThatFailsProvesNothing() {
        // The gun sees further than a shot flies, and never misses.
        Planet design = shaftPlanet(4, 40);
        Settings& gun = design.entities.edit(test::stand(design, "Turret", {1.2, -40})).settings;
        gun.sightRange = 38, gun.missileSpeed = 5000, gun.aimedShare = 1;
        design.entities.edit(0).settings.fuel = 20;
        const Solution solution = solved(design);
        QCOMPARE(solution.verdict, Verdict::Unknown);
        QVERIFY2(solution.reason.ends_with("shot down."), solution.reason.c_str());
        QVERIFY(solution.progress > 0 && solution.progress < 0.5);
        QVERIFY(std::ranges::all_of(solution.wrecks, [](const Wreck& wreck) {
            return distance(wreck.at, {0, -2}) < 12;
        }));
        QCOMPARE(checkProof(solution, Trials::Brief).at(0).severity, Severity::Warning);
        QCOMPARE(checkProof(solution, Trials::Full).at(0).severity, Severity::Error);
    }

    void aLossComesWithItsArgument() {
        const auto argumentFor = [](const Planet& design) {
            const Solution solution = solved(design);
            return QString::fromStdString(solution.verdict == Verdict::Unwinnable ? solution.reason : "");
        };
        QVERIFY(argumentFor(test::cavePlanet(0.9)).contains("a gap of 0.9"));
        Planet design = test::flatPlanet();
        design.entities.edit(0).settings.thrust = 2.3;
        QVERIFY(argumentFor(design).contains("cannot climb with the orb"));
        design.waivers.push_back({"planet.weak-thrust"});
        QVERIFY(argumentFor(design).contains("cannot climb with the orb"));

        // What cannot be flown is not known to be lost.
        design = test::flatPlanet();
        design.components.edit(0).nodes[0] = "nowhere";
        QCOMPARE(solved(design).verdict, Verdict::Unknown);
    }

    void aShipTooWeakToHoldTheOrbMayStillWinByARunUp() {
        Planet design = test::flatPlanet();
        design.gravity.y = -4.2;
        design.entities.edit(0).position = {5, 1};
        placeEntity(design, 1, Vec2{6, 20});
        const Replay twoKeys{.frames = 900, .inputs = {{0, {.thrust = true, .tractor = true}}}};
        QCOMPARE(Flight(std::make_shared<Level>(design), twoKeys).last().outcome, Outcome::Escaped);
        QCOMPARE(test::alertsOf(design.clone(), "planet.weak-thrust").at(0).severity, Severity::Error);
        QVERIFY(winsWhenFlown(design, solved(design)));
        QCOMPARE(countAlerts(*Analysis::run(design.clone(), {}, {}, {.trials = Trials::Brief}).alerts,
                             Severity::Error),
                 0U);

        placeEntity(design, 1, Vec2{6, 0});
        design.gravity.y = -4.6;
        QCOMPARE(solved(design).verdict, Verdict::Unwinnable);
    }

    void anEditRetriesTheLastWinAndGoesOnFromWhereItBroke() {
        Planet design = shaftPlanet(8, 40);
        const Solution first = solved(design);
        const Replay win = first.flight->replay();
        const SolveOptions again{.measuresDifficulty = false, .wins = {win}};

        addComponent(design, test::rectangle({20, 0}, {22, -1}));
        const Solution same = solved(design, again);
        QCOMPARE(same.framesSearched, 0);
        QCOMPARE(textOf(same.flight->replay()), textOf(win));

        // A rock on the way out, where the way in did not lead.
        const std::vector<Vec2>& trail = first.flight->trail();
        const Vec2 rock =
            *std::find_if(trail.rbegin(), trail.rend(), [](Vec2 point) { return point.y < -0.5; });
        addComponent(design, test::rectangle(rock + Vec2{0.4, 0}, rock + Vec2{0.5, 0.1}));
        const Solution mended = solved(design, again);
        QVERIFY(winsWhenFlown(design, mended));
        QVERIFY(mended.framesSearched > 0);
        QCOMPARE(mended.flight->trail().at(60), trail.at(60));

        // Neither a later win nor a loss forgets it.
        design.entities.edit(0).settings.thrust = 1;
        const std::vector<Replay> wins = solved(design, {.wins = mended.wins}).wins;
        QCOMPARE(wins.size(), 2U);
        QCOMPARE(textOf(wins.back()), textOf(win));
    }

    void difficultyRisesWithTightnessGunsAndThirst() {
        const double wide = difficultyOf(shaftPlanet(8, 20));
        const double narrow = difficultyOf(shaftPlanet(3, 20));
        const double tight = difficultyOf(shaftPlanet(1.6, 20));
        QVERIFY2(wide < narrow && narrow < tight,
                 qPrintable(QString("%1 %2 %3").arg(wide).arg(narrow).arg(tight)));
        QVERIFY(wide < 25 && tight > 50);

        Planet guarded = shaftPlanet(8, 20);
        for (const double x : {-4, 4}) test::stand(guarded, "Turret", {x, -12});
        const Difficulty underFire = solved(guarded, {}).difficulty.value();
        QVERIFY(underFire.score > wide + 10);
        QVERIFY(std::ranges::count(underFire.wrecks, Wreck::Cause::Shot, &Wreck::cause) > 3);

        Planet thirsty = shaftPlanet(8, 20);
        thirsty.entities.edit(0).settings.fuel = 8;
        const Difficulty onFumes = solved(thirsty, {}).difficulty.value();
        QVERIFY(onFumes.score > wide + 10);
        QVERIFY(std::ranges::count(onFumes.wrecks, Wreck::Cause::OutOfFuel, &Wreck::cause) > 3);
    }

    void theModelPlayerFliesTheRealGame() {
        const Snapshot sample = samplesOf(kind()).at(1);
        const PlanetStudy study = test::studyOf(static_cast<const Planet&>(*sample));
        const Guide guide = solve(study, {.measuresDifficulty = false}).guide.value();
        const Course course(study.level, {});
        std::set<int> lengths;
        for (std::uint32_t seed = 1; seed <= 8; ++seed) {
            const PlayedFlight played = playOnce(course, guide, seed, 1'000'000, {});
            const Flight real(study.level, played.replay);
            QCOMPARE(real.last().outcome == Outcome::Escaped, !played.wreck);
            QCOMPARE(real.last().fuel, played.fuelLeft);
            lengths.insert(real.lastFrame());
        }
        QVERIFY(lengths.size() > 5);
        Team alone(1);
        QVERIFY(!Difficulty::measure(course, guide, 40, 4000, alone, {}));
    }

    void practiceStartsWithTheDoorsOpenOrTheOrbInTow() {
        Planet design = shaftPlanet(5, 15);
        addDoorWithSwitch(design, test::rectangle({-3, -4}, {3, -3}), {6, 0}, 20);
        const auto climb = [&](const std::string& practice) {
            const std::string text =
                R"({"frames": 900, "start": {"x": 0, "y": -9}, "inputs": [{"frame": 0, "thrust": true}], "slipway": )" +
                practice + '}';
            return Flight(std::make_shared<Level>(design),
                          readReplay(json::parse(textOf(readReplay(json::parse(text))))))
                .last()
                .outcome;
        };
        QCOMPARE(climb(R"({"orbInTow": true})"), Outcome::Crashed);
        QCOMPARE(climb(R"({"doorsOpen": true})"), Outcome::Flying);
        QCOMPARE(climb(R"({"doorsOpen": true, "orbInTow": true})"), Outcome::Escaped);
        // Somebody's own values under those keys change nothing.
        for (const char* own : {"7", R"({"doorsOpen": "yes"})"}) QCOMPARE(climb(own), Outcome::Crashed);
    }

    void itStopsWhenAsked() {
        const PlanetStudy study = test::studyOf(*test::readPlanet(test::generatedCave(1)));
        std::stop_source stop;
        int reports = 0;
        const Job job{stop.get_token(), [&](const Progress&) {
                          if (++reports == 3) stop.request_stop();
                      }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, solve(study, {.threads = 2}, job));
        QCOMPARE(reports, 3);
    }

    void aTunnelThatAFixCutsCanBeFlownWithTheOrb() {
        for (const Vec2 corner : {Vec2{-4, -24}, {14, -12}, {-24, -20}}) {
            Planet design = dynamic_cast<const Planet&>(*blankOf(kind()));
            addComponent(design, test::rectangle({-30, -30}, {30, 0}));
            cutRock(design, test::rectangle({-3, -8}, {3, 1}));
            cutRock(design, test::rectangle(corner, corner + Vec2{9, 6}));
            addEntity(design, "Ship", Vec2{0, 5});
            test::stand(design, "Pedestal", corner + Vec2{4, 0});
            const Snapshot opened = test::fixed(design.clone(), "planet.unreachable");
            const Report report = Analysis::run(opened, {}, {}, {.trials = Trials::Full});
            QCOMPARE(report.alerts->size(), 0U);
            const Reading gap = report.study->read("narrowestGap");
            QVERIFY2(gap.size() >= 3.0, gap.text().c_str());
        }
    }
};
SLIPWAY_SUITE(AutopilotTest);

}  // namespace

}  // namespace slipway::planet

#include "autopilot_test.moc"
