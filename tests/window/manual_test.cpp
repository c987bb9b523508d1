#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTableView>
#include <QTextBrowser>

#include "app/kinds.h"
#include "core/document/load.h"
#include "core/planet/kind.h"
#include "core/submarine/dive/dive.h"
#include "core/submarine/dive/flood.h"
#include "tests/designer/designer.h"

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
    void everyLinkOfTheManualLeadsSomewhereInTheWindow() {
        Designer designer;
        designer.command("Manual");
        auto* pages = designer.window.findChild<QTextBrowser*>();
        QList<QUrl> links{pages->source()};
        for (qsizetype next = 0; next < links.size(); ++next) {
            const QUrl link = links[next];
            QVERIFY2(QFile::exists(':' + link.path()), qPrintable(link.toString()));
            pages->setSource(link);
            QStringList anchors{""};
            for (const QTextFormat& format : pages->document()->allFormats()) {
                const QTextCharFormat letters = format.toCharFormat();
                anchors += letters.anchorNames();
                const QUrl onward = link.resolved(letters.anchorHref());
                if (!letters.anchorHref().isEmpty() && !links.contains(onward)) links.append(onward);
            }
            QVERIFY2(anchors.contains(link.fragment()), qPrintable(link.toString()));
        }
        QVERIFY(links.contains(QUrl("qrc:/manual/docs/planets.md#in-five-minutes")));
    }

    void theAirshipWalkThrough() {
        Designer designer;
        designer.push("New airship");
        designer.keys({"2"});
        designer.keys({"E"});
        designer.click({13.5, 10.5});
        designer.pickAlert("airship.no-supply");
        designer.fix("airship.no-supply");
        QVERIFY(!designer.alerts().contains("airship.no-supply"));
        designer.keys({"6"});
        designer.choose("long");
        designer.click({21.5, 9.5}, Qt::ControlModifier);
        QVERIFY(designer.text().find("long_gun") != std::string::npos);
        QCOMPARE(designer.alerts(), QStringList());
        designer.keys({"F5"});
        QVERIFY(designer.page().editor().isPlaying());
    }

    void theSubmarineWalkThrough() {
        Designer designer;
        designer.push("New submarine");
        designer.keys({"E"});
        designer.click({19.5, 9.5});
        designer.fix("submarine.too-shallow");
        QVERIFY(!designer.alerts().contains("submarine.too-shallow"));
        designer.keys({"E"});
        designer.click({9.5, 6.5});
        designer.pickAlert("submarine.hole");
        takePicture(designer, "submarine-leak");
        designer.fix("submarine.hole");
        QVERIFY(!designer.alerts().contains("submarine.leak"));
        const auto holeTheRoof = [&] {
            designer.keys({"D"});
            designer.click({23.5, 6.5});
            return dynamic_cast<const submarine::Flood&>(*designer.page().editor().player().trial()).outcome;
        };
        QCOMPARE(holeTheRoof(), submarine::Flood::Outcome::Sinks);
        designer.page().editor().player().seek(designer.page().editor().player().trial()->lastFrame() * 3 /
                                               5);
        takePicture(designer, "submarine-flood");
        designer.keys({"Escape"});
        designer.find<QSpinBox>("Depth in meters").setValue(60);
        QCOMPARE(holeTheRoof(), submarine::Flood::Outcome::Holds);
        designer.keysInTurn({"Escape", "F5"});
        QVERIFY(dynamic_cast<const submarine::Dive*>(designer.page().editor().player().trial().get()));
    }

    void thePlanetWalkThrough() {
        Designer designer;
        designer.push("New planet");
        designer.keys({"O"});
        designer.drag({0, 0}, {3.5, 0});
        takePicture(designer, "planet-gap");
        designer.fix("planet.unreachable");
        QCOMPARE(designer.figure("Orb"), "reachable");
        designer.keys({"R"});
        designer.keys({"D"});
        designer.drag({-2.5, 1.5}, {6, 1});
        designer.choose("switch");
        designer.click({-8, 1});
        QVERIFY(designer.figure("Switches to shoot").startsWith('1'));
        designer.awaitTrial();
        designer.keys({"F9"});
        QVERIFY(designer.page().editor().isPlaying());
        designer.keys({"Escape"});
        designer.keys({"F5"});
        QVERIFY(designer.page().editor().isPlaying());
    }

    void airships() {
        Designer designer;
        designer.push("Halcyon, a frigate");
        designer.hover({20.5, 8.5});
        QCOMPARE(designer.alerts(), QStringList());
        takePicture(designer, "airship");

        designer.push("Travel");
        designer.push("Guns");
        QVERIFY(designer.readOutAt({42, 5}).contains("can hit"));
        designer.page().editor().move(std::nullopt);
        takePicture(designer, "airship-guns");
    }

    void battle() {
        Designer designer;
        designer.push("Halcyon, a frigate");
        designer.keys({"8"});
        QVERIFY(designer.readOutAt({14.5, 7.5}).contains("The ship falls"));
        designer.keys({"F5"});
        const QLabel& verdict = designer.find<QLabel>("Share of wins");
        QTRY_VERIFY_WITH_TIMEOUT(verdict.text().startsWith("Wins"), 60000);
        designer.page().editor().player().seek(2300);
        designer.page().editor().move(std::nullopt);
        takePicture(designer, "duel");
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
        designer.awaitTrial();
        takePicture(designer, "planet");
        for (const char* overlay : {"Route", "Sight", "Losses"}) designer.push(overlay);
        QCOMPARE(designer.figure("Can be won"), "winnable");
        takePicture(designer, "autopilot");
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

    void catalog() {
        Designer designer;
        designer.expectFileDialog(".");
        designer.push("Sample project…");
        designer.push("Catalog");
        auto& table = designer.find<QTableView>("Catalog");
        table.setCurrentIndex(table.model()->index(table.model()->rowCount() - 1, 0));
        designer.settle();
        designer.fill("Mass", "120");
        QTRY_VERIFY_WITH_TIMEOUT(
            designer.find<QLabel>("What it does").text().endsWith("2 verdicts get worse."), 60'000);
        takePicture(designer, "catalog");
    }

    void flight() {
        Designer designer;
        designer.push("TheVault");
        designer.awaitTrial();
        designer.command("Watch the sample's winning flight");
        designer.keys({"K"});
        designer.window.findChild<Player*>()->seek(2312);
        designer.settle();
        QVERIFY(designer.page().editor().isPlaying());
        takePicture(designer, "flight");
    }

    void livingPlanet() {
        Designer designer;
        designer.window.workspace().add(moreSamplesOf(planet::kind()).at(2));
        designer.awaitTrial();
        designer.click({-4, -0.9});
        designer.fill("Preview at", "0.6");
        QCOMPARE(designer.alerts(), QStringList());
        takePicture(designer, "mechanism");
    }
};

SLIPWAY_SUITE(ManualTest);

}  // namespace
}  // namespace slipway

#include "manual_test.moc"
