#include "core/planet/edit/shaping.h"

#include <random>

#include "core/geometry/clipping.h"
#include "core/planet/edit/aligning.h"
#include "core/planet/edit/arranging.h"
#include "core/planet/edit/carving.h"
#include "core/planet/edit/clipboard.h"
#include "core/planet/edit/drawing.h"
#include "core/planet/edit/snapping.h"
#include "core/planet/model/picking.h"
#include "tests/planet/planets.h"
#include "tests/support/caves.h"
#include "tests/support/suite.h"

namespace slipway::planet {
namespace {

double rockArea(const Planet& planet) {
    double area = 0;
    for (const Outline& outline : Level(planet).outlines) area += outline.signedArea;
    return area;
}

/// The alerts about the outlines themselves, and about what stands on them.
std::string flawsOf(const Planet& planet) {
    std::string flaws;
    for (const char* rule : {"planet.self-intersection", "planet.overlap", "planet.clockwise",
                             "planet.unknown-vertex", "planet.unknown-edge", "planet.unknown-attachment"}) {
        for (const Alert& alert : test::alertsOf(planet.clone(), rule)) flaws += alert.message + '\n';
    }
    return flaws;
}

/// 60 by 30, with three chambers of 10 by 6.
Planet threeChambers() {
    Planet planet = dynamic_cast<const Planet&>(*blankOf(kind()));
    addComponent(planet, test::rectangle({0, -30}, {60, 0}));
    for (const Vec2 corner : {Vec2{5, -12}, {25, -22}, {45, -14}})
        cutRock(planet, test::rectangle(corner, corner + Vec2{10, 6}));
    return planet;
}

Selection caveAt(const Planet& planet, Vec2 point) {
    return cavesAt(Level(planet), point).at(0);
}

void dig(Planet& planet, const std::vector<Vec2>& trace, double width) {
    for (const Polygon& piece : tunnelAlong(trace, width)) cutRock(planet, piece);
}

class ShapingTest : public QObject {
    Q_OBJECT

private slots:
    void seamsHealOnceTheyAreNotNeeded() {
        Planet planet = threeChambers();
        QVERIFY(planet.components.size() <= 3);
        dig(planet, {{10, 2}, {10, -9}, {30, -19}}, 3);
        QCOMPARE(planet.components.size(), 2U);
        dig(planet, {{30, -19}, {50, -11}}, 3);
        QCOMPARE(planet.components.size(), 1U);
        QCOMPARE(flawsOf(planet), "");
    }

    void piecesThatDifferInTheUsersKeysStayApart() {
        Planet planet = test::flatPlanet();
        cutRock(planet, test::rectangle({-3, -7}, {3, -3}));
        planet.components.edit(0).origin.set("material", "ice");
        planet.components.edit(1).origin.set("material", "basalt");
        cutRock(planet, test::rectangle({-1, -4}, {1, 1}));
        QVERIFY(planet.text().find("ice") != std::string::npos &&
                planet.text().find("basalt") != std::string::npos);
    }

    void aTunnelIsAsWideAsItSaysAndALoopLeavesItsIsland() {
        Planet planet = threeChambers();
        const double before = rockArea(planet);
        dig(planet, {{-5, -26}, {65, -26}}, 2.5);
        COMPARE_NEAR(before - rockArea(planet), 60 * 2.5, 1e-9);

        planet = test::flatPlanet();
        dig(planet, {{-4, -2}, {4, -2}, {4, -8}, {-4, -8}, {-4, -2}}, 1);
        QVERIFY(!objectAt(Level(planet), {0, -5}, 0).isEmpty());
        QVERIFY(objectAt(Level(planet), {0, -8}, 0).isEmpty());
    }

