#include <QProcess>
#include <QTemporaryDir>

#include "app/kinds.h"
#include "core/base/save_file.h"
#include "core/document/load.h"
#include "tests/support/suite.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

class SecondLaunchTest : public QObject {
    Q_OBJECT

private slots:
    void aSecondLaunchOpensATabInTheFirst() {
        const QTemporaryDir home;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
            environment.insert(name, home.path());
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        const auto launch = [&](QProcess& editor, const QStringList& arguments) {
            saveFile(toPath(home.filePath(arguments.back())), starterOf(*allKinds().front())->text());
            editor.setProcessEnvironment(environment);
            editor.setWorkingDirectory(home.path());
            editor.start(QCoreApplication::applicationDirPath() + "/slipway", arguments);
        };
        const auto wasOpened = [&](const char* name) {
            const QDir folder(home.filePath("Slipway"));
            QFile settings(folder.filePath(folder.exists("Slipway.ini") ? "Slipway.ini" : "Slipway.conf"));
            return settings.open(QFile::ReadOnly) && settings.readAll().contains(name);
        };
        constexpr int patienceMs = 60'000;

        std::array<QProcess, 4> editors;
        launch(editors[0], {"first.json"});
        QTRY_VERIFY_WITH_TIMEOUT(wasOpened("first.json"), patienceMs);
        launch(editors[1], {"second.json"});
        QVERIFY(editors[1].waitForFinished(patienceMs));
        QCOMPARE(editors[1].exitCode(), 0);
        QTRY_VERIFY_WITH_TIMEOUT(wasOpened("second.json"), patienceMs);

        launch(editors[2], {"--new-window", "third.json"});
        QTRY_VERIFY_WITH_TIMEOUT(wasOpened("third.json"), patienceMs);
        QCOMPARE(editors[2].state(), QProcess::Running);

        // One that was killed leaves its socket behind.
        editors[0].kill();
        editors[0].waitForFinished();
        launch(editors[3], {"fourth.json"});
        QTRY_VERIFY_WITH_TIMEOUT(wasOpened("fourth.json"), patienceMs);
        QCOMPARE(editors[3].state(), QProcess::Running);
    }
};

SLIPWAY_SUITE(SecondLaunchTest);

}  // namespace

}  // namespace slipway

#include "second_launch_test.moc"
