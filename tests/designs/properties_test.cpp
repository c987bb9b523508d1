#include <random>

#include "core/document/catalog_links.h"
#include "core/document/links.h"
#include "core/exchange/exchange.h"
#include "core/grid/grid_design.h"
#include "core/json/parse.h"
#include "core/planet/edit/arranging.h"
#include "core/planet/edit/clipboard.h"
#include "core/planet/model/names.h"
#include "tests/designs/game_folder.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

const std::string declarations = R"('properties': {
    'loot': {'type': 'int', 'min': 0, 'default': 1}, 'fuel': {'type': 'number', 'list': true, 'on': ['module']},
    'side': {'type': 'enum', 'values': ['crown', 'pirate'], 'on': ['design', 'module']}, 'lit': {'type': 'bool'},
    'paint': {'type': 'color'}, 'sound': {'type': 'file', 'on': ['design', 'module']}, 'flap': {'type': 'text'},
    'target': {'type': 'link'}, 'others': {'type': 'link', 'list': true}},)";

/// For each link, the records at its two ends. One that leads nowhere ends at none.
std::vector<std::pair<RecordRef, RecordRef>> endsOfLinks(const Document& design) {
    const std::vector<NamedRecord> records = design.records();
    std::vector<std::pair<RecordRef, RecordRef>> ends;
    for (const ItemLink& link : linksIn(design)) {
        const auto target = std::ranges::find(records, link.element, &NamedRecord::element);
        ends.emplace_back(records[link.from].ref, target == records.end() ? RecordRef() : target->ref);
    }
    return ends;
}

class PropertiesTest : public QObject {
    Q_OBJECT

    const test::GameFolder game_{declarations};

private slots:
    void anItemsValueCountsAheadOfItsTypesAndTheDefault() {
        const Snapshot ship =
            game_.ship(R"({'type': 'crate', 'x': 0, 'y': 0, 'loot': 100, 'fuel': [0.1, 0.2]},
            {'type': 'crate', 'x': 1, 'y': 0}, {'type': 'gun', 'x': 2, 'y': 0}, {'type': 'crate', 'x': 4, 'y': 0, 'loot': 'x'})");
        QCOMPARE(totalsOf(*ship).at(0).sum, 100 + 3 + 1 + 3);
        QCOMPARE(totalsOf(*ship).at(1).sum, 0.3);
    }

    void aValueThatDoesNotFitIsKeptAndIsAnError() {
        for (const std::string value :
             {"'loot': -1", "'loot': 1.5", "'loot': '2'", "'loot': null", "'fuel': 1", "'fuel': ['a']",
              "'side': 'Crown'", "'lit': 1", "'paint': 'red'", "'flap': 3", "'target': 'nobody'",
              "'others': ['0,0', '9,9']"}) {
            const Snapshot ship = game_.ship("{'type': 'crate', 'x': 0, 'y': 0, " + value + '}');
            const Alerts alerts = test::alertsOf(ship, "file.property");
            QVERIFY2(alerts.size() == 1 && alerts.front().isError(), value.c_str());
            QCOMPARE(edited(*ship, [](Document&) {})->text(), readFile(game_.pathOf("ships/a.json")));
            QVERIFY2(test::alertsOf(test::fixed(ship, "file.property"), "file.property").empty(),
                     value.c_str());
        }
    }

