#include "core/check/fixing.h"

#include <fmt/format.h>

#include "tests/designs/kinds.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

Snapshot shipWithText(const std::string& members) {
    return readDocument(
        json::parse(fmt::format(R"({{"format": "slipway.airship", "width": 9, "height": 9, {}}})", members)),
        test::everyKind());
}

class FixingTest : public QObject {
    Q_OBJECT

private slots:
    void manyFixesAtOnceDoWhatEachDoesInTurn_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("members");
        QTest::newRow("duplicates, also nested and threefold") << "json.duplicate-key"
                                                               << R"("modules": [
{"x": 5, "x": 6, /* kept */ "type": "keel", "x": 0, "y": 0},
{"own": {"a": 1, "a": 2}, "type": "keel", "x": 1, "y": 0, "own": {"b": 1 , "b": 2}}])";
        QTest::newRow("misspellings") << "json.misspelled-key"
                                      << R"("nmae": "A", "modules": [
{"type": "keel", "x": 0, "y": 0, "filp": true}, {"filp": false, "type": "keel", "x": 1, "y": 0}])";
        QTest::newRow("overlaps") << "airship.overlap"
                                  << R"("modules": [{"type": "keel", "x": 0, "y": 0},
{"type": "keel", "x": 0, "y": 0}, {"type": "keel", "x": 1, "y": 0}, {"type": "keel", "x": 1, "y": 0}])";
        QTest::newRow("ids") << "airship.duplicate-id"
                             << R"("modules": [{"type": "keel", "x": 0, "y": 0, "id": "a"},
{"type": "keel", "x": 1, "y": 0, "id": "a"}, {"type": "keel", "x": 2, "y": 0, "id": "a3"},
{"type": "keel", "x": 3, "y": 0, "id": "a"}])";
        QTest::newRow("waivers") << "file.unused-waiver"
                                 << R"("modules": [], "waivers": [
{"rule": "airship.overlap", "element": "a"}, {"rule": "airship.overlap", "element": "b"}])";
    }
    void manyFixesAtOnceDoWhatEachDoesInTurn() {
        QFETCH(QString, rule);
        QFETCH(QString, members);
        const std::string id = rule.toStdString();
        const Snapshot broken = shipWithText(members.toStdString());
        QVERIFY(test::alertsOf(broken, id).size() > 1);

        Snapshot inTurn = broken;
        while (!test::alertsOf(inTurn, id).empty()) inTurn = test::fixed(inTurn, id);
        QCOMPARE(applyFixes(broken, {id}).document->text(), inTurn->text());
    }
};

SLIPWAY_SUITE(FixingTest);

}  // namespace
}  // namespace slipway

#include "fixing_test.moc"
