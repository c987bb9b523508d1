#include "core/airship/analysis/hits.h"

#include <QTest>

#include <fmt/format.h>

#include "core/model/snapshot.h"
#include "tests/airship/ships.h"
#include "tests/support/suite.h"

namespace slipway::airship {
namespace {

Ship lacking(const Ship& ship, const std::vector<std::size_t>& modules) {
    return edited(*ship, [&](Airship& copy) { copy.erase({.items = modules}); });
}

std::vector<std::size_t> detachedOf(const Ship& ship) {
    const Connections connections{DeckPlan(*ship)};
    std::vector<std::size_t> modules;
    for (std::size_t module = 0; module < ship->items.size(); ++module) {
        if (!connections.isAttached(module)) modules.push_back(module);
    }
    return modules;
}

/// A random ship with gaps, whose rooms need and supply things, and all hang together.
Ship busyShip(unsigned seed) {
    const Ship ship = edited(*randomShip(seed), [](Airship& copy) {
        for (int i = 0; i < 8; ++i) {
            ModuleType type = *copy.types.find(fmt::format("t{}", i));
            type.weapon.reset();
            (i < 2 ? type.supplies : type.needs) = {i % 2 == 0 ? "tea" : "rum"};
            copy.types.define(type);
        }
        for (std::size_t module = copy.items.size(); module-- > 0;) {
            if (module % 4 == 1) copy.erase({.items = {module}});
        }
    });
    return lacking(ship, detachedOf(ship));
}

using SupplyTimes = std::map<std::pair<Tile, std::string>, std::optional<double>>;

SupplyTimes supplyTimesOf(const AirshipStudy& study) {
    SupplyTimes times;
    for (const Supply& supply : study.logistics.supplies())
        times[{study.ship->items[supply.module].corner, supply.resource}] = supply.ms;
    return times;
}

class HitsTest : public QObject {
    Q_OBJECT

private slots:
    void aHitIsWhatAFreshAnalysisFindsWithoutTheModule() {
        std::size_t brokenOff = 0;
        std::size_t detours = 0;
        for (unsigned seed = 0; seed < 40; ++seed) {
            const Ship ship = busyShip(seed);
            const AirshipStudy study(ship);
            HitStudy hits(study);
            for (std::size_t module = 0; module < ship->items.size(); ++module) {
                const Hit hit = hits.hitOn(module);
                std::vector<std::size_t> lost = detachedOf(lacking(ship, {module}));
                for (std::size_t& other : lost) other += other >= module ? 1 : 0;
                lost.insert(std::ranges::lower_bound(lost, module), module);
                QCOMPARE(hit.lost, lost);

                SupplyTimes times = supplyTimesOf(study);
                std::erase_if(times, [&](const auto& entry) {
                    return std::ranges::binary_search(lost, *study.plan.ownerOf(entry.first.first));
                });
                for (const Hit::Detour& detour : hit.detours)
                    times.at({ship->items[detour.before->module].corner, detour.before->resource}) =
                        detour.ms;
                QVERIFY(times == supplyTimesOf(AirshipStudy(lacking(ship, lost))));
                brokenOff += lost.size() - 1;
                detours += hit.detours.size();
            }
        }
        QVERIFY(brokenOff > 100 && detours > 100);
    }

    void aLiftChamberWithoutCoalHoldsNothingUp() {
        const AirshipStudy study(shipOf({{"lift_chamber", {0, 0}},
                                         {"corridor", {2, 0}},
                                         {"coal_store", {3, 0}},
                                         {"armor", {2, 1}},
                                         {"armor", {3, 1}},
                                         {"armor", {4, 1}}}));
        HitStudy hits(study);
        const Hit onCorridor = hits.hitOn(1);
        QCOMPARE(onCorridor.lost.size(), 1U);
        QCOMPARE(onCorridor.spareLift, -(70 + 50 + 3 * 20));
        QCOMPARE(onCorridor.cost, (2.0 + 120) / (120 + 2 + 12 + 3 * 10));
        QVERIFY(hits.lossOfEach()[1]->falls && !hits.lossOfEach()[5]->falls);
    }

    void aDetourIsDrawnAndTimed() {
        const AirshipStudy study(shipOf({{"ammo_store", {0, 0}},
                                         {"corridor", {2, 0}},
                                         {"cannon", {3, 0}},
                                         {"corridor", {0, 1}},
                                         {"corridor", {1, 1}},
                                         {"corridor", {2, 1}},
                                         {"corridor", {3, 1}}}));
        const Hit hit = HitStudy(study).hitOn(1, 1);
        QCOMPARE(hit.detours.at(0).before->ms, 1500 + 300);
        QCOMPARE(hit.detours.at(0).ms, 1500 + 4 * 300);
        QVERIFY(hit.detours.at(0).route ==
                (std::vector<Vec2>{{3.5, 0.5}, {3.5, 1.5}, {0.5, 1.5}, {0.5, 0.5}}));
    }
};

SLIPWAY_SUITE(HitsTest);

}  // namespace
}  // namespace slipway::airship

#include "hits_test.moc"
