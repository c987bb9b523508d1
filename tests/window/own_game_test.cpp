#include <QCheckBox>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QSvgRenderer>
#include <QTabWidget>
#include <QTableView>
#include <QTreeWidget>

#include "core/airship/model/airship.h"
#include "core/base/read_file.h"
#include "core/planet/model/planet.h"
#include "tests/designer/designer.h"
#include "tests/support/suite.h"
#include "widgets/controls/sketch.h"
#include "widgets/paint/picture.h"
#include "widgets/panels/palette_panel.h"

namespace slipway {
namespace {

using test::Designer;
using test::on;

void copySample(Designer& designer) {
    designer.expectFileDialog(".");
    designer.push("Sample project…");
}

void openFlier(Designer& designer) {
    copySample(designer);
    designer.open("bramble/fliers/thistledown.airship.json");
}

const airship::ModuleType& typeIn(const Designer& designer, const char* name) {
    return *designer.model<airship::Airship>().types.find(name);
}

bool hasText(const Designer& designer, const QString& file, const char* text) {
    return designer.read(file).find(text) != std::string::npos;
}

/// Two colors, side by side.
void writePng(const Designer& designer, const QString& name, QSize size, QRgb left, QRgb right) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(left);
    QPainter(&image).fillRect(size.width() / 2, 0, size.width(), size.height(), right);
    designer.write(name, encoded(image).toStdString());
}

void dragOnSketch(Designer& designer, const QString& mode, std::initializer_list<Vec2> way) {
    designer.push(mode);
    auto& sketch = designer.find<SketchView>("Picture of it");
    QTest::mousePress(&sketch, Qt::LeftButton, {}, sketch.placeOf(*way.begin()).toPoint());
    for (const Vec2 point : way) {
        QMouseEvent move(QEvent::MouseMove, sketch.placeOf(point), sketch.placeOf(point), Qt::NoButton,
                         Qt::LeftButton, {});
        QApplication::sendEvent(&sketch, &move);
    }
    QTest::mouseRelease(&sketch, Qt::LeftButton, {}, sketch.placeOf(way.end()[-1]).toPoint());
    designer.settle();
}

QModelIndex cellOf(Designer& designer, const QString& name, const QString& heading) {
    auto& table = designer.find<QTableView>("Catalog");
    const QModelIndex row =
        table.model()->match(table.model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly).at(0);
    int column = 0;
    while (column < table.model()->columnCount() &&
           table.model()->headerData(column, Qt::Horizontal) != heading)
        ++column;
    table.setCurrentIndex(row.siblingAtColumn(column));
    return table.currentIndex();
}

void typeInCell(Designer& designer, const QString& name, const QString& heading, const QString& text) {
    auto& table = designer.find<QTableView>("Catalog");
    table.edit(cellOf(designer, name, heading));
    auto* line = table.viewport()->findChild<QLineEdit*>();
    line->setText(text);
    QTest::keyClick(line, Qt::Key_Return);
    QTest::qWait(1);
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    designer.settle();
}

void fillInDialog(QDialog& dialog, const QString& label, const QString& value) {
    QTest::qWait(5);
    for (QWidget* input : dialog.findChildren<QWidget*>()) {
        if (input->accessibleName() != label || !input->isVisible()) continue;
        if (auto* box = qobject_cast<QCheckBox*>(input)) return box->click();
        if (auto* choice = qobject_cast<QComboBox*>(input)) return emit choice->textActivated(value);
        QTest::keySequence(input, QKeySequence::SelectAll);
        QTest::keyClicks(input, value);
        return QTest::keyClick(input, Qt::Key_Return);
    }
    QFAIL(qPrintable("The dialog has no field " + label));
}

class OwnGameTest : public QObject {
    Q_OBJECT

private slots:
    void aNewTypeIsRefusedWhileItsCatalogIsGone() {
        Designer designer;
        copySample(designer);
        QVERIFY(QFile::remove(designer.folder.filePath("bramble/catalogs/fliers.json")));
        designer.open("bramble/fliers/thistledown.airship.json");
        designer.expectMessage("OK");
        designer.push("New module type");
        QVERIFY(designer.lastMessage.contains("catalogs/fliers.json"));
        QVERIFY(!QFile::exists(designer.folder.filePath("bramble/catalogs/fliers.json")));
    }

