#include "core/submarine/model/submarine.h"

#include <QCheckBox>
#include <QPointer>
#include <QSlider>
#include <QTreeWidget>

#include "core/document/load.h"
#include "core/submarine/dive/dive.h"
#include "core/submarine/dive/flood.h"
#include "core/submarine/kind.h"
#include "tests/designer/designer.h"
#include "widgets/panels/alerts_panel.h"
#include "widgets/submarine/submarine_editor.h"

namespace slipway::submarine {
namespace {

using test::Designer;
using test::on;

/// An HY-80 box from (10, 5) to (30, 13), whose roof spans 20 m.
void drawBox(Designer& designer) {
    designer.push("Blank submarine");
    designer.keys({"P"});
    designer.drag(on(10, 5), on(30, 13));
}

void drawBulkhead(Designer& designer, int x) {
    designer.keys({"L"});
    designer.drag(on(x, 6), on(x, 12));
}

const Scenario& situationOf(const Designer& designer) {
    return dynamic_cast<const SubmarineEditor&>(designer.page().editor()).scenario();
}

const Submarine& boatOf(const Designer& designer) {
    return designer.model<Submarine>();
}

class SubmarineWindowTest : public QObject {
    Q_OBJECT

private slots:
    void buildBreakFixUndoSaveAndReopen() {
        Designer designer;
        drawBox(designer);
        QCOMPARE(designer.figure("How it fails"), "the 20 m roof bends");
        while (!designer.alerts().isEmpty() && designer.session().history().index() < 10)
            designer.fix(toQt(designer.page().alerts().rows().back().alert.rule));
        QCOMPARE(designer.alerts(), QStringList());
        const QString roof = designer.readOutAt(on(20, 5));
        QVERIFY2(roof.contains("% of yield") && roof.contains("The sea pushes with 1006 kN"),
                 qPrintable(roof));

        designer.keys({"E"});
        designer.click(on(13, 5));
        QVERIFY(designer.alerts().contains("submarine.leak"));
        QCOMPARE(designer.readOutAt(on(20, 5)), "");
        QCOMPARE(designer.figure("Crush depth"), "–");

        const QImage plain = designer.picture();
        designer.pickAlert("submarine.hole");
        QVERIFY(designer.picture() != plain);
        designer.fix("submarine.hole");
        QCOMPARE(designer.alerts(), QStringList());
        designer.keys(QKeySequence::Undo);
        QVERIFY(designer.alerts().contains("submarine.leak"));
        designer.keys({"Ctrl+Shift+Z"});
        QCOMPARE(designer.alerts(), QStringList());

        const std::string text = designer.text();
        designer.saveAs("box.submarine.json");
        designer.keys({"Ctrl+W"});
        designer.open("box.submarine.json");
        QCOMPARE(designer.text(), text);
        QCOMPARE(designer.readOutAt(on(20, 5)), roof);
    }

    void strengthFollowsAStrutWhileItIsDragged() {
        Designer designer;
        drawBox(designer);
        const double bare = situationOf(designer).study().collapse->crushDepth();
        designer.keys({"T"});
        designer.press(on(20, 6));
        designer.hover(on(20, 12));
        QVERIFY(situationOf(designer).study().collapse->crushDepth() > 2 * bare);
        QVERIFY(designer.figure("Crush depth").contains('+'));
        designer.release(on(20, 12));
        QCOMPARE(boatOf(designer).struts[0].from, (Tile{20, 5}));
        QCOMPARE(boatOf(designer).struts[0].to, (Tile{20, 13}));

        designer.drag(on(15, 5), on(15, 9));
        QCOMPARE(boatOf(designer).struts.size(), 1U);
    }

    void aClickSpansARoomAndSymmetryMirrorsIt() {
        Designer designer;
        drawBox(designer);
        designer.choose("Titanium strut");
        designer.keys({"Shift+X"});
        designer.click(on(20, 9));
        designer.click(on(15, 8), Qt::ShiftModifier);
        const auto& struts = boatOf(designer).struts;
        QCOMPARE(struts.size(), 3U);  // The level one's mirror image would end in the sea.
        QCOMPARE(struts[0].material, "titanium");
        QCOMPARE(struts[1].from, (Tile{27, 5}));
        QCOMPARE(struts[2].to, (Tile{30, 8}));
    }

