#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QNativeGestureEvent>
#include <QPointingDevice>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSlider>
#include <QTabBar>

#include "app/kinds.h"
#include "core/grid/grid_design.h"
#include "tests/designer/every_kind.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"
#include "widgets/controls/form_view.h"
#include "widgets/paint/art.h"
#include "widgets/paint/picture.h"
#include "widgets/panels/alerts_panel.h"
#include "widgets/panels/figures_panel.h"
#include "widgets/planet/planet_editor.h"

namespace slipway {
namespace {

using test::addKinds;
using test::currentUi;
using test::Designer;
using test::on;

/// `scanCode` is that of X11.
void pressKeyOfLayout(Designer& designer, int key, quint32 scanCode, Qt::KeyboardModifiers modifiers = {}) {
#ifdef Q_OS_WIN
    scanCode -= 8;
#endif
    designer.page().setFocus();
    QKeyEvent event(QEvent::KeyPress, key, modifiers, scanCode, 0, 0);
    QApplication::sendEvent(&designer.page().canvas(), &event);
    designer.settle();
}

QString toolInHand(const Designer& designer) {
    return findExpected(designer.page().editor().toolActions(), true, &QAction::isChecked)->text();
}

void hoverFirstFix(Designer& designer) {
    AlertsPanel& list = designer.page().alerts();
    const QPointF at = list.buttonsOf(0).at(0).center();
    QMouseEvent move(QEvent::MouseMove, at, list.viewport()->mapToGlobal(at), {}, {}, {});
    QApplication::sendEvent(list.viewport(), &move);
}

class HabitsTest : public QObject {
    Q_OBJECT

private slots:
    void tabsViewsAndOverlaysComeBack() {
        Designer designer;
        for (const Kind* kind : allKinds()) {
            designer.write(toQt(kind->id) + ".json", starterOf(*kind)->text());
            designer.open(toQt(kind->id) + ".json");
        }
        designer.window.workspace().setCurrentIndex(1);
        designer.push("Supply");
        designer.keysInTurn({"Ctrl++", "Left"});
        const Camera left = designer.page().canvas().camera();
        QVERIFY(designer.closeWindow());
        QVERIFY(QFile::remove(designer.folder.filePath(toQt(allKinds().back()->id) + ".json")));

        Designer next;
        next.window.start({});
        next.settle();
        QCOMPARE(next.window.workspace().pages().size(), 2U);
        QCOMPARE(next.window.workspace().currentIndex(), 1);
        QVERIFY(next.page().editor().scene().isOn("Supply") && !next.page().editor().scene().isOn("Travel"));
        QCOMPARE(next.page().canvas().camera().zoom, left.zoom);
        COMPARE_NEAR(distance(next.page().canvas().camera().center, left.center), 0, 1e-9);
    }

    void manyTabsAreToldApartListedAndClosed() {
        Designer designer;
        for (int i = 0; i < 12; ++i) {
            const QString folder = QString("fleet%1").arg(i);
            QVERIFY(QDir(designer.folder.path()).mkdir(folder));
            designer.write(folder + "/ship.json", starterOf(*allKinds().front())->text());
            designer.open(folder + "/ship.json");
        }
        Workspace& tabs = designer.window.workspace();
        QCOMPARE(designer.window.size(), QSize(1366, 768));
        QCOMPARE(tabs.tabText(4), "ship.json · fleet3");
        QVERIFY(designer.find<QAbstractButton>("All tabs").isVisible());
        QTest::mouseClick(tabs.tabBar(), Qt::MiddleButton, {}, tabs.tabBar()->tabRect(12).center());
        QTRY_COMPARE(tabs.pages().size(), 11U);
        designer.command("Close the other tabs");
        QCOMPARE(tabs.count(), 2);
        QCOMPARE(tabs.tabText(1), "ship.json");
    }

