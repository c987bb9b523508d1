#include <QDir>
#include <QImage>
#include <QXmlStreamReader>

#include "app/kinds.h"
#include "core/base/limits.h"
#include "core/base/save_file.h"
#include "core/document/load.h"
#include "core/exchange/json_export.h"
#include "core/model/alert.h"
#include "core/model/findings.h"
#include "tests/cli/shell.h"
#include "tests/support/keepsakes.h"
#include "tests/support/suite.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

using test::Outcome;

#ifdef __SANITIZE_ADDRESS__
constexpr bool isSanitized = true;
#else
constexpr bool isSanitized = false;
#endif

/// A ship with `more` among its members.
std::string shipWith(const std::string& more) {
    return R"({"format": "slipway.airship", "width": 9, "height": 9, )" + more + R"(, "modules": []})";
}

std::string listOf(const std::string& item, std::size_t count) {
    std::string list = "[" + item;
    for (std::size_t i = 1; i < count; ++i) list.append(",").append(item);
    return list + "]";
}

class KeepingTest : public QObject, test::Shell {
    Q_OBJECT

    void put(const QString& name, const std::string& text) const { saveFile(toPath(pathOf(name)), text); }

private slots:
    void init() {
        startAfresh();
        for (const Kind* kind : allKinds()) put(toQt(kind->id) + ".json", test::keepsakeOf(kind->id));
        run("new submarine -o boat.json");
    }

    void noCommandReplacesWorkUnlessForced_data() {
        QTest::addColumn<QString>("work");
        QTest::newRow("design") << toQt(test::keepsakeOf("submarine"));
        QTest::newRow("design of the same name")
            << toQt(starterOf(*allKinds()[1])->text()).replace("steel", "hy80");
        QTest::newRow("design in a merge") << "{\n<<<<<<< HEAD\n'format': 'slipway.airship'";
        QTest::newRow("catalog") << "{'materials': {}}";
        QTest::newRow("Tiled map") << "{'tiledversion': '1.8.2', 'layers': []}";
        QTest::newRow("project") << "{'format': 'slipway.project'}";
        QTest::newRow("replay") << "{'frames': 60}";
    }

    void noCommandReplacesWorkUnlessForced() {
        QFETCH(QString, work);
        run("export boat.json -o boat.tmj");
        for (const QString call :
             {"new planet", "fix boat.json", "export boat.json", "import boat.tmj --as submarine"}) {
            write("work.json", work);
            const QString before = read("work.json");
            const Outcome refused = run(call + " -o work.json");
            QVERIFY2(refused.status == 2 && refused.diagnostics.contains("--force"), qPrintable(call));
            QCOMPARE(read("work.json"), before);
            QCOMPARE(run(call + " -o work.json --force").status, 0);
            QVERIFY(read("work.json") != before);
        }
        write("work.json", "{'frames': 60}");
        QCOMPARE(runScript("ln -s work.json a.png && slipway export boat.json -o a.png").status, 2);
        QCOMPARE(runScript("ln -s work.json a.html && slipway report boat.json -o a.html").status, 2);
    }

    void anEarlierOutputIsReplaced() {
        const QString all =
            "slipway export boat.json -o out.json && slipway export boat.json -o out.tmj && slipway export "
            "boat.json -o out.png";
        QCOMPARE(runScript(all).status, 0);
        write("boat.json", read("boat.json")
                               .replace("\"legend\"",
                                        "'materials': {'oak': {'yieldMPa': 40, 'modulusGPa': 11, 'density': "
                                        "700, 'skinMm': 100}}, 'legend'"));
        QCOMPARE(runScript("sed -i 's/$/\\r/' out.json && " + all).status, 0);
        QVERIFY(read("out.json").contains("oak"));

        for (const Kind* kind : allKinds()) {
            std::vector<Snapshot> designs = samplesOf(*kind);
            designs.insert(designs.end(), {starterOf(*kind), blankOf(*kind)});
            for (const Snapshot& design : designs) {
                QVERIFY(!jsonExportOf(design).isEarlierOutput(design->text()));
                QVERIFY(jsonExportOf(design).isEarlierOutput(exportJson(*design, "out.json")));
            }
        }
    }

