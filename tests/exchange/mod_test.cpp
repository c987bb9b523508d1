#include <QTest>

#include "core/airship/exchange/mod_import.h"
#include "core/airship/model/module_type.h"
#include "core/json/parse.h"
#include "core/project/catalog.h"
#include "tests/cli/shell.h"
#include "tests/exchange/imported.h"
#include "tests/support/suite.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

using Places = std::vector<int>;

class ModTest : public QObject, test::Shell {
    Q_OBJECT

    /// By their names.
    std::map<std::string, airship::ModuleType> import() {
        catalog_ = airship::importMod(toPath(pathOf("mod")));
        std::map<std::string, airship::ModuleType> types;
        for (const airship::ModuleType& type :
             readDefinitions(json::parse(catalog_.text).get("types"), airship::moduleTypeTable()))
            types[type.name] = type;
        return types;
    }

    bool notes(const char* part) const { return test::notes({nullptr, catalog_.notes}, part); }

    ImportedCatalog catalog_;

private slots:

    void init() { startAfresh(); }

    void whatIsAbsentIsWhatTheGameTakes() {
        write("mod/ModuleType/a.json",
              "[{'name': 'ROOM', 'w': 2, 'h': 3}, {'name': 'SHAFT', 'deriveFrom': 'ROOM', 'h': 4, "
              "'leftDoors': [0], 'upDoors': true, 'canOccupy': true},"
              "{'name': 'MAST', 'w': 3, 'h': 1, 'upDoors': true, 'topOnlyList': [1], 'frontOnly': true, "
              "'bottomOnly': true, 'hp': 9, 'fireHP': 3}]");
        auto types = import();
        const airship::ModuleType& room = types["ROOM"];
        QVERIFY(room.moveMs == 800 && room.mass == 100);
        QVERIFY(room.doors[0] == Places{2} && room.doors[1] == Places{2} && room.doors[2] == Places() &&
                !room.doors[3]);
        QVERIFY(room.walkable == (std::vector<Tile>{{0, 2}, {1, 2}}));
        const airship::ModuleType& shaft = types["SHAFT"];
        QVERIFY(shaft.doors[0] == Places{0} && shaft.doors[1] == Places{3} &&
                shaft.doors[2] == (Places{0, 1}) && !shaft.walkable);
        const airship::ModuleType& mast = types["MAST"];
        QVERIFY(mast.doors[0] == Places{0} && mast.doors[1] == Places() && mast.doors[2] == (Places{0, 2}));
        QVERIFY(mast.placement == (std::vector{Side::Right, Side::Down}));
        QVERIFY(mast.stated.hp == 9 && !room.stated.hp);
        QVERIFY(notes("fireHP, topOnlyList."));
    }

    void aModsOwnNumbersAreThoseOfADuel() {
        write("mod/ModuleType/a.json",
              "[{'name': 'GUN', 'w': 1, 'h': 1, 'fireArc': {'direction': 'forwards', 'degrees': 70}, "
              "'reload': {'base': 2500}, 'penDmg': 30, 'blastDmg': 4, 'explodeDmg': 12, 'ammo': 6}]");
        const airship::Combat combat = combatOf(import()["GUN"]);
        QVERIFY(combat.reloadMs == 2500 && combat.damage == 34 && combat.blast == 12 && combat.capacity == 6);
    }