    void aTrackpadPansAndPinches() {
        Designer designer;
        designer.push("New airship");
        Canvas& canvas = designer.page().canvas();
        const Camera before = canvas.camera();
        const QPointF at(200, 150);
        QWheelEvent scroll(at, at, {30, -20}, {60, -40}, {}, {}, Qt::ScrollUpdate, false);
        QApplication::sendEvent(&canvas, &scroll);
        QCOMPARE(canvas.camera().zoom, before.zoom);
        QCOMPARE(canvas.camera().toScreen({}), before.toScreen({}) + QPointF(30, -20));

        const Vec2 held = canvas.camera().toWorld(at);
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, at, at,
                                  at, 0.25, {});
        QApplication::sendEvent(&canvas, &pinch);
        COMPARE_NEAR(canvas.camera().zoom, before.zoom * 1.25, 1e-9);
        COMPARE_NEAR(distance(canvas.camera().toWorld(at), held), 0, 1e-9);
    }

    void aDragAtTheEdgeScrollsAndGoesOn() {
        Designer designer;
        designer.push("Blank airship");
        designer.keys({"Ctrl++"});
        designer.choose("corridor");
        const Box seen = designer.page().canvas().camera().visible();
        designer.press(on(20, 10));
        designer.hover({seen.max.x - 0.1, 10.5});
        QTRY_VERIFY(!designer.model<GridDesign>().at({seen.max.x + 2, 10.5}).isEmpty());
        QVERIFY(designer.page().canvas().camera().visible().max.x > seen.max.x + 1);
    }

    void aKeyIsReboundAndTakenFromItsOldCommand() {
        Designer designer;
        designer.push("New airship");
        designer.expectDialog([](QDialog& dialog) {
            test::named<QLineEdit>(dialog, "Find a command").setText("Eraser");
            QTest::keyClick(&test::named<QKeySequenceEdit>(dialog, "New key"), Qt::Key_B);
            dialog.accept();
        });
        designer.command("Keys…");
        designer.command("New submarine");
        designer.keys({"E"});
        QCOMPARE(toolInHand(designer), "Select");
        designer.keys({"B"});
        QCOMPARE(toolInHand(designer), "Eraser");
        QVERIFY(designer.find<QAbstractButton>("Eraser").toolTip().contains("(B)"));
    }

    void keysWorkOnAzertyAndCyrillicLayouts() {
        Designer designer;
        designer.push("New planet");
        pressKeyOfLayout(designer, u'К', 27);
        QCOMPARE(toolInHand(designer), "Rectangle");
        designer.drag({-16, 6}, {-14, 8});
        pressKeyOfLayout(designer, u'Я', 52, Qt::ControlModifier);
        QCOMPARE(designer.session().history().index(), 0U);
        pressKeyOfLayout(designer, Qt::Key_Eacute, 11);
        QVERIFY(designer.page().editor().scene().isOn("Reach"));

        designer.keys({"F5"});
        pressKeyOfLayout(designer, Qt::Key_Z, 25);
        const auto& editor = dynamic_cast<const planet::PlanetEditor&>(designer.page().editor());
        QTRY_VERIFY(editor.lastFlight()->trail().back().y > editor.lastFlight()->trail().front().y + 0.1);
    }

    void theWindowFitsFullHdAtTwiceTheScale_data() { addKinds(); }
    void theWindowFitsFullHdAtTwiceTheScale() {
        constexpr QSize room(960, 490);  // Less a task bar and a title bar.
        Designer designer;
        designer.window.resize(room);
        designer.command("New " + toQt(currentUi().kind->id));
        designer.keys({"F5"});
        QCOMPARE(designer.window.size(), room);
        designer.keys({"Esc"});
        QVERIFY(designer.page().canvas().width() >= 440 && designer.page().canvas().height() >= 240);
    }

    void panelsTakeOnlyTheRoomThatTheyNeed() {
        Designer designer;
        designer.window.resize(1440, 900);
        designer.push("New airship");
        const auto& figures = dynamic_cast<FiguresPanel&>(*designer.page().panel(Dock::Figures));
        QVERIFY(figures.height() - figures.neededHeight() < 20 &&
                figures.verticalScrollBar()->maximum() == 0);
        QCOMPARE(
            dynamic_cast<FormView&>(*designer.page().panel(Dock::Inspector)).verticalScrollBar()->maximum(),
            0);

        const int free = designer.page().canvas().height();
        designer.fill("Mass ≤", "1");
        QVERIFY(designer.page().canvas().height() < free - 80);
        designer.keys(QKeySequence::Undo);
        QCOMPARE(designer.page().canvas().height(), free);
    }

