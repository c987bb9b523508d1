#include "core/airship/model/airship.h"

#include <QAbstractButton>
#include <QLineEdit>

#include "tests/designer/designer.h"

namespace slipway::airship {
namespace {

using test::Designer;
using test::on;

/// `corner` is its top left tile.
void place(Designer& designer, const QString& type, Tile corner) {
    designer.choose(type);
    const Size size = designer.model<Airship>().types.find(type.toStdString())->size;
    designer.click(on(corner.x + (size.width - 1) / 2, corner.y + (size.height - 1) / 2));
}

/// On row 10: a bridge from 10 to 12, a corridor to 16, and quarters to 19. A balloon is above.
void buildGondola(Designer& designer) {
    designer.push("Blank airship");
    place(designer, "bridge", {10, 10});
    designer.choose("corridor");
    designer.drag(on(13, 10), on(16, 10));
    place(designer, "quarters", {17, 10});
    place(designer, "balloon", {12, 7});
}

const QStringList alertsOfGondola{"airship.no-water", "airship.no-thrust"};

class AirshipWindowTest : public QObject {
    Q_OBJECT

private slots:
    void buildBreakFixUndoSaveAndReopen() {
        Designer designer;
        buildGondola(designer);
        QCOMPARE(designer.alerts(), alertsOfGondola);
        QCOMPARE(designer.session().history().steps().size(), 5U);
        QCOMPARE(designer.figure("Mass"), "90 +20");

        designer.keys({"T"});
        designer.click(on(18, 10));
        QCOMPARE(designer.readOutAt(on(12, 10)), "2 s to the quarters at (17, 10)");

        designer.keys({"E"});
        designer.click(on(14, 10));
        QCOMPARE(designer.readOutAt(on(12, 10)), "No route to the quarters at (17, 10)");
        QCOMPARE(designer.alerts(), QStringList{"airship.unreachable"} + alertsOfGondola);

        const QImage plain = designer.picture();
        designer.pickAlert("airship.unreachable");
        QVERIFY(designer.picture() != plain);
        designer.fix("airship.unreachable");
        QCOMPARE(designer.alerts(), alertsOfGondola);
        designer.keys(QKeySequence::Undo);
        QCOMPARE(designer.alerts(), QStringList{"airship.unreachable"} + alertsOfGondola);
        designer.keys({"Ctrl+Shift+Z"});
        QCOMPARE(designer.alerts(), alertsOfGondola);

        const std::string text = designer.text();
        designer.saveAs("gondola.airship.json");
        designer.keys({"Ctrl+W"});
        designer.open("gondola.airship.json");
        QCOMPARE(designer.text(), text);
        QCOMPARE(designer.figure("Mass"), "90");
    }

    void theAnalysisFollowsADragAndEscapeCancelsIt() {
        Designer designer;
        buildGondola(designer);
        const std::string before = designer.text();
        designer.keys({"S"});
        designer.press(on(11, 10));
        designer.hover(on(5, 15));
        QVERIFY(designer.alerts().contains("airship.detached"));
        designer.keys(Qt::Key_Escape);
        designer.release(on(5, 15));
        QCOMPARE(designer.text(), before);
        QCOMPARE(designer.alerts(), alertsOfGondola);
    }

    void undoWorksAfterACancelledMoveThatReplacedModules() {
        Designer designer;
        buildGondola(designer);
        designer.keys({"S"});
        designer.press(on(13, 8));
        designer.hover(on(14, 10), Qt::ControlModifier);
        QVERIFY(designer.model<Airship>().items.size() < 6);
        designer.keys(Qt::Key_Escape);
        designer.release(on(14, 10));
        QCOMPARE(designer.model<Airship>().items.size(), 7U);
        designer.keys({"Ctrl+Z"});
        QCOMPARE(designer.model<Airship>().items.size(), 6U);
    }

    void aModuleGoesOnlyWhereItFitsUnlessItReplaces() {
        Designer designer;
        buildGondola(designer);
        const std::string before = designer.text();
        place(designer, "armor", {14, 10});
        QCOMPARE(designer.text(), before);
        designer.click(on(14, 10), Qt::ControlModifier);
        QCOMPARE(designer.model<Airship>().items.size(), 7U);
        QCOMPARE(designer.model<Airship>().items[6].type, "armor");
    }

    void aSelectionIsFlippedNudgedAndPastedElsewhere() {
        Designer designer;
        buildGondola(designer);
        designer.keys({"S"});
        designer.drag(on(8, 12), on(14, 10));
        designer.keys({"X"});
        designer.keys(Qt::Key_Down);
        QCOMPARE(designer.model<Airship>().items[0].corner, (Tile{12, 11}));
        QVERIFY(designer.model<Airship>().items[0].orientation.flip);

        designer.keys(QKeySequence::Copy);
        designer.command("Blank airship");
        designer.keys(QKeySequence::Paste);
        designer.click(on(7, 5));
        QCOMPARE(designer.model<Airship>().items.size(), 3U);
        QCOMPARE(designer.model<Airship>().items[0].corner, (Tile{7, 5}));
    }