    void enginesBridgesAndGunsGetTheirNeeds() {
        write("mod/ModuleType/a.json",
              "[{'name': 'BOILER', 'w': 1, 'h': 1, 'coalReload': {'base': 900}, 'command': 2, 'categories': "
              "['PROPULSION']},"
              "{'name': 'GUN', 'w': 3, 'h': 1, 'fireArc': {'direction': 'up', 'degrees': 40}, "
              "'muzzleCenterX': 0.5, 'muzzleCenterY': 0.25, 'maxXRange': 800},"
              "{'name': 'ROCKET', 'deriveFrom': 'GUN', 'canResupplyInCombat': false}, {'name': 'MINE', "
              "'deriveFrom': 'GUN', 'canOccupy': []}]");
        write("mod/strings/en.properties",
              "# names\r\nmod_BOILER = Old boiler\r\nmod_desc_BOILER=It rattles.\r\n");
        auto types = import();
        QVERIFY(types["BOILER"].isBridge && types["BOILER"].needs == std::vector<std::string>{"coal"});
        QCOMPARE(types["BOILER"].group + ": " + types["BOILER"].description,
                 "Propulsion: Old boiler. It rattles.");
        QVERIFY(types["GUN"].weapon->muzzle == (Vec2{0.5, 0.25}) && types["GUN"].weapon->range == 50 &&
                types["GUN"].weapon->direction == 270);
        QVERIFY(types["GUN"].needs == std::vector<std::string>{"ammo"} && types["ROCKET"].needs.empty() &&
                types["MINE"].needs.empty());
    }

    void aModuleIsMirroredOrInheritedFromAnyFile() {
        write("mod/ModuleType/a.json",
              "[{'name': 'AFT_GUN', 'flippedFrom': 'GUN'}, {'name': 'BIG', 'deriveFrom': 'AFT_GUN', "
              "'weight': 90, 'upDoors': [0]},"
              "{'name': 'LOST', 'deriveFrom': 'VANILLA'}, {'name': 'LOOP', 'deriveFrom': 'LOOP'},]");
        write("mod/ModuleType/b.json",
              "[{'name': 'GUN', 'w': 3, 'h': 2, 'moveDelay': 900, 'weight': {'base': 40, 'deltas': {}}, "
              "'ammo': 5, 'frontOnly': true,"
              "'leftDoors': [0], 'upDoors': [0], 'canOccupy': [{'x': 0, 'y': 1}], 'fireArc': {'arcCenter': "
              "'335', 'degrees': 50}}]");
        write("mod/ModuleType/c.json", "[{");
        auto types = import();
        QCOMPARE(types.size(), 3U);
        const airship::ModuleType& aft = types["AFT_GUN"];
        QCOMPARE(aft.weapon->direction, 205.0);
        QCOMPARE(aft.weapon->muzzle.x, 0.0);
        QVERIFY(aft.doors[0] == Places() && aft.doors[1] == Places{0} && aft.doors[2] == Places{2} &&
                !aft.doors[3]);
        QVERIFY(aft.placement == std::vector{Side::Left} && aft.walkable->front() == (Tile{2, 1}));
        QVERIFY(aft.mass == 40 && aft.moveMs == 900 && aft.isSupplierOf("ammo"));
        QVERIFY(types["BIG"].mass == 90 && types["BIG"].doors[1] == Places{0} &&
                types["BIG"].doors[2] == Places{0});
        for (const char* name : {"LOST", "LOOP", "c.json"}) QVERIFY2(notes(name), name);
    }

    void patchesReachWhatBuildsOnTheirModule() {
        write("mod/ModuleType/a.json",
              "[{'name': 'SHED', 'w': 2, 'h': 1, 'cost': 10}, {'name': 'HUT', 'deriveFrom': 'SHED'}, "
              "{'name': 'OLD', 'w': 1, 'h': 1}]");
        write("mod/ModuleType/b.json",
              "[{'name': 'SHED', 'patch': true, 'cost': 25}, {'name': 'OLD', 'remove': true}, {'name': "
              "'CANNON', 'patch': true, 'cost': 1}, {'name': 'SAIL', 'remove': true}]");
        auto types = import();
        QCOMPARE(types.size(), 2U);
        QVERIFY(types["SHED"].cost == 25 && types["SHED"].size.width == 2 && types["HUT"].cost == 25);
        QVERIFY(notes("\"CANNON\" of \"b.json\". It patches") && notes("removal of \"SAIL\""));
    }
};

SLIPWAY_SUITE(ModTest);

}  // namespace

}  // namespace slipway

#include "mod_test.moc"
