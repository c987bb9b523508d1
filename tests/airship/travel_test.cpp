#include <map>
#include <set>

#include "core/airship/battle/drill.h"
#include "core/airship/kind.h"
#include "core/check/analysis.h"
#include "core/document/load.h"
#include "tests/airship/ships.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace slipway::airship {
namespace {

/// The rules of travel spelled out from the types alone, with none of DeckPlan's or TravelField's code.
class PlainModel {
public:
    explicit PlainModel(const Airship& ship) {
        for (std::size_t index = 0; index < ship.items.size(); ++index) {
            const PlacedItem& module = ship.items[index];
            const ModuleType& type = *ship.types.find(module.type);
            for (const Tile local : TileRect{{}, type.size}) {
                if (!type.moveMs || (type.walkable && std::ranges::count(*type.walkable, local) == 0))
                    continue;
                const Tile shown{module.orientation.flip ? type.size.width - 1 - local.x : local.x, local.y};
                places_[module.corner + shown] = {index, &type, local, module.orientation.flip};
            }
        }
    }

    /// By Dijkstra's algorithm. Crew cannot enter the module `lost`.
    std::map<Tile, double> field(std::size_t target, std::optional<std::size_t> lost = {}) const {
        std::set<std::pair<double, Tile>> queue;
        for (const auto& [tile, place] : places_) {
            if (place.module == target) queue.emplace(0, tile);
        }
        std::map<Tile, double> ms;
        while (!queue.empty()) {
            const auto [time, tile] = queue.extract(queue.begin()).value();
            if (!ms.emplace(tile, time).second) continue;
            for (const Side side : allSides) {
                const auto next = places_.find(tile + offsetOf(side));
                if (next != places_.end() && next->second.module != lost &&
                    canStep(places_.at(tile), side, next->second))
                    queue.emplace(time + *next->second.type->moveMs, next->first);
            }
        }
        return ms;
    }

    std::set<std::size_t> reachedFrom(std::size_t module, std::optional<std::size_t> lost = {}) const {
        std::set<std::size_t> modules;
        for (const auto& [tile, ms] : field(module, lost)) modules.insert(places_.at(tile).module);
        return modules;
    }

private:
    struct Place {
        std::size_t module;
        const ModuleType* type;
        Tile local;
        bool flip;
    };

    static bool isOpen(const Place& place, Side side) {
        const auto& doors =
            place.type->doors[indexOf(place.flip && isHorizontal(side) ? opposite(side) : side)];
        return !doors || std::ranges::count(*doors, isHorizontal(side) ? place.local.y : place.local.x) > 0;
    }

    static bool canStep(const Place& from, Side side, const Place& to) {
        return from.module == to.module || (isOpen(from, side) && isOpen(to, opposite(side)));
    }

    std::map<Tile, Place> places_;
};

bool cutsARoute(const PlainModel& model, std::size_t lost, std::size_t moduleCount) {
    for (std::size_t module = 0; module < moduleCount; ++module) {
        if (module == lost) continue;
        std::set<std::size_t> before = model.reachedFrom(module);
        before.erase(lost);
        if (before != model.reachedFrom(module, lost)) return true;
    }
    return false;
}

/// Along row 5: quarters from 0, an ammunition store from 3, a corridor on 5, a fire point, and a cannon.
Ship gunDeck() {
    return shipOf({{"quarters", {0, 5}},
                   {"ammo_store", {3, 5}},
                   {"corridor", {5, 5}},
                   {"fire_point", {6, 5}},
                   {"cannon", {7, 5}}});
}

class TravelTest : public QObject {
    Q_OBJECT

private slots:
    void fieldsAgreeWithAPlainDijkstra() {
        for (unsigned seed = 0; seed < 60; ++seed) {
            const Ship ship = randomShip(seed);
            const DeckPlan plan(*ship);
            const PlainModel model(*ship);
            for (std::size_t target = 0; target < ship->items.size(); target += 5) {
                const TravelField field = plan.fieldTo(target);
                std::map<Tile, double> found;
                for (const Tile tile : ship->tiles()) {
                    if (field.msAt(tile)) found[tile] = *field.msAt(tile);
                }
                QVERIFY2(found == model.field(target), qPrintable(QString("seed %1").arg(seed)));
            }
        }
    }

