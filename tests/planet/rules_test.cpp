#include "core/planet/rules/rules.h"

#include <set>

#include "core/check/fixing.h"
#include "core/planet/edit/carving.h"
#include "core/planet/model/names.h"
#include "tests/planet/planets.h"
#include "tests/support/suite.h"

namespace slipway::planet {
namespace {

struct Breach {
    const char* rule;
    const char* says;
    void (*edit)(Planet&);  ///< Of a flat planet.
};

Component& ground(Planet& planet) {
    return planet.components.edit(0);
}

std::size_t makeCaveWithHatch(Planet& planet) {
    planet = test::cavePlanet(3);
    const std::size_t door = addComponent(planet, test::rectangle({-2, -1}, {2, -2}), "hatch");
    makeDoor(planet, door);
    return door;
}

const std::vector<Breach> namingBreaches{
    {"duplicate-id", "vertex \"v0\"",
     [](Planet& p) {
         p.vertices.append({"v0", {1, 1}});
     }},
    {"duplicate-id", "component \"ground\"",
     [](Planet& p) {
         p.components.edit(addComponent(p, test::rectangle({20, 0}, {22, 2}))).id = "ground";
     }},
    {"duplicate-id", "two edges", [](Planet& p) { ground(p).edges[1] = "e0"; }},
    {"duplicate-id", "point \"ground.pedestal\"",
     [](Planet& p) {
         ground(p).attachments.push_back({"pedestal", "e0", 0.5});
     }},
    {"duplicate-id", "\"twin\"", [](Planet& p) { p.entities.edit(0).id = p.entities.edit(1).id = "twin"; }},
    {"unknown-vertex", "Was \"v1\" meant?", [](Planet& p) { ground(p).nodes[1] = "V1"; }},
    {"edge-count", "3 edge names", [](Planet& p) { ground(p).edges.pop_back(); }},
    {"edge-count", "5 edge names", [](Planet& p) { ground(p).edges.emplace_back("spare"); }},
    {"unknown-edge", "Was \"e2\" meant?", [](Planet& p) { ground(p).attachments[0].edge = "e_2"; }},
    {"fraction-range", "1.25", [](Planet& p) { ground(p).attachments[0].fraction = 1.25; }},
    {"unknown-attachment", "Was \"ground.pedestal\" meant?",
     [](Planet& p) { p.entities.edit(1).attachment = "gruond.pedestal"; }},
    {"misspelled-class", "Was \"Turret\" meant?",
     [](Planet& p) {
         addEntity(p, "Turet", Vec2{0, 3});
     }},
    {"unknown-class", "only scenery",
     [](Planet& p) {
         addEntity(p, "Windmill", Vec2{0, 3});
     }},
    {"dotted-name", "dot", [](Planet& p) { renameComponent(p, 0, "old.ground"); }},
    {"no-class-name", "The planet has no \"className\"", [](Planet& p) { p.className.clear(); }},
    {"no-class-name", "The Ship", [](Planet& p) { p.entities.edit(0).className.clear(); }},
    {"idle-trigger", "works no door",
     [](Planet& p) {
         p.entities.edit(addEntity(p, "Switch", Vec2{0, 5})).triggerArea = {2, 2};
     }},
    {"unknown-switch", "has no switch", [](Planet& p) { makeCaveWithHatch(p); }},
    {"unknown-switch", "Was \"switch\" meant?",
     [](Planet& p) {
         const std::size_t door = makeCaveWithHatch(p);
         linkDoor(p, door, test::stand(p, "Switch", {8, 0}));
         p.components.edit(door).door->switchId = "swich";
     }},
};

const std::vector<Breach> terrainBreaches{
    {"degenerate", "no area",
     [](Planet& p) {
         addComponent(p, {{0, 2}, {1, 3}, {2, 4}});
     }},
    {"degenerate", "no length",
     [](Planet& p) {
         splitEdge(p, {{0, 0}, 0});
     }},
    {"self-intersection", "(0, -5)", [](Planet& p) { std::swap(ground(p).nodes[0], ground(p).nodes[1]); }},
    {"clockwise", "clockwise", [](Planet& p) { reverse(p, {0}); }},
    {"overlap", "overlaps \"ground\"",
     [](Planet& p) {
         addComponent(p, {{-1, -1}, {1.3, -1}, {0, 2}});
     }},
    {"overlap", "overlaps \"ground\"",
     [](Planet& p) {
         addComponent(p, test::rectangle({-1, -3}, {1, -2}));
     }},
    {"unused-vertex", "\"stray\"",
     [](Planet& p) {
         p.vertices.append({"stray", {1, 1}});
     }},
    {"wrap-seam", "step",
     [](Planet& p) {
         p.wrap = true;
         p.vertices.edit(2).position.y = 1;
     }},
};

const std::vector<Breach> playBreaches{
    {"tint-channel", "has no \"b\"", [](Planet& p) { p.tint[2].reset(); }},
    {"tint-channel", "is 128", [](Planet& p) { p.tint[0] = 128; }},
    {"no-ship", "no Ship", [](Planet& p) { eraseEntities(p, {0}); }},
    {"no-orb", "no Pedestal", [](Planet& p) { eraseEntities(p, {1}); }},
    {"buried", "is inside \"ground\"",
     [](Planet& p) {
         placeEntity(p, 0, Vec2{0, -3});
     }},
    {"buried", "touches \"ground\"",
     [](Planet& p) {
         placeEntity(p, 0, Vec2{0, 0.4});
     }},
    {"buried", "is inside \"rock\"",
     [](Planet& p) {
         addComponent(p, test::rectangle({4, 0}, {6, 2}));
     }},
    {"weak-thrust", "gravity is 6",
     [](Planet& p) {
         p.gravity = {0, -6};
     }},
    {"weak-thrust", "1.5 × 4.5 = 6.75",
     [](Planet& p) {
         p.gravity = {0, -4.5};
     }},
    {"no-gravity", "no \"gravity\"",
     [](Planet& p) {
         p.origin = {};
         p.gravity = {};
     }},
    {"low-fuel", "no fuel", [](Planet& p) { p.entities.edit(0).settings.fuel = 0; }},
    {"low-fuel", "at least 1.4 s", [](Planet& p) { p.entities.edit(0).settings.fuel = 1; }},
    {"cannot-turn", "11 u to the side", [](Planet& p) { p.entities.edit(0).settings.turnRate = 0; }},
    {"cannot-turn", "behind rock",
     [](Planet& p) {
         p = test::cavePlanet(3);
         p.entities.edit(0) = {.subclassName = "Ship", .position = Vec2{2, 5}, .settings = {.turnRate = 0}};
     }},
    {"low-fuel", "fuel for 0.5 s",
     [](Planet& p) {
         p.entities.edit(0).settings.fuel = 0.5;
         addEntity(p, "FuelPod", Vec2{0, 50});
     }},
    {"orb-touches", "0.1 u from", [](Planet& p) { p.entities.edit(1).settings.orbHeight = 0.1; }},
    {"unreachable", "carries it off",
     [](Planet& p) {
         const std::size_t hatch = makeCaveWithHatch(p);
         const std::size_t lever = test::stand(p, "Switch", {8, 0});
         const std::size_t cart = addComponent(p, test::rectangle({-1, -8}, {1, -7}), "cart");
         placeEntity(p, 1, *Level(p).nearestSpot({0, -7}, 0.1, [](EdgeRef) { return true; }));
         for (const std::size_t door : {hatch, cart}) linkDoor(p, door, lever);
         p.components.edit(cart).door->open = {8, 0};
     }},
    {"second-ship", "second ship",
     [](Planet& p) {
         addEntity(p, "Ship", Vec2{0, 3});
     }},
    {"same-spot", "same spot",
     [](Planet& p) {
         test::stand(p, "FuelPod", {5, 0});
     }},
    {"outside", "The only way",
     [](Planet& p) {
         placeEntity(p, 1, Vec2{0, -14});
     }},
    {"outside", "starts beyond the bounds", [](Planet& p) { p.bounds.left = -2; }},
    {"orb-touches", "0.25 u from",
     [](Planet& p) {
         addComponent(p, test::rectangle({5.25, 0}, {7, 3}));
     }},
    {"no-escape", "the orb needs 0.6",
     [](Planet& p) {
         p = test::cavePlanet(0.2);
         placeEntity(p, 1, Vec2{0, -4.4});
         p.entities.edit(0).settings.reach = 5;
     }},
    {"no-escape", "walled in",
     [](Planet& p) {
         p = test::cavePlanet(3);
         addComponent(p, test::rectangle({-2, 0}, {2, 1}), "lid");
         placeEntity(p, 0, Vec2{3, -5});
     }},
    {"door-stuck", "leaves no way through",
     [](Planet& p) {
         const std::size_t door = makeCaveWithHatch(p);
         linkDoor(p, door, test::stand(p, "Switch", {8, 0}));
         p.components.edit(door).door->open = {1, 0};
     }},
    {"spawn-exposed", "sees the ship",
     [](Planet& p) {
         test::stand(p, "Turret", {-5, 0});
     }},
    {"unreachable", "gap of 0.9", [](Planet& p) { p = test::cavePlanet(0.9); }},
    {"unreachable", "walled in",
     [](Planet& p) {
         cutRock(p, test::rectangle({-3, -7}, {3, -3}));
         placeEntity(p, 1, Vec2{0, -7});
     }},
    {"unreachable", "gap of 0.5",
     [](Planet& p) {
         cutRock(p, test::rectangle({0, -7}, {0.5, 1}));
         placeEntity(p, 1, Vec2{0.25, -7});
     }},
    {"unreachable", "has no switch", [](Planet& p) { makeCaveWithHatch(p); }},
    {"unreachable", "cannot be hit first",
     [](Planet& p) {
         const std::size_t door = makeCaveWithHatch(p);
         linkDoor(p, door, test::stand(p, "Switch", {4, -8}));
     }},
    {"out-of-reach", "FuelPod",
     [](Planet& p) {
         p = test::cavePlanet(0.6);
         placeEntity(p, 1, Vec2{8, 0});
         test::stand(p, "FuelPod", {4, -8});
     }},
};

std::vector<Breach> allBreaches() {
    std::vector<Breach> all;
    for (const auto* group : {&namingBreaches, &terrainBreaches, &playBreaches})
        all.insert(all.end(), group->begin(), group->end());
    return all;
}

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundPlanetRaisesNothing() {
        QCOMPARE(test::allAlerts(test::flatPlanet().clone()), "");
        QCOMPARE(test::allAlerts(test::cavePlanet(1).clone()), "");
    }