    void theSliderSetsTheDepthThatTheOverlaysShow() {
        Designer designer;
        drawBox(designer);
        const QString shallow = designer.readOutAt(on(20, 5));
        auto& slider = designer.find<QSlider>("Depth");
        for (int step = 0; step < 9; ++step) QTest::keyClick(&slider, Qt::Key_Right);
        designer.keys({"]"});
        QCOMPARE(situationOf(designer).depth(), 200.0);
        const QString deep = designer.readOutAt(on(20, 5));
        QCOMPARE(deep.section('\n', 0, 0), "The sea pushes with 2011 kN");
        QVERIFY(deep.section('\n', 1) != shallow.section('\n', 1));

        const Legend pressure = designer.page().editor().scene().overlays()[0].legend();
        QCOMPARE(pressure.keys[0].text, "net force 0 N");
        QCOMPARE(pressure.keys[1].text, "net torque 0 N·m");
    }

    void everyOverlayDrawsSomethingOfItsOwn() {
        Designer designer;
        designer.push("New submarine");
        designer.keys({"1"});
        designer.keys({"2"});
        QList<QImage> pictures{designer.picture()};
        for (int key = Qt::Key_1; key <= Qt::Key_6; ++key) {
            designer.keys(key);
            QVERIFY(!pictures.contains(designer.picture()));
            pictures.append(designer.picture());
            designer.keys(key);
        }
    }

    void aRequiredDepthIsReachedInOneStep() {
        Designer designer;
        drawBox(designer);
        designer.keys({"S"});
        designer.fill("Required depth", "180");
        QCOMPARE(situationOf(designer).depth(), 180.0);
        const std::string weak = designer.text();
        designer.fix("submarine.too-shallow");
        QVERIFY(!designer.alerts().contains("submarine.too-shallow"));
        designer.keys(QKeySequence::Undo);
        QCOMPARE(designer.text(), weak);

        designer.expectDialog([](QDialog& dialog) {
            const QPointer open(&dialog);  // It is deleted once it has closed.
            QTest::keyClicks(dialog.focusWidget(), "220\r");
            QTRY_VERIFY(!open || open->isHidden());
        });
        designer.keys({"R"});
        QTRY_COMPARE(boatOf(designer).requiredDepth(), 220.0);
        designer.settle();
        QVERIFY(situationOf(designer).study().collapse->ratedDepth() >= 220);
    }

    void theDivePlaysScrubsAndLeavesTheDesignAlone() {
        Designer designer;
        designer.push("New submarine");
        designer.keys(Qt::Key_F5);
        QVERIFY(designer.page().editor().isPlaying());
        designer.keys({"K"});
        const QImage early = designer.picture();

        auto& time = designer.find<QSlider>("Time");
        auto& plot = designer.find<QWidget>("Plot of the trial");
        QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.rect().center());
        const int middle = time.value();
        QVERIFY(middle > 50 && middle < time.maximum());
        designer.keys({"."});
        QCOMPARE(time.value(), middle + 1);
        QVERIFY(designer.picture() != early);
        QCOMPARE(time.maximum() + 1, std::ssize(simulateDive(situationOf(designer).study()).moments));

        designer.keys(Qt::Key_Escape);
        QVERIFY(!designer.page().editor().isPlaying());
        QVERIFY(!plot.isVisible());
        QVERIFY(!designer.session().history().canUndo());
    }

