#include <QLabel>

#include "core/planet/model/level.h"
#include "core/submarine/model/submarine.h"
#include "tests/designer/every_kind.h"
#include "tests/support/keepsakes.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

using test::Designer;
using test::on;
using test::openKeepsake;

const submarine::Submarine& hullIn(const Designer& designer) {
    return designer.model<submarine::Submarine>();
}

const planet::Planet& planetIn(const Designer& designer) {
    return designer.model<planet::Planet>();
}

QString replaced(const std::string& text, const QString& from, const QString& to) {
    return QString::fromStdString(text).replace(from, to);
}

QLabel& complaintIn(const Designer& designer) {
    for (QLabel* label : designer.page().panel(Dock::Inspector)->findChildren<QLabel*>()) {
        if (label->isVisible() && label->property("role") == "error") return *label;
    }
    throw std::runtime_error("The inspector has no complaint.");
}

class KeepingEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aMovedWallLeavesWhatItPassesOver() {
        Designer designer;
        const std::string original = openKeepsake(designer, "submarine");
        designer.drag(on(5, 3), on(6, 5));
        designer.keysInTurn({"Right", "Right", "Right"});
        QVERIFY(hullIn(designer).walls.row(4) == U"..#.....#T.........#");
        designer.keysInTurn({"Ctrl+Z", "Del"});
        QVERIFY(hullIn(designer).walls.row(4) == U"..#.....#..........#");

