#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

#include "tests/cli/shell.h"
#include "tests/support/suite.h"

namespace slipway::airship {
namespace {

constexpr const char* looseShip =
    R"({'format': 'slipway.airship', 'width': 20, 'height': 9, 'mine': 1, 'modules': [
    {'type': 'quarters', 'x': 2, 'y': 5}, {'type': 'cannon', 'x': 12, 'y': 5}, {'type': 'balloon', 'x': 4, 'y': 2}]})";

class BattleCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aLooseShipIsArrangedHitAndFought() {
        const test::Shell shell;
        shell.write("a.json", looseShip);
        QCOMPARE(shell.run("arrange a.json -o b.json").status, 0);
        QCOMPARE(shell.run("check b.json").status, 0);
        QVERIFY(shell.read("b.json").contains(R"("mine": 1)"));

        const test::Outcome hit = shell.run("hit b.json --at=6,3");
        QVERIFY(hit.json()["falls"].toBool());
        QCOMPARE(hit.json()["lost"].toArray(), (QJsonArray{QJsonObject{{"x", 4}, {"y", 2}}}));
        QCOMPARE(shell.run("hit b.json --at=0,0").status, 2);

        const test::Outcome duel = shell.run("duel b.json a.json --runs 7");
        QCOMPARE(duel.json()["wins"].toArray(), (QJsonArray{7, 0}));
        QVERIFY(duel.json()["ships"][1]["reasons"][0].toString().startsWith("In 7 duels it gave up"));
    }

    void arrangeSaysWhatRemainsAndReplacesNoOtherDesign() {
        const test::Shell shell;
        shell.write("a.json", QString(looseShip).replace("balloon", "armor"));
        shell.write("b.json", looseShip);
        QCOMPARE(shell.run("arrange a.json -o b.json").status, 2);
        QVERIFY(shell.read("b.json").contains("balloon"));
        const test::Outcome outcome = shell.run("arrange a.json -o a.json");
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.diagnostics.contains("airship.too-heavy"));
    }

    void aGamesOwnHitPointsStayAmongTheBakedProperties() {
        const test::Shell shell;
        shell.write("a.json",
                    "{'format': 'slipway.airship', 'width': 2, 'height': 2, 'types': {'crate': {'w': 1, 'h': "
                    "1, 'hp': 9}}, 'modules': [{'type': 'crate', 'x': 0, 'y': 0}]}");
        QCOMPARE(shell.run("bake a.json -o baked.json --force").status, 0);
        const QJsonDocument baked = QJsonDocument::fromJson(shell.read("baked.json").toUtf8());
        QCOMPARE(baked["modules"][0]["properties"]["hp"].toInt(), 9);
        QCOMPARE(baked["types"]["crate"]["damage"].toInt(), 10);
    }
};

SLIPWAY_SUITE(BattleCommandsTest);

}  // namespace
}  // namespace slipway::airship

#include "battle_test.moc"