    void reinforceOffersAnswersAndKeepsToLocksAndMaterials() {
        Designer designer;
        drawBox(designer);
        designer.keys({"Q"});
        designer.drag(on(19, 4), on(21, 14));
        designer.expectDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "150\t");
            for (QCheckBox* check : dialog.findChildren<QCheckBox*>())
                check->setChecked(check->text() != "HY80");
            auto* answers = dialog.findChild<QTreeWidget*>();
            QTRY_VERIFY(answers->topLevelItemCount() >= 2);
            answers->setCurrentItem(answers->findItems("heapest", Qt::MatchContains).at(0));
            dialog.accept();
        });
        designer.keys({"R"});
        QTRY_VERIFY(!boatOf(designer).struts.empty());
        QCOMPARE(boatOf(designer).allowedMaterials, (std::vector<std::string>{"steel", "titanium"}));
        for (const Strut& strut : boatOf(designer).struts)
            QVERIFY(strut.material == "steel" && std::abs(strut.from.x - 20) > 1);
        designer.click(on(20, 9));
        QVERIFY(boatOf(designer).locked.empty());
    }

    void aHoleIsPlayedAndThePumpsWinOrLose() {
        Designer designer;
        designer.push("New submarine");
        const auto holeTheRoof = [&] {
            designer.keys({"D"});
            designer.click(on(22, 6));
            designer.keys({"K"});
            const Flood::Outcome outcome =
                dynamic_cast<const Flood&>(*designer.page().editor().player().trial()).outcome;
            const QImage first = designer.picture();
            designer.find<QSlider>("Time").setValue(100);
            const bool hasMoved = designer.picture() != first;
            designer.keys(Qt::Key_Escape);
            return hasMoved ? outcome : Flood::Outcome::NotChecked;
        };
        QVERIFY(holeTheRoof() >= Flood::Outcome::Sinks);
        designer.fill("Hole area", "0.005");
        QCOMPARE(holeTheRoof(), Flood::Outcome::Holds);
        QVERIFY(!designer.session().history().canUndo());
    }

    void doorsOpenAndRoomsAreNamedAndTimed() {
        Designer designer;
        designer.push("New submarine");
        designer.keys({"6"});
        designer.click(on(17, 2));
        const QString shut = designer.readOutAt(on(7, 11));
        QVERIFY2(shut.contains("s to the hatch"), qPrintable(shut));
        designer.click(on(13, 11));
        designer.push("Open");
        QVERIFY2(designer.figure("Escape time").endsWith("−2.4"), qPrintable(designer.figure("Escape time")));
        designer.keys({"O"});
        QCOMPARE(designer.text(), starterOf(kind())->text());

        designer.keys({"N"});
        designer.expectDialog([](QDialog& dialog) { QTest::keyClicks(dialog.focusWidget(), "<b>Aft\r"); });
        designer.click(on(11, 8));
        QVERIFY(designer.readOutAt(on(11, 8)).contains("<b>Aft: 41 tiles"));
    }

    void theBriefIsTypedInTheInspector() {
        Designer designer;
        designer.push("New submarine");
        designer.awaitTrial();
        QVERIFY(designer.figure("Collapse depth").endsWith(" m"));
        designer.fill("Cost ≤", "100");
        QCOMPARE(designer.alerts(), QStringList{"submarine.requirement"});
        designer.fill("Cost ≤", "");
        designer.fill("Also require", "Mass ≤");
        QCOMPARE(designer.alerts(), QStringList());
        designer.fill("Mass ≤", "10");
        QVERIFY(designer.text().find(R"("mass": {"max": 10000})") != std::string::npos ||
                designer.text().find(R"("mass": { "max": 10000 })") != std::string::npos);
        designer.push("Survives flooding");
        QVERIFY(designer.alerts().contains("submarine.flooding"));
    }

    void leavingTheDivePutsTheCameraBack() {
        Designer designer;
        drawBox(designer);
        const double zoom = designer.page().canvas().camera().zoom;
        designer.keys({"F5"});
        QVERIFY(designer.page().canvas().camera().zoom != zoom);
        designer.keys({"Escape"});
        QCOMPARE(designer.page().canvas().camera().zoom, zoom);
    }

    void withNoDryRoomThereIsNoDive() {
        Designer designer;
        designer.push("Blank submarine");
        QCOMPARE(designer.alerts(), QStringList{"submarine.no-dry-room"});
        designer.keys(Qt::Key_F5);
        QVERIFY(!designer.page().editor().isPlaying());
    }

    void aBreachLoadsTheBulkheadAndOutlastsEdits() {
        Designer designer;
        drawBox(designer);
        drawBulkhead(designer, 16);
        const Scenario& scenario = situationOf(designer);
        QVERIFY(!designer.readOutAt(on(16, 9)).contains("The sea pushes"));
        const std::string text = designer.text();

        designer.keys({"D"});
        designer.click(on(25, 9));
        QTRY_VERIFY(scenario.study().isComplete);
        QVERIFY(designer.readOutAt(on(16, 9)).contains("The sea pushes"));
        QCOMPARE(scenario.study().weakSpot->words.find("20 m"), std::string::npos);
        QCOMPARE(designer.text(), text);

        auto& table = designer.find<QTreeWidget>("Damage table");
        QTRY_COMPARE(table.topLevelItemCount(), 2);
        QCOMPARE(table.topLevelItem(1)->text(1), "Capsizes");  // It has no ballast to keep it upright.
        QVERIFY(table.topLevelItem(1)->isSelected());
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualItemRect(table.topLevelItem(0)).center());
        QVERIFY(scenario.study().flooding.isWet(0) && !scenario.study().flooding.isWet(1));

        drawBulkhead(designer, 24);
        QTRY_COMPARE(table.topLevelItemCount(), 3);
        QVERIFY(scenario.study().flooding.isWet(0));
        designer.keys(Qt::Key_Escape);
        QCOMPARE(scenario.study().flooding.count(), 0U);
    }

    void theInspectorTypesEveryValueOfAStrutAPartAndAWall() {
        Designer designer;
        drawBox(designer);
        designer.choose("Helm");
        designer.click(on(12, 8));
        designer.keys({"T"});
        designer.click(on(20, 9));
        designer.keys({"S"});

        designer.click(on(20, 9));
        designer.fill("To x", "22");
        designer.fill("Strut material", "steel");
        QCOMPARE(boatOf(designer).struts[0].to, (Tile{22, 13}));
        QCOMPARE(boatOf(designer).struts[0].material, "steel");

        designer.click(on(12, 8));
        designer.fill("Rotation", "90");
        designer.fill("Id", "<b>conn");
        designer.fill("X", "14");
        QCOMPARE(boatOf(designer).itemRect(0), (TileRect{{14, 8}, {1, 2}}));
        QCOMPARE(boatOf(designer).items[0].id, "<b>conn");

        designer.drag(on(8, 3), on(32, 5));
        designer.fill("Wall material", "titanium");
        designer.keys(Qt::Key_Escape);
        designer.fill("Symbol 3", "#");
        designer.fill("Symbol 3", "=");
        QCOMPARE(boatOf(designer).walls.at({15, 5}), U'=');
        QCOMPARE(boatOf(designer).materialAt({15, 5}).name, "titanium");
    }

    void aTurnedCopyInAnotherDesignIsAsStrong() {
        Designer designer;
        drawBox(designer);
        designer.choose("Engine");
        designer.click(on(13, 11));
        designer.keys({"T"});
        designer.click(on(18, 9));
        const double crushDepth = situationOf(designer).study().collapse->crushDepth();
        designer.keys({"S"});
        designer.keys(QKeySequence::SelectAll);
        designer.keys(QKeySequence::Copy);

        designer.command("Blank submarine");
        designer.fill("Height", "30");
        designer.keys(QKeySequence::Paste);
        designer.keys({"Z"});
        designer.click(on(20, 15));
        designer.command("Crop");
        QCOMPARE(boatOf(designer).size(), (Size{9, 21}));
        QCOMPARE(boatOf(designer).itemRect(0), (TileRect{{1, 2}, {2, 3}}));
        COMPARE_NEAR(situationOf(designer).study().collapse->crushDepth() / crushDepth, 1, 1e-3);
    }

    void aMaterialAndAPartAreDefinedAndShared() {
        Designer designer;
        designer.push("Blank submarine");
        designer.saveAs("boat.submarine.json");
        designer.push("New material");
        designer.fill("Name", "bronze");
        designer.fill("Density", "8000");
        designer.click(on(5, 5));
        QCOMPARE(designer.figure("Mass"), "0.6 t +0.6");
        designer.expectFileDialog("yard.json");
        designer.push("Move to a catalog file…");

        designer.command("New part type");
        designer.fill("Holds", "1.5");
        designer.click(on(6, 5));
        QCOMPARE(designer.figure("Tanks hold"), "1.5 t +1.5");
        designer.expectFileDialog("yard.json");
        designer.push("Move to a catalog file…");
        QVERIFY(boatOf(designer).materials.own().empty() && boatOf(designer).types.own().empty());
        QCOMPARE(boatOf(designer).materialAt({5, 5}).density, 8000.0);
        QCOMPARE(boatOf(designer).types.find("new_part")->capacity, 1500.0);
    }
};

SLIPWAY_SUITE(SubmarineWindowTest);

}  // namespace
}  // namespace slipway::submarine

#include "submarine_test.moc"
