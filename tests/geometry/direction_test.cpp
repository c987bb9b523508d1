#include "core/geometry/direction.h"

#include <rapidcheck.h>

#include "tests/support/suite.h"

namespace slipway {
namespace {

Direction anyDirection() {
    return Direction::fromDegrees(*rc::gen::resize(100, rc::gen::inRange(-3000, 3000)) / 4.0);
}

Arc anyArc() {
    return {anyDirection(), *rc::gen::resize(100, rc::gen::inRange(0, 361)) * 1.0};
}

class DirectionTest : public QObject {
    Q_OBJECT

private slots:
    void degreesStayInOneTurn() {
        QCOMPARE(Direction::fromDegrees(-90).degrees(), 270.0);
        QCOMPARE(Direction::fromDegrees(720).degrees(), 0.0);
        QCOMPARE(Direction::fromDegrees(-1e-20).degrees(), 0.0);
        QCOMPARE(Direction::of({0, -1}).degrees(), 270.0);
    }

    void aDirectionSurvivesItsUnitVector() {
        QVERIFY(rc::check([] {
            const Direction direction = anyDirection();
            RC_ASSERT(std::abs(direction.turnTo(Direction::of(direction.unit() * 7))) < 1e-9);
        }));
    }

    void anArcHoldsWhatIsWithinHalfItsWidth() {
        QVERIFY(rc::check([] {
            const Arc arc = anyArc();
            const double turn = *rc::gen::resize(100, rc::gen::inRange(-180, 181));
            RC_ASSERT(arc.contains(arc.center.turned(turn)) == (std::abs(turn) <= arc.width / 2));
        }));
    }

    void aMirroredArcHoldsTheMirroredTargets() {
        QVERIFY(rc::check([] {
            const Arc arc = anyArc();
            const Vec2 target = anyDirection().unit();
            RC_ASSERT(arc.contains(Direction::of(target)) ==
                      arc.mirroredLeftRight().contains(Direction::of({-target.x, target.y})));
        }));
    }
};

SLIPWAY_SUITE(DirectionTest);

}  // namespace
}  // namespace slipway

#include "direction_test.moc"