    void anExportThatWasWorkedOnStays() {
        run("export boat.json -o out.json");
        if (sealOf(toPath(pathOf("out.json")), "other bytes") == Seal::None)
            QSKIP("This file system has no extended attributes.");
        write("out.json", read("out.json").replace("periscope", "lamp"));
        QCOMPARE(run("export boat.json -o out.json").status, 2);
        QVERIFY(read("out.json").contains("lamp"));
    }

    void aTilesetThatSomeonePaintedOnStays() {
        run("export boat.json -o out.tmj");
        QImage sheet(pathOf("out.tileset.png"));
        sheet.setPixelColor(1, 1, Qt::magenta);
        QVERIFY(sheet.save(pathOf("out.tileset.png")) && QFile::remove(pathOf("out.tmj")));
        QCOMPARE(run("export boat.json -o out.tmj").status, 2);
        QCOMPARE(QImage(pathOf("out.tileset.png")).pixelColor(1, 1), Qt::magenta);
        QVERIFY(!QFile::exists(pathOf("out.tmj")));
    }

    void usersKeysComeBackFromTiled() {
        for (const QString kind : {"airship", "submarine", "planet"}) {
            QCOMPARE(runScript(QString("slipway export %1.json --force -o %1.tmj && slipway import %1.tmj "
                                       "--as %1 -o %1-back.json")
                                   .arg(kind))
                         .status,
                     0);
            if (kind != "planet")
                QCOMPARE(test::contentOf(read(kind + "-back.json").toStdString()),
                         test::contentOf(test::keepsakeOf(kind.toStdString())));
        }
        QVERIFY(read("airship-back.json").contains("12345678901234567890"));
        const QString planet = read("planet-back.json").simplified();
        for (const char* key : {R"("music": "drone")", R"("y": -4, "z": 1)", R"("ice": true)", R"("glow": 3)",
                                R"("creak": 7)", R"("y": 8, "z": 2)", R"("Relic")", R"("loot": "rare")"})
            QVERIFY2(planet.contains(key), key);

        const QString maps = (read("airship.tmj") + read("submarine.tmj")).simplified();
        for (const char* property :
             {R"("hp", "type": "int", "value": 999)", R"("wear", "type": "float", "value": 0.25)",
              R"("note", "type": "string", "value": "false")",
              R"("faction", "type": "string", "value": "crown")"})
            QVERIFY2(maps.contains(property), property);
    }

    void argumentsAreTakenAsTyped() {
        write("[wip]/a.json", "{ oops");
        write("wip/a.json", read("boat.json"));
        QCOMPARE(run("check [wip]").status, 2);
        QCOMPARE(run("path airship.json --to=08,04 --from 4,4").output,
                 run("path airship.json --to=8,4 --from=4,4").output);
        QCOMPARE(run("probe airship.json --at -010,4.5").output,
                 run("probe airship.json --at=-10,4.5").output);
        for (const char* script :
             {"cp -- boat.json --strict && cp boat.json check && slipway check boat.json check -- --strict "
              "2>&1 | grep '3 files'",
              "f=$'caf\\xe9'; mkdir $f && slipway new planet -o $f/$f.json && slipway export $f/$f.json -o "
              "$f/$f.png && test -f $f/$f.png && slipway check $f --format sarif",
              "cat boat.json | slipway check -", "cat boat.json | slipway analyze /dev/stdin",
              "slipway diff <(cat boat.json) boat.json",
              "slipway fix - -o piped.json < boat.json && cmp boat.json piped.json",
              "mkdir pipes && mkfifo pipes/a.json && timeout 60 slipway check pipes; test $? = 2"})
            QVERIFY2(runScript(script).status == 0, script);
    }