    void eachBreachIsFoundAndEachFixClearsIt() {
        for (const Breach& breach : allBreaches()) {
            const std::string rule = std::string("planet.") + breach.rule;
            const Snapshot planet = edited(test::flatPlanet(), breach.edit);
            const Alerts alerts = test::alertsOf(planet, rule);
            const std::string context = rule + ", " + breach.says + ":\n" + test::allAlerts(planet);
            QVERIFY2(alerts.size() == 1 && alerts[0].message.find(breach.says) != std::string::npos,
                     context.c_str());
            QVERIFY2(!alerts[0].fixes.empty(), context.c_str());
            QVERIFY2(!alerts[0].evidence.empty() ||
                         breach.says == std::string("The planet has no \"className\"") ||
                         rule == "planet.tint-channel" || rule == "planet.no-gravity",
                     context.c_str());
            for (const Fix& fix : alerts[0].fixes) {
                const Snapshot mended = fix.apply(*planet, {}).document;
                QVERIFY2(test::alertsOf(mended, rule).empty(),
                         (context + fix.title + "\n" + test::allAlerts(mended)).c_str());
            }
        }
    }

    void aNameOfItsOwnKeepsItsDots() {
        const Snapshot planet = edited(test::flatPlanet(), [](Planet& p) {
            renameComponent(p, 0, "old.ground");
            p.components.edit(addComponent(p, test::rectangle({20, 0}, {22, 2}))).id = "old.ground";
        });
        const Snapshot mended =
            test::alertsOf(planet, "planet.duplicate-id").at(0).fixes.at(0).apply(*planet, {}).document;
        const std::string name = dynamic_cast<const Planet&>(*mended).components[1].id;
        QVERIFY2(name.starts_with("old.ground") && name != "old.ground", name.c_str());
    }

