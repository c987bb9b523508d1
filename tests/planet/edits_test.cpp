#include "core/planet/edit/arranging.h"
#include "core/planet/edit/carving.h"
#include "core/planet/edit/clipboard.h"
#include "core/planet/model/names.h"
#include "tests/planet/planets.h"
#include "tests/support/suite.h"

namespace slipway::planet {
namespace {

constexpr std::size_t pedestal = 1;

Pose poseOf(const Planet& planet, std::size_t entity = pedestal) {
    return Level(planet).actors[entity].pose.value();
}

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void splittingASeamSplitsBothSides() {
        Planet planet = test::flatPlanet();
        addComponent(planet, test::rectangle({10, -10}, {15, 0}));
        QCOMPARE(planet.vertices.size(), 6U);
        const std::size_t vertex = splitEdge(planet, {{0, 1}, 0.5});
        QCOMPARE(planet.vertices[vertex].id, "v6");
        QCOMPARE(Level(planet).vertexUses[vertex], 2);
        transform(planet, {.vertices = {vertex}}, Affine::moving({1, 0}));
        QCOMPARE(test::allAlerts(planet.clone()), "");
    }

    void halvingBothSidesOfASeamAddsOneVertex() {
        Planet planet = test::flatPlanet();
        addComponent(planet, test::rectangle({10, -10}, {15, 0}));
        const std::set<std::size_t> added = halveEdges(planet, {{0, 0}, {0, 1}, {0, 2}, {1, 3}});
        QCOMPARE(added.size(), 3U);
        QVERIFY(planet.vertices[*added.rbegin()].position == (Vec2{0, 0}));
        QCOMPARE(test::allAlerts(planet.clone()), "");
    }

    void aNudgedPointSlidesUnlessItsGroundMoves() {
        Planet planet = test::flatPlanet();
        addComponent(planet, test::rectangle({10, -10}, {15, 0}));
        const Selection slid = nudge(planet, {.points = {{0, 0}}}, {6, 0});
        QVERIFY(slid == (Selection{.points = {{1, 0}}}));
        QVERIFY(poseOf(planet).position == (Vec2{11, 0}));
        nudge(planet, Selection::everything(planet), {0, 1});
        QVERIFY(poseOf(planet).position == (Vec2{11, 1}));
    }

    void deletingAVertexMovesItsPointsToTheNewEdge() {
        Planet planet = test::flatPlanet();
        const std::size_t peak = splitEdge(planet, {{0, 2}, 0.5});
        transform(planet, {.vertices = {peak}}, Affine::moving({0, 4}));
        QVERIFY(poseOf(planet).position == (Vec2{5, 2}));
        eraseVertices(planet, {peak});
        QVERIFY(poseOf(planet).position == (Vec2{5, 0}));
        QCOMPARE(*planet.entities[pedestal].attachment, "ground.pedestal");
    }

    void aCaveLeavesComponentsThatMeetAtSeams() {
        Planet planet = test::flatPlanet();
        QVERIFY(cutRock(planet, test::rectangle({-3, -7}, {3, -3})));
        QCOMPARE(planet.components.size(), 2U);
        QCOMPARE(planet.vertices.size(), 8U);
        QCOMPARE(*planet.entities[pedestal].attachment, "ground.pedestal");
        QCOMPARE(planet.components[0].attachments[0].edge, "e2");
        QCOMPARE(test::allAlerts(planet.clone()), "");

        QVERIFY(cutRock(planet, test::rectangle({-1, -4}, {1, 1})));
        QCOMPARE(planet.components.size(), 1U);  // Once the cave is open, it needs no seam.
        QCOMPARE(Level(planet).outlines[0].signedArea, 200.0 - 24 - 6);
        COMPARE_NEAR(distance(poseOf(planet).position, {5, 0}), 0, 2 * spotTolerance);
    }

    void anEntityFollowsItsPointToAnotherPiece() {
        Planet planet = test::flatPlanet();
        const std::size_t pod = test::stand(planet, "FuelPod", {-8, 0});
        cutRock(planet, test::rectangle({-7, -11}, {-6, 1}));
        QCOMPARE(*planet.entities[pod].attachment, "ground2.fuel_pod");
        COMPARE_NEAR(distance(poseOf(planet, pod).position, {-8, 0}), 0, spotTolerance);
    }