    void aFlagThatDoesNotApplyIsRefused() {
        for (const char* call :
             {"export boat.json -o a.png --plain", "export boat.json -o a.svg --width 800",
              "export boat.json -o a.tmj --alerts", "analyze planet.json --depth 5",
              "analyze airship.json --damage", "check boat.json --format json --color always",
              "import boat.json --as catalog --layer a -o c.json", "fix boat.json --force"}) {
            const Outcome outcome = run(call);
            QVERIFY2(outcome.status == 2 && outcome.diagnostics.contains(" is for "), call);
        }
        for (const char* call : {"check boat.json --stric", "dive boat.json boat.json",
                                 "path airship.json --to=1.5,2", "new planet -o a.json -o b.json"})
            QVERIFY2(run(call).status == 2, call);
    }

    void memoryStaysWithinFifteenTimesTheFiles() {
        if (isSanitized) QSKIP("A sanitizer cannot run under a cap on memory.");
        const std::string numbers = listOf("1", 6'000'000);
        put("large.json", shipWith(R"("data": )" + numbers));
        put("catalog.json", R"({"types": {}, "data": )" + numbers + "}");
        put("linked.json", shipWith(R"("catalogs": )" + listOf(R"("catalog.json")", 200)));
        for (const char* call : {"check large.json", "check linked.json", "export large.json -o out.json",
                                 "fix large.json --rule airship.no-bridge"})
            QVERIFY2(runScript(QString("ulimit -d %1; slipway %2").arg(15 * numbers.size() / 1024).arg(call))
                             .status == 0,
                     call);
    }

    void aFileThatMemoryCannotHoldHarmsOnlyItself() {
        if (isSanitized) QSKIP("A sanitizer cannot run under a cap on memory.");
        QDir().mkpath(pathOf("fleet"));
        for (const char* name : {"fleet/a.json", "fleet/z.json"}) write(name, read("boat.json"));
        put("fleet/m.json", shipWith(R"("data": )" + listOf("[[1]]", 9'000'000)));
        const Outcome outcome = runScript("ulimit -d 200000; slipway check fleet --format junit");
        QCOMPARE(outcome.status, 2);
        QStringList elements;
        QXmlStreamReader xml(outcome.output);
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name().toString() != "testsuite")
                elements.append(xml.attributes().value("name").toString() +
                                xml.attributes().value("type").toString());
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(elements, QStringList({"Slipway", "fleet/a.json", "fleet/m.json", "file.out-of-memory",
                                        "fleet/z.json"}));
        QVERIFY(runScript("ulimit -d 200000; slipway analyze fleet/m.json")
                    .diagnostics.startsWith("fleet/m.json: error:"));
    }

    void whatIsPastALimitSaysSo() {
        put("links.json", shipWith(R"("catalogs": )" + listOf(R"("a")", limits::catalogLinks + 1)));
        QVERIFY(run("check links.json").output.contains("past the limit of 10000. [file.limit]"));
        put("pile.json", R"({"format": "slipway.airship", "width": 9, "height": 9, "modules": )" +
                             listOf(R"({"type": "armor", "x": 1, "y": 1})", limits::alertsOfRule + 9) + "}");
        const Outcome outcome = run("check pile.json");
        QCOMPARE(outcome.output.count("[airship.overlap]"), limits::alertsOfRule + 1);
        QVERIFY(outcome.status == 1 && outcome.output.contains("the rest are not listed"));
    }

    void longEvidenceEndsARulesListEarly() {
        const Rule rule{"test.far", Severity::Error};
        const Alert far{.evidence = {Mark::path(std::vector<Vec2>(limits::evidencePoints / 2 + 1))}};
        Alerts alerts;
        Findings::collect(rule, alerts, [&](Findings& found) {
            for (int i = 0; i < 5; ++i) found.push_back(far);
        });
        QCOMPARE(alerts.size(), 3U);
        QVERIFY(alerts.back().standsForMore &&
                alerts.back().message.starts_with("This rule has more than 2 alerts"));
    }
};

SLIPWAY_SUITE(KeepingTest);

}  // namespace
}  // namespace slipway

#include "keeping_test.moc"