    void symmetryMirrorsGunsAndTheProbeLightsThem() {
        Designer designer;
        designer.push("Blank airship");
        designer.keys({"Shift+X"});
        place(designer, "cannon", {20, 10});
        QCOMPARE(designer.figure("Guns"), "2 +2");
        designer.keys({"G"});
        QCOMPARE(designer.readOutAt(on(30, 8)), "1 gun can hit this");
        QCOMPARE(designer.readOutAt(on(9, 8)), "1 gun can hit this");
        QCOMPARE(designer.readOutAt(on(20, 2)), "No gun can hit this");
        const QImage plain = designer.picture();
        designer.click(on(30, 8));
        designer.hover(on(20, 2));
        QVERIFY(designer.picture() != plain);
    }

    void aPickedUpStampCanBeSavedForOtherDesigns() {
        Designer designer;
        buildGondola(designer);
        DocumentPage& first = designer.page();
        designer.command("Blank airship");
        const DocumentPage& other = designer.page();
        designer.window.workspace().setCurrentWidget(&first);
        designer.drag(on(13, 10), on(19, 10), {}, Qt::RightButton);
        designer.expectDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "Crew deck");
            dialog.accept();
        });
        designer.command("Save as a stamp…");
        QCOMPARE(other.editor().palette().back().name, "Crew deck");
        designer.command("Blank airship");
        designer.choose("Crew deck");
        designer.click(on(10, 10));
        QCOMPARE(designer.figure("Berths"), "8 +8");
    }

    void everyOverlayDrawsSomethingOfItsOwn() {
        Designer designer;
        designer.push("New airship");
        designer.keys({"1"});
        QList<QImage> pictures{designer.picture()};
        for (int key = Qt::Key_1; key <= Qt::Key_7; ++key) {
            designer.keys(key);
            QVERIFY(!pictures.contains(designer.picture()));
            pictures.append(designer.picture());
            designer.keys(key);
        }
    }

    void aTypeIsDefinedSharedAndReloaded() {
        Designer designer;
        designer.push("Blank airship");
        designer.saveAs("ship.airship.json");
        designer.push("New module type");
        designer.fill("Name", "galley");
        designer.fill("Mass", "33");
        designer.fill("Doors left", "none");
        designer.click(on(5, 5));
        QCOMPARE(designer.figure("Mass"), "33 +33");

        designer.expectFileDialog("mods.json");
        designer.push("Move to a catalog file…");
        QCOMPARE(designer.model<Airship>().catalogs.at(0).path, "mods.json");
        QVERIFY(designer.model<Airship>().types.own().empty());
        QVERIFY(designer.model<Airship>().types.find("galley")->doors[0]->empty());

        designer.write("mods.json",
                       QString::fromStdString(designer.read("mods.json")).replace("33", "44").toStdString());
        QTRY_VERIFY(designer.figure("Mass").startsWith("44"));

        designer.expectMessage("For this design alone");
        designer.fill("Mass", "55");
        for (const auto& [answer, mass] : {std::pair("Cancel", "44"), {"Replace", "55"}}) {
            designer.expectFileDialog("mods.json");
            designer.expectMessage(answer);
            designer.push("Move to a catalog file…");
            QVERIFY(designer.read("mods.json").find(mass) != std::string::npos);
        }
    }

    void whatIsBeingTypedOutlastsAClickOnAButton() {
        Designer designer;
        designer.push("New airship");
        auto& line = designer.find<QLineEdit>("Cost ≤");
        line.setFocus();
        QTest::keyClicks(&line, "12");
        QVERIFY(designer.page().isMidEdit());
        designer.push("New module type");
        QCOMPARE(designer.model<Airship>().required("cost"), 12);
    }

    void aRequirementThatIsTypedRaisesAnAlert() {
        Designer designer;
        designer.push("New airship");
        designer.fill("Cost ≤", "10");
        QCOMPARE(designer.alerts(), QStringList{"airship.requirement"});
        designer.fill("Cost ≤", "");
        QCOMPARE(designer.alerts(), QStringList());
    }

    void anAlertMovesTheViewOnlyIfItsPlaceIsOutOfIt() {
        Designer designer;
        designer.push("New airship");
        designer.keys({"E"});
        designer.click(on(13, 10));
        const Camera& camera = designer.page().canvas().camera();
        const Vec2 center = camera.center;
        designer.pickAlert("airship.no-supply");
        QCOMPARE(camera.center, center);
        designer.page().canvas().frame({{100, 100}, {101, 101}});
        designer.pickAlert("airship.no-supply");
        QVERIFY(camera.visible().contains(on(20, 9)));
    }

    void aModuleThatIsCutOffIsNotSaidToTakeNoTime() {
        Designer designer;
        buildGondola(designer);
        place(designer, "corridor", {3, 3});
        designer.keys({"S"});
        QCOMPARE(designer.readOutAt(on(3, 3)), "Corridor: no route leads here");
    }

    void drillsPlayAndLeaveTheDesignAlone() {
        Designer designer;
        designer.push("New airship");
        designer.keys({"Shift+F5"});
        QVERIFY(designer.page().editor().isPlaying());
        designer.keys({"."});
        const QImage earlier = designer.picture();
        for (int step = 0; step < 5; ++step) designer.keys({"."});
        QVERIFY(designer.picture() != earlier);
        designer.keys(Qt::Key_Escape);
        QVERIFY(!designer.page().editor().isPlaying());

        designer.keys({"D"});
        designer.click(designer.model<Airship>().placed(5).center());
        QVERIFY(designer.page().editor().isPlaying());
        QVERIFY(!designer.session().history().canUndo());
    }
};

SLIPWAY_SUITE(AirshipWindowTest);

}  // namespace
}  // namespace slipway::airship

#include "airship_test.moc"
