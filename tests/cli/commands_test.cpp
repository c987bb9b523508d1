#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "tests/cli/shell.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

using test::Outcome;

/// A bridge, a gap, quarters and a cannon, with nothing to hold them up. Its modules start on line 3.
const QString wreck =
    "{'format': 'slipway.airship', 'width': 12, 'height': 4, /* kept */\n"
    "'modules': [\n"
    "{'type': 'bridge', 'x': 0, 'y': 1},\n"
    "{'type': 'coridor', 'x': 3, 'y': 1},\n"
    "{'type': 'quarters', 'x': 4, 'y': 1},\n"
    "{'type': 'cannon', 'x': 7, 'y': 1},\n"
    "]}";

class CommandsTest : public QObject, test::Shell {
    Q_OBJECT

private slots:
    void init() {
        startAfresh();
        write("wreck.json", wreck);
    }

    void helpAndVersionGoToStandardOutput() {
        QVERIFY(run("--help").output.contains("Exit status"));
        QVERIFY(run("--version").output.startsWith("slipway "));
    }

    void aWrongCallExitsWithTwoAndSaysWhy() {
        for (const char* call :
             {"chekc", "check", "new zeppelin -o z.json", "path wreck.json --to=1", "dive wreck.json",
              "fix wreck.json --rule airship.overlop", "analyze gone.json"}) {
            const Outcome outcome = run(call);
            QVERIFY2(outcome.status == 2 && outcome.output.isEmpty() && !outcome.diagnostics.isEmpty(), call);
        }
    }

    void theEditorSaysThatItNeedsADisplay() {
        test::skipOnWindows("a system without a display");
        const Outcome outcome = run("");
        QVERIFY(outcome.status == 2 && outcome.output.isEmpty() && outcome.diagnostics.contains("display"));
    }

    void newDesignsPassAStrictCheckAndReplaceNothing() {
        for (const QString kind : {"airship", "submarine", "planet"}) {
            QCOMPARE(run(QString("new %1 -o %1.json").arg(kind)).status, 0);
            QCOMPARE(run(QString("check --strict %1.json").arg(kind)).status, 0);
            QVERIFY(run(QString("analyze %1.json").arg(kind)).json().isObject());
        }
        QCOMPARE(run("new planet -o wreck.json").status, 2);
        QVERIFY(read("wreck.json").contains("kept"));
    }

