#include "core/planet/kind.h"
#include "core/planet/model/level.h"
#include "tests/designer/designer.h"
#include "tests/support/designs.h"

namespace slipway::planet {
namespace {

using test::Designer;

void placeEntity(Designer& designer, const QString& entityClass, Vec2 at) {
    designer.choose(entityClass);
    designer.click(at);
}

/// Ground with a shaft 3 wide that leads to a cave with the orb. The ship is above, to the left.
void buildCave(Designer& designer) {
    designer.push("Blank planet");
    designer.keys({"R"});
    designer.drag({-12, 0}, {12, -12});
    designer.keys({"C"});
    designer.drag({-6, -4}, {6, -9});
    designer.drag({-1.5, 1}, {1.5, -5});
    placeEntity(designer, "Ship", {-8, 5});
    placeEntity(designer, "Pedestal", {3, -9});
}

Vec2 placeOf(const Designer& designer, std::size_t entity) {
    return Level(designer.model<Planet>()).actors[entity].pose->position;
}

class PlanetWindowTest : public QObject {
    Q_OBJECT

private slots:
    void buildBreakFixUndoSaveAndReopen() {
        Designer designer;
        buildCave(designer);
        QCOMPARE(designer.alerts(), QStringList());
        QVERIFY(designer.figure("Narrowest gap").startsWith("3"));

        const QImage open = designer.picture();
        designer.keys({"R"});
        designer.keys({"Shift+A"});
        designer.drag({-2, -1}, {1, -2});
        QCOMPARE(designer.alerts(), QStringList{"planet.unreachable"});
        QVERIFY(designer.picture() != open);
        designer.fix("planet.unreachable");
        QCOMPARE(designer.alerts(), QStringList());
        designer.keys(QKeySequence::Undo);
        QCOMPARE(designer.alerts(), QStringList{"planet.unreachable"});
        designer.keys({"Ctrl+Shift+Z"});
        QCOMPARE(designer.alerts(), QStringList());

        const std::string text = designer.text();
        designer.saveAs("cave.json");
        designer.keys({"Ctrl+W"});
        designer.open("cave.json");
        QCOMPARE(designer.text(), text);
    }

    void aDoorOpensOnceItHasASwitchAndTheExportIsValid() {
        Designer designer;
        buildCave(designer);
        designer.keys({"R"});
        designer.keys({"D"});
        designer.drag({-1.5, -1}, {1.5, -2});
        QVERIFY(designer.alerts().contains("planet.unknown-switch"));
        placeEntity(designer, "Switch", {6, 0});
        QCOMPARE(designer.alerts(), QStringList());
        QVERIFY(designer.figure("Switches to shoot").startsWith("1"));

        designer.expectFileDialog("game.json");
        designer.keys({"Ctrl+E"});
        QCOMPARE(test::schemaErrors("baked", designer.read("game.json")), "");
    }

    void draggingAVertexChangesOneLineAndItsEntityFollows() {
        Designer designer;
        buildCave(designer);
        const std::string before = designer.text();
        designer.keys({"O"});
        designer.press({6, -9});
        designer.hover({6, -11});
        QVERIFY(placeOf(designer, 1).y < -9);
        designer.release({6, -11});
        QCOMPARE(test::changedLines(before, designer.text()), 1U);
        designer.fill("Y", "-9");
        QCOMPARE(designer.text(), before);
    }

    void anEntityStaysPutAsVerticesComeAndGo() {
        Designer designer;
        buildCave(designer);
        placeEntity(designer, "FuelPod", {9, 0});
        const Vec2 spot = placeOf(designer, 2);
        const std::size_t vertices = designer.model<Planet>().vertices.size();
        designer.keys({"O"});
        designer.doubleClick({5, 0});
        QCOMPARE(designer.model<Planet>().vertices.size(), vertices + 1);
        COMPARE_NEAR(distance(placeOf(designer, 2), spot), 0, 1e-6);
        designer.keys(Qt::Key_Delete);
        QCOMPARE(designer.model<Planet>().vertices.size(), vertices);
        COMPARE_NEAR(distance(placeOf(designer, 2), spot), 0, 1e-6);
    }

    void thePenDrawsRockThatIsFlippedAndPastedElsewhere() {
        Designer designer;
        designer.push("Blank planet");
        designer.keys({"P"});
        for (const Vec2 corner : {Vec2{0, 0}, {0, 3}, {4, 0}, {0, 0}}) designer.click(corner);
        QCOMPARE(Level(designer.model<Planet>()).outlines.at(0).signedArea, 6);
        designer.keys({"S"});
        designer.click({1, 1});
        designer.keys({"X"});
        designer.keys(QKeySequence::Copy);
        designer.command("Blank planet");
        designer.keys(QKeySequence::Paste);
        QCOMPARE(Level(designer.model<Planet>()).outlines.at(0).signedArea, 6);
    }

    void aSentrysSightIsTypedAndReadUnderTheCursor() {
        Designer designer;
        buildCave(designer);
        placeEntity(designer, "Turret", {8, 0});
        QVERIFY(designer.readOutAt({8, 7}).contains("1 sentry sees this"));
        designer.keys({"S"});
        designer.click({8, 0.4});
        designer.fill("Sight range", "5");
        QVERIFY(!designer.readOutAt({8, 7}).contains("sees"));
    }

    void aProbeIsNotReadOutWhileTheOverlaysHaveNoPointer() {
        Designer designer;
        buildCave(designer);
        placeEntity(designer, "Turret", {8, 0});
        designer.keys({"G"});
        const Vec2 inSight{8, 7};
        designer.click(inSight);
        const qsizetype lines = designer.readOutAt(inSight).count('\n');
        // The mouse comes back while the camera moves.
        Editor& editor = designer.page().editor();
        editor.move(std::nullopt);
        QVERIFY(!editor.scene().focus().pointer);
        editor.scene().holdPointer(true);
        editor.move(Pointer{inSight, 0.1});
        QCOMPARE(designer.page().canvas().readOut().count('\n'), lines - 1);
    }

    void everyOverlayDrawsSomethingOfItsOwn() {
        Designer designer;
        buildCave(designer);
        placeEntity(designer, "Turret", {8, 0});
        for (const char* key : {"S", "F5", ".", ".", "Escape"}) designer.keys({key});
        designer.hover({8, 4});
        designer.awaitTrial();
        for (QAction* toggle : designer.page().editor().overlayToggles()) {
            const QImage before = designer.picture();
            toggle->trigger();
            QVERIFY2(designer.picture() != before, qPrintable(toggle->text()));
        }
    }
};

SLIPWAY_SUITE(PlanetWindowTest);

}  // namespace
}  // namespace slipway::planet

#include "planet_test.moc"