    void everyRuleHasABreach() {
        // Other suites raise these.
        std::set<std::string> covered{
            "planet.too-intricate",  "planet.door-bypassed", "planet.unproven", "planet.unreadable-proof",
            "planet.duplicate-name", "planet.requirement",   "planet.script"};
        for (const Breach& breach : allBreaches()) covered.insert(std::string("planet.") + breach.rule);
        for (const Rule* rule : allRules())
            QVERIFY2(covered.contains(std::string(rule->id)), rule->id.c_str());
    }

    void aDoorThatOpensTooLittleIsOpenedFurther() {
        Planet planet;
        const std::size_t door = makeCaveWithHatch(planet);
        linkDoor(planet, door, test::stand(planet, "Switch", {8, 0}));
        planet.components.edit(door).door->open = {1, 0};
        QCOMPARE(test::alertsOf(planet.clone(), "planet.unreachable").at(0).fixes.at(0).title,
                 "Open \"hatch\" further");
        QCOMPARE(test::allAlerts(test::fixed(planet.clone(), "planet.unreachable")), "");
    }

    void aDoorThatCanBeFlownRoundIsNamed() {
        Planet planet;
        const std::size_t door = makeCaveWithHatch(planet);
        linkDoor(planet, door, test::stand(planet, "Switch", {8, 0}));
        QCOMPARE(test::allAlerts(planet.clone()), "");
        cutRock(planet, test::rectangle({-5, -4}, {-3, 1}));
        QCOMPARE(test::alertsOf(planet.clone(), "planet.door-bypassed").at(0).element, "hatch");
    }

