#include <QImage>
#include <QJsonArray>
#include <QJsonObject>
#include <QXmlStreamReader>

#include "tests/cli/shell.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

using test::Outcome;

/// Its one error quotes text that is markup in HTML and XML, and a command to a terminal.
const QString markup =
    "{'subclassName': '<i>R&D</i>', 'description': '<script>x</script>', 'vertices': [], 'components': [],\n"
    "'entities': [{'subclassName': 'Ship', 'position': {'x': 0, 'y': 0}},\n"
    "{'subclassName': 'Pedestal', 'attachment': '<b>]]>\\u001b[2J\\uffff'}]}";

/// The names of its elements. Empty unless it is well formed.
QStringList elementsOf(const QString& xml) {
    QStringList names;
    QXmlStreamReader reader(xml);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement) names.append(reader.name().toString());
    }
    return reader.hasError() ? QStringList() : names;
}

class FleetTest : public QObject, test::Shell {
    Q_OBJECT

private slots:
    void init() {
        startAfresh();
        write("designs/notes.json", "{'todo': []}");
        for (const QString kind : {"airship", "planet", "submarine"})
            QCOMPARE(run("new " + kind + " -o designs/" + kind + ".json").status, 0);
    }

    void resultsComeInOneOrderHoweverLongEachTakes() {
        QStringList expected;
        for (int i = 10; i < 40; ++i) {
            expected.append(QString("many/%1.json").arg(i));
            write(expected.back(), i % 3 == 0 ? read("designs/planet.json") : "{ oops");
        }
        const Outcome outcome = run("check many --format json");
        QStringList paths;
        for (const QJsonValue& file : outcome.json()["files"].toArray())
            paths.append(file["path"].toString());
        QCOMPARE(paths, expected);
        QCOMPARE(outcome.json()["errors"].toInt(), 20);
        QCOMPARE(outcome.status, 2);
    }

    void aStandardFailsWhatFallsShortOfIt() {
        QCOMPARE(run("check designs --require depth=1 --require cost=1e6").status, 0);
        const Outcome deep = run("check --require depth=9000 designs");
        QCOMPARE(deep.status, 1);
        QVERIFY(deep.output.contains("submarine.too-shallow") &&
                deep.diagnostics.contains("1 below the standard"));
        QVERIFY(run("check designs/planet.json --require mass=1").diagnostics.contains("applies to none"));
        QCOMPARE(run("check designs --require cost=1").status, 1);
        QCOMPARE(run("check designs --require supplyMs=1").status, 1);
        for (const QString term : {"dept=3", "depth", "depth=3m", "depth=1,5", "depth=nan", "depth=-1",
                                   "depth=9000 --require depth=1"})
            QCOMPARE(run("check designs --require " + term).status, 2);
    }

    void aStandardLoosensNothingMovesNoLineAndCanBeWaived() {
        const QString ship =
            "{'format': 'slipway.airship', 'width': 4, 'height': 4, 'requirements': {\n'mass': 1\n},\n"
            "'modules': [{'type': 'nonesuch', 'x': 0, 'y': 0}, {'type': 'bridge', 'x': 1, 'y': 0}]}";
        write("a.json", ship);
        const QString held = run("check a.json --require mass=999 --require cost=1").output;
        QVERIFY(held.contains("Mass must be at most 1,"));
        QVERIFY(held.contains(run("check a.json").output.section('\n', 0, 0)));

        write("b.json",
              read("designs/airship.json")
                  .replace("\"modules\"",
                           "'waivers': [{'rule': 'airship.requirement', 'element': 'cost'}], 'modules'"));
        QCOMPARE(run("check b.json --require cost=1 --strict").status, 0);
        QCOMPARE(run("check b.json --require cost=1 --require mass=1").status, 1);
    }

    void junitHasATestForEachDesign() {
        write("designs/markup.json", markup);
        write("designs/torn.json", "{");
        const QStringList elements = elementsOf(run("check designs --format junit").output);
        QCOMPARE(elements.count("testcase"), 5);
        QCOMPARE(elements.count("failure"), 1);
        QCOMPARE(elements.count("error"), 1);
    }

