#include "core/navigation/roadmap.h"

#include <random>

#include <fmt/format.h>
#include <rapidcheck.h>

#include "tests/support/suite.h"

namespace slipway {
namespace {

const Box area{{-2, -2}, {22, 22}};

Vec2 anyPoint() {
    const auto coordinate = rc::gen::resize(100, rc::gen::inRange(0, 200));
    return {*coordinate / 10.0, *coordinate / 10.0};
}

/// Quadrangles that overlap, and may cross themselves.
std::shared_ptr<const Solids> anyRocks(std::optional<Wrap> wrap) {
    std::vector<Polygon> rocks(14);
    for (Polygon& rock : rocks) {
        const Vec2 center = anyPoint() * 0.6;
        for (int i = 0; i < 4; ++i) rock.push_back(center + anyPoint() * 0.4);
    }
    return std::make_shared<const Solids>(rocks, wrap);
}

std::optional<Wrap> anyWrap() {
    return *rc::gen::element(false, true) ? std::optional(Wrap{0, 20}) : std::nullopt;
}

bool holds(const std::vector<Polygon>& loops, Vec2 point) {
    return std::ranges::count_if(loops, [&](const Polygon& loop) { return contains(loop, point); }) % 2 == 1;
}

/// A closed box with one opening of that width in its lid.
std::shared_ptr<const Solids> boxWithOpening(double width) {
    const double x = 5 + width;
    return std::make_shared<const Solids>(std::vector<Polygon>{{{0, 0},
                                                                {12, 0},
                                                                {12, 10},
                                                                {x, 10},
                                                                {x + 1, 9},
                                                                {11, 9},
                                                                {11, 1},
                                                                {1, 1},
                                                                {1, 9},
                                                                {4, 9},
                                                                {5, 10},
                                                                {0, 10}}},
                                          std::nullopt);
}

/// Rough ground, and over it rocks and boxes. On the coarse grid many touch, overlap or line up.
std::vector<Polygon> anyTerrain(std::mt19937& random, int stepsInUnit) {
    const auto upTo = [&](int most) {
        return static_cast<double>(random() % (most * stepsInUnit + 1)) / stepsInUnit;
    };
    std::vector<Polygon> rocks{{{0, -1}, {60, -1}}};
    for (int x = 60; x >= 0; --x) rocks.front().push_back({1.0 * x, upTo(2)});
    for (int i = 0; i < 30; ++i) {
        const Vec2 corner{upTo(56), upTo(18)};
        Polygon& rock = rocks.emplace_back();
        if (i % 2 == 0) rock = cornersOf({corner, corner + Vec2{1 + upTo(3), upTo(3)}});
        while (rock.size() < 4) rock.push_back(corner + Vec2{upTo(4), upTo(4)});
    }
    return rocks;
}

/// By turns it moves a corner of the ground, and replaces or removes a rock.
void changeOne(std::vector<Polygon>& rocks, int step, std::mt19937& random, int stepsInUnit) {
    const std::vector<Polygon> others = anyTerrain(random, stepsInUnit);
    const std::size_t rock = step % 2 == 0 ? 0 : 1 + random() % (rocks.size() - 1);
    const std::size_t corner = random() % others[rock].size();
    if (rock == 0) rocks[0][corner] = others[0][corner] + Vec2{0, step % 6 == 0 ? 9.0 : 0};
    if (rock > 0) rocks[rock] = step % 3 == 0 ? Polygon() : others[rock];
}

/// Empty if they are the same, link for link.
std::string differenceOf(const MedialAxis& a, const MedialAxis& b) {
    if (a.links.size() != b.links.size()) return "the number of links";
    for (std::size_t i = 0; i < a.links.size(); ++i) {
        const auto shapeOf = [i](const MedialAxis& axis) {
            const MedialAxis::Link& link = axis.links[i];
            return std::tuple(link.from, link.to, link.next, link.site.from, link.site.to, link.clearance,
                              axis.nodes[link.from].position);
        };
        if (shapeOf(a) != shapeOf(b)) return "link " + std::to_string(i);
    }
    return "";
}

class RoadmapTest : public QObject {
    Q_OBJECT

private slots:
    void aGapIsMeasuredExactly() {
        for (const double width : {0.999, 1.0, 1.37}) {
            const Roadmap roadmap(boxWithOpening(width), area, 0.5, {0, 15});
            const Roadmap::Approach approach = roadmap.approach({8, 2}, 1);
            QCOMPARE(approach.isReached, width >= 1);
            QCOMPARE(roadmap.reaches({8, 2}, 1), width >= 1);
            const Route route = roadmap.routeTo(approach.spot);
            COMPARE_NEAR(route.narrowestGap->length(), width, 1e-9);
            QCOMPARE(route.squeezes.empty(), width >= 1);
        }
    }

    void aTargetIsReachedThroughAGapThatTheDiscCannotPass() {
        // The disc rests in the opening with its center 0.3 above the lid.
        const Roadmap roadmap(boxWithOpening(0.8), area, 0.5, {0, 15});
        QVERIFY(roadmap.reaches({5.4, 8}, 2.301));
        QVERIFY(!roadmap.reaches({5.4, 8}, 2.299));
        QVERIFY(!roadmap.reaches({2, 8.5}, 3));  // Near enough, but the lid is between.
    }

