#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>
#include <QTest>

#include <fmt/format.h>

#include "core/airship/kind.h"
#include "core/document/load.h"
#include "core/planet/kind.h"
#include "core/planet/model/level.h"
#include "tests/designer/designer.h"
#include "tests/support/suite.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

using test::Designer;
using test::named;

void acceptOncePreviewed(QDialog& dialog) {
    QTRY_VERIFY(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled());
    dialog.accept();
}

bool isThereIn(const Designer& designer, const QString& name) {
    return QFileInfo::exists(designer.folder.filePath(name));
}

bool holdsText(const Designer& designer, const QString& name, const char* text) {
    return isThereIn(designer, name) && designer.read(name).find(text) != std::string::npos;
}

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void anExportIsRememberedAndRepeatedByOneKey() {
        Designer designer;
        designer.write("a.planet.json", starterOf(planet::kind())->text());
        designer.open("a.planet.json");
        designer.expectDialog([](QDialog& dialog) {
            QVERIFY(static_cast<QFileDialog&>(dialog).selectedFiles().front().endsWith("/a.baked.json"));
            QTest::keyClick(dialog.findChild<QComboBox*>("fileTypeCombo"), Qt::Key_Down);
            QTRY_VERIFY(static_cast<QFileDialog&>(dialog).selectedFiles().front().endsWith("/a.export.json"));
            dialog.accept();
        });
        designer.keys({"Ctrl+E"});
        QVERIFY(holdsText(designer, "a.export.json", "\"vertices\""));

        designer.keys({"Ctrl+W"});
        designer.open("a.planet.json");
        designer.fill("Description", "second");
        designer.keys({"F4"});
        QVERIFY(holdsText(designer, "a.export.json", "second"));
        designer.fill("Description", "third");
        designer.expectDialog(&QDialog::accept);
        designer.keys({"Ctrl+E"});
        QVERIFY(holdsText(designer, "a.export.json", "third"));

        // Somebody's design has taken the export's place.
        const std::string ship = starterOf(airship::kind())->text();
        designer.write("a.export.json", ship);
        designer.expectDialog(&QDialog::reject);
        designer.keys({"F4"});
        QCOMPARE(designer.read("a.export.json"), ship);
    }

    void aProjectBakesWhatIsSavedWithoutErrors() {
        Designer designer;
        designer.write("slipway.project.json", R"({"format": "slipway.project", "bakeTo": "data"})");
        designer.write("a.json", starterOf(planet::kind())->text());
        designer.write("b.json", starterOf(airship::kind())->text());
        designer.open("a.json");
        designer.fill("Description", "sound");
        designer.keys(QKeySequence::Save);
        QVERIFY(holdsText(designer, "data/a.baked.json", "sound") &&
                !isThereIn(designer, "data/b.baked.json"));
        designer.keysInTurn({"Ctrl+A", "Del", "Ctrl+S"});
        QVERIFY(holdsText(designer, "data/a.baked.json", "Pedestal") &&
                !holdsText(designer, "a.json", "\"subclassName\": \"Pedestal"));

        designer.expectMessage("OK");
        designer.command("Bake all designs");
        QVERIFY(designer.lastMessage.contains("1 design baked; 1 left out") &&
                isThereIn(designer, "data/b.baked.json"));
    }

    void aSuggestedGameRunsOnlyOnceItIsConfirmed() {
        test::skipOnWindows("cp");
        Designer designer;
        const auto suggest = [&](const std::string& command) {
            designer.write("slipway.project.json",
                           "{\"format\": \"slipway.project\", \"run\": \"" + command + "\"}");
        };
        suggest("cp {file} $(got);.txt");
        designer.write("a $(b).json", starterOf(planet::kind())->text());
        designer.open("a $(b).json");
        designer.expectDialog([](QDialog& dialog) {
            QVERIFY(named<QPlainTextEdit>(dialog, "What is run")
                        .toPlainText()
                        .contains("Program: cp\nArgument: (the baked design)\nArgument: $(got);.txt"));
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        designer.keys({"F12"});
        QVERIFY(!isThereIn(designer, "$(got);.txt"));

        designer.expectMessage("Use this command");
        designer.keys({"F12"});
        QTRY_VERIFY(holdsText(designer, "$(got);.txt", "slipway.baked"));

        suggest("touch other");
        QTRY_COMPARE(designer.session().document()->project->settings.suggestedCommand, "touch other");
        designer.fill("Description", "unsaved");
        designer.keys({"F12"});
        QTRY_VERIFY(holdsText(designer, "$(got);.txt", "unsaved"));
        QVERIFY(!isThereIn(designer, "other"));

        designer.expectDialog([](QDialog& dialog) {
            named<QLineEdit>(dialog, "Command").setText("sh -c \"echo no levels; exit 3\"");
            dialog.accept();
        });
        designer.command("My game's command…");
        designer.expectMessage("OK");
        designer.keys({"F12"});
        QTRY_VERIFY(designer.lastMessage.contains("status 3.\n\nno levels"));
    }

    void aDrawingBecomesAPlanetAndComesAgainInOneStep() {
        Designer designer;
        const auto draw = [&](int top) {
            designer.write("cave.svg",
                           fmt::format("<svg><path id='floor' d='M0 {}H400V200H0z'/></svg>", top));
        };
        draw(100);
        designer.expectFileDialog("cave.svg");
        designer.expectDialog([](QDialog& dialog) {
            QCOMPARE(named<QComboBox>(dialog, "Import as").currentText(), "Planet");
            named<QLineEdit>(dialog, "Scale").setText("0.1");
            acceptOncePreviewed(dialog);
        });
        designer.keys({"Ctrl+I"});
        designer.choose("Turret");
        designer.click({20, -10});
        designer.saveAs("cave.json");
        QVERIFY(holdsText(designer, "cave.json", "\"file\": \"cave.svg\""));

        draw(120);
        const std::string before = designer.text();
        designer.expectDialog(acceptOncePreviewed);
        designer.keys({"Ctrl+Shift+I"});
        const planet::Level level(designer.model<planet::Planet>());
        QVERIFY(level.actors.at(0).point && level.actors[0].pose->position.y == -12);
        designer.keys(QKeySequence::Undo);
        QCOMPARE(designer.text(), before);
    }

    void theDialogShowsTilesPicturesAndASpriteGoesOut() {
        Designer designer;
        QImage sheet(18, 8, QImage::Format_RGB32);
        sheet.fill(Qt::blue);
        QPainter(&sheet).fillRect(10, 0, 8, 8, Qt::red);
        sheet.save(designer.folder.filePath("sheet.png"));
        designer.write("a.tmx",
                       "<map width='2' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' "
                       "tilewidth='8' tileheight='8' spacing='2'>"
                       "<image source='sheet.png' width='18' height='8'/></tileset><layer width='2' "
                       "height='1'><data encoding='csv'>2,2</data></layer></map>");
        designer.expectFileDialog("a.tmx");
        designer.expectDialog([](QDialog& dialog) {
            const auto icon = named<QTableWidget>(dialog, "What each tile becomes")
                                  .item(0, 0)
                                  ->data(Qt::DecorationRole)
                                  .value<QImage>();
            QCOMPARE(icon.pixelColor(1, 1), QColor(Qt::red));
            acceptOncePreviewed(dialog);
        });
        designer.keys(QKeySequence::Open);

        designer.expectDialog([](QDialog& dialog) {
            named<QCheckBox>(dialog, "Sprite for a game").click();
            named<QSpinBox>(dialog, "Pixels a tile").setValue(10);
            dialog.accept();
        });
        designer.expectFileDialog("sprite");
        designer.keys({"Ctrl+Shift+E"});
        QCOMPARE(QImage(designer.folder.filePath("sprite.png")).size(), QSize(20, 10));
    }
};

SLIPWAY_SUITE(GameTest);

}  // namespace

}  // namespace slipway

#include "game_test.moc"
