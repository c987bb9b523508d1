#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTreeView>

#include "app/kinds.h"
#include "core/base/text.h"
#include "core/check/folder_search.h"
#include "core/document/grouping.h"
#include "core/grid/grid_design.h"
#include "core/planet/model/level.h"
#include "tests/designer/every_kind.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

using test::addKinds;
using test::currentUi;
using test::Designer;
using test::on;

void openStarter(Designer& designer, const Kind& kind, const QString& name = "design.json") {
    designer.write(name, starterOf(kind)->text());
    designer.open(name);
}

Vec2 middleOf(const Designer& designer, std::size_t item) {
    return designer.session().document()->itemBoxes().at(item).center();
}

Members selected(const Designer& designer) {
    return designer.page().editor().selectedThings();
}

void answerWith(Designer& designer, const QString& text) {
    designer.expectDialog([text](QDialog& dialog) {
        dynamic_cast<QInputDialog&>(dialog).setTextValue(text);
        dialog.accept();
    });
}

const Markup& markupOf(const Designer& designer) {
    return designer.session().document()->markup;
}

std::size_t stepsOf(const Designer& designer) {
    return designer.session().history().index();
}

/// The corners of the items of a type, in order.
std::vector<Tile> placesOf(const Document& design, const std::string& type) {
    std::vector<Tile> places;
    for (const PlacedItem& item : dynamic_cast<const GridDesign&>(design).items) {
        if (item.type == type) places.push_back(item.corner);
    }
    std::ranges::sort(places);
    return places;
}

class OrganizingTest : public QObject {
    Q_OBJECT

private slots:
    void aGroupIsSelectedMovedAndCopiedAsOne_data() { addKinds(); }
    void aGroupIsSelectedMovedAndCopiedAsOne() {
        Designer designer;
        openStarter(designer, *currentUi().kind);
        designer.click(middleOf(designer, 1));
        designer.click(middleOf(designer, 4), Qt::ShiftModifier);
        const Members pair = selected(designer);
        QCOMPARE(pair.records.size(), 2U);
        designer.keysInTurn({"Ctrl+Shift+G", "Esc"});
        QCOMPARE(stepsOf(designer), 1U);

        designer.click(middleOf(designer, 1));
        QVERIFY(selected(designer) == pair);
        designer.click(middleOf(designer, 1), Qt::AltModifier);
        QCOMPARE(selected(designer).records.size(), 1U);
        designer.keys({"Esc"});
        designer.click(middleOf(designer, 4));
        designer.keysInTurn({"Up", "Ctrl+C", "Ctrl+Shift+V"});
        QCOMPARE(markupOf(designer).groups.size(), 2U);
        QCOMPARE(markupOf(designer).groups[1].name, "Group 2");
        QVERIFY(markupOf(designer).groups[0].members == pair &&
                markupOf(designer).groups[1].members == selected(designer));
        test::verifyFresh(designer);
        designer.command("Ungroup");
        QCOMPARE(markupOf(designer).groups.size(), 1U);
    }

    void whatIsLockedOrHiddenIsPassedBy_data() { addKinds(); }
    void whatIsLockedOrHiddenIsPassedBy() {
        Designer designer;
        openStarter(designer, *currentUi().kind);
        const Snapshot start = designer.session().document();
        designer.click(middleOf(designer, 1));
        designer.command("Lock the selection");
        designer.click(middleOf(designer, 0));
        designer.command("Hide the selection");
        designer.click(middleOf(designer, 1));
        QVERIFY(!selected(designer).has(start->refOfItem(1)));
        designer.keysInTurn({"Ctrl+A", "Del"});
        QCOMPARE(designer.session().document()->itemCount(), 2U);

        const QPoint spot = designer.page().canvas().camera().toScreen(middleOf(designer, 0)).toPoint();
        const QImage without = designer.picture().copy(spot.x() - 6, spot.y() - 6, 12, 12);
        designer.command("Show all");
        designer.keys({"Esc"});
        QVERIFY(designer.picture().copy(spot.x() - 6, spot.y() - 6, 12, 12) != without);
        designer.command("Unlock all");
        QVERIFY(selected(designer).has(start->refOfItem(1)));
    }