        designer.session().goTo(0);
        designer.keysInTurn({"Ctrl+A", "Z", "Z", "Z", "Z"});
        QCOMPARE(designer.text(), original);
    }

    void itFloatsOnThroughAWiderSelectionAndAnotherMaterial() {
        Designer designer;
        openKeepsake(designer, "submarine");
        designer.drag(on(5, 3), on(6, 5));
        designer.keysInTurn({"Right", "Right"});
        designer.fill("Wall material", "steel");
        designer.click(on(14, 3), Qt::ShiftModifier);
        designer.keys({"Right"});
        QVERIFY(hullIn(designer).walls.row(4) == U"..#.....#S.........#");
    }

    void aPasteFollowsTheMouseThroughATurnAndBringsItsComments() {
        Designer designer;
        openKeepsake(designer, "submarine");
        designer.click(on(14, 6));
        designer.keys({"Ctrl+X"});
        designer.hover(on(4, 9));
        designer.keysInTurn({"Ctrl+V", "Z"});
        designer.click(on(17, 4));
        QCOMPARE(hullIn(designer).itemRect(2), (TileRect{{17, 4}, {1, 2}}));
        QVERIFY2(designer.text().find("90 } // Spare.\n  ]") != std::string::npos, designer.text().c_str());
    }

    void drawingOverItsLikeLeavesARecordAlone() {
        for (const auto& [kind, type, at] :
             {std::tuple("airship", "corridor", on(4, 4)), {"submarine", "helm", on(14, 3)}}) {
            Designer designer;
            const std::string original = openKeepsake(designer, kind);
            designer.choose(type);
            designer.click(at, Qt::ControlModifier);
            QCOMPARE(designer.text(), original);
        }
    }

    void moreRockLeavesOtherEdgesTheirNames() {
        Designer designer;
        openKeepsake(designer, "planet");
        designer.keysInTurn({"R", "Shift+A"});
        designer.drag({-8, 2}, {-7, -1});
        const planet::Level level(planetIn(designer));
        const std::vector<std::string>& edges = level.planet.components[0].edges;
        const auto startOf = [&](const char* name) {
            return level
                .segment({0, static_cast<std::size_t>(std::ranges::find(edges, name) - edges.begin())})
                ->from;
        };
        QVERIFY(startOf("e1") == (Vec2{12, -4}) && startOf("e3") == (Vec2{-12, 0}));
    }

    void aStrokeOutlastsWhatInterruptsIt() {
        Designer designer;
        openKeepsake(designer, "submarine");
        for (int y = 8; const char* key : {"X", "Ctrl+S"}) {
            designer.keys({"B"});
            designer.press(on(3, y));
            designer.hover(on(6, y));
            designer.keys({key});
            designer.release(on(6, y));
            QVERIFY(hullIn(designer).walls.row(y++) == U"...####.............");
        }
        QCOMPARE(designer.read("kept.json"), designer.text());
    }

    void undoTakesBackACornerAndAnotherToolClosesTheOutline() {
        Designer designer;
        openKeepsake(designer, "planet");
        designer.keys({"R"});
        designer.drag({-8, 3}, {-6, 5});
        designer.keys({"P"});
        for (const Vec2 corner : {Vec2{-4, 3}, Vec2{-1, 3}, Vec2{0, 6}, Vec2{-2, 7}, Vec2{-4, 6}})
            designer.click(corner);
        designer.keysInTurn({"Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Escape", "Ctrl+Z"});
        QCOMPARE(planetIn(designer).components.size(), 5U);
        designer.keys({"O"});
        QCOMPARE(planetIn(designer).components.size(), 6U);
        QCOMPARE(planetIn(designer).components[5].nodes.size(), 4U);
    }

    void aSwitchThatIsCutAndPastedElsewhereKeepsItsDoorAndItsPoint() {
        Designer designer;
        openKeepsake(designer, "planet");
        designer.click({-3, 0.3});
        designer.keys({"Ctrl+X"});
        designer.hover({-8, 0.2});
        designer.keys({"Ctrl+V"});
        const planet::Level level(planetIn(designer));
        const std::size_t lever = level.findSwitch(level.planet.components[2].door->switchId).value();
        QCOMPARE(level.planet.entities[lever].attachment, "ground.sw");
        COMPARE_NEAR(level.actors[lever].pose->position.x, -8, 0.2);
    }

    void mergingLeavesDoorsOutAndKeepsTheKeysOfBoth() {
        Designer designer;
        openKeepsake(designer, "planet");
        designer.keysInTurn({"Ctrl+A", "M"});
        const planet::Planet& merged = planetIn(designer);
        QCOMPARE(merged.components.size(), 3U);
        QVERIFY(!merged.components[0].door && merged.components[1].door &&
                merged.components[1].nodes.size() == 4);
        QVERIFY(replaced(designer.text(), " ", "").contains("\"moss\":2") &&
                replaced(designer.text(), " ", "").contains("\"ice\":true"));
    }

    void aCopyOfATurretTurnsWithItsEdge() {
        Designer designer;
        openKeepsake(designer, "planet");
        designer.click({-12.3, -2});
        designer.keys({"Ctrl+D"});
        designer.drag(planet::Level(planetIn(designer)).actors.back().eye(), {15.2, -2});
        COMPARE_NEAR(planet::Level(planetIn(designer)).actors.back().direction.unit().x, 1, 1e-9);

        // An aim of its own keeps its angle to the ground.
        designer.fill("Direction", "30");
        designer.drag({15.3, -2}, {-9, 0.2});
        QCOMPARE(planet::Level(planetIn(designer)).actors.back().direction.degrees(), 120);
    }

    void aDeletedIdIsNotUsedAgain() {
        Designer designer;
        openKeepsake(designer, "planet");
        std::set<std::string> ids;
        for (int round = 0; round < 2; ++round) {
            designer.keys({"R"});
            designer.drag({-8, 3}, {-6, 5});
            const planet::Component rock = planetIn(designer).components[4];
            ids.insert(rock.id);
            ids.insert(rock.nodes.begin(), rock.nodes.end());
            designer.keys({"S"});
            designer.click({-7, 4});
            designer.keys({"Del"});
        }
        QCOMPARE(ids.size(), 10U);
    }

    void definitionsThatClashAreAskedAbout_data() {
        QTest::addColumn<QString>("design");
        QTest::addColumn<QString>("name");
        QTest::newRow("type")
            << R"({"format": "slipway.airship", "width": 9, "height": 9, "types": {"crate": {"w": 1, "h": 1, "mass": %1}}, "modules": [{"type": "crate", "x": %1, "y": 1}]})"
            << "crate";
        QTest::newRow("part")
            << R"({"format": "slipway.submarine", "rows": [".........", "........."], "types": {"helm": {"w": 1, "h": 1, "mass": %1}}, "parts": [{"type": "helm", "x": %1, "y": 1}]})"
            << "helm";
        QTest::newRow("material")
            << R"({"format": "slipway.submarine", "rows": ["#"], "legend": {"#": "oak"}, "materials": {"oak": {"yieldMPa": %1, "modulusGPa": 11, "density": 700, "skinMm": 100}}})"
            << "oak";
        QTest::newRow("class")
            << R"({"vertices": [], "components": [], "entities": [{"subclassName": "Turret", "position": {"x": %1, "y": 0}}], "slipway": {"classes": {"Turret": {"fuel": %1}}}})"
            << "Turret";
    }

    void definitionsThatClashAreAskedAbout() {
        QFETCH(QString, design);
        QFETCH(QString, name);
        Designer designer;
        designer.write("heavy.json", design.arg(7).toStdString());
        designer.write("light.json", design.arg(2).toStdString());
        designer.open("heavy.json");
        designer.keysInTurn({"Ctrl+A", "Ctrl+C"});
        designer.open("light.json");
        const auto pasted = [&](const char* answer) {
            designer.expectMessage(answer);
            designer.keys({"Ctrl+Shift+V"});
            return QString::fromStdString(designer.text());
        };
        QCOMPARE(pasted("Cancel"), design.arg(2));
        QVERIFY2(designer.lastMessage.contains("2 → 7"), qPrintable(designer.lastMessage));
        QVERIFY(!pasted("Use this design's").contains(name + '2'));
        QVERIFY(pasted("Keep both").contains(name + '2'));
        QVERIFY(!pasted("Keep both").contains(name + '3'));
    }

    void enterReturnsTheKeysAndACommaIsUnderstoodOrAskedAbout() {
        Designer designer;
        openKeepsake(designer, "submarine");
        for (const auto& [typed, depth] : {std::pair("200", 200.0),
                                           {"150,5", 150.5},
                                           {"0,500", 0.5},
                                           {"1,234.5", 1234.5},
                                           {"1.234", 1.234}}) {
            designer.fill("Required depth", typed);
            QCOMPARE(hullIn(designer).requiredDepth(), depth);
            QVERIFY(designer.page().canvas().hasFocus());
        }
        designer.fill("Required depth", "1,500");
        QCOMPARE(hullIn(designer).requiredDepth(), 1.234);
        QVERIFY(complaintIn(designer).text().contains("\"1.5\"") &&
                complaintIn(designer).text().contains("\"1500\""));
        emit complaintIn(designer).linkActivated("1500");
        QCOMPARE(hullIn(designer).requiredDepth(), 1500);
    }

    void anIdIsRefusedIfTakenAndTakesItsWaiversAlong() {
        Designer designer;
        const std::string original = openKeepsake(designer, "submarine");
        designer.click(on(2, 4));
        designer.fill("Id", "cell");
        QVERIFY(complaintIn(designer).text().contains("has that id"));
        QCOMPARE(designer.text(), original);
        designer.fill("Id", "bilge");
        QCOMPARE(hullIn(designer).waivers.back().element, "bilge");
    }
};

SLIPWAY_SUITE(KeepingEditsTest);

}  // namespace
}  // namespace slipway

#include "keeping_edits_test.moc"