    void aComponentIsPartedOnlyAlongALineWithinIt() {
        Planet planet = test::cavePlanet(2);
        QVERIFY(!splitComponent(planet, 3, 10));  // Across the shaft.
        QVERIFY(!splitComponent(planet, 0, 1));
        QVERIFY(splitComponent(planet, 1, 6));
        QCOMPARE(planet.components.size(), 2U);
        QCOMPARE(test::allAlerts(planet.clone()), "");
    }

    void erasingGroundLeavesItsEntitiesInSpace() {
        Planet planet = test::flatPlanet();
        erase(planet, {.components = {0}});
        QVERIFY(planet.vertices.empty());
        QVERIFY(planet.entities[pedestal].position == (Vec2{5, 0}));
    }

    void mirroringKeepsTheWindingAndTurnsDoorsAndSentries() {
        Planet planet = test::flatPlanet();
        planet.components.edit(0).door = Door{{3, 1}};
        planet.entities.edit(pedestal).direction = 30;
        const std::string before = planet.text();
        transform(planet, Selection::everything(planet), Affine::scaling({-1, 1}, {}));
        QVERIFY(Level(planet).outlines[0].signedArea > 0);
        QVERIFY(poseOf(planet).position == (Vec2{-5, 0}));
        QVERIFY(planet.components[0].door->open == (Vec2{-3, 1}));
        QCOMPARE(*planet.entities[pedestal].direction, 150.0);
        transform(planet, Selection::everything(planet), Affine::scaling({-1, 1}, {}));
        QCOMPARE(planet.text(), before);
    }

    void aPastedDoorIsLinkedToItsOwnSwitch() {
        Planet planet = test::flatPlanet();
        const std::size_t door = addComponent(planet, test::rectangle({0, 1}, {1, 3}), "gate");
        linkDoor(planet, door, test::stand(planet, "Switch", {-2, 0}));
        const auto clip = test::readPlanet(extract(Level(planet), {.components = {0, door}}).text());
        const Selection added = paste(planet, *clip, {30, 0});
        QCOMPARE(added.entities.size(), 2U);
        QCOMPARE(planet.components[3].id, "gate2");
        QVERIFY(poseOf(planet, *Level(planet).findSwitch(planet.components[3].door->switchId)).position ==
                (Vec2{28, 0}));
        QCOMPARE(countAlerts(*Analysis::run(planet.clone()).alerts, Severity::Error), 0U);
        QVERIFY(test::alertsOf(planet.clone(), "planet.unknown-switch").empty());
    }

    void renamingRewritesReferencesAndWaivers() {
        Planet planet = test::flatPlanet();
        planet.waivers = {{"planet.buried", "ground.pedestal"}, {"planet.overlap", "ground"}};
        QVERIFY(renameComponent(planet, 0, "moon") && renamePoint(planet, {0, 0}, "pad"));
        QVERIFY(renameEdge(planet, {0, 2}, "top") && renameVertex(planet, 2, "corner"));
        QVERIFY(!renameVertex(planet, 0, "corner") && !renameEdge(planet, {0, 0}, ""));
        QCOMPARE(*planet.entities[pedestal].attachment, "moon.pad");
        QCOMPARE(planet.waivers[0].element + " " + planet.waivers[1].element, "moon.pad moon");
        planet.waivers.clear();
        QCOMPARE(test::allAlerts(planet.clone()), "");
    }

    void slidingGoesRoundCornersAndOverSeams() {
        Planet planet = test::flatPlanet();
        const EdgeSpot start = *Level(planet).outlines[0].spots[0];
        placeEntity(planet, pedestal, slid(Level(planet), start, 7));
        QVERIFY(poseOf(planet).position == (Vec2{10, -2}) && poseOf(planet).up == (Vec2{1, 0}));

        addComponent(planet, test::rectangle({10, -10}, {15, 0}));
        placeEntity(planet, pedestal, slid(Level(planet), start, 7));
        QVERIFY(poseOf(planet).position == (Vec2{12, 0}));
        QCOMPARE(*planet.entities[pedestal].attachment, "rock.pedestal");
        QVERIFY(planet.components[0].attachments.empty());
    }
};

SLIPWAY_SUITE(EditsTest);

}  // namespace
}  // namespace slipway::planet

#include "edits_test.moc"