    void noToolChangesWhatIsLocked() {
        Designer designer;
        designer.push("New submarine");
        designer.keys({"Ctrl+A"});
        designer.command("Lock the selection");
        std::string text = designer.text();
        designer.keys({"E"});
        designer.drag(on(2, 8), on(28, 11));
        designer.choose("titanium wall");
        designer.drag(on(7, 12), on(20, 12));
        designer.choose("battery");
        designer.click(on(8, 10), Qt::ControlModifier);
        designer.keys({"I"});
        designer.drag({22, 1}, {18, 1});
        QCOMPARE(designer.text(), text);

        designer.command("New planet");
        designer.click({-10, -6});
        designer.command("Lock the selection");
        text = designer.text();
        designer.keys({"E"});
        designer.drag({-10, 3}, {-10, -6});
        designer.keys({"O"});
        designer.drag({0, 0}, {-1, -1});
        QCOMPARE(designer.text(), text);
    }

    void theOutlineIsSearchedAndItsNamesDiffer_data() { addKinds(); }
    void theOutlineIsSearchedAndItsNamesDiffer() {
        Designer designer;
        openStarter(designer, *currentUi().kind);
        designer.keys({"Ctrl+L"});
        auto& tree = designer.find<QTreeView>("Outline");
        QAbstractItemModel& model = *tree.model();
        QSet<QString> captions;
        for (int row = 0; row < model.rowCount(model.index(0, 0)); ++row)
            captions.insert(model.index(row, 0, model.index(0, 0)).data().toString());
        const Snapshot design = designer.session().document();
        QCOMPARE(captions.size(), static_cast<qsizetype>(design->itemCount()));

        designer.fill("Search the outline", toQt(spaced(design->typeOfItem(4))).toUpper());
        QVERIFY(selected(designer) == Members{{design->refOfItem(4)}});
        QVERIFY(model.setData(model.index(0, 0, model.index(0, 0)), "Bertha"));
        QCOMPARE(designer.session().document()->idOf(4), "Bertha");
    }

    void aNoteIsPinnedMovedAndRemoved_data() { addKinds(); }
    void aNoteIsPinnedMovedAndRemoved() {
        Designer designer;
        openStarter(designer, *currentUi().kind);
        designer.hover({3, 3});
        answerWith(designer, "Too <b>tight</b>");
        designer.keys({"Shift+N"});
        designer.drag({3, 3}, {5, 4});
        QCOMPARE(stepsOf(designer), 2U);
        designer.keysInTurn({"Ctrl+S", "Ctrl+W"});
        designer.open("design.json");
        QCOMPARE(markupOf(designer).notes.at(0).text, "Too <b>tight</b>");
        COMPARE_NEAR(distance(markupOf(designer).notes[0].at, {5, 4}), 0, 0.01);
        answerWith(designer, "");
        designer.doubleClick({5, 4});
        QVERIFY(markupOf(designer).notes.empty());
    }

    void aPictureToTraceLiesUnderTheDesignAndFollowsItsFile_data() { addKinds(); }
    void aPictureToTraceLiesUnderTheDesignAndFollowsItsFile() {
        Designer designer;
        openStarter(designer, *currentUi().kind);
        QImage sketch(40, 20, QImage::Format_RGB32);
        sketch.fill(Qt::magenta);
        QVERIFY(sketch.save(designer.folder.filePath("sketch.png")));
        designer.expectFileDialog("sketch.png");
        designer.command("Picture to trace…");
        const Vec2 center = markupOf(designer).tracing.value().center;
        designer.drag(center, center + Vec2{1, 2});
        COMPARE_NEAR(distance(markupOf(designer).tracing->center, center + Vec2{1, 2}), 0, 0.01);
        designer.keys({"Esc"});
        designer.fill("Opacity", "1");
        designer.fill("Picture width", "400");
        const QImage shown = designer.picture();
        const auto isMagenta = [&](QPoint at) {
            return shown.pixelColor(at).green() < 60 && shown.pixelColor(at).red() > 200;
        };
        QVERIFY(isMagenta({3, 3}));
        QVERIFY(!isMagenta(designer.page().canvas().camera().toScreen(middleOf(designer, 0)).toPoint()));

        QVERIFY(QDir(designer.folder.path()).mkdir("deeper"));
        designer.saveAs("deeper/copy.json");
        QCOMPARE(markupOf(designer).tracing->file, "../sketch.png");
    }

