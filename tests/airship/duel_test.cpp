#include <QTest>

#include "core/airship/analysis/study.h"
#include "core/airship/battle/duel_film.h"
#include "core/airship/battle/reasons.h"
#include "core/airship/battle/tournament.h"
#include "core/airship/kind.h"
#include "core/document/load.h"
#include "core/model/snapshot.h"
#include "tests/airship/ships.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace slipway::airship {
namespace {

using Sort = Incident::Sort;

/// One long deck on row 10 with a cannon at its bow, and a store above it at `storeX`.
Ship cutter(int storeX = 26) {
    return edited(*shipOf({{"cannon", {28, 10}},
                           {"ammo_store", {storeX, 9}},
                           {"envelope", {10, 4}},
                           {"quarters", {18, 9}},
                           {"bridge", {21, 9}},
                           {"fire_point", {24, 9}}}),
                  [](Airship& ship) {
                      for (int x = 6; x < 28; ++x) {
                          ship.items.append({"corridor", {x, 10}});
                          ship.items.append({"keel", {x, 11}});
                      }
                  });
}

template <class Change>
Ship retyped(const Ship& ship, const std::string& name, const Change& change) {
    return edited(*ship, [&](Airship& copy) { moduleTypes().edit(copy, name, change); });
}

Ship withoutType(const Ship& ship, const std::string& name) {
    return edited(*ship, [&](Airship& copy) {
        for (std::size_t module = copy.items.size(); module-- > 0;) {
            if (copy.items[module].type == name) copy.erase({.items = {module}});
        }
    });
}

/// It cannot be harmed or missed, and its gun does nothing, so a duel with it goes on to the end.
Ship hulk() {
    return shipOf({{"hulk", {0, 0}}},
                  R"("types": {"hulk": {"w": 20, "h": 20, "hp": 1e9, "fireproof": true, "damage": 0,
        "weapon": {"muzzle": [20, 10], "arc": 0, "range": 0}}},)");
}

Ship frigate() {
    return std::static_pointer_cast<const Airship>(samplesOf(kind()).at(2));
}

std::shared_ptr<const Matchup> between(const Ship& first, const Ship& second) {
    return std::make_shared<Matchup>(std::make_shared<Warship>(first), std::make_shared<Warship>(second));
}

QString reasonsOf(const Ship& ship, const Ship& other) {
    const auto matchup = between(ship, other);
    QStringList lines;
    for (const Reason& reason : reasonsFor(*matchup, Series(*matchup, {.runs = 10}), 0))
        lines.append(QString::fromStdString(reason.text));
    return lines.join(' ');
}

/// In the first ship, over 20 duels.
std::ptrdiff_t countOfIncidents(const Ship& ship, const Ship& other, Sort sort) {
    const auto matchup = between(ship, other);
    std::ptrdiff_t count = 0;
    for (std::uint32_t run = 0; run < 20; ++run)
        count += std::ranges::count(fight(*matchup, {.run = run}).ships[0].incidents, sort, &Incident::sort);
    return count;
}

class DuelTest : public QObject {
    Q_OBJECT

private slots:
    void storesFartherFromTheGunsLoseMoreOften() {
        const Series near(*between(cutter(), cutter()), {.runs = 200});
        const Series far(*between(cutter(6), cutter()), {.runs = 200});
        QVERIFY(std::abs(near.wins[0] - near.wins[1]) < 40);
        QVERIFY2(far.scoreOf(1).share() - far.scoreOf(1).margin() >
                     near.scoreOf(1).share() + near.scoreOf(1).margin(),
                 far.scoreOf(1).text().c_str());
        QVERIFY(reasonsOf(cutter(6), cutter()).contains("The cannon at (28, 10) waited for ammo"));
    }