    void aChamberEndsWhereItsTunnelBegins() {
        Planet planet = threeChambers();
        COMPARE_NEAR(signedArea(caveAt(planet, {8, -10}).caves.at(0)), 60, 1e-9);
        dig(planet, {{30, 2}, {30, -19}}, 2);
        const std::vector<Selection> caves = cavesAt(Level(planet), {27, -20});
        QCOMPARE(caves.size(), 2U);
        COMPARE_NEAR(signedArea(caves[0].caves.at(0)), 60, 1.5);
        COMPARE_NEAR(signedArea(caves[1].caves.at(0)), 60 + 16 * 2, 1e-6);
        QVERIFY(cavesAt(Level(planet), {30, 5}).empty() && cavesAt(Level(planet), {2, -2}).empty());
    }

    void aMovedCaveLeavesNoTraceAndKeepsItsGuards() {
        Planet planet = threeChambers();
        const std::size_t guard = test::stand(planet, "Turret", {7, -12});
        planet.entities.edit(guard).direction = 45;
        const double area = rockArea(planet);
        Selection cave = caveAt(planet, {8, -10});
        for (const Vec2 offset : {Vec2{2, -14}, {14, 0.5}, {-3, 12}})  // The second is over another chamber.

            cave = transform(planet, cave, Affine::moving(offset));

        QCOMPARE(flawsOf(planet), "");
        COMPARE_NEAR(rockArea(planet), area, 1e-6);
        QCOMPARE(planet.vertices.size(), 4U + 3 * 4);
        const Level level(planet);
        QVERIFY(level.actors[guard].point);
        COMPARE_NEAR(distance(level.actors[guard].pose->position, {20, -13.5}), 0, 1e-5);
        QCOMPARE(planet.entities[guard].direction, std::optional(45.0));
    }

    void aCaveIsCopiedWithItsGuardsAndItsIsland() {
        Planet planet = threeChambers();
        addComponent(planet, test::rectangle({9, -10}, {11, -8}), "pillar");
        test::stand(planet, "Turret", {5, -9});
        const double area = rockArea(planet);
        const auto piece = test::readPlanet(extract(Level(planet), caveAt(planet, {7, -10})).text());
        const Selection added = paste(planet, *piece, {0, -14});
        COMPARE_NEAR(area - rockArea(planet), 60 - 4, 1e-6);
        const Level level(planet);
        const Actor& copy = level.actors.at(*added.entities.begin());
        QVERIFY(copy.point && copy.pose->up == (Vec2{1, 0}) && !planet.entities[1].direction);

        erase(planet, added);
        COMPARE_NEAR(rockArea(planet), area, 1e-6);
        QCOMPARE(flawsOf(planet), "");
    }

    void offsetMovesEachSideByTheAmount() {
        Planet planet = threeChambers();
        const double area = rockArea(planet);
        const Shaped shaped = shape(planet, caveAt(planet, {30, -19}), Shaping::Offset, 1);
        COMPARE_NEAR(area - rockArea(planet), 12 * 8 - 60, 1e-9);
        COMPARE_NEAR(signedArea(shaped.selection.caves.at(0)), 12 * 8, 1e-9);
        QCOMPARE(shaped.heldBack, 0U);
        QVERIFY(shape(planet, shaped.selection, Shaping::Offset, 20).heldBack > 0);
        QCOMPARE(flawsOf(planet), "");
    }

    void simplifyTakesBackWhatRoughenAdded() {
        Planet planet = test::flatPlanet();
        shape(planet, {.components = {0}}, Shaping::Roughen, 0.2);
        QVERIFY(planet.vertices.size() > 30);
        for (const Vertex& vertex : planet.vertices)
            QVERIFY(std::abs(vertex.position.y) <= 0.2 ||
                    (vertex.position.y == -10 && std::abs(vertex.position.x) == 10));
        shape(planet, {.components = {0}}, Shaping::Simplify, 0.25);
        QCOMPARE(planet.vertices.size(), 4U);
        QVERIFY(shape(planet, {.components = {0}}, Shaping::Roughen, 1e-5).isTooFine);
    }

