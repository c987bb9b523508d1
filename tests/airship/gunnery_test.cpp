
#include "tests/airship/ships.h"
#include "tests/support/suite.h"

namespace slipway::airship {
namespace {

/// A third of a random ship's modules, so that guns have room to fire.
Ship sparseShip(unsigned seed) {
    return edited(*randomShip(seed), [](Airship& ship) {
        while (ship.items.size() > 14) ship.items.erase(ship.items.size() - 1);
    });
}

std::vector<Vec2> targets() {
    std::vector<Vec2> points;
    for (const Tile tile : TileRect{{-2, -2}, {9, 7}})
        points.push_back(tile.corner() * 2.5 + Vec2{0.31, 0.17});
    return points;
}

/// By clipping the line against each other module's rectangle.
bool isClear(const Occupancy& plan, std::size_t gun, Vec2 from, Vec2 to) {
    for (std::size_t other = 0; other < plan.modules().size(); ++other) {
        const Box box = plan.modules()[other].rect.box();
        const Vec2 run = to - from;
        const auto xs = std::minmax({(box.min.x - from.x) / run.x, (box.max.x - from.x) / run.x});
        const auto ys = std::minmax({(box.min.y - from.y) / run.y, (box.max.y - from.y) / run.y});
        if (other != gun && std::max({0.0, xs.first, ys.first}) < std::min({1.0, xs.second, ys.second}))
            return false;
    }
    return true;
}

class GunneryTest : public QObject {
    Q_OBJECT

private slots:
    void aGunBearsAboveAndBelowAcrossZeroDegrees() {
        const Ship ship = shipOf({{"cannon", {10, 10}}});
        const Occupancy plan(*ship);
        QVERIFY(bears(plan, 0, {20, 4}));
        QVERIFY(bears(plan, 0, {20, 17}));
        QVERIFY(!bears(plan, 0, {14, 4}));
        QVERIFY(bears(plan, 0, {36, 10.5}));
        QVERIFY(!bears(plan, 0, {36.1, 10.5}));
    }

    void bearingAgreesWithPlainGeometry() {
        int hits = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            const Ship ship = sparseShip(seed);
            const Occupancy plan(*ship);
            for (const FieldOfFire& gun : Armament(plan).guns) {
                const PlacedModule& module = plan.modules()[gun.module];
                const Weapon& weapon = *module.type->weapon;
                const double aim = (module.flip ? 180 - weapon.direction : weapon.direction) * M_PI / 180;
                for (const Vec2 target : targets()) {
                    const Vec2 run = target - module.muzzle();
                    const bool expected =
                        length(run) <= weapon.range &&
                        std::cos(std::atan2(run.y, run.x) - aim) >= std::cos(weapon.arc * M_PI / 360) &&
                        isClear(plan, gun.module, module.muzzle(), target);
                    QCOMPARE(bears(plan, gun.module, target), expected);
                    hits += expected ? 1 : 0;
                }
            }
        }
        QVERIFY(hits > 1000);
    }

    void aMirroredShipHasMirroredGunsAndRoutes() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            const Ship ship = seed % 2 == 0 ? sparseShip(seed) : randomShip(seed);
            const AirshipStudy one(ship);
            const AirshipStudy other(std::static_pointer_cast<const Airship>(ship->oriented({0, true})));
            QCOMPARE(other.critical, one.critical);
            for (const FieldOfFire& gun : one.armament.guns) {
                for (const Vec2 target : targets()) {
                    QCOMPARE(bears(other.plan, gun.module, {ship->size().width - target.x, target.y}),
                             bears(one.plan, gun.module, target));
                }
            }
        }
    }

    void theRoseCountsGunsAndFindsBlindSectors() {
        const AirshipStudy study(
            shipOf({{"cannon", {10, 10}}, {"cannon", {10, 11}}, {"cannon", {8, 10}, mirrorLeftRight}}));
        QCOMPARE(study.armament.rose[0], 2);
        QCOMPARE(study.armament.rose[180], 1);
        QCOMPARE(study.armament.rose[270], 0);
        // The ring is 12 by 10 about (10, 11). The muzzles are 4 from its sides, and half a tile off its
        // middle, so their arcs take in 9 of the bow side's 10, and 8 of the stern side's.
        const double bow = 2 * std::atan(4.5 / 6);
        const double stern = std::atan(4.5 / 6) + std::atan(3.5 / 6);
        COMPARE_NEAR(study.armament.coverage(), (bow + stern) / std::acos(-1) / 2, 2 / 360.0);
        const std::vector<Arc> blind = study.armament.blindSectors();
        QCOMPARE(blind.size(), 2U);
        for (const Arc& arc : blind) {
            COMPARE_NEAR(std::fmod(arc.center.degrees(), 180), 90, 4);
            COMPARE_NEAR(arc.width, 110, 5);
        }
    }

    void theShipsOwnModulesClipAnArc() {
        const AirshipStudy study(shipOf({{"cannon", {10, 10}}, {"armor", {13, 10}}}));
        // The plate's near face is 1 away and 1 high, and so hides 53° of the 90°.
        COMPARE_NEAR(study.armament.guns[0].openShare, 1 - 53.13 / 90, 0.02);
        QCOMPARE(study.armament.guns[0].blockers, std::vector<std::size_t>{1});
    }
};

SLIPWAY_SUITE(GunneryTest);

}  // namespace
}  // namespace slipway::airship

#include "gunnery_test.moc"
