#include <QRandomGenerator>
#include <QRegularExpression>
#include <QThread>
#include <set>

#include "app/kinds.h"
#include "tests/cli/shell.h"
#include "tests/support/suite.h"
#include "widgets/editor/recovery.h"

namespace slipway {
namespace {

/// With comments that make a save take long enough to be hit.
QString shipAt(int x) {
    static const QString padding = QString("// %1\n").arg(QString(96, '.')).repeated(4000);
    return padding + QString(
                         "{\"format\": \"slipway.airship\", \"width\": 400, \"height\": 3, \"modules\": "
                         "[{\"type\": \"armor\", \"x\": %1, \"y\": 1}]}\n")
                         .arg(x);
}

/// None unless the text is one that the editor meant to write, to the byte.
std::optional<int> placeIn(const QString& text) {
    const int x = QRegularExpression("\"x\": (\\d+)").match(text).captured(1).toInt();
    return text == shipAt(x) ? std::optional(x) : std::nullopt;
}

class KillingTest : public QObject, test::Shell {
    Q_OBJECT

    void startEditor(QProcess& editor) const {
        editor.setProcessEnvironment(environment);
        editor.start(QCoreApplication::applicationDirPath() + "/slipway-editor", {pathOf("ship.json")});
    }

private slots:
    void init() {
        environment.insert("QT_PLUGIN_PATH", QCoreApplication::applicationDirPath() + "/test_plugins");
        environment.insert("QT_QPA_GENERIC_PLUGINS", "restless");
        environment.insert("QT_QPA_PLATFORM", "offscreen");
    }

    /// The second and third moves come within the pause between two copies.
    void anAbortLosesNoEdit() {
        environment.insert("QT_QPA_GENERIC_PLUGINS", "restless:abort");
        write("ship.json", shipAt(100));
        QProcess editor;
        startEditor(editor);
        editor.waitForFinished(120'000);
        const std::vector<Recovery::Leftover> leftovers = Recovery::claimLeftovers(allKinds());
        QCOMPARE(leftovers.size(), 1U);
        QCOMPARE(placeIn(toQt(leftovers.front().document->text())), 103);
        QFile::remove(leftovers.front().copy);
    }
    void theFileAndItsRecoveryAreWholeWheneverTheEditorDies() {
        QRandomGenerator random(1);
        write("ship.json", shipAt(100));
        std::set<int> savedPlaces;
        int recoveries = 0;
        bool isOfferDue = false;
        for (int kill = 0; kill < 50; ++kill) {
            QProcess editor;
            startEditor(editor);
            QByteArray output;
            while (!output.contains("editing") && editor.waitForReadyRead(60'000)) output += editor.readAll();
            QVERIFY2(output.contains("editing"), editor.readAllStandardError());
            QCOMPARE(output.contains("Unsaved work"), isOfferDue);
            QThread::usleep(random.bounded(120'000U));
            QCOMPARE(editor.state(), QProcess::Running);
            editor.kill();
            editor.waitForFinished();

            const std::optional<int> saved = placeIn(read("ship.json"));
            QVERIFY(saved);
            savedPlaces.insert(*saved);
            const std::vector<Recovery::Leftover> leftovers = Recovery::claimLeftovers(allKinds());
            for (const Recovery::Leftover& leftover : leftovers) {
                QVERIFY2(leftover.document, qPrintable(leftover.problem));
                QVERIFY(placeIn(QString::fromStdString(leftover.document->text())));
                QCOMPARE(fromPath(leftover.path), pathOf("ship.json"));
                // A copy of an older state of the file would lead to a question that the plugin cannot
                // answer.
                if (leftover.fileDigest != digestOf(read("ship.json").toStdString()) ||
                    &leftover != &leftovers.front())
                    QFile::remove(leftover.copy);
            }
            isOfferDue = !leftovers.empty() && QFile::exists(leftovers.front().copy);
            recoveries += isOfferDue ? 1 : 0;
        }
        qInfo("%d of 50 kills left work to restore.", recoveries);
        QVERIFY(savedPlaces.size() > 1 && recoveries > 0);
    }
};

SLIPWAY_SUITE(KillingTest);

}  // namespace
}  // namespace slipway

#include "killing_test.moc"