    void smoothingLeavesNoSharpCorner() {
        Planet planet = threeChambers();
        const Polygon cave =
            shape(planet, caveAt(planet, {30, -19}), Shaping::Smooth, 2).selection.caves.at(0);
        for (std::size_t i = 0; i < cave.size(); ++i) {
            const double turn = Direction::of(sideOf(cave, i).vector())
                                    .turnTo(Direction::of(sideOf(cave, (i + 1) % cave.size()).vector()));
            QVERIFY2(turn > -1 && turn < 50, qPrintable(QString::number(turn)));
        }
    }

    void anyShapingKeepsTheTerrainSoundAndEntitiesOnTheirEdges() {
        for (std::uint32_t seed = 0; seed < 24; ++seed) {
            std::minstd_rand random(seed + 1);
            Planet planet = *test::readPlanet(test::generatedCave(seed));
            const Box world = Level(planet).bounds;
            cutRock(planet, ellipseIn({world.min + Vec2{1, 1}, world.min + Vec2{4, 3}}));
            for (int step = 0; step < 3 && flawsOf(planet).empty(); ++step) {
                const Level before(planet);
                const auto shaping = static_cast<Shaping>(random() % 4);
                const double amount = 0.3 + 0.4 * static_cast<double>(random() % 5);
                Selection rock = Selection::everything(planet);
                std::erase_if(rock.components,
                              [&](std::size_t i) { return planet.components[i].door.has_value(); });
                shape(planet, rock, shaping, amount);
                QCOMPARE(test::alertsOf(planet.clone(), "planet.self-intersection").size(), 0U);
                const Level after(planet);
                for (std::size_t i = 0; i < before.actors.size(); ++i) {
                    QCOMPARE(planet.entities[i].attachment, before.planet.entities[i].attachment);
                    QCOMPARE(after.actors[i].point.has_value(), before.actors[i].point.has_value());
                    QVERIFY(distance(after.actors[i].pose->position, before.actors[i].pose->position) <=
                            3 * amount);
                }
            }
        }
    }

    void aQuarterTurnStaysOnTheStepAndFourComeBack() {
        Planet planet = test::flatPlanet();
        const Selection rock{{addComponent(planet, test::rectangle({0, 2}, {3.5, 4}))}};
        const std::string before = planet.text();
        for (int turn = 0; turn < 4; ++turn) {
            transform(planet, rock, Snapping().turn(90, rock.bounds(Level(planet))));
            for (const Vertex& vertex : planet.vertices)
                QVERIFY(rounded(vertex.position * 2, 0) == vertex.position * 2);
        }
        QCOMPARE(planet.text(), before);
    }

    void aVertexThatOnlyASeamNeedsAttractsNothing() {
        Planet planet = test::flatPlanet();
        addComponent(planet, test::rectangle({10, -10}, {15, 0}));
        splitEdge(planet, {{0, 1}, 0.33});
        const Level level(planet);
        const auto snapAt = [&](Vec2 at) { return Snapping().snap(level, at, 0.05); };
        QVERIFY(!snapAt({10.1, -6.7}).isCaught());
        QVERIFY(!snapAt({10.1, 0.1}).vertex);
        QVERIFY(snapAt({15.1, 0.1}).vertex);
    }

    void distributedEntitiesSlideAlongTheirGround() {
        Planet planet = test::flatPlanet();
        Selection pods;
        for (const double x : {-9, -8, 3}) pods.entities.insert(test::stand(planet, "FuelPod", {x, 0}));
        distribute(planet, pods, &Vec2::x);
        const Level level(planet);
        QVERIFY(level.actors[3].point);
        COMPARE_NEAR(distance(level.actors[3].pose->position, {-3, 0}), 0, 1e-6);
    }
};

SLIPWAY_SUITE(ShapingTest);

}  // namespace

}  // namespace slipway::planet

#include "shaping_test.moc"
