#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QTreeWidget>

#include "app/kinds.h"
#include "tests/designer/designer.h"
#include "tests/designer/every_kind.h"
#include "widgets/fleet/fleet_table.h"

namespace slipway {
namespace {

using test::Designer;
using test::on;

/// What would puzzle or crowd someone who is new to the window.
class FirstVisitTest : public QObject {
    Q_OBJECT

private slots:
    void aFigureShowsWhatAnUndoChanged() {
        Designer designer;
        designer.push("Blank airship");
        designer.choose("cannon");
        designer.click(on(20, 10));
        designer.click(on(20, 14));
        QCOMPARE(designer.figure("Guns"), "2 +1");
        designer.keys(QKeySequence::Undo);
        QCOMPARE(designer.figure("Guns"), "1 −1");
        designer.keys({"Ctrl+Y"});
        QCOMPARE(designer.figure("Guns"), "2 +1");
    }

    void aLongFigureCutsNoOtherFiguresNameShort() {
        Designer designer;
        designer.push("Marigold, a trader");
        designer.click(on(12, 4));
        designer.drag(on(12, 4), on(19, 9));
        QCOMPARE(designer.figure("Battle stations"), "short of crew");
        const QList<QLabel*> labels =
            designer.find<QLabel>("Battle stations").parentWidget()->findChildren<QLabel*>();
        QVERIFY(labels.size() > 30);
        for (const QLabel* label : labels)
            QVERIFY2(label->width() >= label->sizeHint().width(), qPrintable(label->text()));
    }

    void theGunsRingComesIntoViewUnlessAPartIsLookedAt() {
        Designer designer;
        designer.push("New airship");
        const Camera& camera = designer.page().canvas().camera();
        const double fitted = camera.visible().size().y;
        designer.push("Guns");
        const Box ring = designer.page().editor().scene().boundsWithOverlays();
        QVERIFY(ring.size().y > fitted);
        QVERIFY(camera.visible().contains(ring.min) && camera.visible().contains(ring.max));
        designer.push("Guns");
        QCOMPARE(camera.visible().size().y, fitted);

        designer.page().canvas().zoomTo(200);
        const double close = camera.visible().size().y;
        designer.push("Guns");
        QCOMPARE(camera.visible().size().y, close);
    }

    void theDamageTableLeavesWithItsToolIfNothingIsBreached() {
        Designer designer;
        designer.push("New submarine");
        designer.keys({"D"});
        QVERIFY(!designer.page().alerts().isVisible());
        designer.keys({"B"});
        QVERIFY(designer.page().alerts().isVisible());
    }

    void aComparisonLetsTheDesignBeSavedAndStaysWithItsTab() {
        Designer designer;
        designer.push("New airship");
        designer.saveAs("wren.json");
        designer.fill("Name", "Wren");
        const Canvas& canvas = designer.page().canvas();
        designer.command("Compare with the saved file");
        QTRY_VERIFY(canvas.otherVersion());
        auto& list = designer.find<QListWidget>("Changes");
        QTRY_VERIFY(list.isActiveWindow());
        QTest::keySequence(&list, QKeySequence::Save);
        QTRY_VERIFY(!designer.session().isModified());

        QTRY_VERIFY(!canvas.otherVersion());
        designer.settle();
        designer.fill("Name", "Robin");
        designer.command("Compare with the saved file");
        QTRY_VERIFY(canvas.otherVersion());
        designer.window.workspace().setCurrentIndex(0);
        QTRY_VERIFY(!canvas.otherVersion());
    }

    void aRecentFileIsNoCommandToGiveAKeyTo() {
        Designer designer;
        designer.push("New airship");
        designer.saveAs("wren.json");
        for (QMenu* menu : designer.window.menuBar()->findChildren<QMenu*>()) emit menu->aboutToShow();
        designer.expectDialog([](QDialog& dialog) {
            const auto& list = test::named<QTreeWidget>(dialog, "Commands");
            QCOMPARE(list.findItems("Eraser", Qt::MatchContains).size(), 1);
            QVERIFY(list.findItems("wren", Qt::MatchContains).isEmpty());
            dialog.reject();
        });
        designer.command("Keys…");
    }

    void aDesignThatPassesByAWaiverSaysSo() {
        Designer designer;
        designer.push("New airship");
        designer.fill("Worst supply ≤", "1");
        designer.session().edit<Document>("Waive", [](Document& design) {
            design.waivers.push_back({.rule = "airship.slow-supply", .reason = "Meant."});
        });
        designer.saveAs("wren.json");
        designer.window.workspace().open(toPath(designer.folder.path()));
        const QAbstractItemModel& table = *designer.find<QTreeView>("Designs").model();
        QTRY_COMPARE(table.index(0, FleetTable::Standing).data().toString().simplified(),
                     "Passes 3 waived");  // A propeller and two guns.
    }

    void noMenuIsTallerThanASmallScreen_data() { test::addKinds(); }
    void noMenuIsTallerThanASmallScreen() {
        Designer designer;
        designer.window.workspace().add(starterOf(*test::currentUi().kind));
        designer.settle();
        for (const QAction* title : designer.window.menuBar()->actions())
            QVERIFY2(title->menu()->sizeHint().height() <= 700, qPrintable(title->text()));
    }
};

SLIPWAY_SUITE(FirstVisitTest);

}  // namespace
}  // namespace slipway

#include "first_visit_test.moc"
