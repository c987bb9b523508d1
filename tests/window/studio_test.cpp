#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>
#include <QTreeWidget>

#include "core/document/load.h"
#include "core/git/git.h"
#include "core/json/parse.h"
#include "core/merge/merging.h"
#include "core/submarine/kind.h"
#include "core/submarine/model/submarine.h"
#include "tests/designer/designer.h"
#include "tests/support/suite.h"
#include "widgets/fleet/fleet_page.h"
#include "widgets/fleet/scatter_plot.h"

namespace slipway {
namespace {

using test::Designer;
using test::on;

/// A row of crates, each with a mass of 10 and a cost of 3. `more` are keys, each followed by a comma.
std::string rowOfCrates(int count, const std::string& more = {}) {
    std::string modules;
    for (int x = 0; x < count; ++x)
        modules += R"({"type": "crate", "y": 2, "x": )" + std::to_string(x) + "},";
    return '{' + more + R"("format": "slipway.airship", "width": 12, "height": 6,
        "types": {"crate": {"w": 1, "h": 1, "mass": 10, "cost": 3}}, "modules": [)" +
           modules + "]}";
}

std::string ruleAboutModule(int index) {
    return "rule { id = 'own.rule', check = function(design, alert) alert { message = 'Here.', at = "
           "design.modules[" +
           std::to_string(index) + "] } end }";
}

FleetPage& openFleet(Designer& designer, const QString& view) {
    designer.window.workspace().open(toPath(designer.folder.path()));
    auto& fleet = dynamic_cast<FleetPage&>(*designer.window.workspace().currentWidget());
    if (!QTest::qWaitFor([&] { return !fleet.isChecking(); })) throw std::runtime_error("The check goes on.");
    auto& tabs = designer.find<QTabWidget>("Views of the designs");
    while (tabs.tabText(tabs.currentIndex()) != view) tabs.setCurrentIndex(tabs.currentIndex() + 1);
    return fleet;
}

void pickEntry(QComboBox& choice, const QString& entry) {
    if (choice.findText(entry) < 0) throw std::runtime_error("There is no choice " + entry.toStdString());
    choice.setCurrentText(entry);
    emit choice.activated(choice.currentIndex());
    emit choice.textActivated(entry);
    QCoreApplication::processEvents();
}

void giveReason(QDialog& dialog) {
    QTest::keyClicks(dialog.findChild<QLineEdit*>(), "It is meant.");
    dialog.accept();
}

class StudioTest : public QObject {
    Q_OBJECT

private slots:
    void aRuleInLuaFollowsEditsAndItsScript() {
        Designer designer;
        designer.write("slipway.project.json", R"({"format": "slipway.project", "scripts": ["own.lua"]})");
        designer.write("own.lua", ruleAboutModule(1));
        designer.write("ship.json", rowOfCrates(3));
        designer.open("ship.json");
        const auto marked = [&] {
            designer.settle();
            const Alerts& alerts = designer.session().alerts();
            const auto alert = std::ranges::find(alerts, "own.rule", &Alert::rule);
            return alert == alerts.end() ? -1 : alert->place().min.x;
        };
        QCOMPARE(marked(), 0);
        designer.keys({"E"});
        designer.click(on(0, 2));
        QCOMPARE(marked(), 1);
        designer.write("own.lua", ruleAboutModule(2) + ' ');
        QTRY_COMPARE(marked(), 2);
        designer.write("own.lua", "rule {");
        QTRY_VERIFY(designer.alerts().contains("file.script"));
        QCOMPARE(designer.session().isModified(), true);
    }

    void theSettingsAddARequirementAndAnExample() {
        Designer designer;
        designer.write("slipway.project.json", R"({"format": "slipway.project"})");
        designer.write("ship.json", rowOfCrates(1));
        designer.open("ship.json");
        designer.expectDialog([](QDialog& dialog) {
            const auto turnTo = [&](int page) {
                test::named<QListWidget>(dialog, "Settings").setCurrentRow(page);
                QTest::qWait(20);
            };
            turnTo(1);
            test::named<QPushButton>(dialog, "Add a requirement").click();
            QTest::qWait(20);
            pickEntry(test::named<QComboBox>(dialog, "Require"), "Mass ≤");
            turnTo(2);
            pickEntry(test::named<QComboBox>(dialog, "Add an example"), "pumps.lua");
            test::named<QPushButton>(dialog, "Save").click();
        });
        designer.command("Settings…");
        QTRY_VERIFY(designer.alerts().contains("airship.requirement"));
        QVERIFY(designer.read("rules/pumps.lua").find("studio.pump") != std::string::npos);
        QVERIFY(designer.read("rules/slipway.d.lua").starts_with("---@meta"));
        QCOMPARE(designer.session().document()->project->scripts.rules.size(), 1U);
    }