    void theWalkThroughFromAnEmptyFolder() {
        Designer designer;
        QDir(designer.folder.path()).mkdir("game");
        writePng(designer, "floor.png", {16, 16}, 0xff101010, 0xff202020);
        writePng(designer, "cabin.png", {32, 16}, 0xff303030, 0xff404040);
        writePng(designer, "balloon.png", {48, 32}, 0xff505050, 0xff606060);
        designer.expectFileDialog("game");
        designer.expectDialog([](QDialog& dialog) {
            fillInDialog(dialog, "Built-in types", {});
            fillInDialog(dialog, "Pixels per tile", "16");
            for (const auto& [name, type] : {std::pair("loot", "int"), {"target", "link"}}) {
                const QList<QPushButton*> buttons = dialog.findChildren<QPushButton*>();
                (*std::ranges::find(buttons, "New property", &QPushButton::text))->click();
                fillInDialog(dialog, "Name", name);
                fillInDialog(dialog, "Type", type);
            }
            dialog.accept();
        });
        designer.push("New project…");
        designer.push("New airship");
        QVERIFY(designer.page().editor().palette().empty());
        designer.keys({"B"});
        designer.click(on(3, 3));

        QMimeData pictures;
        QList<QUrl> urls;
        for (const char* name : {"balloon.png", "cabin.png", "floor.png"})
            urls.append(QUrl::fromLocalFile(designer.folder.filePath(name)));
        pictures.setUrls(urls);
        auto* palette = dynamic_cast<PalettePanel*>(designer.find<QListWidget>("Palette").parentWidget());
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &pictures, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &pictures, Qt::LeftButton, {});
        QApplication::sendEvent(palette, &enter);
        QApplication::sendEvent(palette, &drop);
        designer.settle();
        QVERIFY(typeIn(designer, "balloon").size == (Size{3, 2}));
        QCOMPARE(designer.read("game/art/cabin.png"), designer.read("cabin.png"));

        designer.drag(on(10, 10), on(14, 10));
        designer.choose("cabin");
        designer.click(on(10, 9));
        designer.choose("balloon");
        designer.click(on(13, 8));
        designer.saveAs("game/first");

        QVERIFY(designer.alerts().contains("airship.too-heavy") &&
                designer.alerts().contains("airship.no-bridge"));

        designer.command("Catalog");
        typeInCell(designer, "balloon", "Lift", "500");
        QTRY_COMPARE(designer.find<QLabel>("What it does").text(),
                     "Change balloon: 1 saved design uses it. 1 verdict gets better.");
        QCOMPARE(designer.find<QTreeWidget>("Designs that use it").topLevelItem(0)->text(1), "fails → warns");
        designer.find<QTableView>("Catalog").model()->setData(cellOf(designer, "cabin", "Is a bridge"),
                                                              Qt::Checked, Qt::CheckStateRole);

        designer.open("game/first.airship.json");
        QVERIFY(!designer.alerts().contains("airship.too-heavy") &&
                !designer.alerts().contains("airship.no-bridge"));
        designer.keys({"S"});
        designer.click(on(11, 9));
        designer.fill("Loot", "4");
        designer.push("Pick target");
        designer.click(on(13, 8));
        QVERIFY2(designer.text().find(R"("loot": 4, "target": "balloon")") != std::string::npos,
                 designer.text().c_str());
    }