    void theResultDependsOnTheSeedAndNotOnTheThreads() {
        const auto matchup = between(frigate(), frigate());
        const auto resultOf = [&](std::uint32_t seed, std::size_t threads) {
            return json::write(summaryOf(*matchup, Series(*matchup, {20, seed, threads})));
        };
        QCOMPARE(resultOf(1, 3), resultOf(1, 1));
        QVERIFY(resultOf(2, 1) != resultOf(1, 1));
        const Series series(*matchup, {.runs = 20});
        QCOMPARE(DuelFilm(matchup, {.run = *series.firstWin[1]}).outcome.winner(), 1U);
    }

    void aGunFiresAsOftenAsTheFigureSays() {
        for (const int storeX : {26, 15, 6}) {
            const Ship ship =
                retyped(cutter(storeX), "ammo_store", [](ModuleType& type) { type.stated.capacity = 1000; });
            const Outcome outcome = fight(*between(ship, hulk()), {});
            QCOMPARE(outcome.ms, longestDuelMs);
            const double perMinute = static_cast<double>(outcome.ships[0].posts[0].shots) / 10;
            QVERIFY2(std::abs(perMinute / *AirshipStudy(ship).read("shotsPerMinute").size() - 1) < 0.07,
                     qPrintable(QString::number(perMinute)));
        }
        // The cannon's tile, 22 of corridor each way, and the store's.
        QCOMPARE(AirshipStudy(cutter(6)).read("shotsPerMinute").size(),
                 60000.0 / (1500 + 2 * 22 * 300 + 1000));
    }

    void theTimeToBattleStationsIsTheLongestWalk() {
        // Out of the quarters, down through the bridge, and along seven tiles of corridor.
        QCOMPARE(AirshipStudy(cutter()).read("stationsMs").size(), 800 + 800 + 7 * 300);
        QCOMPARE(AirshipStudy(withoutType(cutter(), "quarters")).read("stationsMs").text(), "short of crew");
    }

    void aStoreRunsOut() {
        const Ship ship = retyped(cutter(), "ammo_store", [](ModuleType& type) { type.stated.capacity = 7; });
        QCOMPARE(fight(*between(ship, hulk()), {}).ships[0].posts[0].shots, 7);
        QVERIFY(reasonsOf(ship, hulk()).contains("The ammo store at (26, 9) ran out in 100% of the duels."));
    }

    void crewWalkTheirRoutesAndQueueWhereTheTrafficIs() {
        const AirshipStudy study(frigate());
        const DuelFilm film(between(frigate(), hulk()), {});
        const Warship& ship = film.matchup->ship(0);
        std::size_t loads = 0;
        for (const Track& track : film.footage.tracks[0]) {
            Tile at = track.start;
            for (const Track::Stride& stride : track.strides) {
                const auto leadsThere = [&](Side side) {
                    return ship.plan.canStep(at, side) && at + offsetOf(side) == stride.to;
                };
                QVERIFY(std::ranges::any_of(allSides, leadsThere));
                QCOMPARE(stride.endMs - stride.startMs,
                         *ship.plan.modules()[*ship.plan.ownerOf(at)].type->moveMs);
                at = stride.to;
                loads += stride.load ? 1 : 0;
            }
        }
        QVERIFY(loads > 100);

        const Outcome& outcome = film.outcome;
        double all = 0;
        double whereRoutesMeet = 0;
        for (const Tile tile : ship.plan.tiles()) {
            all += outcome.ships[0].queuedMs[tile];
            if (study.logistics.traffic()[ship.frame.corner + tile] > 1)
                whereRoutesMeet += outcome.ships[0].queuedMs[tile];
        }
        QVERIFY2(all > 0 && whereRoutesMeet == all,
                 qPrintable(QString("%1 of %2").arg(whereRoutesMeet).arg(all)));
    }