    void wideningAShaftLeavesThePedestalAsItStands() {
        Planet planet = test::flatPlanet();
        cutRock(planet, test::rectangle({-0.45, -7}, {0.45, 1}));
        placeEntity(planet, 1, *Level(planet).nearestSpot({0, -7}, 0.1, [](EdgeRef) { return true; }));
        const FixRun run = applyFixes(planet.clone(), {"planet.unreachable"});
        QCOMPARE(test::allAlerts(run.document), "");
        COMPARE_NEAR(distance(Level(dynamic_cast<const Planet&>(*run.document)).actors[1].focus(), {0, -6}),
                     0, 1e-6);
    }

    void whatIsBeyondTheWorldIsNotCalledWalledIn() {
        Planet planet = test::flatPlanet();
        addEntity(planet, "FuelPod", Vec2{30, 5});
        const Alert alert = test::alertsOf(planet.clone(), "planet.out-of-reach").at(0);
        QVERIFY(alert.message.find("beyond the end of the world") != std::string::npos &&
                alert.fixes.empty());
    }

    void aTunnelLeavesTheFloorOfTheWorldWhole() {
        Planet planet = test::flatPlanet();
        cutRock(planet, test::rectangle({-3, -9.7}, {3, -7}));
        placeEntity(planet, 1, Vec2{0, -9.7});
        const auto mended =
            std::static_pointer_cast<const Planet>(test::fixed(planet.clone(), "planet.unreachable"));
        const PlanetStudy study = test::studyOf(*mended);
        QVERIFY(study.reach->wayOut && study.reach->leaves == Reach::Leaves::Nothing);
        for (double x = -9.9; x < 10; x += 0.2) QVERIFY(study.terrain->isSolid({x, -9.99}));
    }

    void theNameForANodeThatWasTypedInGoesWhereTheNodeWent() {
        Planet planet = test::flatPlanet();
        const Vec2 pedestal = Level(planet).actors[1].focus();
        planet.vertices.append({"knee", {0, -12}});
        ground(planet).nodes.insert(ground(planet).nodes.begin() + 1, "knee");
        const Snapshot mended = applyFixes(planet.clone(), {"planet.edge-count"}).document;
        QCOMPARE(Level(dynamic_cast<const Planet&>(*mended)).actors[1].focus(), pedestal);

        // With names that tell nothing, and the vertex listed in its place, only the designer knows.
        const std::vector<Vertex> vertices(planet.vertices.begin(), planet.vertices.end());
        planet.vertices = {};
        ground(planet).nodes = {"a", "b", "c", "d", "e"};
        for (const std::size_t i : {0, 4, 1, 2, 3})
            planet.vertices.append({ground(planet).nodes[planet.vertices.size()], vertices[i].position});
        QCOMPARE(applyFixes(planet.clone(), {"planet.edge-count"}).alertsLeft, 1U);
        const Snapshot chosen = test::fixed(planet.clone(), "planet.edge-count", 1);
        QCOMPARE(Level(dynamic_cast<const Planet&>(*chosen)).actors[1].focus(), pedestal);
    }