    void valuesThatFitRaiseNothing() {
        game_.write("ships/ring.wav", "x");
        game_.writePictures();
        const Snapshot ship = game_.ship(
            R"({'type': 'crate', 'x': 0, 'y': 0, 'loot': 2.0, 'fuel': [], 'side': 'pirate', 'lit': true,
            'paint': '#AABBCC', 'sound': 'ring.wav', 'flap': 'up', 'target': '', 'others': ['0,0']})");
        const Report report = Analysis::run(ship);
        for (const Alert& alert : *report.alerts)
            QVERIFY2(alert.rule.starts_with("airship."), alert.message.c_str());
    }

    void anEditedKeyChangesNothingElse() {
        const std::string modules =
            "\n// first\n{'type': 'crate', 'x': 0, 'y': 0, 'loot': 1.0, 'hp': 1e1}, // trail\n{'type': "
            "'gun', 'x': 1, 'y': 0, 'old': 1}\n";
        const Snapshot changed = edited(*game_.ship(modules), [](Document& ship) {
            ship.editKeysOfItem(0).set("loot", 7);
            ship.editKeysOfItem(1).remove("old");
            ship.editKeysOfItem(1).set("lit", true);
        });
        const QString expected =
            QString::fromStdString(modules).replace("1.0", "7").replace("'old': 1", "'lit': true");
        QCOMPARE(changed->text(), game_.ship(expected.toStdString())->text());
        QCOMPARE(importMap(exportMap(*changed), changed->kind(), {.home = changed->home()})
                     .document->keysOfItem(0)
                     .valueOf("loot")
                     .number(),
                 7);
    }

    void aFileValueNamesTheSameFileFromAnotherFolder() {
        const Snapshot ship =
            game_.ship("{'type': 'crate', 'x': 0, 'y': 0, 'sound': '../a.wav'}", "'sound': 'b.wav',");
        const json::Node moved = json::parse(textFor(*ship, game_.pathOf("top.json")));
        QCOMPARE(moved.get("sound").text(), "ships/b.wav");
        QCOMPARE(moved.get("modules").child(0).get("sound").text(), "a.wav");
    }

    void linksKeepTheirEndsThroughRandomEdits() {
        Snapshot ship =
            game_.ship(R"({'type': 'crate', 'x': 2, 'y': 2, 'target': '3,2', 'others': ['b', '2,2']},
            {'type': 'crate', 'x': 3, 'y': 2, 'target': '4,2'}, {'type': 'gun', 'x': 4, 'y': 2, 'target': 'b'}, {'type': 'crate', 'x': 6, 'y': 2, 'id': 'b'})");
        const auto ends = endsOfLinks(*ship);
        QCOMPARE(ends.size(), 5U);
        std::mt19937 random(1);
        for (int step = 0; step < 200; ++step) {
            ship = edited(dynamic_cast<const GridDesign&>(*ship), [&](GridDesign& copy) {
                const TileRect bounds = copy.boundsOf(copy.everything());
                switch (random() % 4) {
                    case 0:
                        copy.transform(copy.everything(),
                                       TileTransform::shift({bounds.corner.x > 4 ? -1 : 1, 0}));
                        break;
                    case 1:
                        copy.transform(copy.everything(), TileTransform::inPlace(bounds, mirrorLeftRight));
                        break;
                    case 2: copy.reframe({{bounds.corner.x > 3 ? 1 : -1, 0}, copy.size()}); break;
                    default:
                        copy.renameItem(random() % 4, random() % 2 == 0 ? "" : "n" + std::to_string(step));
                }
            });
            QVERIFY2(endsOfLinks(*ship) == ends, ship->text().c_str());
        }
    }

    void aCopyOfBothEndsLinksTheCopies() {
        const auto ship = std::dynamic_pointer_cast<const GridDesign>(
            game_.ship(R"({'type': 'crate', 'x': 2, 'y': 2, 'target': 'b1', 'others': ['c', '2,2']},
            {'type': 'crate', 'x': 3, 'y': 2, 'id': 'b1'}, {'type': 'crate', 'x': 9, 'y': 2, 'id': 'c'})"));
        const Snapshot pasted = edited(*ship, [&](GridDesign& copy) {
            copy.stamp(*ship->copy({.items = {0, 1}}), std::array{Tile{5, 5}}, InTheWay::Skip);
        });
        QCOMPARE(pasted->keysOfItem(0).valueOf("target").text(), "b1");
        QCOMPARE(pasted->keysOfItem(3).valueOf("target").text(), "b1_2");
        QCOMPARE(pasted->keysOfItem(3).valueOf("others").texts(), (std::vector<std::string>{"c", "5,5"}));
    }

    void linksBetweenEntitiesFollowToo() {
        game_.write(
            "p.json",
            R"({'vertices': [{'id': 'a', 'x': 0, 'y': 0}, {'id': 'b', 'x': 4, 'y': 0}, {'id': 'c', 'x': 0, 'y': 4}],
            'components': [{'id': 'rock', 'nodes': ['a', 'b', 'c'], 'edges': ['e', 'f', 'g'], 'attachments': [{'id': 'pad', 'edge': 'f', 'fraction': 0.5}]}],
            'entities': [{'subclassName': 'Turret', 'attachment': 'rock.pad', 'target': '9,9'}, {'subclassName': 'Ship', 'position': {'x': 9, 'y': 9}, 'target': 'rock.pad'}]})");
        planet::Planet level = dynamic_cast<const planet::Planet&>(*game_.load("p.json"));
        const auto ends = endsOfLinks(level);
        planet::renameComponent(level, 0, "stone");
        planet::nudge(level, {.entities = {1}}, {1, 0});
        QVERIFY(endsOfLinks(level) == ends);
        QCOMPARE(nameForLink(level, 0), "Turret");
        QVERIFY(endsOfLinks(level) == ends);

        planet::paste(level, planet::extract(planet::Level(level), planet::Selection::everything(level)),
                      {20, 0});
        QCOMPARE(level.keysOfItem(2).valueOf("target").text(), "30,9");
        QCOMPARE(level.keysOfItem(3).valueOf("target").text(), level.idOf(2));
        QVERIFY(level.idOf(2) != level.idOf(0));
    }
};

SLIPWAY_SUITE(PropertiesTest);

}  // namespace

}  // namespace slipway

#include "properties_test.moc"
