#include "core/compare/comparison.h"

#include "app/kinds.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

Snapshot designOf(QString text) {
    return readDocument(json::parse(text.replace('\'', '"').toStdString()), allKinds());
}

Comparison compare(const QString& before, const QString& after, Detail detail = Detail::Summed) {
    return {Analysis::run(designOf(before)), Analysis::run(designOf(after)), detail};
}

QStringList linesOf(const std::vector<Change>& changes) {
    QStringList lines;
    for (const Change& change : changes) lines.append(QString::fromStdString(change.text));
    return lines;
}

QString boat(const QString& roof, const QString& more) {
    return "{'format': 'slipway.submarine', 'legend': {'#': 'steel', 'T': 'titanium'}, 'rows': ['" + roof +
           "', '#...........#', '#...........#', '#############'], " + more + "}";
}

QString ship(const QString& modules, const QString& more = "'name': 'A'") {
    return "{'format': 'slipway.airship', 'width': 9, 'height': 9, 'modules': [" + modules + "], " + more +
           "}";
}

class ComparisonTest : public QObject {
    Q_OBJECT

private slots:
    void aStrutIsToldWithWhatItDoes() {
        const QString need = "'requirements': {'depth': 150}";
        const Comparison comparison = compare(
            boat("#############", need),
            boat("#############", need + ", 'struts': [{'from': [6, 3], 'to': [6, 0], 'material': 'hy80'}]"));
        QCOMPARE(linesOf(comparison.design), QStringList("strut added at (6, 0)–(6, 3)"));
        QVERIFY(linesOf(comparison.figures).filter("crush depth").value(0).endsWith(" m"));
        QVERIFY(linesOf(comparison.cleared).join(' ').contains("submarine.too-shallow"));
        QVERIFY(comparison.raised.empty());
    }

    void likeChangesAreSummed() {
        const QString before = boat("#############", "'name': 'A'");
        const QString after = boat("##TTTTTT#####", "'name': 'B'");
        QCOMPARE(linesOf(compare(before, after).design),
                 QStringList(
                     {"6 × wall material steel → titanium between (2, 0) and (8, 1)", "name \"A\" → \"B\""}));
        QCOMPARE(compare(before, after, Detail::Each).design.size(), 7U);
    }

    void thingsAreFollowedThroughMovesAndRenames() {
        const Comparison comparison =
            compare(ship("{'type': 'cannon', 'x': 1, 'y': 1, 'id': 'a'}, {'type': 'ladder', 'x': 0, 'y': 0}, "
                         "{'type': 'armor', 'x': 5, 'y': 5, 'paint': 1}, {'type': 'keel', 'x': 7, 'y': 7}"),
                    ship("{'type': 'ladder', 'x': 0, 'y': 3}, {'type': 'cannon', 'x': 2, 'y': 1, 'id': 'a', "
                         "'flip': true}, {'type': 'armor', 'x': 5, 'y': 5, 'paint': 2}"));
        QCOMPARE(linesOf(comparison.design),
                 QStringList({"cannon \"a\" moved from (1, 1) to (2, 1)",
                              "cannon \"a\" at (2, 1): flip false → true", "armor at (5, 5): paint 1 → 2",
                              "ladder moved from (0, 0) to (0, 3)", "keel removed at (7, 7)"}));
    }

    void aPlanetIsToldByItsNames() {
        const QString planet =
            "{'gravity': {'x': 0, 'y': -2}, 'vertices': [{'id': 'v', 'x': 0.5, 'y': 0}], 'components': []}";
        QCOMPARE(
            linesOf(compare(planet, QString(planet).replace("0.5", "0.5001").replace("-2", "-3")).design),
            QStringList({"vertex \"v\" moved from (0.5, 0) to (0.5001, 0)", "gravity.y -2 → -3"}));
    }

    void aWaivedAlertIsNotCleared() {
        const QString armor = "{'type': 'armor', 'x': 0, 'y': 0}";
        const Comparison comparison =
            compare(ship(armor), ship(armor,
                                      "'name': 'A', 'types': {'ram': {'w': 1, 'h': 1}}, 'waivers': [{'rule': "
                                      "'airship.too-heavy'}]"));
        QCOMPARE(linesOf(comparison.design),
                 QStringList({"type \"ram\" added", "waiver of airship.too-heavy added"}));
        QVERIFY(comparison.cleared.empty() && comparison.waived.size() == 1);
    }

    void spellingAndOrderAreNoChange() {
        QVERIFY(compare(ship("{'type': 'ladder', 'x': 1, 'y': 0}, {'type': 'ladder', 'x': 1, 'y': 1}"),
                        ship("{'y': 1.0, 'x': 1, 'type': 'ladder', 'flip': false}, {'type': 'ladder', 'x': "
                             "1e0, 'y': 0},",
                             "'name': 'A', 'waivers': [], 'version': 1"))
                    .isEmpty());
    }

    void aWaiverThatMatchesNothingIsFlaggedAndCanBeRemoved() {
        const Snapshot design = designOf(ship(
            "{'type': 'armor', 'x': 0, 'y': 0}",
            "'waivers': [{'rule': 'airship.too-heavy'},\n{'rule': 'airship.too-heavy', 'element': 'bow'}]"));
        const Alerts unused = test::alertsOf(design, "file.unused-waiver");
        QCOMPARE(unused.size(), 1U);
        QCOMPARE(unused.front().position->line, 2);
        const Snapshot mended = test::fixed(design, "file.unused-waiver");
        QVERIFY(mended->waivers.size() == 1 && test::alertsOf(mended, "file.unused-waiver").empty());
    }

    void aTypeWithNoWalkableTileDiffersFromOneThatListsNone() {
        const QString type = "'types': {'hold': {'w': 1, 'h': 1, 'moveMs': 5%1}}";
        QVERIFY(!compare(ship("", type.arg("")), ship("", type.arg(", 'walkable': []"))).isEmpty());
        QVERIFY(compare(ship("", type.arg("")), ship("", type.arg(", 'needs': []"))).isEmpty());
    }
};

SLIPWAY_SUITE(ComparisonTest);

}  // namespace
}  // namespace slipway

#include "comparison_test.moc"
