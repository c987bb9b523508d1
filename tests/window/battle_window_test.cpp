#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>
#include <QTest>
#include <QTreeWidget>

#include "core/airship/battle/duel_film.h"
#include "core/airship/kind.h"
#include "core/document/load.h"
#include "tests/designer/designer.h"
#include "tests/support/suite.h"

namespace slipway::airship {
namespace {

using test::Designer;

void chooseOpponent(Designer& designer, const QString& name) {
    auto& choice = designer.find<QComboBox>("Opponent");
    emit choice.activated(choice.findText(name));
    designer.settle();
}

QString verdictIn(Designer& designer) {
    const QLabel& verdict = designer.find<QLabel>("Share of wins");
    return QTest::qWaitFor([&] { return verdict.isEnabled() && verdict.text() != "Fighting…"; }, 60000)
               ? verdict.text()
               : "";
}

class BattleWindowTest : public QObject {
    Q_OBJECT

private slots:
    void pointingAtAModuleSaysWhatItsLossCosts() {
        Designer designer;
        designer.push("Wren, a scout");
        designer.keys({"8"});
        const Airship& ship = designer.model<Airship>();
        const auto middleOf = [&](const std::string& type) {
            return ship.rectOf(*std::ranges::find(ship.items, type, &PlacedItem::type)).box().center();
        };
        QVERIFY(designer.readOutAt(middleOf("balloon")).contains("The ship falls"));
        QVERIFY(designer.readOutAt(middleOf("ammo_store")).contains("1 supply is cut"));
        QVERIFY(designer.colorAt(middleOf("balloon")) != designer.colorAt(middleOf("keel")));
    }

    void aDuelPlaysWithItsLogAndLeavesTheDesignAlone() {
        Designer designer;
        designer.push("Halcyon, a frigate");
        designer.keys(Qt::Key_F5);
        const Player& player = designer.page().editor().player();
        const auto film = std::dynamic_pointer_cast<const DuelFilm>(player.trial());
        QVERIFY(film && film->hasSound());
        const QImage start = designer.picture();
        auto& log = designer.find<QTreeWidget>("Log of the duel");
        for (int row = 0; row < log.topLevelItemCount(); row += 9) {
            emit log.clicked(log.model()->index(row, 0));
            QCOMPARE(player.frame(), film->frameAt(film->log.at(static_cast<std::size_t>(row)).ms));
            QVERIFY(designer.picture() != start);
        }
        designer.keys(Qt::Key_Escape);
        QVERIFY(!player.isActive() && !designer.session().history().canUndo());
    }

    void theShareOfWinsFollowsEditsAndADefeatCanBeWatched() {
        Designer designer;
        designer.push("Wren, a scout");
        designer.keys(Qt::Key_F5);
        chooseOpponent(designer, "A copy of it as it is now");
        QVERIFY(verdictIn(designer).contains("of 200 duels"));
        designer.push("Watch a defeat");
        QCOMPARE(static_cast<const DuelFilm&>(*designer.page().editor().player().trial()).outcome.winner(),
                 1U);

        designer.keys({"E"});
        const Airship& ship = designer.model<Airship>();
        designer.click(std::ranges::find(ship.items, "ammo_store", &PlacedItem::type)->corner.center());
        QVERIFY(verdictIn(designer).contains("0 won, 200 lost, 0 drawn. Before, it won"));
        QVERIFY(designer.find<QListWidget>("Reasons").item(0)->text().contains("no shot for its guns"));
    }

    void anOpponentThatIsNoAirshipIsRefusedWithItsName() {
        Designer designer;
        designer.push("New submarine");
        designer.saveAs("boat.submarine.json");
        designer.command("Start page");
        designer.push("Wren, a scout");
        designer.keys(Qt::Key_F5);
        designer.expectFileDialog("boat.submarine.json");
        chooseOpponent(designer, "Another design…");
        QCOMPARE(verdictIn(designer), "boat.submarine.json is a submarine. A duel takes an airship.");
    }

    void anArrangementIsAGhostUntilItIsTakenAsOneStep() {
        Designer designer;
        designer.push("Marigold, a trader");
        const std::string before = designer.text();
        const QImage plain = designer.picture();
        designer.keys({"Shift+A"});
        QVERIFY(designer.picture() != plain);
        const Vec2 onBridge{15.5, 8.5};
        QCOMPARE(designer.readOutAt(onBridge), "");
        designer.keys(Qt::Key_Escape);
        QVERIFY(designer.readOutAt(onBridge).contains("bridge", Qt::CaseInsensitive));
        designer.keys(Qt::Key_Return);
        QCOMPARE(designer.text(), before);

        designer.keys({"Shift+A"});
        designer.keys(Qt::Key_Return);
        QVERIFY(designer.text() != before);
        QCOMPARE(designer.alerts(), QStringList());
        designer.keys({"Ctrl+Z"});
        QCOMPARE(designer.text(), before);
    }

    void aFleetHoldsATournament() {
        Designer designer;
        for (const std::size_t index : {0U, 1U, 2U})
            designer.write(QString("%1.airship.json").arg(index), samplesOf(kind()).at(index)->text());
        designer.window.workspace().openAll({designer.folder.path().toStdString()});
        designer.settle();
        auto& tabs = designer.find<QTabWidget>("Views of the designs");
        QTRY_VERIFY(tabs.isTabVisible(3));
        tabs.setCurrentIndex(3);
        const auto& standings = designer.find<QTreeWidget>("Standings");
        QTRY_COMPARE_WITH_TIMEOUT(standings.topLevelItemCount(), 3, 60000);
        QVERIFY(standings.topLevelItem(0)->text(0).startsWith("Halcyon"));
        QVERIFY(standings.topLevelItem(2)->text(0).startsWith("Marigold") &&
                standings.topLevelItem(2)->text(1).startsWith("0%"));
        designer.expectFileDialog("wins.csv");
        designer.push("Save CSV…");
        QVERIFY(designer.read("wins.csv").find(",451,80,0,0,0,") != std::string::npos);
    }
};

SLIPWAY_SUITE(BattleWindowTest);

}  // namespace
}  // namespace slipway::airship

#include "battle_window_test.moc"
