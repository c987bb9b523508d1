#include <rapidcheck.h>

#include "tests/submarine/boats.h"
#include "tests/support/suite.h"

namespace slipway::submarine {
namespace {

Boat fittedBox() {
    return boatOf({"#####...", "#...#...", "#...#...", "####T...", "........"},
                  R"("struts": [{"from": [3, 0], "to": [3, 3], "material": "hy80"}],
                     "parts": [{"type": "helm", "x": 1, "y": 1}])");
}

Boat stamped(const Submarine& boat, const GridDesign& stamp, const std::vector<Tile>& corners,
             InTheWay inTheWay = InTheWay::Skip) {
    return edited(boat, [&](Submarine& copy) { copy.stamp(stamp, corners, inTheWay); });
}

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void aSymbolIsRespelledOnlyAsOneThatIsFree() {
        Submarine boat = *boatOf({"#S?"});
        for (const char32_t taken : {U'T', U'?', U'.'}) QVERIFY(!boat.respell(U'#', taken));
        QVERIFY(boat.respell(U'#', U'='));
        QCOMPARE(rowsOf(boat), Rows{"=S?"});
        QCOMPARE(boat.materialAt({0, 0}).name, "hy80");
    }

    void aTurnTakesStrutsAndPartsAlong() {
        const Boat boat = orientedBoat(*fittedBox(), turnClockwise);
        QCOMPARE(boat->walls.at({1, 4}), U'T');
        QCOMPARE(boat->struts[0].from, (Tile{4, 3}));
        QCOMPARE(boat->struts[0].to, (Tile{1, 3}));
        QCOMPARE(boat->itemRect(0), (TileRect{{3, 1}, {1, 2}}));
    }

    void everyTurnAndFlipComesBack() {
        QVERIFY(rc::check([] {
            const Orientation orientation = anyOrientation();
            const Boat start = fittedBox();
            Boat boat = start;
            for (int i = 0; i < 4; ++i) boat = orientedBoat(*boat, orientation);
            RC_ASSERT(boat->text() == start->text());
        }));
    }

    void aStrutStretchesToFollowItsWall() {
        const Boat boat = edited(*fittedBox(), [](Submarine& copy) {
            copy.transform(copy.within({{0, 3}, {5, 1}}), TileTransform::shift({0, 1}));
        });
        QCOMPARE(rowsOf(*boat)[4], "####T...");
        QCOMPARE(boat->struts[0].from, (Tile{3, 0}));
        QCOMPARE(boat->struts[0].to, (Tile{3, 4}));
    }

    void aPasteKeepsMaterialsWhateverTheirSymbols() {
        const Boat source = edited(*fittedBox(), [](Submarine& copy) {
            copy.materials.define({.name = "bronze", .yieldMPa = 200});
            copy.legend = {{U'#', "bronze"}, {U'T', "hy80"}};
        });
        const Boat boat = stamped(*boatOf(Rows(5, "......")), *source->copy(source->everything()), {{1, 1}});
        QCOMPARE(rowsOf(*boat)[4], ".AAAA#");
        QCOMPARE(boat->materialAt({1, 1}).yieldMPa, 200.0);
        QCOMPARE(boat->struts[0].from, (Tile{4, 1}));
        QCOMPARE(boat->items[0].corner, (Tile{2, 2}));
    }

    void aPartKnowsWhereItFits() {
        const Boat boat = fittedBox();
        const auto quality = [&](const char* type, Tile corner) {
            return boat->fit(*boat->stampOfPart(type), corner, InTheWay::Skip).quality;
        };
        QCOMPARE(quality("pump", {1, 2}), Fit::Quality::Fits);
        QCOMPARE(quality("pump", {5, 2}), Fit::Quality::Doubtful);
        QCOMPARE(quality("pump", {1, 1}), Fit::Quality::Blocked);
        QCOMPARE(quality("pump", {0, 0}), Fit::Quality::Blocked);
        QCOMPARE(quality("hatch", {5, 2}), Fit::Quality::Fits);
        QCOMPARE(quality("hatch", {1, 2}), Fit::Quality::Doubtful);
        QCOMPARE(quality("hatch", {7, 2}), Fit::Quality::Doubtful);
    }

    void aStampSkipsOrReplacesThePartInItsWay() {
        const Boat boat = fittedBox();
        const Boat pump = boat->stampOfPart("pump");
        QCOMPARE(stamped(*boat, *pump, {{0, 1}, {1, 1}})->text(), boat->text());
        const Boat replaced = stamped(*boat, *pump, {{1, 1}}, InTheWay::Replace);
        QCOMPARE(replaced->items.size(), 1U);
        QCOMPARE(replaced->items[0].type, "pump");
    }

    void theEraserTakesTheStrutThatItTouches() {
        const Boat boat = edited(*fittedBox(), [](Submarine& copy) {
            copy.eraseAt(std::vector{Tile{3, 2}});
        });
        QVERIFY(boat->struts.empty());
        QCOMPARE(boat->items.size(), 1U);
    }

    void aCropDropsWhatFallsOutside() {
        const Boat boat = edited(*fittedBox(), [](Submarine& copy) { copy.reframe({{1, 0}, {4, 2}}); });
        QCOMPARE(rowsOf(*boat), (Rows{"####", "...#"}));
        QVERIFY(boat->struts.empty());
        QCOMPARE(boat->items[0].corner, (Tile{0, 1}));
    }

    void aFillFollowsPlatingRoundCornersButNotWater() {
        const Boat boat = boatOf({".#.", "#.#", ".T."});
        QCOMPARE(boat->fillArea({1, 0}).size(), 3U);
        QCOMPARE(boat->fillArea({1, 1}).size(), 1U);
    }
};

SLIPWAY_SUITE(EditsTest);

}  // namespace
}  // namespace slipway::submarine

#include "edits_test.moc"