    void gunsFireOnlyWithinTheirArcs() {
        const DuelFilm film(between(frigate(), frigate()), {});
        QVERIFY(film.footage.shots.size() > 20);
        for (const Footage::Shot& shot : film.footage.shots) {
            const Vec2 offset = film.footage.offsets.at(static_cast<std::size_t>(shot.firedMs / tickMs));
            const Vec2 line = film.matchup->toOther(1 - shot.side, shot.end, offset) - shot.muzzle;
            const auto couldHaveFired = [&](const PlacedModule& gun) {
                constexpr double scatterDegrees = 5.8;
                return gun.type->weapon && gun.muzzle() == shot.muzzle &&
                       length(line) < gun.type->weapon->range + 1e-6 &&
                       std::abs(gun.arc().center.turnTo(Direction::of(line))) <
                           gun.arc().width / 2 + scatterDegrees;
            };
            QVERIFY(std::ranges::any_of(film.matchup->ship(shot.side).plan.modules(), couldHaveFired));
        }
    }

    void armorTakesWhatWouldGoThroughACorridor() {
        const Warship ship(shipOf({{"armor", {0, 0}},
                                   {"corridor", {1, 0}},
                                   {"ammo_store", {2, 0}},
                                   {"keel", {4, 0}},
                                   {"keel", {5, 0}},
                                   {"keel", {6, 0}},
                                   {"keel", {7, 0}}}));
        Dice dice(0);
        Vessel vessel(ship, dice);
        for (int shot = 0; shot < 3; ++shot) QCOMPARE(vessel.strike(0, 100, 0), 0);
        QVERIFY(vessel.stands(0) && !vessel.burns(0));
        QCOMPARE(vessel.strike(1, 100, 0), 70);
        QVERIFY(!vessel.stands(0));  // It has broken off.

        // The blast takes the two tiles of keel that are near, and leaves the third.
        vessel.strike(2, 1000, 0);
        QVERIFY(!vessel.stands(3) && !vessel.stands(4) && vessel.stands(5));
    }

    void fireSpreadsUnlessCrewBringWater() {
        const Ship dry = withoutType(frigate(), "fire_point");
        QVERIFY(countOfIncidents(frigate(), frigate(), Sort::Doused) > 20);
        QCOMPARE(countOfIncidents(dry, frigate(), Sort::Doused), 0);
        QVERIFY(countOfIncidents(dry, frigate(), Sort::Burnt) >
                countOfIncidents(frigate(), frigate(), Sort::Burnt));

        const Warship ship(dry);
        Dice dice(0);
        Vessel vessel(ship, dice);
        const std::size_t room = *ship.plan.usualDestination();
        while (!vessel.burns(room)) vessel.strike(room, 0, 0);
        for (int second = 0; second < 39; ++second) vessel.burnOneSecond(1000.0 * second);
        QVERIFY(std::ranges::count(vessel.incidents, Sort::Ignited, &Incident::sort) > 1);
    }

    void whatCannotFightGetsAResultAndAReason() {
        QVERIFY(reasonsOf(withoutType(cutter(), "cannon"), cutter())
                    .startsWith("In 10 duels it gave up, having no guns."));
        QVERIFY(reasonsOf(withoutType(cutter(), "quarters"), cutter())
                    .startsWith("In 10 duels it gave up, with no crew for its guns."));
        QVERIFY(reasonsOf(withoutType(cutter(), "ammo_store"), cutter())
                    .startsWith("In 10 duels it gave up, with no shot for its guns."));
        QVERIFY(reasonsOf(withoutType(cutter(), "envelope"), cutter())
                    .startsWith("In 10 duels it fell, being too heavy to fly."));
        QVERIFY(reasonsOf(withoutType(frigate(), "coal_store"), hulk())
                    .startsWith("In 10 duels it fell, with no fuel or crew for its lift."));
        const Ship unarmed = withoutType(cutter(), "cannon");
        QCOMPARE(DuelFilm(between(unarmed, unarmed), {}).result(), "A draw. Each gave up, having no guns.");
        QCOMPARE(Series(*between(shipOf({}), shipOf({})), {.runs = 3}).draws(), 3);
        QCOMPARE(Series(*between(hulk(), hulk()), {.runs = 3}).undecided, 3);
        QVERIFY_THROWS_EXCEPTION(
            CannotTry, Warship(retyped(cutter(), "cannon", [](ModuleType& type) { type.crew = 1e9; })));
    }