    void aFigureShowsItsRequirementAndFieldsTakeUnitsAndSums() {
        Designer designer;
        designer.push("New airship");
        const auto& figures = dynamic_cast<FiguresPanel&>(*designer.page().panel(Dock::Figures));
        QCOMPARE(figures.requirementOf("Worst supply"), "≤ 6");
        designer.fill("Worst supply ≤", "1 s + 2 * 250 ms");
        QCOMPARE(designer.session().document()->required("supplyMs"), std::optional(1500.0));
        QCOMPARE(figures.requirementOf("Worst supply"), "✗ ≤ 1.5");
        designer.fill("Width", "(32 + 4) / 3 * 4 tiles");
        QCOMPARE(designer.model<GridDesign>().size().width, 48);

        const std::string before = designer.text();
        for (const char* wrong : {"6 t", "1 / 0", "(2", "2 3", "4 *"}) designer.fill("Worst supply ≤", wrong);
        QCOMPARE(designer.text(), before);
        designer.command("New submarine");
        designer.fill("Reserve buoyancy ≥", "12 t - 500kg");
        QCOMPARE(designer.session().document()->required("reserveBuoyancy"), std::optional(11'500.0));
    }

    void aFixShowsWhatItWillDoBeforeTheClick() {
        Designer designer;
        designer.push("New airship");
        designer.click(on(19, 9));
        designer.keys({"Del"});
        const std::string before = designer.text();
        const QRgb gap = designer.colorAt(on(19, 9));
        hoverFirstFix(designer);
        QTRY_VERIFY(designer.page().canvas().otherVersion());
        QVERIFY2(designer.page().canvas().otherVersion()->caption.contains("mass"),
                 qPrintable(designer.page().canvas().otherVersion()->caption));
        QVERIFY(designer.colorAt(on(19, 9)) != gap);
        QCOMPARE(designer.text(), before);
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(&designer.page().alerts(), &leave);
        QVERIFY(!designer.page().canvas().otherVersion());
    }

    void theGhostOfATunnelMarksOnlyTheRockThatGoes() {
        Designer designer;
        designer.push("Blank planet");
        designer.keys({"R"});
        designer.drag({-16, -10}, {16, 2});
        designer.keys({"C"});
        designer.drag({4, -8}, {14, -3});
        designer.choose("pedestal");
        designer.click({9, -8});
        designer.choose("ship");
        designer.click({0, 6});
        designer.awaitTrial();
        hoverFirstFix(designer);
        QTRY_VERIFY(designer.page().canvas().otherVersion());
        const auto ghost = designer.page().canvas().otherVersion();
        COMPARE_NEAR(ghost->marked().size().x, 3.8, 0.1);
        QVERIFY2(ghost->caption.contains("reachable") && !ghost->caption.contains("flown"),
                 qPrintable(ghost->caption));
    }

    void compareFadesFromBeforeToAfter() {
        Designer designer;
        designer.write("ship.json", starterOf(*allKinds().front())->text());
        designer.open("ship.json");
        designer.push("Travel");
        designer.keys({"Ctrl+G"});
        const Vec2 spot{12.5, 5.2};
        const QRgb before = designer.colorAt(spot);
        designer.keys({"Ctrl+A"});
        designer.drag(on(14, 6), on(14, 9));
        designer.keys({"Esc"});
        const QRgb after = designer.colorAt(spot);
        QVERIFY(before != after);

        designer.page().editor().move(std::nullopt);
        findExpected(designer.window.findChildren<QAction*>(), "Compare with the saved file",
                     &QAction::iconText)
            ->trigger();
        QTRY_VERIFY(designer.page().canvas().otherVersion());
        const auto& list = designer.find<QListWidget>("Changes");
        QVERIFY2(list.item(1)->text().contains("moved by (0, 3)") && list.item(2)->text() == "Figures",
                 qPrintable(list.item(2)->text()));
        designer.find<QAbstractButton>("Before").click();
        QCOMPARE(designer.colorAt(spot), before);
        designer.find<QAbstractButton>("After").click();
        QCOMPARE(designer.colorAt(spot), after);
        list.window()->close();
        QTRY_VERIFY(!designer.page().canvas().otherVersion());
    }

    void legendsCoverNoneOfAFittedDesign_data() { addKinds(); }
    void legendsCoverNoneOfAFittedDesign() {
        Designer designer;
        for (const Snapshot& sample : samplesOf(*currentUi().kind)) {
            designer.window.workspace().add(sample);
            designer.settle();
            designer.keys({"Ctrl+/"});
            const Canvas& canvas = designer.page().canvas();
            const QRectF drawn =
                canvas.camera().transform().mapRect(toQt(designer.page().editor().scene().bounds()));
            for (const QRectF& legend : canvas.legendPlaces())
                QVERIFY2(!legend.intersects(drawn), sample->title().c_str());
        }
    }

    void labelsCoverNeitherEachOtherNorWhatTheyName() {
        QImage image(300, 200, QImage::Format_RGB32);
        QPainter painter(&image);
        const Camera camera{.viewport = image.size(), .zoom = 1};
        View view(painter, camera, Art::of(*Project::plain()));
        const QRectF legend(0, 150, 120, 50);
        view.keepClear(legend);
        QRandomGenerator random(7);
        for (int i = 0; i < 60; ++i) {
            const Vec2 corner{random.bounded(280.0) - 150, random.bounded(190.0) - 100};
            const Box named{corner, corner + Vec2{20, 10}};
            const std::size_t earlier = view.labelPlates().size();
            view.labelBeside(named, "Label");
            if (view.labelPlates().size() > earlier)
                QVERIFY(!view.labelPlates().back().intersects(camera.transform().mapRect(toQt(named))));
        }
        const std::vector<QRectF> plates = view.labelPlates();
        QVERIFY(plates.size() > 15);
        for (const QRectF& plate : plates) {
            QVERIFY(!plate.intersects(legend));
            QCOMPARE(
                std::ranges::count_if(plates, [&](const QRectF& other) { return other.intersects(plate); }),
                1);
        }
    }

    void anEntityStaysVisibleFromAfar() {
        Designer designer;
        designer.push("New planet");
        designer.keysInTurn({"Ctrl+G", "1", "0"});
        designer.push("Autopilot");
        designer.page().canvas().zoomTo(3);
        const QPoint ship = designer.page().canvas().camera().toScreen({-10, 8}).toPoint();
        const QImage shown = designer.picture();
        QRect yellow;
        for (const Tile pixel : TileRect::of({ship.x(), ship.y()}).grown(9)) {
            const QColor color = shown.pixelColor(pixel.x, pixel.y);
            if (color.red() > color.blue() + 50) yellow |= QRect(pixel.x, pixel.y, 1, 1);
        }
        QVERIFY2(yellow.height() >= 12, qPrintable(QString::number(yellow.height())));
    }

    void travelKeepsItsColorsWhileAModuleIsPlaced() {
        Designer designer;
        designer.push("New airship");
        const Vec2 corridor{17.2, 9.75};
        const QRgb tinted = designer.colorAt(corridor);
        designer.choose("quarters");
        designer.click(on(26, 3));
        designer.hover(on(26, 3));
        QCOMPARE(designer.colorAt(corridor), tinted);
        designer.keys({"S"});
        designer.press(on(26, 3));
        designer.hover(on(27, 5));
        QCOMPARE(designer.colorAt(corridor), tinted);
    }

    void aReportsPicturesAreLight_data() { addKinds(); }
    void aReportsPicturesAreLight() {
        Designer designer;
        designer.command("New " + toQt(currentUi().kind->id));
        designer.expectFileDialog("report.html");
        designer.command("Report…");
        static const QRegularExpression picture("base64,([^'\"]+)");
        int count = 0;
        for (const QRegularExpressionMatch& match : picture.globalMatch(toQt(designer.read("report.html")))) {
            QVERIFY(QImage::fromData(QByteArray::fromBase64(match.captured(1).toLatin1()))
                        .pixelColor(1, 1)
                        .lightness() > 220);
            ++count;
        }
        QVERIFY(count >= 2);
    }
};

SLIPWAY_SUITE(HabitsTest);

}  // namespace

}  // namespace slipway

#include "habits_test.moc"
