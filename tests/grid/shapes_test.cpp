#include "core/grid/shapes.h"

#include <rapidcheck.h>

#include "core/grid/grid.h"
#include "core/grid/transform.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

TileRect anyRect() {
    return {{1, 1}, {*rc::gen::inRange(3, 40), *rc::gen::inRange(3, 40)}};
}

Orientation anyOrientation() {
    return {*rc::gen::element(0, 1, 2, 3), *rc::gen::arbitrary<bool>()};
}

class ShapesTest : public QObject {
    Q_OBJECT

private slots:
    void aLineTakesOneStepAtATime() {
        const std::vector<Tile> expected{{0, 0}, {1, 0}, {2, 1}, {3, 1}};
        QCOMPARE(lineTiles({0, 0}, {3, 1}), expected);
    }

    void anEllipseFillsItsBoundsAndHoldsWater() {
        QVERIFY(rc::check([] {
            const TileRect bounds = anyRect();
            Grid<char> seen(bounds.grown(1).size);
            TileRect reached;
            for (const Tile tile : ellipseTiles(bounds)) {
                seen[tile] = 1;
                reached = reached.united(TileRect::of(tile));
            }
            flood(seen.size(), {0, 0}, [&](Tile tile, Tile) { return std::exchange(seen[tile], 1) == 0; });
            RC_ASSERT(reached == bounds);
            RC_ASSERT(seen[Tile::under(bounds.box().center())] == 0);
        }));
    }

    void twoOrientationsComposeAsTheyApply() {
        QVERIFY(rc::check([] {
            const TileRect frame = anyRect();
            const TileTransform first{frame, anyOrientation(), {}};
            const TileTransform second{first.apply(frame), anyOrientation(), {}};
            const TileTransform both{frame, first.orientation.then(second.orientation), {}};
            RC_ASSERT(second.apply(first.apply(Tile{2, 1})) == both.apply(Tile{2, 1}));
        }));
    }

    void fourTurnsInPlaceComeBack() {
        QVERIFY(rc::check([] {
            const TileRect start = anyRect();
            TileRect rect = start;
            for (int turn = 0; turn < 4; ++turn)
                rect = TileTransform::inPlace(rect, turnClockwise).apply(rect);
            RC_ASSERT(rect == start);
        }));
    }
};

SLIPWAY_SUITE(ShapesTest);

}  // namespace
}  // namespace slipway

#include "shapes_test.moc"
