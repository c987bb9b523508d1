#include <QJsonArray>
#include <QJsonObject>

#include "tests/cli/shell.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

class ProjectCommandsTest : public QObject {
    Q_OBJECT

    test::Shell shell_;

private slots:
    void init() {
        shell_.startAfresh();
        std::filesystem::copy(test::inProject("samples/bramble"), shell_.pathOf("game").toStdString(),
                              std::filesystem::copy_options::recursive);
        shell_.write("loose.json", shell_.read("game/fliers/thistledown.airship.json"));
    }

    void theProjectIsTheNearestUnlessAnOptionSaysOtherwise() {
        QCOMPARE(shell_.run("check game/fliers --strict").status, 0);
        QCOMPARE(shell_.run("check game/fliers --no-project").status, 1);
        QCOMPARE(shell_.run("check loose.json").status, 1);
        QCOMPARE(shell_.run("check loose.json --strict --project game/slipway.project.json").status, 0);
        QCOMPARE(shell_.run("check loose.json --project game/slipway.project.json --no-project").status, 2);
        QCOMPARE(shell_.run("check loose.json --project nowhere.json").status, 2);
        QCOMPARE(shell_.run("check game/slipway.project.json --quick --format json")
                     .json()["files"]
                     .toArray()
                     .size(),
                 4);
    }

    void analyzeSumsTheNumbers() {
        QCOMPARE(
            shell_.run("analyze game/fliers/thistledown.airship.json").json()["totals"]["crumbs"].toInt(),
            20 + 8 + 3 + 5);
        QVERIFY(shell_.run("analyze loose.json").json()["totals"].isUndefined());
    }

    void aCopyElsewhereIsComparedAsOfTheSameGame() {
        QCOMPARE(shell_.run("diff loose.json game/fliers/thistledown.airship.json").status, 0);
    }

    void noCommandGoesOnUnderABrokenProject() {
        shell_.write("game/slipway.project.json", "{'format': 'slipway.project',\n\n'builtIn': no}");
        const QString ship = " game/fliers/thistledown.airship.json";
        for (const QString& call :
             QStringList{"check game/fliers", "check game --allow-none", "analyze" + ship, "fix" + ship,
                         "export -o a.png" + ship, "new planet -o game/a.json"}) {
            const test::Outcome outcome = shell_.run(call);
            QVERIFY2(outcome.status == 2 && (outcome.output + outcome.diagnostics)
                                                .contains("slipway.project.json cannot be read, at line 3"),
                     qPrintable(call + outcome.diagnostics));
        }
    }

    void aNewDesignUsesNothingThatItsProjectLacks() {
        QCOMPARE(shell_.run("new submarine -o game/a.json").status, 0);
        QVERIFY(!shell_.read("game/a.json").contains("hy80"));
    }
};

SLIPWAY_SUITE(ProjectCommandsTest);

}  // namespace

}  // namespace slipway

#include "projects_test.moc"