    void theReasonsNameTheLiftThatWasLostAndNoWaitThatNeverWas() {
        const Ship flimsy = retyped(cutter(), "envelope", [](ModuleType& type) { type.stated.hp = 1; });
        QVERIFY(reasonsOf(flimsy, frigate())
                    .contains("The envelope at (10, 4) was lost, and took the ship down with it"));
        QCOMPARE(reasonsOf(withoutType(frigate(), "lift_chamber"), frigate()),
                 "In 10 duels it fell, being too heavy to fly.");
        QVERIFY(!reasonsOf(frigate(), withoutType(cutter(), "cannon")).contains("no crew"));
    }

    void anyShipsFightToAnEnd() {
        for (unsigned seed = 0; seed < 30; ++seed) {
            const DuelFilm film(between(randomShip(seed), randomShip(seed + 100)), {seed});
            QVERIFY(film.outcome.ms <= longestDuelMs &&
                    std::ranges::is_sorted(film.log, {}, &DuelFilm::Entry::ms));
        }
    }

    void aShipThatFallsIsSeenAndHeardTo() {
        DuelFilm film(between(withoutType(cutter(), "envelope"), cutter()), {});
        const Debris& wreck = film.debris.at(0);
        QVERIFY(wreck.poses.back().shift.y > wreck.poses.front().shift.y + 10);
        QCOMPARE(film.soundsAt(50).at(0).effect, sound::Effect::Groan);
        QCOMPARE(film.log.back().text, "The winner is Ship B. The other fell, being too heavy to fly.");
    }

    void theMarginIsWilsons() {
        // The intervals are 0.4038 to 0.5962, and 0 to 0.2775.
        QVERIFY(std::abs(Score{50, 100}.margin() - 0.0962) < 1e-4);
        QVERIFY(std::abs(Score{0, 10}.margin() - 0.2775) < 1e-4);
    }

    void inATournamentAllMeetAsManyOthers() {
        const auto grounded = std::make_shared<const Warship>(withoutType(cutter(), "envelope"));
        for (const int count : {2, 5, 20, 21, 22, 30}) {
            std::vector ships(static_cast<std::size_t>(count), grounded);
            ships[1] = std::make_shared<const Warship>(cutter());
            const Tournament tournament(ships, 1);
            for (const Tournament::Standing& standing : tournament.standings)
                QCOMPARE(standing.total.score.runs, 40 * std::min(count - 1, 20));
            QCOMPARE(tournament.standings[1].total.score.share(), 1);
            QCOMPARE(tournament.standings[0].total.draws, 40 * (std::min(count - 1, 20) - 1));
        }
    }

    void aUsersOwnValueUnderAKeyOfTheDuelIsKept() {
        const Ship ship = shipOf(
            {{"odd", {0, 0}}},
            R"("types": {"odd": {"w": 1, "h": 1, "mass": 2, "moveMs": 1, "hp": "lots", "damage": 7}},)");
        QCOMPARE(combatOf(*ship->types.find("odd")).hp, 20);
        QCOMPARE(combatOf(*ship->types.find("odd")).damage, 7);
        QCOMPARE(test::alertsOf(ship, "file.unused-value").size(), 1U);
        const Ship heavier = retyped(ship, "odd", [](ModuleType& type) { type.mass = 3; });
        QVERIFY(heavier->text().find(R"("hp": "lots")") != std::string::npos);
    }
};

SLIPWAY_SUITE(DuelTest);

}  // namespace
}  // namespace slipway::airship

#include "duel_test.moc"
