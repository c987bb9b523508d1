#include <QDoubleSpinBox>
#include <numbers>

#include "app/kinds.h"
#include "core/planet/model/picking.h"
#include "core/submarine/model/submarine.h"
#include "tests/designer/every_kind.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"
#include "widgets/planet/planet_editor.h"

namespace slipway {
namespace {

using planet::Planet;
using test::Designer;
using test::on;

const GridDesign& gridOf(const Designer& designer) {
    return designer.model<GridDesign>();
}

const planet::PlanetEditor& planetEditorOf(const Designer& designer) {
    return dynamic_cast<const planet::PlanetEditor&>(designer.page().editor());
}

double areaOfRock(const Designer& designer) {
    double area = 0;
    for (const planet::Outline& outline : planetEditorOf(designer).level().outlines)
        area += outline.signedArea;
    return area;
}

void shapeBy(Designer& designer, const QString& command, double amount) {
    designer.expectDialog([amount](QDialog& dialog) {
        test::named<QDoubleSpinBox>(dialog, "Amount").setValue(amount);
        dialog.accept();
    });
    designer.command(command);
}

/// From (-16, -10) to (16, 4), with the tool for caves in hand.
void drawBlock(Designer& designer) {
    designer.push("Blank planet");
    designer.keys({"R"});
    designer.drag({-16, -10}, {16, 4});
    designer.keys({"C"});
}

class ShapingWindowTest : public QObject {
    Q_OBJECT

private slots:
    void oneDragLengthensAShipWithItsDecks() {
        Designer designer;
        designer.push("New airship");
        const std::string before = designer.text();
        const std::size_t modules = gridOf(designer).items.size();
        designer.keys({"I"});
        designer.drag({18, 13}, {21, 13});
        QCOMPARE(gridOf(designer).size().width, 35);
        QCOMPARE(gridOf(designer).items.size(), modules + 9);
        QCOMPARE(gridOf(designer).items[9].corner.x, 23);
        QVERIFY(!designer.alerts().contains("airship.detached") &&
                !designer.alerts().contains("airship.unreachable"));
        designer.keys(QKeySequence::Undo);
        QCOMPARE(designer.text(), before);
    }

    void aLengthenedHullKeepsItsRoomsAndItsStrutsSpacing() {
        Designer designer;
        designer.push("New submarine");
        const std::string before = designer.text();
        const auto& start = designer.model<submarine::Submarine>();
        const std::size_t walls = start.walls.all().size();
        designer.keys({"I"});
        designer.drag({24, 14}, {32, 14});
        QCOMPARE(designer.model<submarine::Submarine>().walls.all().size(), walls + 16);
        QCOMPARE(designer.model<submarine::Submarine>().struts.size(), 2U);
        QVERIFY(!designer.alerts().contains("submarine.hole") &&
                !designer.alerts().contains("submarine.no-dry-room"));
        designer.drag({32, 14}, {24, 14});
        QCOMPARE(designer.text(), before);

        designer.keys({"S"});
        designer.click(on(3, 9));
        designer.command("Insert rows");
        QCOMPARE(designer.model<submarine::Submarine>().struts[0].to.y, 13);
        QVERIFY(!designer.alerts().contains("submarine.hole"));
    }

    void aBrushHasASizeAndEmptinessErasesWithAnyTool() {
        Designer designer;
        designer.push("Blank airship");
        designer.choose("corridor");
        designer.fill("Brush size", "4");
        designer.keys({"Ctrl+]"});
        designer.drag(on(10, 10), on(15, 10));
        QCOMPARE(gridOf(designer).items.size(), 10U * 5);
        designer.fill("Brush size", "1");
        designer.click(on(2, 2), {}, Qt::RightButton);
        designer.keys({"P"});
        designer.drag(on(9, 9), on(16, 11));
        QCOMPARE(gridOf(designer).items.size(), 50U - 24);
        designer.keys({"F"});
        designer.click(on(12, 8));
        QCOMPARE(gridOf(designer).items.size(), 0U);
    }

    void aDropReplacesWhatIsUnderItUntilItMovesOn() {
        Designer designer;
        designer.push("New airship");
        const std::size_t modules = gridOf(designer).items.size();
        designer.press(on(13, 9));
        designer.release(on(16, 9), Qt::ControlModifier);
        QCOMPARE(gridOf(designer).items.size(), modules - 3);
        QVERIFY(!designer.alerts().contains("airship.overlap"));
        QCOMPARE(designer.session().history().index(), 1U);
        designer.drag(on(16, 9), on(13, 9));
        QCOMPARE(gridOf(designer).items.size(), modules);
    }

    void eachShapingIsOneStepAndKeepsEntitiesOnTheGround() {
        Designer designer;
        designer.push("New planet");
        designer.click({-10, -6});
        std::size_t step = 0;
        for (const char* command : {"Smooth…", "Roughen…", "Offset…", "Simplify…"}) {
            const std::string before = designer.text();
            shapeBy(designer, command, 0.3);
            QVERIFY2(designer.text() != before, command);
            QCOMPARE(designer.session().history().index(), ++step);
            QCOMPARE(std::ranges::count(planetEditorOf(designer).level().actors,
                                        std::optional<planet::PointRef>(), &planet::Actor::point),
                     1);
            QCOMPARE(designer.alerts(), QStringList());
        }
        const std::string before = designer.text();
        designer.expectDialog([&](QDialog& dialog) {
            QTimer::singleShot(0, &dialog, [&] {
                QObject::connect(&designer.session(), &Session::reportChanged, &dialog, &QDialog::reject);
                test::named<QDoubleSpinBox>(dialog, "Amount").setValue(1);
            });
            designer.otherwise = [](QDialog&) {};
        });
        designer.command("Roughen…");
        QCOMPARE(designer.text(), before);
    }