    void boundsThatAreAUsersOwnAreKept() {
        std::string text = test::flatPlanet().text();
        text.insert(1, R"("slipway": {"bounds": [1, 2]},)");
        const auto planet = test::readPlanet(text);
        QCOMPARE(test::alertsOf(planet, "file.unused-value").size(), 1U);
        QVERIFY(edited(*planet, [](Planet& copy) { copy.wrap = true; })->text().find("[1, 2]") !=
                std::string::npos);
        QCOMPARE(test::readPlanet(edited(*planet, [](Planet& copy) { copy.bounds.left = -3; })->text())
                     ->bounds.left,
                 -3.0);
    }

    void aScribbleIsNotWorkedThrough() {
        Planet planet = test::flatPlanet();
        Polygon star;
        for (int i = 0; i < 1000; ++i)
            star.push_back(Vec2{40, 0} + Direction::fromDegrees(i * 179.03).unit() * 10);
        addComponent(planet, star);
        QCOMPARE(test::alertsOf(planet.clone(), "planet.too-intricate").size(), 1U);
    }

    void oneRunFixesManyAlertsOfARule() {
        Planet planet = test::flatPlanet();
        for (int i = 0; i < 6; ++i)
            addComponent(planet, moved({{-9, -1}, {-7, -1}, {-8, 1}}, Vec2{1.5, 0} * i));
        const FixRun run = applyFixes(planet.clone(), {"planet.overlap"});
        QCOMPARE(test::allAlerts(run.document), "");
        QCOMPARE(dynamic_cast<const Planet&>(*run.document).components.size(), 1U);
    }

    void reversingIsSafeOnlyWhereEdgeNamesAreUnique() {
        Planet planet = test::flatPlanet();
        reverse(planet, {0});
        const auto isSafe = [&] {
            return test::alertsOf(planet.clone(), "planet.clockwise").at(0).fixes.at(0).isSafe;
        };
        QVERIFY(isSafe());
        planet.components.edit(0).edges.at(0) = planet.components[0].edges.at(1);
        QVERIFY(!isSafe());
    }

    void aPedestalIsAddedByItsRoleAndNotItsName() {
        Planet planet = test::flatPlanet();
        planet.classes.define({.name = "Pedestal", .base = Role::FuelPod});
        const Alert unfixable = test::alertsOf(planet.clone(), "planet.no-orb").at(0);
        QVERIFY(unfixable.fixes.empty());
        QVERIFY(unfixable.message.ends_with("No class is based on Pedestal yet: change one in the catalog."));
        planet.classes.define({.name = "Altar", .base = Role::Pedestal});
        QVERIFY(test::alertsOf(test::fixed(planet.clone(), "planet.no-orb"), "planet.no-orb").empty());
    }

    void aPedestalIsAddedWhereTheShipCanGet() {
        Planet planet = test::cavePlanet(0.5);  // The cave's floor is the longest.
        eraseEntities(planet, {1});
        const Snapshot mended = test::fixed(planet.clone(), "planet.no-orb");
        QVERIFY(test::alertsOf(mended, "planet.no-orb").empty());
        QVERIFY(test::alertsOf(mended, "planet.unreachable").empty());
    }

    void aRenameLeavesTheWaiversOfOtherThingsAlone() {
        Planet planet = test::flatPlanet();
        planet.waivers = {{"planet.overlap", "ground"}, {"json.duplicate-key", "ground"}};
        QVERIFY(renameVertex(planet, 0, "ground") && renameVertex(planet, 0, "corner"));
        QCOMPARE(planet.waivers[0].element, "ground");
        QVERIFY(renameComponent(planet, 0, "rock"));
        QCOMPARE(planet.waivers[0].element, "rock");
        QCOMPARE(planet.waivers[1].element, "ground");
    }
};

SLIPWAY_SUITE(RulesTest);

}  // namespace
}  // namespace slipway::planet

#include "rules_test.moc"
