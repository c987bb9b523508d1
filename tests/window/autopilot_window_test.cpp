#include <QAbstractButton>
#include <QLabel>

#include "core/planet/analysis/study.h"
#include "core/planet/autopilot/solver.h"
#include "core/planet/edit/carving.h"
#include "tests/designer/designer.h"
#include "tests/planet/planets.h"
#include "tests/support/suite.h"
#include "widgets/planet/paint/navigation.h"
#include "widgets/planet/planet_editor.h"

namespace slipway::planet {
namespace {

PlanetEditor& planetEditorOf(const test::Designer& designer) {
    return dynamic_cast<PlanetEditor&>(designer.page().editor());
}

QString verdictShown(test::Designer& designer) {
    designer.awaitTrial();
    return designer.find<QLabel>("Autopilot's verdict").text();
}

QString reasonShown(test::Designer& designer) {
    designer.awaitTrial();
    return designer.find<QLabel>("Autopilot's reason").accessibleDescription();
}

void openCave(test::Designer& designer) {
    designer.write("cave.json", test::cavePlanet(4).text());
    designer.open("cave.json");
    designer.awaitTrial();
}

void giveFuel(test::Designer& designer, double seconds) {
    planetEditorOf(designer).edit("Fuel",
                                  [&](Planet& planet) { planet.entities.edit(0).settings.fuel = seconds; });
}

class AutopilotWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theVerdictFollowsTheEdits() {
        test::Designer designer;
        openCave(designer);
        const QString won = verdictShown(designer);
        QVERIFY(won.startsWith("Won in "));
        QVERIFY(designer.figure("Flights won").endsWith('%'));
        const QImage withTrail = designer.picture();
        designer.push("Autopilot");
        QVERIFY(designer.picture() != withTrail);

        giveFuel(designer, 3);
        QCOMPARE(verdictShown(designer), "No win found");
        QCOMPARE(designer.session().alerts().at(0).rule, "planet.unproven");
        giveFuel(designer, 0.5);
        QCOMPARE(verdictShown(designer), "Cannot be won");
        QVERIFY(designer.session().alerts().at(1).foldedUnder);

        giveFuel(designer, 60);
        QCOMPARE(verdictShown(designer), won);
        QCOMPARE(reasonShown(designer), "A flight that won before still wins.");
        QVERIFY(designer.session().alerts().empty());
    }

    void aCancelledDragLeavesNoFlightBehind() {
        test::Designer designer;
        openCave(designer);
        const auto winsKnown = [&] {
            designer.awaitTrial();
            return dynamic_cast<const planet::PlanetStudy&>(*designer.session().report().study)
                .solution->wins.size();
        };
        QCOMPARE(winsKnown(), 1U);
        designer.session().preview(
            edited(dynamic_cast<const planet::Planet&>(*designer.session().document()),
                   [](planet::Planet& heavier) { heavier.gravity = heavier.gravity * 1.3; }));
        QCOMPARE(winsKnown(), 2U);
        designer.session().preview(nullptr);
        QCOMPARE(winsKnown(), 1U);
    }

    void aHarderSearchCanBeStoppedAndAnEditEndsIt() {
        test::Designer designer;
        openCave(designer);
        giveFuel(designer, 3);
        designer.awaitTrial();
        designer.push("Search harder");
        QCOMPARE(designer.session().trials(), Trials::Full);
        designer.push("Stop");
        QVERIFY(verdictShown(designer).startsWith("No win found"));
        QCOMPARE(designer.session().alerts().at(0).severity, Severity::Warning);
        designer.push("Search harder");
        designer.keys({"Ctrl+Z"});
        QVERIFY(verdictShown(designer).startsWith("Won in "));
    }

    void oneKeyPlaysTheWinAndAFlightKeyTakesOver() {
        test::Designer designer;
        openCave(designer);
        designer.keys({"F9"});
        PlanetEditor& editor = planetEditorOf(designer);
        QCOMPARE(editor.lastFlight()->last().outcome, Outcome::Escaped);
        editor.player().seek(100);
        QTest::keyClick(&designer.page().canvas(), Qt::Key_Left);
        editor.player().setPlaying(false);
        QCOMPARE(editor.lastFlight()->lastFrame(), 100);
        designer.keys({"."});
        QCOMPARE(editor.lastFlight()->replay().controlsAt(100).turn, 1.0);
        QVERIFY(!editor.lastFlight()->replay().isByAutopilot);
    }