    void aRouteKeepsTheDiscOffTheWalls() {
        QVERIFY(rc::check([] {
            const auto rocks = anyRocks(anyWrap());
            const Vec2 start{anyPoint().x, 21};
            const Roadmap roadmap(rocks, area, 0.3, start);
            const Roadmap::Approach approach = roadmap.approach(anyPoint(), 1);
            RC_PRE(approach.isReached);
            const Route route = roadmap.routeTo(approach.spot);
            RC_ASSERT(distance(route.points.front(), start) < 1e-9);
            const Vec2 end = rocks->wrap ? rocks->wrap->nearestImage(route.points.back(), approach.spot)
                                         : route.points.back();
            RC_ASSERT(distance(end, approach.spot) < 1e-9);
            for (std::size_t i = 1; i < route.points.size(); ++i) {
                const Segment leg{route.points[i - 1], route.points[i]};
                RC_ASSERT(!rocks->blocks(leg));
                for (int step = 0; step <= 20; ++step)
                    RC_ASSERT(rocks->clearance(leg.at(step / 20.0)) > 0.29);
            }
        }));
    }

    void theRoomIsWhereTheDiscFits() {
        QVERIFY(rc::check([] {
            const auto rocks = anyRocks(anyWrap());
            const Roadmap roadmap(rocks, area, 0.3, {10, 21});
            const FreeSpace freeSpace = roadmap.freeSpace();
            for (int i = 0; i < 12; ++i) {
                const Vec2 point = anyPoint() + Vec2{0.013, 0.007};
                if (std::abs(rocks->clearance(point) - 0.3) < 0.01) continue;
                const bool fits = rocks->clearance(point) > 0.3 && !rocks->isSolid(point);
                RC_ASSERT((holds(freeSpace.reached, point) || holds(freeSpace.cutOff, point)) == fits);
                RC_ASSERT(holds(freeSpace.reached, point) == roadmap.reaches(point, 0));
            }
        }));
    }

    void aRepairedAxisIsTheOneThatIsBuiltAnew() {
        int repairs = 0;
        constexpr int seeds = 12;
        const int first = qEnvironmentVariableIntValue("SLIPWAY_TEST_SEED");
        for (int seed = first; seed < first + seeds; ++seed) {
            std::mt19937 random(seed);
            const int stepsInUnit = seed % 2 == 0 ? 1 : 1000;
            const std::optional<Wrap> wrap = seed % 3 == 0 ? std::optional(Wrap{0, 60}) : std::nullopt;
            std::vector<Polygon> rocks = anyTerrain(random, stepsInUnit);
            Box frame{{-3, seed % 4 < 2 ? -3.0 : 0.0}, {63, 25}};
            auto axis = std::make_unique<MedialAxis>(Solids(rocks, wrap), frame);
            for (int step = 0; step < 20; ++step) {
                changeOne(rocks, step, random, stepsInUnit);
                if (step % 7 == 0) frame.max.y += 1;

                const Solids solids(rocks, wrap);
                axis = std::make_unique<MedialAxis>(solids, frame, axis.get());
                const std::string difference = differenceOf(*axis, MedialAxis(solids, frame));
                QVERIFY2(difference.empty(),
                         fmt::format("seed {}, step {}: {}", seed, step, difference).c_str());
                repairs += axis->isRepaired ? 1 : 0;
            }
        }
        QVERIFY(repairs > 18 * seeds);
    }

    void anIndexFindsWhatLookingAtEachSegmentWould() {
        std::mt19937 random(1);
        for (int round = 0; round < 20; ++round) {
            const std::vector<Segment> sides = sidesOf(anyTerrain(random, 1));
            const SegmentIndex index(sides);
            const Segment probe = sideOf(anyTerrain(random, 2).back(), 0);
            std::vector<std::size_t> near;
            std::size_t pairs = 0;
            for (std::size_t i = 0; i < sides.size(); ++i) {
                if (sides[i].bounds().meets(probe.bounds())) near.push_back(i);
                for (std::size_t k = 0; k < i; ++k)
                    pairs += sides[i].bounds().meets(sides[k].bounds()) ? 1 : 0;
            }
            QCOMPARE(index.near(probe.bounds()), near);
            QVERIFY(index.isDenserThan(pairs - 1) && !index.isDenserThan(pairs));
            const auto away = [&](const Segment& side) { return side.distanceTo(probe.from); };
            COMPARE_NEAR(away(sides[*index.nearest(probe.from)]), away(std::ranges::min(sides, {}, away)),
                         1e-12);
        }
    }

    void aViewHoldsWhatNothingBlocks() {
        QVERIFY(rc::check([] {
            const auto rocks = anyRocks(anyWrap());
            const Vec2 eye = anyPoint() + Vec2{0.0131, 0.0017};
            RC_PRE(!rocks->isSolid(eye));
            const Arc arc{Direction::fromDegrees(anyPoint().x * 18), anyPoint().x * 18};
            const Polygon view = rocks->view(eye, arc, 14);
            for (int i = 0; i < 30; ++i) {
                const Vec2 point = rocks->wrap ? rocks->wrap->nearestImage(anyPoint(), eye) : anyPoint();
                // Between two rays, the view cuts the corner where walls cross.
                if (std::abs(distance(eye, point) - 14) < 0.01 || rocks->clearance(point) < 0.3) continue;
                const bool isSeen = distance(eye, point) < 14 && arc.contains(Direction::of(point - eye)) &&
                                    !rocks->blocks({eye, point});
                RC_ASSERT(contains(view, point) == isSeen);
            }
        }));
    }
};

SLIPWAY_SUITE(RoadmapTest);

}  // namespace
}  // namespace slipway

#include "roadmap_test.moc"