    void checkPrintsLikeACompiler() {
        const Outcome outcome = run("check wreck.json");
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.output.contains(
                     QRegularExpression("wreck.json:4:\\d+: error: .* \\[airship.unknown-type\\]")),
                 qPrintable(outcome.output));
    }

    void aRefusedFileIsAnEntryAndTheOthersAreStillChecked() {
        write("broken.json", "{\n'format': }");
        write("package.json", "{'name': 'no design'}");
        const Outcome outcome = run("check . --format json");
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.json()["passedOver"], 1);
        QCOMPARE(outcome.json()["files"][0]["alerts"][0]["rule"], "json.syntax");
        QCOMPARE(outcome.json()["files"][0]["alerts"][0]["line"], 2);
        QCOMPARE(outcome.json()["files"][1]["kind"], "airship");
    }

    void aDesignersTextCannotDriveTheTerminal() {
        write("sly.json", QString(wreck).replace("coridor", "\\u001b[2J\\u009b\\u202e"));
        for (const char* call : {"check sly.json", "check sly.json --format json"}) {
            const QString output = run(call).output;
            QVERIFY(output.contains("[2J"));
            QVERIFY(!output.contains(QRegularExpression("[\\x{1b}\\x{9b}\\x{202e}]")));
        }
    }

    void fixChangesOnlyWhatItIsAskedTo() {
        const QString before = read("wreck.json");
        QCOMPARE(run("fix wreck.json").status, 0);
        QCOMPARE(read("wreck.json"), before);
        QCOMPARE(run("fix wreck.json --rule airship.unknown-type -o fixed.json").status, 0);
        QCOMPARE(read("fixed.json"), QString(before).replace("coridor", "corridor"));
    }

    void analyzeSaysThatItsDesignHasErrors() {
        const Outcome outcome = run("analyze wreck.json");
        QVERIFY(outcome.status == 0 && outcome.json().isObject() && outcome.diagnostics.contains("errors"));
    }

    void pathAndProbeAnswerDespiteErrors() {
        const QJsonDocument route = run("path wreck.json --to=7,1 --from=5,1").json();
        QCOMPARE(route["ms"], 1600);
        QCOMPARE(route["tiles"].toArray().size(), 3);
        const QJsonDocument field = run("path wreck.json --to=7,1").json();
        QCOMPARE(field["field"][1][4], 2400);
        QVERIFY(field["field"][1][0].isNull());
        QCOMPARE(run("probe wreck.json --at=15,-1.5").json()["weapons"][0]["bears"], true);
    }

    void flyTellsWhereAnExpectationBroke() {
        run("new planet -o planet.json");
        write("fall.json", "{'frames': 600}");
        QCOMPARE(run("fly planet.json --replay fall.json --expect crashed").status, 0);
        const Outcome broken = run("fly planet.json --replay fall.json --expect escaped");
        QCOMPARE(broken.status, 1);
        QCOMPARE(broken.json()["outcome"], "crashed");
        QVERIFY(broken.diagnostics.contains(QString("frame %1 and (").arg(broken.json()["frames"].toInt())));
        write("fall.json", "{'frames': '600'}");
        QVERIFY(run("fly planet.json --replay fall.json").diagnostics.startsWith("fall.json:1:"));
    }

    void aScriptThatFailsRefusesTheFlight() {
        write("gust.json",
              "{'className': 'K14ScriptablePlanet', 'vertices': [], 'components': [], 'entities': ["
              "{'subclassName': 'Ship', 'position': {'x': 0, 'y': 0}}], 'slipway': {'classes': {'Ship': "
              "{'script': 'lua/gust.lua'}}}}");
        write("calm.json", "{'frames': 60}");
        QVERIFY(run("fly gust.json --replay calm.json").diagnostics.contains("lua/gust.lua"));
        write("lua/gust.lua", "return { start = function(self)\n self.vx = 3 end }");
        QCOMPARE(run("fly gust.json --replay calm.json").json()["ship"]["x"], 3);

        write("lua/gust.lua", "return { start = function(self)\n error('\\27[31m') end }");
        const test::Outcome failed = run("fly gust.json --replay calm.json");
        QCOMPARE(failed.status, 2);
        QVERIFY(failed.diagnostics.contains("lua/gust.lua:2:") && !failed.diagnostics.contains(QChar(27)));
    }

    void exportRefusesErrorsUnlessForced() {
        QCOMPARE(run("export wreck.json -o out.json").status, 1);
        QVERIFY(!QFile::exists(pathOf("out.json")));
        QCOMPARE(run("export wreck.json -o out.json --force").status, 0);
        QCOMPARE(QJsonDocument::fromJson(read("out.json").toUtf8())["modules"].toArray().size(), 4);
    }

    void aPlainExportKeepsATypeNamedSlipway() {
        write("dock.json", QString(wreck).replace("/* kept */", "'types': {'slipway': {'w': 2, 'h': 1}},"));
        QVERIFY(!run("export dock.json -o out.json --force --plain").diagnostics.contains("dropped"));
        QCOMPARE(QJsonDocument::fromJson(read("out.json").toUtf8())["types"]["slipway"]["w"], 2);
    }

    void outputThatCannotBeWrittenIsAFailure() {
        const Outcome outcome = runScript("slipway probe wreck.json --at=1,1 > /dev/full");
        QVERIFY(outcome.status == 2 && outcome.diagnostics.contains("could not be written"));
    }

    void aFolderCheckTellsBrokenDesignsFromOtherFiles() {
        write("some/api.json", "{'openapi': '3.0.0', 'components': {}}");
        write("some/team.json", "{'types': {}}");
        write("some/bare.airship.json", "{'width': 1, 'height': 1, 'modules': []}");
        const QJsonDocument result = run("check some --format json").json();
        QCOMPARE(result["passedOver"], 2);
        QCOMPARE(result["files"][0]["alerts"][0]["rule"], "json.shape");
    }

    void catalogLinksHoldThroughASymbolicLink() {
        write("far/away/types.json", "{'types': {'coridor': {'w': 1, 'h': 1}}}");
        write("far/away/ships/a.json",
              QString(wreck).replace("/* kept */", "'catalogs': ['../types.json'],"));
        runScript(
            "ln -s far/away/ships near && slipway export near/a.json -o b.json --force && "
            "slipway export b.json -o near/c.json --force");
        QCOMPARE(QJsonDocument::fromJson(read("b.json").toUtf8())["catalogs"][0], "far/away/types.json");
        QCOMPARE(QJsonDocument::fromJson(read("near/c.json").toUtf8())["catalogs"][0], "../types.json");
    }

    void aHullIsDivedHoledWalkedAndHeldToABrief() {
        const Shell boat;
        boat.run("new submarine -o b.json");
        const QJsonDocument figures = boat.run("analyze b.json").json();
        QCOMPARE(boat.run("dive b.json").json()["failures"][0]["depth"], figures["collapseDepth"]);
        QVERIFY(figures["collapseDepth"].isDouble() &&
                boat.run("analyze b.json --quick").json()["collapseDepth"].isNull());
        QCOMPARE(boat.run("path b.json --to=17,2 --from=18,5").json()["ms"], 600);
        QCOMPARE(boat.run("flood b.json --at=23,6 --depth 150 --area 0.01").json()["outcome"], "sinks");
        QCOMPARE(boat.run("flood b.json --at=23,6 --depth 60 --area 0.01").json()["outcome"], "holds");
        for (const char* wrong :
             {"--at=23,8 --depth 60 --area 0.01", "--at=23,6 --depth 60 --area 0", "--at=23,6 --area 1"})
            QCOMPARE(boat.run(QString("flood b.json ") + wrong).status, 2);
        QCOMPARE(boat.run("check b.json --require cost<=9000 --require cost=1").status, 0);
        QVERIFY(boat.run("check b.json --require survivesFlooding").output.contains("submarine.flooding"));
    }
};

SLIPWAY_SUITE(CommandsTest);

}  // namespace
}  // namespace slipway

#include "commands_test.moc"
