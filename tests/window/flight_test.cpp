#include "core/json/parse.h"
#include "core/json/write.h"
#include "tests/designer/designer.h"
#include "widgets/planet/planet_editor.h"

namespace slipway::planet {
namespace {

using test::Designer;

const Flight& flightOf(const Designer& designer) {
    return *dynamic_cast<PlanetEditor&>(designer.page().editor()).lastFlight();
}

/// Holds a key down while the flight goes on by single steps, so that no clock has a say.
void hold(Designer& designer, Qt::Key key, int frames) {
    QTest::keyPress(&designer.page().canvas(), key);
    for (int i = 0; i < frames; ++i) QTest::keyClick(&designer.page().canvas(), Qt::Key_Period);
    QTest::keyRelease(&designer.page().canvas(), key);
}

void takeOff(Designer& designer) {
    designer.push("New planet");
    designer.keys({"F5"});
}

class FlightWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theKeysFlyTheShipAndLeaveTheDocumentAlone() {
        Designer designer;
        takeOff(designer);
        const std::string text = designer.text();
        hold(designer, Qt::Key_W, 30);
        QVERIFY(flightOf(designer).last().ship.velocity.y > 1);
        hold(designer, Qt::Key_D, 10);
        QVERIFY(flightOf(designer).last().heading.degrees() < 60);
        hold(designer, Qt::Key_Space, 1);
        QCOMPARE(flightOf(designer).last().shots.size(), 1U);
        designer.keys({"E"});
        QVERIFY(designer.page().editor().isPlaying());

        designer.keys({"Escape"});
        QVERIFY(!designer.page().editor().isPlaying());
        QCOMPARE(designer.text(), text);
        QCOMPARE(designer.session().history().steps().size(), 1U);
        const QImage withTrail = designer.picture();
        designer.keys({"0"});
        QVERIFY(designer.picture() != withTrail);
    }

    void aFlightRunsByItselfAndCanBeRewoundAfterACrash() {
        Designer designer;
        designer.push("New planet");
        const Camera editing = designer.page().canvas().camera();
        designer.keys({"F5"});
        QCOMPARE(flightOf(designer).last().frame, 0);
        designer.keys({"K"});
        QTRY_COMPARE_WITH_TIMEOUT(flightOf(designer).last().outcome, Outcome::Crashed, 60'000);
        const int crash = flightOf(designer).last().frame;
        designer.keys({"J"});
        hold(designer, Qt::Key_Up, 125);
        QCOMPARE(flightOf(designer).last().outcome, Outcome::Flying);
        QVERIFY(flightOf(designer).last().frame > crash);
        designer.keys({"Escape"});
        QCOMPARE(designer.page().canvas().camera().zoom, editing.zoom);
        COMPARE_NEAR(distance(designer.page().canvas().camera().center, editing.center), 0, 1e-9);
    }

    void aSavedReplayGivesTheSameResult() {
        Designer designer;
        designer.push("New planet");
        designer.hover({3, 6});
        designer.keys({"Shift+F5"});
        designer.keys({"F6"});
        designer.keys({"F6"});
        hold(designer, Qt::Key_Up, 20);
        hold(designer, Qt::Key_Left, 20);
        designer.expectFileDialog("mine.replay.json");
        designer.command("Save the replay…");
        const Replay saved = readReplay(json::parse(designer.read("mine.replay.json")));
        QCOMPARE(saved.drag, DragModel::Halving);
        COMPARE_NEAR(distance(saved.start.value(), {3, 6}), 0, 0.1);
        const Flight again(std::make_shared<Level>(designer.model<Planet>()), saved);
        QCOMPARE(json::write(again.summary()), json::write(flightOf(designer).summary()));
    }

    void aSamplesFlightCanBeWatched() {
        Designer designer;
        designer.push("TheVault");
        designer.command("Watch the sample's winning flight");
        QVERIFY(designer.page().editor().isPlaying());
        QCOMPARE(flightOf(designer).last().outcome, Outcome::Escaped);
    }

    void aPlanetWithNoShipStaysInTheEditor() {
        Designer designer;
        designer.push("Blank planet");
        QString notice;
        connect(&designer.page().editor(), &Editor::noticed, this,
                [&](const QString& text) { notice = text; });
        designer.keys({"F5"});
        QVERIFY(!designer.page().editor().isPlaying());
        QVERIFY(notice.contains("no Ship"));
    }
};

SLIPWAY_SUITE(FlightWindowTest);

}  // namespace
}  // namespace slipway::planet

#include "flight_test.moc"
