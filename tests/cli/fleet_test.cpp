#include <QImage>
#include <QJsonArray>
#include <QJsonObject>
#include <QXmlStreamReader>

#include "core/base/read_file.h"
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

/// The block of the manual's page that begins with this line.
QString recipe(const QString& firstLine) {
    const QString page = QString::fromStdString(readFile(test::inProject("docs/checking.md")));
    return page.contains(firstLine) ? page.mid(page.indexOf(firstLine)).section("```", 0, 0) : "exit 99";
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
        QCOMPARE(outcome.diagnostics.count('\n'), 1);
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

    void theManualsRecipeForCiWorks() {
        const QString script = recipe("# A step in CI");
        QCOMPARE(runScript(script).status, 0);
        write("designs/markup.json", markup);
        QCOMPARE(runScript(script).status, 1);
        QVERIFY(elementsOf(read("slipway.xml")).contains("failure"));
        QVERIFY(read("slipway.html").contains("R&amp;D"));
    }

    void theManualsGitHookChecksWhatIsStaged() {
        environment.insert("GIT_CONFIG_GLOBAL", QProcess::nullDevice());
        const QString commit = "git -c user.name=Test -c user.email=test@example.invalid commit -qm Test";
        QCOMPARE(runScript("git init -q && " + recipe("hook=")).status, 0);
        QCOMPARE(runScript("git add designs && " + commit).status, 0);

        write("designs/a b.json", markup);
        QCOMPARE(runScript("git add designs && cp designs/planet.json 'designs/a b.json'").status, 0);
        const Outcome refused = runScript(commit);
        QVERIFY(refused.status != 0 && refused.diagnostics.contains("designs/a b.json:3:"));
        QCOMPARE(runScript("git add designs && " + commit).status, 0);
    }

    void theManualsGitHookWorksInAWorktreeWithCatalogsElsewhereAndNoDesign() {
        environment.insert("GIT_CONFIG_GLOBAL", QProcess::nullDevice());
        const QString commit = " && git -c user.name=Test -c user.email=test@example.invalid commit -qm Test";
        write("main/notes.json", "{}");
        QCOMPARE(runScript("cd main && git init -q && git add ." + commit + " && git worktree add -q ../tree")
                     .status,
                 0);
        QCOMPARE(runScript("cd tree && " + recipe("hook=")).status, 0);
        const auto commitAll = [&] { return runScript("cd tree && git add ." + commit); };

        write("tree/shared/types.json", "{'types': {'cloud': {'w': 1, 'h': 1, 'lift': 5}}}");
        QCOMPARE(commitAll().status, 0);
        write("tree/designs/a.json",
              "{'format': 'slipway.airship', 'width': 2, 'height': 2,"
              "'catalogs': ['../shared/types.json'], 'modules': [{'type': 'cloud', 'x': 0, 'y': 0}]}");
        QCOMPARE(commitAll().status, 0);
        write("tree/shared/types.json", "{'types': {'cloud': {'w': 1, 'h': 1, 'mass': 5}}}");
        const Outcome refused = commitAll();
        QVERIFY(refused.status != 0 && refused.diagnostics.contains("airship.too-heavy"));
    }
};

SLIPWAY_SUITE(FleetTest);

}  // namespace
}  // namespace slipway

#include "fleet_test.moc"