    void aSharedTypeIsChangedForEveryoneOrForOneDesignAndUndone() {
        Designer designer;
        openFlier(designer);
        const std::string catalog = designer.read("bramble/catalogs/fliers.json");
        designer.click(on(8, 6));
        designer.expectMessage("Cancel");
        designer.fill("Mass", "30");
        QCOMPARE(typeIn(designer, "acorn").mass, 26);

        designer.expectMessage("For everyone");
        designer.fill("Mass", "31");
        designer.fill("Mass", "32");
        QVERIFY(hasText(designer, "bramble/catalogs/fliers.json", R"("mass": 32)") &&
                !designer.session().isModified());
        QCOMPARE(typeIn(designer, "acorn").mass, 32);
        designer.keysInTurn({"Ctrl+Z", "Ctrl+Z"});
        QCOMPARE(designer.read("bramble/catalogs/fliers.json"), catalog);
        QCOMPARE(typeIn(designer, "acorn").mass, 26);

        designer.click(on(5, 6));
        designer.expectMessage("For this design alone");
        designer.fill("Mass", "15");
        QCOMPARE(designer.read("bramble/catalogs/fliers.json"), catalog);
        QCOMPARE(designer.model<airship::Airship>().types.own().at(0).name, "pea_pod");
        QCOMPARE(designer.alerts(), QStringList());
    }

    void aRenameReachesOpenDesignsAndAllTheirSteps() {
        Designer designer;
        openFlier(designer);
        designer.fill("Name", "Changed");
        designer.command("Catalog");
        designer.expectMessage("Rename");
        typeInCell(designer, "acorn", "Name", "nut");
        QVERIFY(hasText(designer, "bramble/fliers/wasp-catcher.airship.json", R"("nut")"));
        QVERIFY(!hasText(designer, "bramble/fliers/thistledown.airship.json", "Changed"));

        designer.open("bramble/fliers/thistledown.airship.json");
        QVERIFY(designer.session().isModified() && !designer.session().hasFileChanged());
        designer.keys({"Ctrl+Z"});
        QCOMPARE(designer.text(), designer.read("bramble/fliers/thistledown.airship.json"));
        QCOMPARE(designer.alerts(), QStringList());

        designer.keysInTurn({"Ctrl+Y", "Ctrl+S"});
        designer.command("Catalog");
        designer.keys({"Ctrl+Z"});
        for (const QString file :
             {"bramble/catalogs/fliers.json", "bramble/fliers/wasp-catcher.airship.json"})
            QCOMPARE(designer.read(file), readFile(test::inProject("samples") / toPath(file)));
        designer.open("bramble/fliers/thistledown.airship.json");
        QVERIFY(hasText(designer, "bramble/fliers/thistledown.airship.json", "Changed"));
        QCOMPARE(designer.text(), designer.read("bramble/fliers/thistledown.airship.json"));
        QCOMPARE(designer.alerts(), QStringList());
    }

    void undoReachesASharedChangeThroughLaterOnes() {
        Designer designer;
        openFlier(designer);
        designer.fill("Name", "Changed");
        designer.click(on(8, 6));
        designer.expectMessage("For everyone");
        designer.fill("Mass", "31");
        designer.command("Catalog");
        typeInCell(designer, "bark", "Mass", "8");
        designer.open("bramble/fliers/thistledown.airship.json");
        designer.keysInTurn({"Ctrl+Z", "Ctrl+Z"});
        QCOMPARE(typeIn(designer, "acorn").mass, 26);
        QCOMPARE(designer.session().document()->title(), "Changed");
    }

