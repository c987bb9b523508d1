#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTreeView>

#include "core/document/load.h"
#include "core/submarine/kind.h"
#include "tests/designer/designer.h"
#include "widgets/fleet/fleet_page.h"
#include "widgets/panels/alerts_panel.h"

namespace slipway {
namespace {

using test::Designer;
using test::named;

const std::string stray =
    "{\"format\": \"slipway.airship\", \"name\": \"Stray\", \"width\": 90, \"height\": 9, \"modules\": ["
    "{\"type\": \"balloon\", \"x\": 0, \"y\": 0}, {\"type\": \"armor\", \"x\": 80, \"y\": 5}]}";

bool finishes(const FleetPage& fleet) {
    return QTest::qWaitFor([&] { return !fleet.isChecking(); }, 60'000);
}

class ExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void theFleetViewLeadsToTheFaultAndSeesItMended() {
        Designer designer;
        designer.write("a.json", starterOf(submarine::kind())->text());
        designer.write("b.json", stray);
        designer.expectFileDialog("");
        designer.push("Check a folder…");
        auto& fleet = *designer.window.findChild<FleetPage*>();
        QVERIFY(finishes(fleet));
        auto& table = designer.find<QTreeView>("Designs");
        const auto cell = [&](int row, int column) { return table.model()->index(row, column); };
        QCOMPARE(cell(0, FleetTable::Standing).data(), "Fails");
        QCOMPARE(cell(1, FleetTable::Standing).data(), "Passes");
        designer.command("Spare berths");
        const int added = table.model()->columnCount() - 1;
        QCOMPARE(table.model()->headerData(added, Qt::Horizontal), "Spare\nberths");
        QVERIFY(!cell(0, added).data().toString().isEmpty() && cell(1, added).data().toString().isEmpty());

        const QPoint first = table.visualRect(cell(0, 0)).center();
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, first);
        QTest::mouseDClick(table.viewport(), Qt::LeftButton, {}, first);
        designer.settle();
        QCOMPARE(designer.alerts().value(designer.page().alerts().currentRow()), "airship.detached");
        QVERIFY(distance(designer.page().canvas().camera().center, {80.5, 5.5}) < 1);

        designer.fix("airship.detached");
        designer.keys(QKeySequence::Save);
        designer.window.workspace().setCurrentWidget(&fleet);
        QVERIFY(finishes(fleet));
        QCOMPARE(cell(0, FleetTable::Standing).data(), "Warns");

        QTest::keyClicks(&designer.find<QLineEdit>("Require"), "depth = 9000");
        designer.push("Check again");
        QVERIFY(finishes(fleet));
        QVERIFY(designer.find<QLabel>("Totals").text().contains("1 below the standard"));
        designer.expectFileDialog("out.sarif");
        designer.push("Save results…");
        QVERIFY(designer.read("out.sarif").find("\"ruleId\": \"submarine.too-shallow\"") !=
                std::string::npos);
        designer.expectFileDialog("out.html");
        designer.push("Report…");
        QVERIFY(designer.read("out.html").find("Required: depth=9000") != std::string::npos);
        QVERIFY(designer.read("out.sarif").find("\"uri\": \"a.json\"") != std::string::npos);

        designer.find<QLineEdit>("Filter the designs").setText("a.json");
        designer.expectFileDialog("one.txt");
        designer.push("Save results…");
        QVERIFY(designer.read("one.txt").find("b.json") == std::string::npos);
        table.setCurrentIndex(cell(0, 0));
        designer.expectMessage("Raise");
        QTest::keyClick(&table, Qt::Key_Return);
        designer.settle();
        QCOMPARE(designer.alerts().value(designer.page().alerts().currentRow()), "submarine.too-shallow");
    }

    void aWaiverNeedsAReasonAndIsFlaggedOnceItsAlertIsGone() {
        Designer designer;
        designer.write("b.json", stray);
        designer.open("b.json");
        designer.expectDialog([](QDialog& dialog) {
            QPushButton* accept = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
            if (!accept->isEnabled()) QTest::keyClicks(dialog.findChild<QLineEdit*>(), "It is towed.");
            accept->click();
        });
        designer.fix("airship.detached", designer.session().alerts().front().fixes.size());
        QVERIFY(designer.text().find("It is towed.") != std::string::npos);
        QVERIFY(!designer.alerts().contains("airship.detached"));
        designer.keys({"E"});
        designer.click({80.5, 5.5});
        QVERIFY(designer.alerts().contains("file.unused-waiver"));

        designer.command("Compare with the saved file");
        QCOMPARE(designer.find<QListWidget>("Changes").item(2)->text(), "armor removed at (80, 5)");
    }

    void aPictureBecomesAHullAndGoesOutAgain() {
        Designer designer;
        QImage sketch(5, 4, QImage::Format_RGB32);
        sketch.fill(Qt::red);
        QPainter(&sketch).fillRect(1, 1, 3, 2, Qt::white);
        sketch.save(designer.folder.filePath("sketch.png"));
        designer.expectFileDialog("sketch.png");
        designer.expectDialog([](QDialog& dialog) {
            named<QComboBox>(dialog, "#ff0000 becomes").setCurrentText("titanium");
            QTRY_VERIFY(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled());
            dialog.accept();
        });
        designer.keys({"Ctrl+I"});
        QVERIFY(designer.text().find("\"T...T\"") != std::string::npos);
        QVERIFY(designer.session().isModified());

        designer.expectDialog([](QDialog& dialog) {
            named<QCheckBox>(dialog, "Rooms").click();
            dialog.accept();
        });
        designer.expectFileDialog("out.svg");
        designer.keys({"Ctrl+Shift+E"});
        QVERIFY(designer.read("out.svg").find("Room 1") != std::string::npos);

        designer.expectFileDialog("out.tmj");
        designer.command("Tiled map…");
        QVERIFY(designer.read("out.tmj").find("out.tileset.png") != std::string::npos);
    }

    void importedModulesAreInThePalette() {
        Designer designer;
        designer.write("mod.json", "[{\"name\": \"HARPOON\", \"w\": 2, \"h\": 1}]");
        designer.expectFileDialog("mod.json");
        designer.expectDialog([](QDialog& dialog) {
            const QListWidgetItem* first = named<QListWidget>(dialog, "Imported types").item(0);
            QVERIFY(first->text() == "HARPOON" && !first->icon().isNull());
            dialog.accept();
        });
        designer.expectFileDialog("catalog.json");
        designer.command("Airships modules from a file…");
        designer.choose("harpoon");
        designer.click({5.5, 5.5});
        QVERIFY(designer.text().find("HARPOON") != std::string::npos);
        QVERIFY(!designer.alerts().contains("airship.unknown-type"));
    }
};

SLIPWAY_SUITE(ExchangeTest);

}  // namespace
}  // namespace slipway

#include "exchange_test.moc"
