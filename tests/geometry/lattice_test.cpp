#include <random>

#include "core/navigation/cost_field.h"
#include "core/navigation/sight_lines.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

/// Triangles that overlap, in and around the area from (-10, -10) to (10, 10).
struct Rubble {
    explicit Rubble(std::uint32_t seed)
        : random(seed), wrap(seed % 2 == 0 ? std::optional(Wrap{-10, 20}) : std::nullopt) {
        for (int i = 0; i < 8; ++i) {
            const Vec2 center = within(11);
            triangles.push_back({center + within(4), center + within(4), center + within(4)});
            map->add(triangles.back());
        }
    }

    Vec2 within(double most) {
        std::uniform_real_distribution<double> any(-most, most);
        return {any(random), any(random)};
    }

    std::mt19937 random;
    std::optional<Wrap> wrap;
    std::vector<Polygon> triangles;
    std::shared_ptr<ClearanceMap> map =
        std::make_shared<ClearanceMap>(Lattice({{-10, -10}, {10, 10}}, wrap, 0.3, 100'000), 3);
};

/// Open but for `wall`, with the goal at (8, 0).
CostField fieldAround(const Box& wall, const std::optional<Wrap>& wrap) {
    const Lattice lattice({{-10, -10}, {10, 10}}, wrap, 0.1, 100'000);
    using Passage = CostField::Toll::Passage;
    std::vector<CostField::Toll> tolls(lattice.size());
    lattice.forEach([&](std::size_t index, Vec2 point) {
        tolls[index].passage = wall.contains(point) ? Passage::Verge : Passage::Open;
    });
    return {lattice, tolls, std::array{CostField::Goal{lattice.nearestTo({8, 0})->index, 0}}, {}};
}

class LatticeTest : public QObject {
    Q_OBJECT

private slots:
    void whatAMapIsSureOfIsSo() {
        int lines = 0;
        int sureLines = 0;
        for (std::uint32_t seed = 0; seed < 12; ++seed) {
            Rubble rubble(seed);
            const Solids solids(rubble.triangles, rubble.wrap);
            const Vec2 eye = rubble.within(9);
            const SightLines sight(rubble.map, eye, solids.isSolid(eye) ? 0 : solids.clearance(eye), 8);
            for (int i = 0; i < 400; ++i, lines += 2) {
                const Vec2 point = rubble.within(12);
                const double sure = rubble.map->surelyAt(point);
                QVERIFY(std::abs(sure) <= solids.clearance(point));
                QVERIFY(sure == 0 || (sure < 0) == solids.isSolid(point));

                const Segment line{point, point + rubble.within(5)};
                const Segment look{eye, eye + rubble.within(7)};
                for (const auto& [answer, asked] :
                     {std::pair(rubble.map->blocks(line), line), std::pair(sight.isHidden(look.to), look)}) {
                    if (answer) QCOMPARE(*answer, solids.blocks(asked));
                    sureLines += answer ? 1 : 0;
                }
            }
        }
        QVERIFY(sureLines > lines / 2);
    }

    void aLatticeKeepsToItsLimitWhateverItsShape() {
        for (const Vec2 size : {Vec2{1e9, 1e9}, Vec2{1e9, 1}, Vec2{1, 1e9}, Vec2{1e-6, 1e9}}) {
            for (const std::optional<Wrap>& wrap : {std::optional<Wrap>(), std::optional(Wrap{0, size.x})})
                QVERIFY(Lattice({{}, size}, wrap, 0.3, 10'000).size() <= 25'000);
        }
    }

    void aFieldMeasuresTheWayRoundAWall() {
        const CostField field = fieldAround({{-0.2, -20}, {0.2, 6}}, {});
        COMPARE_NEAR(field.at({5, 4}), 5, 0.2);
        // Over the two corners, as the nearest open points have them. The method is good to 2%.
        COMPARE_NEAR(field.at({-8, 0}), 2 * std::hypot(7.7, 6.1) + 0.6, 0.4);
        COMPARE_NEAR(distance(field.wayAt({-8, 0}), {0.8, 0.6}), 0, 0.05);
        COMPARE_NEAR(distance(field.pathFrom({-8, 0}).back(), {8, 0}), 0, 0.01);
    }

    void aWayLeadsOffTheVergeButNotThroughIt() {
        const Box wall{{-0.25, -20}, {0.25, 20}};
        COMPARE_NEAR(fieldAround(wall, {}).at({0, 0}), 8, 0.1);
        QVERIFY(std::isinf(fieldAround(wall, {}).at({-8, 0})));
        COMPARE_NEAR(fieldAround(wall, Wrap{-10, 20}).at({-8, 0}), 4, 0.1);
    }
};
SLIPWAY_SUITE(LatticeTest);

}  // namespace

}  // namespace slipway

#include "lattice_test.moc"