    void sarifNamesThePlaceAndTheWaiver() {
        write("a b.json",
              QString(markup).replace("'vertices'",
                                      "'slipway': {'waivers': [{'rule': 'planet.unknown-attachment', "
                                      "'reason': 'later'}]}, 'vertices'"));
        const QJsonValue sarif = run("check \"a b.json\" --format sarif").json()["runs"][0];
        const QJsonValue result = sarif["results"].toArray().last();
        QCOMPARE(result["ruleId"], "planet.unknown-attachment");
        QCOMPARE(result["suppressions"][0]["justification"], "later");
        QCOMPARE(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "a%20b.json");
        QCOMPARE(result["locations"][0]["physicalLocation"]["region"]["startLine"], 3);
        QCOMPARE(sarif["tool"]["driver"]["rules"].toArray().size(),
                 run("rules --format json").json()["rules"].toArray().size());
    }

    void colorIsOursAloneAndOnlyWhenAskedFor() {
        write("markup.json", markup);
        QVERIFY(!run("check markup.json").output.contains('\033'));
        const QString colored = run("check markup.json --color always").output;
        QVERIFY(colored.contains("\033[1;31merror") && !colored.contains("\033[2J"));
    }

    void aReportStandsAloneAndKeepsTextAsText() {
        write("designs/markup.json", markup);
        const Outcome outcome = run("report designs -o r.html --title <u>");
        QCOMPARE(outcome.status, 0);
        QVERIFY2(outcome.diagnostics.count('\n') == 1, qPrintable(outcome.diagnostics));
        const QString page = read("r.html");
        QVERIFY(page.contains("&lt;i&gt;R&amp;D") && page.contains("&lt;script&gt;") &&
                page.contains("against the area") && page.contains("Damage study"));
        for (const char* tag : {"<i>", "<script", "<b>", "<u>", "\033"}) QVERIFY2(!page.contains(tag), tag);
        QCOMPARE(page.count("<h2"), 4);
        QCOMPARE(page.count("src="), page.count("src='data:image/png"));

        QCOMPARE(run("report designs/planet.json -o r.pdf").status, 0);
        QVERIFY(read("r.pdf").startsWith("%PDF-"));
    }

    void picturesShowTheOverlaysThatAreAskedFor() {
        QCOMPARE(run("export designs/submarine.json -o bare.png --width 500").status, 0);
        QCOMPARE(
            run("export designs/submarine.json -o stress.png --width 500 --overlay stress,bent-shape").status,
            0);
        QCOMPARE(QImage(pathOf("bare.png")).width(), 500);
        QVERIFY(QImage(pathOf("bare.png")) != QImage(pathOf("stress.png")));
        QVERIFY(run("export designs/submarine.json -o a.png --overlay guns")
                    .diagnostics.contains("It has pressure, stress"));

        write("markup.json", "{'vertices': [{'id': '<b>&\\u0001', 'x': 0, 'y': 0}], 'components': []}");
        QCOMPARE(run("export markup.json -o a.svg --overlay vertices --alerts").status, 0);
        QVERIFY(elementsOf(read("a.svg")).contains("text") && read("a.svg").contains("&lt;b&gt;&amp;"));
    }

    void noCommandReplacesItsInputUnasked() {
        QCOMPARE(run("export designs/submarine.json -o a.tmj").status, 0);
        QVERIFY(!QImage(pathOf("a.tileset.png")).isNull());
        write("odd.html", read("designs/planet.json"));
        write("odd.png", read("designs/planet.json"));
        for (const QString call : {"import a.tmj --as submarine -o ./a.tmj", "report odd.html -o odd.html",
                                   "export odd.png -o odd.png"}) {
            const QString before = read(call.section(' ', 1, 1));
            QCOMPARE(run(call).status, 2);
            QCOMPARE(read(call.section(' ', 1, 1)), before);
        }
    }

    void diffExitsWithOneOnADifference() {
        write("b.json", "// A comment is no change.\n" + read("designs/planet.json"));
        QCOMPARE(run("diff designs/planet.json b.json").status, 0);
        QCOMPARE(run("diff designs/airship.json b.json").status, 1);
        QCOMPARE(run("diff gone.json b.json").status, 2);
    }