    void aRouteTakesTheTimeThatTheFieldSays() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            const Ship ship = randomShip(seed);
            const DeckPlan plan(*ship);
            const TravelField field = plan.fieldTo(0);
            for (const Tile start : ship->tiles()) {
                std::vector<Tile> route = field.routeFrom(start);
                QCOMPARE(route.empty(), !field.msAt(start));
                if (route.empty()) continue;
                QCOMPARE(plan.ownerOf(route.back()), 0U);
                route.pop_back();
                double ms = 0;
                for (const Tile tile : route) ms += *plan.modules()[*plan.ownerOf(tile)].type->moveMs;
                QCOMPARE(ms, *field.msAt(start));
            }
        }
    }

    void routesThatShareTheirTilesAreThoseOfTheField() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            const Ship ship = randomShip(seed);
            const DeckPlan plan(*ship);
            RouteTree tree;
            Grid<double> traffic(ship->size());
            Grid<double> walked(ship->size());
            for (const std::size_t target : {0, 5}) {
                const TravelField field = plan.fieldTo(target);
                std::vector<RouteTree::Start> starts;
                for (const Tile tile : ship->tiles()) {
                    if (field.msAt(tile) && (tile.x + tile.y) % 3 == 0)
                        starts.push_back({tile, 1.0 + tile.x});
                }
                std::size_t route = tree.size();
                tree.add(field, starts, traffic);
                for (const RouteTree::Start& start : starts) {
                    const std::vector<Tile> tiles = field.routeFrom(start.tile);
                    QVERIFY(tree.cornersOf(route) == cornersOf(tiles));
                    QCOMPARE(tree.endOf(route++), tiles.back());
                    for (const Tile tile : tiles) walked[tile] += start.load;
                }
            }
            for (const Tile tile : ship->tiles()) QCOMPARE(traffic[tile], walked[tile]);
        }
    }

    void criticalModulesAgreeWithRemovingEachInTurn() {
        std::size_t seen = 0;
        for (unsigned seed = 0; seed < 15; ++seed) {
            const Ship ship = randomShip(seed);
            const PlainModel model(*ship);
            std::vector<std::size_t> expected;
            for (std::size_t lost = 0; lost < ship->items.size(); ++lost) {
                if (cutsARoute(model, lost, ship->items.size())) expected.push_back(lost);
            }
            QVERIFY2(findCriticalModules(DeckPlan(*ship)) == expected,
                     qPrintable(QString("seed %1").arg(seed)));
            seen += expected.size();
        }
        QVERIFY(seen > 30);
    }

    void supplyFireAndTrafficFollowTheRoutes() {
        const AirshipStudy study(gunDeck());
        QCOMPARE(study.logistics.supplies().size(), 1U);
        QCOMPARE(study.logistics.supplies()[0].ms, 300 + 800 + 1500);
        QCOMPARE(study.logistics.fireMs({5, 5}), 300);
        QCOMPARE(study.logistics.worstForFire(), (Tile{0, 5}));
        QCOMPARE(study.logistics.traffic()[(Tile{5, 5})], 3);  // The ammunition, and two hands.
    }

    void battleStationsTakeAsLongAsTheField() {
        const AirshipStudy study(gunDeck());
        const Drill drill = callBattleStations(study);
        QCOMPARE(drill.parties.size(), 1U);
        QCOMPARE(drill.parties[0].hands, 2);
        QCOMPARE(drill.durationMs(), 800 + 2 * 1000 + 300 + 800);
        QVERIFY(drill.parties[0].positionAt(400) == (Vec2{3, 5.5}));
        QVERIFY(drill.unmanned.empty());
    }

    void aStationThatNobodyCanReachStaysUnmanned() {
        const AirshipStudy study(with(gunDeck(), {{"bridge", {9, 5}}}));
        QCOMPARE(callBattleStations(study).unmanned, std::vector<std::size_t>{5});
    }

    void waterIsFetchedAndThenCarriedToAFire() {
        const AirshipStudy study(gunDeck());
        const Party first = startFire(study, {4, 5}).parties.at(0);
        QCOMPARE(first.waterMs, 1500);
        QCOMPARE(first.arrivalMs(), 1500 + 300 + 1000);
        QCOMPARE(first.route.back().tile, (Tile{4, 5}));
        QVERIFY(startFire(AirshipStudy(gondola()), {11, 10}).parties.empty());
    }

    void aStretchDoesNotPartTheCrewOfASample() {
        for (const Snapshot& sample : samplesOf(kind())) {
            const auto& ship = dynamic_cast<const Airship&>(*sample);
            const Snapshot longer =
                edited(ship, [](Airship& copy) { copy.stretch(columnAxis, copy.size().width / 2, 2); });
            QVERIFY2(Analysis::run(longer).study->read("supplyMs").size() &&
                         test::alertsOf(longer, "airship.unreachable").empty(),
                     test::allAlerts(longer).c_str());
        }
    }
};

SLIPWAY_SUITE(TravelTest);

}  // namespace
}  // namespace slipway::airship

#include "travel_test.moc"