    void aRegionIsKeptThoughTheCatalogChangesWhileItIsChosen() {
        Designer designer;
        openFlier(designer);
        designer.command("Catalog");
        cellOf(designer, "acorn", "Mass");
        designer.settle();
        const QString file = "bramble/catalogs/fliers.json";
        designer.expectDialog([&](QDialog& dialog) {
            const Projects& projects = *designer.window.workspace().store().projects();
            const std::size_t seen = projects.generation();
            designer.write(file, R"({"colleague": 1,)" + designer.read(file).substr(1));
            QTRY_VERIFY(projects.generation() != seen);
            auto* sheet = dialog.findChild<SketchView*>();
            QTest::mousePress(sheet, Qt::LeftButton, {}, sheet->placeOf({1, 1}).toPoint());
            QTest::mouseRelease(sheet, Qt::LeftButton, {}, sheet->placeOf({15, 15}).toPoint());
            dialog.accept();
        });
        designer.push("Choose a region");
        QVERIFY(hasText(designer, file, R"([0, 0, 16, 16], "group": "Crew")"));
        QVERIFY(hasText(designer, file, "colleague"));
    }

    void tabGoesOnToReplaceTheNextCell() {
        Designer designer;
        openFlier(designer);
        designer.command("Catalog");
        auto& table = designer.find<QTableView>("Catalog");
        table.setFocus();
        table.edit(cellOf(designer, "dandelion", "Mass"));
        for (const auto& [text, key] : {std::pair("4", Qt::Key_Tab), {"120", Qt::Key_Return}}) {
            QTest::keyClicks(QApplication::focusWidget(), text);
            QTest::keyClick(QApplication::focusWidget(), key);
            QTest::qWait(20);
        }
        QVERIFY(hasText(designer, "bramble/catalogs/fliers.json", R"("mass": 4, "lift": 120,)"));
    }

    void doorsTilesMuzzleAndArcAreClickedOnThePicture() {
        Designer designer;
        designer.push("Blank airship");
        designer.push("New module type");
        dragOnSketch(designer, "Doors", {{0.5, 0.05}});
        dragOnSketch(designer, "Walkable", {{1.5, 0.5}});
        dragOnSketch(designer, "Muzzle", {{1, 0}});
        dragOnSketch(designer, "Arc", {{0.5, 0}, {0.6, -0.4}, {1, -0.55}});
        const airship::ModuleType& type = typeIn(designer, "new_type");
        QCOMPARE(type.doors[indexOf(Side::Up)], std::vector{1});
        QVERIFY((type.walkable == std::vector{Tile{0, 0}}));
        QVERIFY(type.weapon->muzzle == (Vec2{1, 0}));
        QCOMPARE(type.weapon->arc, 90);
        QCOMPARE(type.weapon->direction, 225);
    }

    void aClassIsDrawn() {
        Designer designer;
        designer.push("New planet");
        designer.push("New entity class");
        dragOnSketch(designer, "Line", {{-0.5, 0}, {0.5, 0}});
        dragOnSketch(designer, "Line", {{0.5, 0}, {0, 1}});
        dragOnSketch(designer, "Line", {{0, 1}, {-0.45, 0.05}});
        dragOnSketch(designer, "Circle", {{0, 0.5}, {0.2, 0.5}});
        dragOnSketch(designer, "Circle", {{0.7, 1}, {0.9, 1}});
        dragOnSketch(designer, "Erase", {{0.9, 1}});
        QCOMPARE(*designer.model<planet::Planet>().classes.find("NewClass")->drawing,
                 (planet::Drawing{{-0.5, 0, 0.5, 0, 0, 1, -0.5, 0}, {0, 0.5, 0.2}}));
    }

