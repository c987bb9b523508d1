#include <QAbstractButton>
#include <QDropEvent>
#include <QMimeData>

#include "app/graphical/kind_uis.h"
#include "app/kinds.h"
#include "core/document/load.h"
#include "tests/designer/designer.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

using test::Designer;

std::string starter() {
    return starterOf(*allKinds().front())->text();
}

void openStarterAndRename(Designer& designer) {
    designer.write("ship.json", starter());
    designer.open("ship.json");
    designer.fill("Name", "Renamed");
}

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void closingUnsavedWorkAsksFirst() {
        Designer designer;
        openStarterAndRename(designer);
        designer.expectMessage("Cancel");
        QVERIFY(!designer.closeWindow());
        designer.settle();
        designer.expectMessage("Save");
        designer.keys({"Ctrl+W"});
        QVERIFY(designer.window.workspace().pages().empty());
        QVERIFY(designer.read("ship.json").find("Renamed") != std::string::npos);
    }

    void undoingEverythingLeavesNothingToSave() {
        Designer designer;
        openStarterAndRename(designer);
        QVERIFY(designer.window.isWindowModified());
        designer.keys(QKeySequence::Undo);
        QVERIFY(!designer.window.isWindowModified());
        QCOMPARE(designer.text(), starter());
    }

    void aFailedSaveSaysSoAndStaysModified() {
        Designer designer;
        openStarterAndRename(designer);
        QVERIFY(designer.folder.remove());
        designer.expectMessage("OK");
        designer.keys(QKeySequence::Save);
        QVERIFY(designer.lastMessage.contains("could not be written"));
        QVERIFY(designer.session().isModified());
    }

    void aRefusedFileGetsItsCauseAndLine() {
        Designer designer;
        designer.write("broken.json", "{\n\"a\": 1\n\"b\": 2}");
        designer.expectFileDialog("broken.json");
        designer.expectMessage("OK");
        designer.keys(QKeySequence::Open);
        QVERIFY2(designer.lastMessage.contains("line 3", Qt::CaseInsensitive) &&
                     designer.lastMessage.contains("comma"),
                 qPrintable(designer.lastMessage));
        QVERIFY(designer.window.workspace().pages().empty());
    }

    void aDroppedFileOpensAndThenIsRecent() {
        Designer designer;
        designer.write("ship.json", starter());
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(designer.folder.filePath("ship.json"))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&designer.window, &enter);
        QApplication::sendEvent(&designer.window, &drop);
        QTRY_COMPARE(designer.window.workspace().pages().size(), 1U);
        designer.keys({"Ctrl+W"});
        designer.push("ship.json");
        QCOMPARE(designer.text(), starter());
    }

    void anExportWithErrorsCanGoOn() {
        Designer designer;
        designer.push("Blank airship");
        designer.choose("armor");
        designer.click({5.5, 5.5});
        designer.expectFileDialog("out.json");
        designer.expectMessage("Export anyway");
        designer.keys({"Ctrl+E"});
        QVERIFY(designer.lastMessage.contains("cannot fly"));
        QVERIFY(designer.read("out.json").find("armor") != std::string::npos);
    }

    void theWheelZoomsAtTheCursorAndTheMiddleButtonPans() {
        Designer designer;
        designer.push("New airship");
        Canvas& canvas = designer.page().canvas();
        const Camera before = canvas.camera();
        const QPointF cursor(200, 150);
        QWheelEvent wheel(cursor, canvas.mapToGlobal(cursor), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&canvas, &wheel);
        QVERIFY(canvas.camera().zoom > before.zoom);
        COMPARE_NEAR(distance(canvas.camera().toWorld(cursor), before.toWorld(cursor)), 0, 1e-9);

        const Vec2 center = canvas.camera().center;
        designer.press({10, 8}, {}, Qt::MiddleButton);
        designer.hover({12, 8});
        COMPARE_NEAR(canvas.camera().center.x, center.x - 2, 1e-6);
    }

    void theThemeChangesAndIsRemembered() {
        Designer designer;
        designer.command("Light theme");
        QVERIFY(designer.window.palette().window().color().lightness() > 200);
        QVERIFY(MainWindow(allKindUis()).palette().window().color().lightness() > 200);
        designer.command("Dark theme");
        QVERIFY(designer.window.palette().window().color().lightness() < 60);
    }

    void eachKindFitsASmallScreenAndNamesItsButtons() {
        Designer designer;
        for (const Kind* kind : allKinds()) {
            designer.command("New " + toQt(kind->id));
            QCOMPARE(designer.window.size(), QSize(1366, 768));
            QVERIFY(designer.page().canvas().width() >= 0.6 * 1366);
            for (const QAbstractButton* button : designer.window.findChildren<QAbstractButton*>()) {
                QVERIFY2(!button->isVisible() || !(button->accessibleName() + button->text()).isEmpty(),
                         button->metaObject()->className());
            }
        }
    }
};

SLIPWAY_SUITE(ShellTest);

}  // namespace
}  // namespace slipway

#include "shell_test.moc"
