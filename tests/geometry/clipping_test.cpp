#include "core/geometry/clipping.h"

#include <cmath>
#include <stdexcept>

#include <rapidcheck.h>

#include "tests/support/suite.h"

namespace slipway {
namespace {

Polygon square(Vec2 corner, double side) {
    return cornersOf({corner, corner + Vec2{side, side}});
}

double areaOf(const std::vector<Polygon>& pieces) {
    double sum = 0;
    for (const Polygon& piece : pieces) sum += signedArea(piece);
    return sum;
}

class ClippingTest : public QObject {
    Q_OBJECT

private slots:
    void aHoleLeavesPiecesThatMeetAtSeams() {
        const std::vector<Polygon> pieces = *subtract(std::array{square({0, 0}, 10)}, square({4, 4}, 2));
        QCOMPARE(pieces.size(), 2U);
        QCOMPARE(areaOf(pieces), 96.0);
        QCOMPARE(pieces[0].size() + pieces[1].size(), 12U);  // No corner is new.
        QVERIFY(!overlapOf(pieces[0], pieces[1]));
    }

    void aCutThatOnlyTouchesTakesNothing() {
        QVERIFY(!subtract(std::array{square({0, 0}, 2)}, square({2, 0}, 2)));
    }

    void whatCannotBeWorkedOutIsAnErrorAndNoEmptyResult() {
        const Polygon unclosable{{std::nan(""), 0}, {4, 0}, {4, 4}};
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, unite(std::array{unclosable}));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, subtract(std::array{square({0, 0}, 9)}, unclosable));
        QCOMPARE(areaOf(unite(std::array{square({0, 0}, 2)})), 4.0);
    }

    void aBowTieFallsIntoTwoTriangles() {
        const std::vector<Polygon> bowTie{{{0, 0}, {4, 4}, {4, 0}, {0, 4}}};
        QCOMPARE(unite(bowTie).size(), 2U);
        QCOMPARE(areaOf(unite(bowTie)), 8.0);
    }

    void simplifyingKeepsTheCorners() {
        const std::vector<Vec2> stroke{{0, 0}, {1, 0.01}, {2, 0}, {2.01, 1}, {2, 2}};
        QVERIFY(simplified(stroke, 0.1) == (std::vector<Vec2>{{0, 0}, {2, 0}, {2, 2}}));
    }

    void aUnionOfCellsCoversThemWithSimplePieces() {
        QVERIFY(rc::check([] {
            std::vector<Polygon> cells;
            for (int y = 0; y < 7; ++y) {
                for (int x = 0; x < 7; ++x) {
                    if (*rc::gen::resize(100, rc::gen::inRange(0, 4)) > 0)
                        cells.push_back(square(Vec2{1, 0} * x + Vec2{0, 1} * y, 1));
                }
            }
            const std::vector<Polygon> pieces = unite(cells);
            RC_ASSERT(areaOf(pieces) == static_cast<double>(cells.size()));
            for (const Polygon& piece : pieces) RC_ASSERT(!findSelfIntersection(piece));
        }));
    }
};

SLIPWAY_SUITE(ClippingTest);

}  // namespace
}  // namespace slipway

#include "clipping_test.moc"