    void oneClickSavesTheProofWhichIsThenFlown() {
        test::Designer designer;
        designer.push("New planet");
        designer.awaitTrial();
        designer.saveAs("a.json");
        designer.awaitTrial();
        designer.push("Save the proof");
        QCOMPARE(reasonShown(designer), "The saved proof \"a.replay.json\" wins.");
        QCOMPARE(planetEditorOf(designer).planetScene().solution()->framesSearched, 0);
        QVERIFY(!designer.find<QAbstractButton>("Save the proof").isEnabled());

        planetEditorOf(designer).edit("Gravity", [](Planet& planet) { planet.gravity.y = -2.5; });
        QVERIFY(reasonShown(designer).startsWith("\"a.replay.json\" does not win."));
        designer.push("Update the proof");
        QVERIFY(reasonShown(designer).startsWith("The saved proof"));
    }

    void somebodysOwnReplayIsNotReplacedUnasked() {
        test::Designer designer;
        designer.write("cave.replay.json", "{\"frames\": 5}");
        openCave(designer);
        designer.expectMessage("Cancel");
        designer.push("Update the proof");
        QCOMPARE(designer.read("cave.replay.json"), "{\"frames\": 5}");
        designer.expectMessage("Replace");
        designer.push("Update the proof");
        QVERIFY(reasonShown(designer).startsWith("The saved proof"));
    }

    void practiceStartsOnTheTrailOrAnywhere() {
        test::Designer designer;
        openCave(designer);
        PlanetEditor& editor = planetEditorOf(designer);
        const Vec2 onTrail = editor.planetScene().solution()->flight->trail().at(120);
        designer.keys({"T"});
        designer.click(onTrail);
        QVERIFY(editor.isPlaying() && !editor.player().isPlaying());
        COMPARE_NEAR(editor.player().frame(), 120, 2);
        const int frame = editor.player().frame();
        designer.keysInTurn({".", ".", "F5"});
        QCOMPARE(editor.player().frame(), frame);

        designer.keys({"Escape"});
        designer.push("Orb in tow");
        designer.click({7, 4});
        const FlightState& state = editor.lastFlight()->last();
        COMPARE_NEAR(distance(state.orb.value().position, {7, 2}), 0, 0.1);
        designer.keys({"F5"});
        QVERIFY(editor.lastFlight()->last().orb);
    }

    void aLossOfTheModelPlayerCanBeWatched() {
        test::Designer designer;
        designer.push("TheVault");
        designer.awaitTrial();
        PlanetEditor& editor = planetEditorOf(designer);
        const Vec2 wreck = editor.planetScene().solution()->difficulty.value().wrecks.at(0).at;
        designer.push("Losses");
        designer.keys({"T"});
        designer.click(wreck);
        COMPARE_NEAR(distance(Wreck::of(editor.lastFlight()->last()).at, wreck), 0, 0.3);
        QCOMPARE(editor.player().frame(), editor.lastFlight()->lastFrame() - 180);
    }

    void thePointerLeadsRoundTheRock() {
        const PlanetStudy study = test::studyOf(test::cavePlanet(3));
        const Guide guide = solve(study, {.measuresDifficulty = false}).guide.value();
        const Course course(study.level, {.start = Vec2{-6, 2}});
        const WayAhead way(course, course.start, &guide);
        QCOMPARE(way.goal, "Fetch the orb");
        QVERIFY(
            std::ranges::none_of(way.paths.at(0), [&](Vec2 point) { return study.terrain->isSolid(point); }));
        QVERIFY(distance(way.paths.at(0).back(), {0, -7}) < 2);

        Planet sealed = test::cavePlanet(3);
        cutRock(sealed, test::rectangle({6.5, -8}, {9, -3}));
        const PlanetStudy withCell = test::studyOf(sealed);
        const Guide outside = solve(withCell, {.measuresDifficulty = false}).guide.value();
        const Course shutIn(withCell.level, {.start = Vec2{8, -5}});
        QVERIFY(WayAhead(shutIn, shutIn.start, &outside).paths.empty());
    }

    void thePointerPassesOverASwitchWhoseDoorAScriptHasOpened() {
        Planet design = test::cavePlanet(3);
        test::stand(design, "Switch", {5, 0});
        makeDoor(design, addComponent(design, test::rectangle({-1.6, -2}, {1.6, -1.5}), "gate"));
        const PlanetStudy study = test::studyOf(design);
        const Guide guide = solve(study, {.measuresDifficulty = false}).guide.value();
        const Course course(study.level, {});
        FlightState state = course.start;
        QCOMPARE(WayAhead(course, state, &guide).goal, "Shoot the switch");
        state.doors.at(0).order = DoorRun::Order::Open;
        QCOMPARE(WayAhead(course, state, &guide).goal, "Fetch the orb");
    }
};
SLIPWAY_SUITE(AutopilotWindowTest);

}  // namespace

}  // namespace slipway::planet

#include "autopilot_window_test.moc"