    void aWaiverFromTheWindowLapsesAsTheFigureGetsWorse() {
        Designer designer;
        designer.write("ship.json", rowOfCrates(3, R"("requirements": {"mass": {"max": 15}},)"));
        designer.open("ship.json");
        designer.pickAlert("airship.requirement");
        designer.expectDialog(giveReason);
        designer.fix("airship.requirement");
        QVERIFY(!designer.alerts().contains("airship.requirement"));
        QVERIFY(designer.session().document()->waivers.at(0).at == 30.0);
        designer.choose("crate");
        designer.click(on(3, 2));
        QVERIFY(designer.alerts().contains("airship.requirement"));
    }

    void aConflictIsResolvedOnTheCanvasAndUndone() {
        const auto withRoof = [](const char* row) {
            QString text = toQt(starterOf(submarine::kind())->text()).replace(".#####.", row);
            return readAs(submarine::kind(), json::parse(text.toStdString()));
        };
        const Snapshot theirs = withRoof(".##T##.");
        Designer designer;
        designer.write("hull.json",
                       mergeDesigns({withRoof(".#####."), withRoof(".##S##."), theirs}).design->text());
        designer.open("hull.json");
        designer.pickAlert("file.conflict");
        designer.fix("file.conflict", 1);
        QCOMPARE(designer.text(), theirs->text());
        designer.keys(QKeySequence::Undo);
        QVERIFY(designer.alerts().contains("file.conflict"));
        QCOMPARE(designer.model<submarine::Submarine>().materialAt({18, 3}).name, "steel");
    }

    void aPointOfThePlotOpensItsDesign() {
        Designer designer;
        for (const int count : {1, 2, 5}) designer.write(QString("%1.json").arg(count), rowOfCrates(count));
        openFleet(designer, "Plot");
        pickEntry(designer.find<QComboBox>("Figure upward"), "Mass");
        pickEntry(designer.find<QComboBox>("Figure across"), "Cost");
        auto& plot = designer.find<ScatterPlot>("Plot of the designs");
        QCOMPARE(plot.points().size(), 3U);
        QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.placeOf({6, 20}).toPoint());
        QTRY_VERIFY(designer.window.workspace().page());
        QCOMPARE(designer.session().path().filename().string(), "2.json");
    }

    void theFleetViewListsWaiversAndSavesItsTable() {
        Designer designer;
        designer.write("a.json", rowOfCrates(2, R"("name": "=Wren", "requirements": {"mass": {"max": 1}},
            "waivers": [{"rule": "airship.requirement", "at": 10, "reason": "<b>Meant.</b>"}],)"));
        openFleet(designer, "Waivers");
        const QTreeWidgetItem* waiver = designer.find<QTreeWidget>("Waivers of all designs").topLevelItem(0);
        QVERIFY(waiver);
        QCOMPARE(waiver->text(3) + waiver->text(6), "Lapsed<b>Meant.</b>");
        designer.expectFileDialog("table.csv");
        designer.push("Save CSV…");
        QTRY_VERIFY(QFile::exists(designer.folder.filePath("table.csv")));
        QVERIFY(designer.read("table.csv").find("\r\na.json,airship,'=Wren,fails,") != std::string::npos);
    }

    void aRegressionIsFoundInTheFleetViewAndWaivedInTheEditor() {
        test::skipOnWindows("git");
        Designer designer;
        const QString hull = toQt(starterOf(submarine::kind())->text());
        designer.write("hull.json", hull.toStdString());
        const std::filesystem::path folder = toPath(designer.folder.path());
        runGit(folder, {"init", "-q"});
        runGit(folder, {"add", "."});
        runGit(folder,
               {"-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "-qm", "First"});
        designer.write("hull.json", QString(hull).replace("150", "100").toStdString());
        openFleet(designer, "Table");
        const QAbstractItemModel& table = *designer.find<QTreeView>("Designs").model();
        const auto verdict = [&] { return table.index(0, FleetTable::Standing).data().toString(); };
        QCOMPARE(verdict(), "Passes");
        QTest::keyClicks(&designer.find<QLineEdit>("Since"), "HEAD");
        QTest::keyClick(&designer.find<QLineEdit>("Since"), Qt::Key_Return);
        QTRY_COMPARE(verdict(), "Fails");
        emit designer.find<QTreeView>("Designs").activated(table.index(0, 0));
        QTRY_VERIFY(designer.window.workspace().page() && designer.alerts().contains("file.regression"));
        designer.expectDialog(giveReason);
        designer.fix("file.regression");
        QCOMPARE(designer.alerts(), QStringList());
        QVERIFY(designer.session().document()->waivers.at(0).at == 100.0);
    }
};

SLIPWAY_SUITE(StudioTest);

}  // namespace
}  // namespace slipway

#include "studio_test.moc"