    void ellipsesAndCurvesHaveTheirAreas() {
        Designer designer;
        designer.push("Blank planet");
        designer.keys({"Q"});
        designer.drag({-16, -6}, {-4, 2});
        const double ellipse = areaOfRock(designer);
        COMPARE_NEAR(ellipse, std::numbers::pi * 6 * 4, 1.5);

        // A circle of radius 4, whose handles are 0.5523 of that.
        designer.keys({"P"});
        for (const Vec2 spoke : {Vec2{4, 0}, {0, 4}, {-4, 0}, {0, -4}})
            designer.drag(Vec2{8, -2} + spoke, Vec2{8, -2} + spoke + perpendicular(spoke) * 0.5523);
        designer.keys({"Return"});
        COMPARE_NEAR(areaOfRock(designer) - ellipse, std::numbers::pi * 16, 0.6);
    }

    void rocksAreAlignedAndDistributed() {
        Designer designer;
        designer.push("Blank planet");
        designer.keys({"R"});
        for (const Vec2 corner : {Vec2{-14, 0}, {-10, -5}, {6, 3}})
            designer.drag(corner, corner + Vec2{2, 2});
        designer.keys({"Ctrl+A"});
        designer.command("Align bottom");
        designer.command("Distribute left to right");
        QVERIFY(planetEditorOf(designer).level().outlines[1].bounds == (Box{{-4, -5}, {-2, -3}}));
        QVERIFY(planetEditorOf(designer).level().bounds == (Box{{-14, -5}, {8, -3}}));
    }

    void aCaveIsMovedCopiedStampedAndFilled() {
        Designer designer;
        drawBlock(designer);
        designer.drag({-14, -2}, {-9, 2});
        designer.choose("turret");
        designer.click({-13, -2});
        const auto guardAt = [&](std::size_t entity) {
            const planet::Actor& actor = planetEditorOf(designer).level().actors.at(entity);
            return actor.point ? rounded(actor.pose->position, 1) : Vec2();
        };
        designer.keys({"S"});
        designer.click({-10, 1});
        designer.drag({-10, 1}, {-10, -4});
        QVERIFY(guardAt(0) == (Vec2{-13, -7}));
        designer.keys({"Ctrl+C"});
        designer.hover({-2.5, -5});
        designer.keys({"Ctrl+V"});
        QVERIFY(guardAt(1) == (Vec2{-4, -7}));
        designer.keysInTurn({"Ctrl+D", "X"});
        designer.click({7.5, -5});
        QVERIFY(guardAt(2) == (Vec2{9, -7}));
        COMPARE_NEAR(areaOfRock(designer), 32 * 14 - 3 * 20, 1e-6);

        designer.keys({"S"});
        designer.click({6, -4});
        designer.keys({"Del"});
        COMPARE_NEAR(areaOfRock(designer), 32 * 14 - 2 * 20, 1e-6);
        test::verifyFresh(designer);
    }

    void aRockWithSeamsMovesAsOneAndHealsWhenItsCaveIsOpened() {
        Designer designer;
        drawBlock(designer);
        designer.drag({-4, -6}, {4, 0});
        QCOMPARE(designer.model<Planet>().components.size(), 2U);
        designer.keys({"S"});
        designer.drag({-12, -3}, {-11, -3});
        QVERIFY(planetEditorOf(designer).level().bounds == (Box{{-15, -10}, {17, 4}}));

        designer.keys({"E"});
        const double before = areaOfRock(designer);
        designer.drag({1, 7}, {1, -3});
        QCOMPARE(designer.model<Planet>().components.size(), 1U);
        COMPARE_NEAR(before - areaOfRock(designer), 3 * 4, 1e-6);
    }

    void pastedEntitiesStandOnTheWallThatTheyLandOn() {
        Designer designer;
        drawBlock(designer);
        designer.drag({-8, -6}, {8, 0});
        designer.choose("turret");
        for (const double x : {-2, 2}) designer.click({x, 4});
        designer.keys({"S"});
        designer.drag({-4, 7}, {4, 3});
        designer.keys({"Ctrl+C"});
        designer.hover({0, 0});
        designer.keys({"Ctrl+V"});
        for (const std::size_t copy : {2U, 3U}) {
            const planet::Actor& actor = planetEditorOf(designer).level().actors.at(copy);
            QVERIFY(actor.point && actor.direction.degrees() == 270);
        }
    }

    void aQuarterTurnStaysOnTheSnapStep() {
        Designer designer;
        designer.push("Blank planet");
        designer.keys({"R"});
        designer.drag({0, 0}, {3.5, 2});
        designer.keysInTurn({"Ctrl+A", "Z"});
        const Box bounds = planetEditorOf(designer).level().bounds;
        QVERIFY(bounds.size() == (Vec2{2, 3.5}) && rounded(bounds.min * 2, 0) == bounds.min * 2);
    }

    void theVerticesOfASeamDoNotCatchThePen() {
        Designer designer;
        designer.push("Blank planet");
        designer.keys({"R"});
        designer.drag({-8, -6}, {0, 0});
        designer.drag({0, -6}, {8, 0});
        designer.keys({"O"});
        designer.doubleClick({0, -2});
        designer.fill("Y", "-2.2");
        QVERIFY(planetEditorOf(designer).snapped({{0.05, -2.15}, 0.05}) == (Vec2{0, -2}));
    }
};

SLIPWAY_SUITE(ShapingWindowTest);

}  // namespace

}  // namespace slipway

#include "shaping_test.moc"
