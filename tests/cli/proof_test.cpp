#include <QFile>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

#include "tests/cli/shell.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

/// The orb is at the bottom of a shaft. With 7 s of fuel no rule objects, and yet no flight wins.
QString shaftWith(double fuel, const QString& more = {}) {
    return QString(
               "{'className': 'K', 'subclassName': 'Shaft', 'gravity': {'x': 0, 'y': -2}, 'tint': {'r': 1, "
               "'g': 1, 'b': 1, 'a': 1},\n"
               "'vertices': [{'id': 'a', 'x': -20, 'y': -35}, {'id': 'b', 'x': 20, 'y': -35}, {'id': 'c', "
               "'x': 20, 'y': 0}, "
               "{'id': 'd', 'x': 3, 'y': 0}, {'id': 'e', 'x': 3, 'y': -30}, {'id': 'f', 'x': -3, 'y': -30}, "
               "{'id': 'g', 'x': -3, 'y': 0}, {'id': 'h', 'x': -20, 'y': 0}],\n"
               "'components': [{'id': 'rock', 'nodes': ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'], "
               "'edges': ['1', '2', '3', '4', '5', '6', '7', '8'], 'attachments': [{'id': 'foot', 'edge': "
               "'5', 'fraction': 0.5}]}],\n"
               "'entities': [{'className': 'K', 'subclassName': 'Ship', 'position': {'x': -6, 'y': 5}}, "
               "{'className': 'K', 'subclassName': 'Pedestal', 'attachment': 'rock.foot'}],\n"
               "'slipway': {%2'classes': {'Ship': {'fuel': %1}}}}")
        .arg(fuel)
        .arg(more);
}

class ProofTest : public QObject, test::Shell {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void solveWritesAReplayThatFlyWins() {
        write("a.json", shaftWith(60));
        const test::Outcome solved = run("solve a.json -o win.json --seed 9 --effort 1");
        QCOMPARE(solved.status, 0);
        QCOMPARE(solved.json()["verdict"], "winnable");
        QCOMPARE(solved.json()["player"]["flights"], 40);
        const test::Outcome flown = run("fly a.json --replay win.json --expect escaped");
        QCOMPARE(flown.status, 0);
        COMPARE_NEAR(solved.json()["seconds"].toDouble(), flown.json()["frames"].toDouble() / 60, 0.001);
        COMPARE_NEAR(solved.json()["fuelUsed"].toDouble(), 60 - flown.json()["fuel"].toDouble(), 0.001);
        QCOMPARE(run("analyze a.json").json()["difficulty"], solved.json()["difficulty"]);
    }

    void withoutAWinSolveWritesNothing() {
        for (const auto& [fuel, verdict] : {std::pair(7, "unknown"), std::pair(1, "unwinnable")}) {
            write("a.json", shaftWith(fuel));
            const test::Outcome solved = run("solve a.json -o win.json --effort 1");
            QCOMPARE(solved.status, 1);
            QCOMPARE(solved.json()["verdict"], verdict);
            QVERIFY(solved.json()["reason"].toString().contains("fuel"));
            QVERIFY(solved.json()["difficulty"].isNull() && !QFile::exists(pathOf("win.json")));
        }
    }

    void aProofReplacesOnlyAnEarlierProof() {
        write("a.json", shaftWith(60));
        write("mine.json", "{'frames': 9}");
        for (const char* output : {"a.json", "mine.json"}) {
            const QString before = read(output);
            QCOMPARE(run(QString("solve a.json --effort 1 -o ") + output).status, 2);
            QCOMPARE(read(output), before);
        }
        QCOMPARE(run("solve a.json --effort 1 -o mine.json --force").status, 0);
        QCOMPARE(run("solve a.json --effort 1 -o mine.json --seed 4").status, 0);
        QVERIFY(read("mine.json").contains("\"seed\": 4"));
    }

    void plainCheckWarnsAndQuickSaysThatItDidNotLook() {
        write("a.json", shaftWith(7));
        const test::Outcome plain = run("check a.json");
        QCOMPARE(plain.status, 0);
        QVERIFY(plain.output.contains("warning") && plain.output.contains("[planet.unproven]"));
        QCOMPARE(run("check a.json --strict").status, 1);

        const test::Outcome quick = run("check a.json --quick --strict --format json");
        QCOMPARE(quick.status, 0);
        QCOMPARE(quick.json()["trials"], "none");
        QVERIFY(quick.diagnostics.contains("no trials"));
        QVERIFY(run("analyze a.json --quick").json()["verdict"].isNull());
        QCOMPARE(run("check a.json --quick --prove").status, 2);
    }

    void aWaivedLossIsStillUnproven() {
        write("a.json", shaftWith(1, "'waivers': [{'rule': 'planet.low-fuel', 'reason': 'soon'}], "));
        QCOMPARE(run("check a.json").status, 0);
        QCOMPARE(run("check a.json --prove").status, 1);

        write("a.json",
              shaftWith(7, "'waivers': [{'rule': 'planet.unproven', 'reason': 'won in the game'}], "));
        for (const char* call : {"check a.json --strict", "check a.json --strict --quick"})
            QCOMPARE(run(call).status, 0);
    }

    void theReplayBesideAPlanetIsItsProofOnlyIfItWinsFairly() {
        write("a.json", shaftWith(60));
        QCOMPARE(run("solve a.json --effort 1 --seed 3 -o a.replay.json").status, 0);
        const QString proof = read("a.replay.json");
        write("a.json", shaftWith(7));
        const auto complaint = [&] { return run("check . --strict").output; };
        QVERIFY(complaint().contains("\"a.replay.json\" does not win. After "));

        write("a.replay.json",
              "{'frames': 900, 'start': {'x': 9, 'y': 5}, 'inputs': [{'frame': 0, 'thrust': true}], "
              "'slipway': {'orbInTow': true}}");
        QCOMPARE(run("fly a.json --replay a.replay.json --expect escaped").status, 0);
        QVERIFY(complaint().contains("is no proof"));
        write("a.replay.json", "{'frames': 'many'}");
        QVERIFY(complaint().contains("cannot be read"));

        write("a.json", shaftWith(60));
        QVERIFY(complaint().contains("[planet.unreadable-proof]"));
        QCOMPARE(run("analyze a.json").json()["proof"], "out of date");
        write("a.replay.json", proof);
        QCOMPARE(run("analyze a.json").json()["proof"], "saved");
        QCOMPARE(complaint(), "");
    }
};
SLIPWAY_SUITE(ProofTest);

}  // namespace

}  // namespace slipway

#include "proof_test.moc"
