#include <QLabel>
#include <QLineEdit>

#include "app/kinds.h"
#include "core/document/load.h"
#include "tests/window/designer.h"

namespace slipway {
namespace {

using test::Designer;

/// Saves the window in the folder that SLIPWAY_PICTURES names, if it names one.
void takePicture(Designer& designer, const QString& name) {
    const QString folder = qEnvironmentVariable("SLIPWAY_PICTURES");
    if (!folder.isEmpty()) QVERIFY(designer.window.grab().save(folder + '/' + name + ".png", nullptr, 0));
}

/// Does what the manual shows. `./run pictures` keeps the pictures.
class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void airships() {
        Designer designer;
        designer.push("Halcyon, a frigate");
        designer.hover({20.5, 8.5});
        QCOMPARE(designer.alerts(), QStringList());
        takePicture(designer, "airship");

        designer.push("Travel");
        designer.push("Guns");
        designer.keys({"Ctrl+-"});
        QVERIFY(designer.readOutAt({42, 5}).contains("bear"));
        designer.page().editor().move(std::nullopt);
        takePicture(designer, "airship-guns");
    }

    void submarines() {
        Designer designer;
        designer.push("Pike, a long hull on struts");
        QCOMPARE(designer.alerts(), QStringList());
        takePicture(designer, "submarine");
    }

    void planets() {
        Designer designer;
        designer.push("TheVault");
        QCOMPARE(designer.figure("Orb"), "reachable");
        takePicture(designer, "planet");
    }

    void fleet() {
        Designer designer;
        QDir(designer.folder.path()).mkdir("fleet");
        for (const Kind* kind : allKinds()) {
            for (const Snapshot& sample : samplesOf(*kind))
                designer.write(
                    "fleet/" + toQt(sample->title()).section(',', 0, 0).toLower() + toQt(kind->fileEnding),
                    sample->text());
        }
        designer.expectFileDialog("fleet");
        designer.push("Check a folder…");
        designer.find<QLineEdit>("Require").setText("depth=300");
        designer.push("Check again");
        QTRY_VERIFY_WITH_TIMEOUT(designer.find<QLabel>("Totals").text().contains("2 below the standard"),
                                 60'000);
        takePicture(designer, "fleet");
    }

    void flight() {
        Designer designer;
        designer.push("TheVault");
        designer.command("Watch the sample's flight");
        designer.keys({"K"});
        designer.window.findChild<PlaybackBar*>()->seek(2312);
        designer.settle();
        QVERIFY(designer.page().editor().isPlaying());
        takePicture(designer, "flight");
    }
};

SLIPWAY_SUITE(ManualTest);

}  // namespace
}  // namespace slipway

#include "manual_test.moc"