    void pixelArtIsCrispAndReloads() {
        Designer designer;
        writePng(designer, "a.png", {4, 1}, 0xffff0000, 0xff0000ff);
        designer.write(
            "a.json",
            R"({"format": "slipway.airship", "width": 4, "height": 3, "modules": [{"type": "a", "x": 1, "y": 1}],
            "types": {"a": {"w": 2, "h": 1, "art": "a.png", "artRegion": [1, 0, 2, 1]}}})");
        designer.open("a.json");
        QCOMPARE(designer.colorAt({1.95, 1.3}), 0xffff0000);
        QCOMPARE(designer.colorAt({2.05, 1.3}), 0xff0000ff);
        writePng(designer, "a.png", {4, 2}, 0xff00ff00, 0xff0000ff);
        QTRY_COMPARE(designer.colorAt({1.95, 1.3}), 0xff00ff00);
    }

    void aTintIsAsStrongWithPicturesInViewAsWithout() {
        Designer designer;
        writePng(designer, "a.png", {4, 2}, 0xffff0000, 0xff0000ff);
        designer.write(
            "a.json",
            R"({"format": "slipway.airship", "width": 400, "height": 3, "types": {"a": {"w": 1, "h": 1, "art": "a.png"}},
            "modules": [{"type": "corridor", "x": 9, "y": 1}, {"type": "a", "x": 8, "y": 1}]})");
        designer.open("a.json");
        Canvas& canvas = designer.page().canvas();
        const Vec2 wall{9.6, 1.2};
        canvas.lookAt(wall, 64);
        const QRgb besidePicture = designer.colorAt(wall);
        canvas.lookAt(wall + Vec2{(canvas.width() / 2.0 - 32) / 64, 0}, 64);
        QVERIFY(canvas.camera().visible().min.x > 9);
        QCOMPARE(designer.colorAt(wall), besidePicture);
    }

    void anSvgDrawsNoFileThatItNames() {
        Designer designer;
        writePng(designer, "other.png", {4, 4}, 0xffff0000, 0xffff0000);
        designer.write("a.svg",
                       QString(
                           R"(<svg viewBox="0 0 4 4" xmlns:xlink="x"><rect width="4" height="4" fill="lime"/>
            <image width="4" height="4" xlink:href="%1"/></svg>)")
                           .arg(designer.folder.filePath("other.png"))
                           .toStdString());
        designer.write(
            "a.json",
            R"({"format": "slipway.submarine", "legend": {"M": "m"}, "rows": ["....", ".MM.", "...."],
            "materials": {"m": {"yieldMPa": 1, "modulusGPa": 1, "density": 1, "skinMm": 1, "art": "a.svg"}}})");
        designer.open("a.json");
        QVERIFY(designer.alerts().contains("file.art"));
        QImage picture = Picture(*designer.page().ui().makeScene(designer.session().document())).image(400);
        QCOMPARE(picture.pixel(picture.rect().center()), 0xff00ff00);
    }

    void theSupplyLegendTellsTheGamesOwnResourcesApart() {
        Designer designer;
        openFlier(designer);
        designer.keys({"2"});
        const std::vector<Legend::Key> keys = designer.page().editor().scene().legends().back().keys;
        QCOMPARE(keys.size(), 2U);
        QCOMPARE(keys[0].text + " " + keys[1].text, "honey seeds");
        QVERIFY(keys[0].color != keys[1].color && keys[0].line != keys[1].line);
    }

    void terrainIsFilledInBothSortsOfPicture() {
        Designer designer;
        writePng(designer, "rock.png", {8, 8}, 0xff804000, 0xff804000);
        designer.push("New planet");
        designer.saveAs("p");
        designer.expectFileDialog("rock.png");
        designer.push("Choose a picture");
        QVERIFY(designer.text().find(R"("fill": { "art": "rock.png" })") != std::string::npos);
        QCOMPARE(designer.session().path().filename(), "p.planet.json");

        const auto scene = designer.page().ui().makeScene(designer.session().document());
        QImage fromSvg = Picture(*scene).image(1000);
        const QPoint inRock(200, fromSvg.height() * 4 / 5);
        QCOMPARE(fromSvg.pixel(inRock), 0xff804000);
        fromSvg.fill(Qt::white);
        {
            QPainter painter(&fromSvg);
            QSvgRenderer(Picture(*scene).svg()).render(&painter);
        }
        QCOMPARE(fromSvg.pixel(inRock), 0xff804000);
    }

    void valuesThatDifferAreMixedAndUndeclaredKeysAreShown() {
        Designer designer;
        designer.write(
            "slipway.project.json",
            R"({"format": "slipway.project", "properties": {"loot": {"type": "int", "default": 2, "max": 9},
            "lit": {"type": "bool", "default": true}, "side": {"type": "enum", "values": ["a", "b"]}, "tags": {"type": "text", "list": true}}})");
        designer.write("a.json", R"({"format": "slipway.airship", "width": 6, "height": 3, "modules": [
            {"type": "deck", "x": 1, "y": 1, "loot": 5, "hp": 3, "ai": {"a": 1, "b": 2}}, {"type": "deck", "x": 2, "y": 1, "hp": 3}]})");
        designer.open("a.json");
        designer.keys({"Ctrl+A"});
        QCOMPARE(designer.find<QLineEdit>("Loot").placeholderText(), "mixed");
        QCOMPARE(designer.find<QLineEdit>("hp").text(), "3");
        QVERIFY(designer.find<QCheckBox>("Lit").isChecked());
        designer.fill("Loot", "10");
        QVERIFY(!designer.session().isModified());
        designer.push("Reset loot");
        QCOMPARE(designer.find<QLineEdit>("Loot").placeholderText(), "2");
        designer.fill("Side", "b");
        designer.fill("Tags", "x, \"y, z\"");
        designer.fill("Tags", designer.find<QLineEdit>("Tags").text() + ", w");
        designer.fill("hp", "4,5");
        designer.fill("ai", R"({"a": 7})");
        const json::Node first = designer.session().document()->root().get("modules").child(0);
        QCOMPARE(
            std::string(first.spelling()),
            R"({"type": "deck", "x": 1, "y": 1, "hp": 4.5, "ai": {"a": 7}, "side": "b", "tags": ["x", "y, z", "w"]})");
    }

    void picturesThatHaveMovedAreLocatedOnce() {
        Designer designer;
        openFlier(designer);
        QVERIFY(QDir(designer.folder.path()).rename("bramble/art", "bramble/gfx"));
        QTRY_COMPARE(designer.alerts(), QStringList{"file.art"});
        designer.settle();
        designer.expectFileDialog("bramble/gfx/sheet.png");
        designer.expectMessage("Link it");
        designer.fix("file.art");
        QCOMPARE(designer.alerts(), QStringList());
        designer.open("bramble/burrows/mouse-hole.planet.json");
        QCOMPARE(designer.alerts(), QStringList());
    }

    void theListOfDesignsFollowsTheProjectAndTheFolder() {
        Designer designer;
        openFlier(designer);
        auto* tabs = designer.page().panel(Dock::Tools)->findChild<QTabWidget*>();
        tabs->setCurrentIndex(tabs->count() - 1);
        const QAbstractItemModel& designs = *designer.find<QListView>("Designs of the project").model();
        const auto count = [&](const char* verdict) {
            return designs.match(designs.index(0, 2), Qt::DisplayRole, verdict, -1).size();
        };
        QTRY_COMPARE_WITH_TIMEOUT(count("Passes"), 4, 60'000);
        designer.write("bramble/fliers/copy.json", designer.text());
        QTRY_COMPARE_WITH_TIMEOUT(count("Passes"), 5, 60'000);
        QFile::remove(designer.folder.filePath("bramble/divers/pond-skater.submarine.json"));
        QTRY_COMPARE(designs.rowCount(), 4);

        designer.write("bramble/slipway.project.json", "{\n\n!");
        QTRY_VERIFY(designer.alerts().startsWith("file.project"));
        QVERIFY(designer.session().alerts().front().message.find("line 3") != std::string::npos);
        QVERIFY(designer.page().editor().palette().empty());
        QTRY_COMPARE(count("Passes"), 0);
    }
};

SLIPWAY_SUITE(OwnGameTest);

}  // namespace

}  // namespace slipway

#include "own_game_test.moc"
