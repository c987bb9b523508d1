// What the commands say must agree with the verdict, and what was not checked must not pass.

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

#include "tests/cli/shell.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

QString boatWith(const QString& more, const QString& rows = "'#####', '#...#', '#####'") {
    return QString("{'format': 'slipway.submarine', 'legend': {'#': 'hy80'},\n%1\n'rows': [%2]}")
        .arg(more, rows);
}

QString hugeBoat() {
    QStringList rows(201, '\'' + QString(201, '#') + '\'');
    rows[5][5] = '.';
    return boatWith({}, rows.join(','));
}

class VerdictTest : public QObject, test::Shell {
    Q_OBJECT

    QJsonValue sarifRunOf(const QString& call) { return run(call + " --format sarif").json()["runs"][0]; }

private slots:
    void init() { startAfresh(); }

    void whatIsNotCheckedNeverEndsWithStatus0() {
        write("huge.json", hugeBoat());
        for (const char* call : {"check huge.json", "analyze huge.json", "report huge.json -o r.html",
                                 "export huge.json -o out.json"})
            QCOMPARE(run(call).status, 1);
        QCOMPARE(run("dive huge.json").status, 2);
        QVERIFY(run("check huge.json").diagnostics.contains("1 not checked in full"));
        QCOMPARE(sarifRunOf("check huge.json")["invocations"][0]["executionSuccessful"], false);
    }

    void aCommandSaysWhatStandsIn() {
        write("boat.json", boatWith({}).replace("hy80", "brass"));
        for (const char* call :
             {"dive boat.json", "analyze boat.json", "export boat.json -o a.png", "diff boat.json boat.json"})
            QVERIFY2(run(call).diagnostics.contains("\"brass\" is in no catalog, so steel is used instead"),
                     call);
        write("ship.json",
              "{'format': 'slipway.airship', 'width': 3, 'height': 3, 'modules': [{'type': 'x', 'x': 0, 'y': "
              "0}]}");
        for (const char* call : {"path ship.json --to=0,0", "probe ship.json --at=0,0"})
            QVERIFY2(run(call).diagnostics.contains("its modules are left out"), call);
    }

    void aCatalogIsCheckedByItselfAndThroughItsDesigns() {
        write("parts.json",
              "{'types': {'winch': {'w': 1, 'h': 1,\n'Mass': 9, 'place': 'wet', 'place': 'dry'}}}");
        const QJsonValue file = run("check parts.json --format json").json()["files"][0];
        QCOMPARE(file["kind"], "catalog");
        QCOMPARE(file["alerts"].toArray().size(), 2);
        QCOMPARE(file["alerts"][0]["line"], 2);

        write("boat.json", boatWith("'catalogs': ['parts.json'],"));
        QCOMPARE(run("check boat.json").output.count("In the catalog \"parts.json\", line 2"), 2);
        write("parts.json", "{'types': {'winch': {'w': 0, 'h': 1}}}");
        QCOMPARE(run("check parts.json").status, 2);
    }

    void aCatalogThatHasMovedIsFoundAndNeverUnlinkedUnasked() {
        write("fleet/boats/boat.json", boatWith("'catalogs': ['parts.json'],"));
        QVERIFY(run("fix fleet/boats/boat.json --rule file.catalog")
                    .diagnostics.contains("Stuck, with 1 alert left"));
        write("fleet/defs/parts.json", "{'types': {}}");
        QVERIFY(
            run("fix fleet/boats/boat.json --rule file.catalog").diagnostics.contains("1 fix applied. Done"));
        QVERIFY(read("fleet/boats/boat.json").contains("../defs/parts.json"));
    }

    void linkedFoldersAreSearchedOnceAndADeadLinkIsReported() {
        write("real/boat.json", boatWith({}));
        write("d/mesh.json", "{'vertices': [0, 1, 2], 'className': 'Mesh'}");
        QCOMPARE(runScript("ln -s ../real d/a && ln -s ../real d/b && ln -s ../d real/back").status, 0);
        const QJsonDocument result = run("check d --format json").json();
        QCOMPARE(result["files"].toArray().size(), 1);
        QCOMPARE(result["passedOver"], 1);
        QCOMPARE(runScript("ln -s nowhere d/levels && slipway check d").status, 2);
    }

    void sarifIsWhatGitHubTakes() {
        const QString boat = boatWith(
            "'requirements': {'{x}': 1}, 'waivers': [{'rule': 'submarine.missing-part', 'reason': 'Soon'}],");
        write("boat.json", boat);
        const auto resultOf = [&](const QString& flags, const QString& rule) {
            const QJsonArray results = sarifRunOf("check boat.json" + flags)["results"].toArray();
            for (QJsonValue result : results) {
                if (result["ruleId"] == rule) return result;
            }
            return QJsonValue();
        };
        const QJsonValue unknown = resultOf({}, "file.unknown-requirement");
        QCOMPARE(unknown["level"], "warning");
        QVERIFY(unknown["message"]["text"].toString().contains("{{x}}"));
        const QJsonObject region{{"startLine", 2}, {"startColumn", 18}, {"endLine", 2}, {"endColumn", 26}};
        QCOMPARE(unknown["locations"][0]["physicalLocation"]["region"].toObject(), region);
        QCOMPARE(resultOf(" --strict", "file.unknown-requirement")["level"], "error");
        QCOMPARE(resultOf(" --strict", "submarine.missing-part")["level"], "none");

        write("boat.json", "\n\n" + boat);
        QVERIFY(unknown["partialFingerprints"].isObject());
        QCOMPARE(resultOf({}, "file.unknown-requirement")["partialFingerprints"],
                 unknown["partialFingerprints"]);
    }

    void sarifKeepsWhatFailsWithinItsLimitAndSaysSo() {
        QString keys;
        for (int i = 0; i < 25'100; ++i) keys += QString("'k%1': 1,").arg(i);
        write("a.json", boatWith("'requirements': {" + keys + "},"));
        write("b.json", boatWith({}, "'###'"));
        const test::Outcome outcome = run("check a.json b.json --format sarif");
        const QJsonValue sarif = outcome.json()["runs"][0];
        QCOMPARE(sarif["results"].toArray().size(), 25'000);
        QCOMPARE(sarif["results"][0]["ruleId"], "submarine.no-dry-room");
        QVERIFY(
            sarif["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"].toString().contains(
                "left out"));
        QVERIFY(outcome.diagnostics.contains("left out"));
    }

    void junitAndTheReportNameTheErrorUnderAWarning() {
        write("boat.json", boatWith({}, "'##.##', '#...#', '#####'"));
        QVERIFY(run("check boat.json").output.section('\n', 0, 0).endsWith("[submarine.hole]"));
        QVERIFY(
            run("check boat.json --format junit").output.contains("<failure type=\"submarine.no-dry-room\""));
        QCOMPARE(run("report boat.json -o r.html").status, 0);
        QVERIFY(read("r.html").section("<h2", 0, 0).contains("submarine.no-dry-room"));
    }

    void aPlainExportFailsOnlyIfTheLevelNeedsItsKeys() {
        const auto exported = [&](const char* sample) {
            const QString file =
                QString::fromStdString(test::inProject("resources/planet/samples").string()) + sample;
            return runScript("slipway export '" + file + "' --plain -o out.json");
        };
        const test::Outcome doors = exported("/5-the-vault.json");
        QVERIFY(doors.status == 1 && doors.diagnostics.contains("planet.unreachable"));
        QCOMPARE(exported("/1-green-valley.json").status, 0);
    }
};

SLIPWAY_SUITE(VerdictTest);

}  // namespace
}  // namespace slipway

#include "verdict_test.moc"