    void theRulerMeasuresAndChangesNothing_data() { addKinds(); }
    void theRulerMeasuresAndChangesNothing() {
        Designer designer;
        openStarter(designer, *currentUi().kind);
        designer.keys({"U"});
        designer.drag({7, 5}, {10, 9});
        QVERIFY2(designer.page().editor().hint().startsWith("5 long, 3 × 4, 53.1°"),
                 qPrintable(designer.page().editor().hint()));
        QCOMPARE(stepsOf(designer), 0U);
    }

    void allOfATypeIsReplacedAndKeepsItsFooting() {
        Designer designer;
        designer.push("Blank airship");
        designer.choose("corridor");
        designer.drag(on(5, 10), on(20, 10));
        designer.choose("quarters");
        for (const int x : {7, 15}) designer.click(on(x, 9));
        designer.keys({"S"});
        designer.click(on(7, 9));
        designer.command("Select all of this type");
        answerWith(designer, "barracks");
        designer.command("Replace the type…");
        QVERIFY(placesOf(*designer.session().document(), "barracks") == (std::vector<Tile>{{6, 8}, {14, 8}}));
        designer.fill("Type", "quarters");
        QVERIFY(placesOf(*designer.session().document(), "quarters") == (std::vector<Tile>{{6, 9}, {14, 9}}));

        designer.command("New planet");
        designer.click(middleOf(designer, 4));
        answerWith(designer, "FuelPod");
        designer.keys({"Ctrl+H"});
        QCOMPARE(designer.model<planet::Planet>().entities[4].attachment,
                 std::optional<std::string>("ground.turret"));
        designer.command("Select all of this type");
        QCOMPARE(selected(designer).records.size(), 2U);
    }

    void altClickReachesWhatIsCovered_data() { addKinds(); }
    void altClickReachesWhatIsCovered() {
        Designer designer;
        openStarter(designer, *currentUi().kind);
        const RecordRef covered = designer.session().document()->refOfItem(4);
        designer.click(middleOf(designer, 4));
        designer.keysInTurn({"Ctrl+C", "Ctrl+Shift+V", "Esc"});
        QVERIFY(designer.session().document()->itemBoxes().back() ==
                designer.session().document()->itemBoxes()[4]);
        designer.click(middleOf(designer, 4));
        QVERIFY(!selected(designer).has(covered));
        designer.click(middleOf(designer, 4), Qt::AltModifier);
        QVERIFY(selected(designer) == Members{{covered}});
    }

    void aRightClickOffersWhatApplies_data() { addKinds(); }
    void aRightClickOffersWhatApplies() {
        Designer designer;
        openStarter(designer, *currentUi().kind);
        QStringList offered;
        QTimer closer;
        connect(&closer, &QTimer::timeout, this, [&] {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            if (!menu) return;
            forEachCommand(*menu,
                           [&](QAction& action, const QString&) { offered.append(action.iconText()); });
            menu->close();
        });
        closer.start(5);
        designer.click(middleOf(designer, 1), {}, Qt::RightButton);
        for (const char* command : {"Flip left to right", "Paste", "Group", "Save as a prefab…"})
            QVERIFY2(offered.contains(command), command);
    }