    void joinedShardsAreTheWholeCheck() {
        write("designs/markup.json", markup);
        write("designs/broken.planet.json", "{ oops");
        for (const QString shard : {"1", "2", "3"})
            runScript(QString("slipway check designs --shard %1/3 --format json > %1.out").arg(shard));
        for (const QString format : {"json", "text", "junit", "sarif"}) {
            const Outcome whole = run("check designs --format " + format);
            const Outcome joined = run("join 3.out 1.out 2.out --format " + format);
            QCOMPARE(joined.output, whole.output);
            QCOMPARE(joined.status, whole.status);
        }
        QVERIFY(!read("1.out").isEmpty() && read("1.out").count("\"path\"") < 5);
        for (const auto& [files, cause] :
             {std::pair("1.out 3.out", "shard 2 of 3"), {"1.out 2.out 2.out 3.out", "twice"}}) {
            const Outcome outcome = run(QString("join ") + files);
            QVERIFY2(outcome.status == 2 && outcome.diagnostics.contains(cause),
                     qPrintable(outcome.diagnostics));
        }
        for (const QString shard : {"0/3", "4/3", "1", "1/0"})
            QCOMPARE(run("check designs --shard " + shard).status, 2);
    }

    void analyzeGivesForAFolderWhatItGivesForEachDesign() {
        const QJsonArray designs = run("analyze designs").json()["designs"].toArray();
        QCOMPARE(designs.size(), 3);
        for (const QJsonValue design : designs)
            QCOMPARE(design["figures"].toObject(),
                     run("analyze " + design["path"].toString()).json().object());
    }

    void noNameInCsvIsAFormula() {
        const QList<std::pair<QString, QString>> names{{"=1+1", "'=1+1"},
                                                       {"  @SUM(A1)", "'  @SUM(A1)"},
                                                       {"a;-2", "\"a;'-2\""},
                                                       {"\\u0022+x\\u0022, y", "\"'\"\"+x\"\", y\""},
                                                       {"U-96", "U-96"}};
        for (const auto& [name, cell] : names) {
            write("=sheet/a.json", "{'format': 'slipway.airship', 'width': 1, 'height': 1, 'name': '" + name +
                                       "', 'types': {'t': {'w': 1, 'h': 1, 'mass': 7}}, 'modules': [{'type': "
                                       "'t', 'x': 0, 'y': 0}]}");
            const QStringList lines =
                run("analyze =sheet --format csv --columns mass,ratedDepth").output.split("\r\n");
            QCOMPARE(lines.value(0), "path,kind,name,result,errors,warnings,mass,ratedDepth");
            QVERIFY2(lines.value(1).startsWith("'=sheet/a.json,airship," + cell + ",fails,") &&
                         lines[1].endsWith(",7,"),
                     qPrintable(lines.value(1)));
        }
    }

    void everyWaiverIsListedWithItsReason() {
        write("designs/waived.json",
              "{'format': 'slipway.airship', 'width': 1, 'height': 1, 'requirements': {'mass': {'max': 1}},"
              "'types': {'t': {'w': 1, 'h': 1, 'mass': 7}}, 'modules': [{'type': 't', 'x': 0, 'y': 0}],\n"
              "'waivers': [{'rule': 'airship.requirement', 'at': 5, 'reason': 'Ballast.'}]}");
        QCOMPARE(run("waivers designs").output,
                 "designs/waived.json:2:13: lapsed: airship.requirement, accepted at 5, now 7: Ballast.\n");
        QCOMPARE(run("waivers designs --format json").json()["waivers"][0]["now"].toInt(), 7);
    }

    void diffComparesTwoFolders() {
        runScript("cp -r designs new && mv new/planet.json new/moon.json");
        write("new/submarine.json", read("designs/submarine.json").replace("\"hy80\",", "\"steel\","));
        const Outcome outcome = run("diff designs new --format json");
        QCOMPARE(outcome.status, 1);
        QStringList files;
        for (const QJsonValue file : outcome.json()["files"].toArray())
            files.append(file["path"].toString() + ' ' + file["status"].toString());
        QCOMPARE(files, QStringList({"moon.json added", "planet.json removed", "submarine.json changed"}));
        const QJsonArray figures = outcome.json()["files"][2]["changes"]["figures"].toArray();
        double rated = 0;
        for (const QJsonValue figure : figures)
            rated += figure["id"] == "ratedDepth" ? figure["after"].toDouble() : 0;
        COMPARE_NEAR(rated, run("analyze new/submarine.json").json()["ratedDepth"].toDouble(), 1e-6);
        QCOMPARE(run("diff designs designs").status, 0);
    }
};

SLIPWAY_SUITE(FleetTest);

}  // namespace
}  // namespace slipway

#include "fleet_test.moc"
