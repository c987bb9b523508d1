#include <QDir>
#include <QJsonArray>
#include <QUrl>

#include "tests/cli/shell.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

/// What a team with both Linux and Windows relies on.
class SystemsTest : public QObject, test::Shell {
    Q_OBJECT

    /// The words that bash offers at the end of `line`.
    QString completionsOf(const QString& line) const {
        return runScript(QString("source '%1/share/bash-completion/completions/slipway'; COMP_WORDS=(%2); "
                                 "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); "
                                 "_slipway slipway \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"; echo "
                                 "\"${COMPREPLY[*]}\"")
                             .arg(QCoreApplication::applicationDirPath(), line))
            .output.trimmed();
    }

private slots:
    void init() {
        startAfresh();
        write("типы/船.json", "{'types': {'keg': {'w': 1, 'h': 1, 'mass': 777}}}\r\n");
    }

    void aLinkMayBeTypedWithBackslashesAndMovesWithSlashes() {
        write("уровни/a.json",
              "{'format': 'slipway.airship', 'width': 3, 'height': 3,\r\n'catalogs': "
              "['..\\\\типы\\\\船.json'],\r\n"
              "'modules': [{'type': 'keg', 'x': 1, 'y': 1}]}\r\n");
        QCOMPARE(run("analyze " + QDir::toNativeSeparators("уровни/a.json")).json()["mass"].toDouble(), 777);
        run("fix уровни/a.json -o moved.json");
        QVERIFY2(read("moved.json").contains("[\"типы/船.json\"],\r\n"), qPrintable(read("moved.json")));
    }

    void sarifNamesAWholePathAsAUrl() {
        write("a b.json",
              "{'format': 'slipway.airship', 'width': 3, 'height': 3, 'modules': [{'type': 'x', 'x': 1, 'y': "
              "1}]}");
        const QJsonDocument log =
            run("check --format sarif \"" + QDir::toNativeSeparators(pathOf("a b.json")) + '"').json();
        QCOMPARE(log["runs"][0]["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
                     .toString(),
                 QUrl::fromLocalFile(pathOf("a b.json")).toString(QUrl::FullyEncoded));
    }

    void bashCompletesCommandsOptionsAndTheirWords() {
        QCOMPARE(completionsOf("slipway di"), "diff dive");
        QCOMPARE(completionsOf("slipway new s"), "submarine");
        QCOMPARE(completionsOf("slipway check a --st"), "--strict");
        QCOMPARE(completionsOf("slipway check --format j"), "json junit");
        QCOMPARE(completionsOf("slipway check --format = s"), "sarif");
        QCOMPARE(completionsOf("slipway check di"), "");
    }
};

SLIPWAY_SUITE(SystemsTest);

}  // namespace
}  // namespace slipway

#include "systems_test.moc"