    void theCopiesOfAPrefabFollowItInEveryDesign() {
        Designer designer;
        designer.write("slipway.project.json", R"({ "format": "slipway.project" })");
        const Kind& kind = *allKinds().front();
        designer.write("second.json", blankOf(kind)->text());
        designer.write("first.json", blankOf(kind)->text());
        designer.open("first.json");
        designer.choose("cannon");
        designer.click(on(11, 5));
        designer.choose("corridor");
        designer.click(on(10, 5));
        designer.keysInTurn({"S", "Ctrl+A"});
        answerWith(designer, "Gun deck");
        designer.command("Save as a prefab…");
        designer.choose("gun deck");
        designer.keys({"X"});
        designer.click(on(11, 10));
        designer.open("second.json");
        designer.choose("gun deck");
        designer.click(on(21, 8));
        designer.keysInTurn({"Ctrl+S", "Ctrl+W"});

        // A store behind the corridor of the first, which grows the prefab to the left.
        designer.choose("ammo store");
        designer.click(on(8, 5));
        designer.keys({"S"});
        designer.drag(on(7, 4), on(14, 6));
        answerWith(designer, "Gun deck");
        designer.command("Save as a prefab…");
        QVERIFY(placesOf(*designer.session().document(), "ammo_store") ==
                (std::vector<Tile>{{8, 5}, {13, 10}}));
        QVERIFY(placesOf(*designer.session().document(), "corridor") ==
                (std::vector<Tile>{{10, 5}, {12, 10}}));
        QCOMPARE(markupOf(designer).groups.size(), 2U);
        designer.keys(QKeySequence::Undo);
        QCOMPARE(placesOf(*designer.session().document(), "ammo_store").size(), 1U);
        designer.keys({"Ctrl+Shift+Z"});

        DocumentPage& first = designer.page();
        designer.open("second.json");
        DocumentPage& second = designer.page();
        designer.keys({"S"});
        designer.click(on(21, 8));
        designer.find<QPushButton>("Update the copy");
        designer.window.workspace().setCurrentWidget(&first);
        designer.expectMessage("Update");
        designer.command("Update the copies in all designs…");
        QTRY_VERIFY(placesOf(*second.session().document(), "ammo_store") == (std::vector<Tile>{{18, 8}}));
        QVERIFY(placesOf(*readAs(kind, json::parse(designer.read("second.json"))), "ammo_store") ==
                (std::vector<Tile>{{18, 8}}));
        const char* file = "prefabs/Gun-deck.airship.prefab.json";
        QVERIFY(!isMeantAsDesign(json::parse(designer.read(file)), file, allKinds()));
    }

    void aHiddenWallLeavesItsRoomLit() {
        Designer designer;
        designer.push("New submarine");
        designer.keys({"S"});
        const Vec2 room = on(23, 7);
        const Vec2 roof{23.5, 6.1};
        const QRgb light = designer.colorAt(room);
        const QRgb steel = designer.colorAt(roof);
        designer.click(roof);
        designer.keys({"Ctrl+Shift+H"});
        designer.page().editor().move(std::nullopt);
        QVERIFY(designer.colorAt(roof) != steel);
        QCOMPARE(designer.colorAt(room), light);
    }

    void aChamberWithItsGuardsIsAPrefab() {
        Designer designer;
        openStarter(designer, *findExpected(allKinds(), "planet", &Kind::id));
        designer.keysInTurn({"R", "C"});
        designer.drag({-16, -5}, {-11, -2});
        designer.choose("turret");
        designer.click({-15, -5});
        designer.keys({"S"});
        designer.click({-12, -3});
        answerWith(designer, "Den");
        designer.command("Save as a prefab…");
        designer.choose("den");
        designer.click({-13.5, -9});

        designer.choose("fuelpod");
        designer.click({-12, -5});
        designer.keys({"S"});
        designer.click({-13.5, -2.7});
        answerWith(designer, "Den");
        designer.command("Save as a prefab…");
        const planet::Level level(designer.model<planet::Planet>());
        const std::vector<std::size_t> pods = level.placed(planet::Role::FuelPod);
        QCOMPARE(pods.size(), 3U);
        QVERIFY(level.actors[pods.back()].point);
        COMPARE_NEAR(distance(level.actors[pods.back()].pose->position, {-12, -10.5}), 0, 0.01);
        QCOMPARE(level.placed(planet::Role::Turret).size(), 3U);
        test::verifyFresh(designer);
    }
};

SLIPWAY_SUITE(OrganizingTest);

}  // namespace

}  // namespace slipway

#include "organizing_test.moc"
