#include "core/airship/rules/rules.h"

#include <map>

#include "core/airship/edit/planner.h"
#include "core/check/fixing.h"
#include "core/check/fleet_check.h"
#include "core/standards/standard.h"
#include "tests/airship/ships.h"
#include "tests/support/suite.h"

namespace slipway::airship {
namespace {

Ship without(const Ship& ship, std::size_t module) {
    return edited(*ship, [&](Airship& copy) { copy.items.erase(module); });
}

Ship requiring(const Ship& ship, const char* key, double limit) {
    return edited(*ship, [&](Airship& copy) { copy.require(key, limit); });
}

/// It has no alerts.
Ship soundShip() {
    return with(gondola(), {{"fire_point", {16, 11}}, {"sail", {9, 7}}});
}

Ship changing(const Ship& ship, std::size_t module, const PlacedItem& other) {
    return edited(*ship, [&](Airship& copy) { copy.items.edit(module) = other; });
}

/// Its ammunition comes the length of the gondola.
Ship gunboat() {
    return with(soundShip(), {{"cannon", {20, 10}}, {"ammo_store", {8, 10}}});
}

/// For each rule, a ship that breaks it.
std::map<std::string_view, Ship> breaches() {
    return {
        {"airship.unknown-type", with(soundShip(), {{"coridor", {14, 11}}})},
        {"airship.overlap", with(soundShip(), {{"armor", {14, 10}}})},
        {"airship.out-of-bounds", with(soundShip(), {{"armor", {-2, 10}}})},
        {"airship.detached", with(soundShip(), {{"armor", {20, 11}}})},
        {"airship.placement", with(soundShip(), {{"prow", {7, 10}}})},
        {"airship.unreachable", with(soundShip(), {{"lookout", {19, 9}}})},
        {"airship.no-berths", without(soundShip(), 5)},
        {"airship.unmanned", changing(soundShip(), 5, {"quarters", {10, 11}, mirrorLeftRight})},
        {"airship.no-water", without(soundShip(), 7)},
        {"airship.water-cut-off", changing(soundShip(), 7, {"fire_point", {19, 11}})},
        {"airship.no-thrust", changing(soundShip(), 8, {"sail", {9, 7}, mirrorLeftRight})},
        {"airship.no-supply", with(soundShip(), {{"cannon", {20, 10}}})},
        {"airship.too-heavy", without(soundShip(), 6)},
        {"airship.slow-supply", requiring(gunboat(), "supplyMs", 5000)},
        {"airship.undercrewed", with(soundShip(), {{"top_turret", {20, 10}}, {"top_turret", {7, 10}}})},
        {"airship.no-bridge", without(soundShip(), 0)},
        {"airship.arc-blocked", with(soundShip(), {{"cannon", {8, 10}}})},
        {"airship.trim", with(soundShip(), {{"cargo_hold", {20, 10}}})},
        {"airship.requirement", requiring(soundShip(), "cost", 10)},
        {"airship.duplicate-id", with(soundShip(), {{.type = "armor", .corner = {14, 11}, .id = "twin"},
                                                    {.type = "armor", .corner = {15, 11}, .id = "twin"}})},
    };
}

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void theStarterAndTheSamplesHaveNoAlerts() {
        QCOMPARE(test::allAlerts(soundShip()), "");
        QCOMPARE(test::allAlerts(gunboat()), "");
        QCOMPARE(test::allAlerts(starterOf(kind())), "");
        QCOMPARE(samplesOf(kind()).size(), 5U);
        for (const Snapshot& sample : samplesOf(kind())) QCOMPARE(test::allAlerts(sample), "");
    }

    void eachRuleIsRaisedWithEvidenceAndEachFixClearsIt() {
        const auto ships = breaches();
        for (const Rule* rule : allRules()) {
            const Ship& ship = ships.at(rule->id);
            const Alerts alerts = test::alertsOf(ship, rule->id);
            QVERIFY2(alerts.size() == 1, rule->id.c_str());
            QVERIFY2(!alerts[0].evidence.empty() && alerts[0].position, rule->id.c_str());
            const bool isTheDesignersCall = rule->id == "airship.trim" || rule->id == "airship.requirement";
            QVERIFY2(alerts[0].fixes.empty() == isTheDesignersCall, rule->id.c_str());
            for (const Fix& fix : alerts[0].fixes)
                QVERIFY2(test::alertsOf(fix.apply(*ship, {}).document, rule->id).empty(), fix.title.c_str());
        }
    }

    void anUnreachableModuleShowsTheWallAndGetsTheShortestCorridor() {
        // The cannon's muzzle faces the bridge, so the way in is by its hatch.
        const Ship ship = with(gondola(), {{"cannon", {8, 10}}});
        const Alert alert = test::alertsOf(ship, "airship.unreachable").at(0);
        QVERIFY(std::ranges::any_of(alert.evidence, [](const Mark& mark) { return !mark.label.empty(); }));
        QCOMPARE(alert.fixes.at(0).title, "Connect it with 3 tiles of corridor");
    }

    void aSlowSupplyIsToldWhatWouldSaveHowMuch() {
        const Ship ship = requiring(gunboat(), "supplyMs", 5000);
        const auto mended = std::static_pointer_cast<const Airship>(test::fixed(ship, "airship.slow-supply"));
        QCOMPARE(AirshipStudy(ship).read("supplyMs").size(), 7500);
        QCOMPARE(AirshipStudy(mended).read("supplyMs").size(), 1500);
        QVERIFY(test::alertsOf(ship, "airship.slow-supply").at(0).message.ends_with("saves 6 s."));
    }

    void oneCauseIsOneAlert() {
        const Ship ship =
            with(soundShip(),
                 {{"cannon", {20, 10}}, {"cannon", {8, 10}, mirrorLeftRight}, {"cargo_hold", {40, 30}}});
        const Alerts starved = test::alertsOf(ship, "airship.no-supply");
        QCOMPARE(starved.size(), 2U);
        QVERIFY(!starved[0].foldedUnder && starved[1].foldedUnder);
        QVERIFY(!test::alertsOf(ship, "airship.out-of-bounds").at(0).foldedUnder);
        QCOMPARE(applyFixes(ship, {"airship.no-supply"}).log.size(), 1U);
    }

    void aFixThatBreaksARequirementIsNotApplied() {
        const Ship heavy = without(soundShip(), 6);
        const Ship capped = requiring(heavy, "cost", AirshipStudy(heavy).totals.cost + 10);
        const FixRun run = applyFixes(capped, {"airship.too-heavy"});
        QCOMPARE(run.document->text(), capped->text());
        QCOMPARE(run.summary(), "0 fixes applied. Stuck, with 1 alert left.");
        QVERIFY2(run.stuck.at(0).find("Cost must be at most") != std::string::npos, run.stuck[0].c_str());
        QCOMPARE(applyFixes(heavy, {"airship.too-heavy"}).summary(), "1 fix applied. Done.");
    }

    void liftIsAddedClearOfTheGuns() {
        const Ship ship = with(
            without(soundShip(), 6),
            {{"flak_gun", {14, 9}}, {"ammo_store", {14, 11}}, {"armor", {21, 10}}, {"corridor", {20, 10}}});
        const auto openShareOf = [](const Ship& of) {
            return AirshipStudy(of).armament.guns.at(0).openShare;
        };
        const auto lifted = std::static_pointer_cast<const Airship>(test::fixed(ship, "airship.too-heavy"));
        QVERIFY(lifted->items.size() > ship->items.size());
        QCOMPARE(openShareOf(lifted), openShareOf(ship));
    }

    void aTrimIsAnErrorOnlyPastALimitThatIsRequired() {
        const Ship ship = breaches().at("airship.trim");
        QCOMPARE(test::alertsOf(ship, "airship.trim").at(0).severity, Severity::Warning);
        QVERIFY(test::alertsOf(requiring(ship, "trimPercent", 1), "airship.trim").at(0).isError());
        QCOMPARE(checkDesign(ship, {}, Standard({"trimPercent=10.1"}, std::array{&kind()})).verdict(),
                 Verdict::Fails);
    }

    void aNarrowMissDoesNotReadLikeItsLimit() {
        const Alert alert =
            test::alertsOf(requiring(gunboat(), "supplyMs", 7499), "airship.slow-supply").at(0);
        QVERIFY(alert.message.find("waits 7.5 s for ammo, and the limit is 7.499 s") != std::string::npos);
    }

    void faultyModulesStayInTheFileAndTheRestIsStillAnalyzed() {
        const Ship ship = with(gunboat(), {{"mystery", {3, 3}}, {"armor", {14, 10}}, {"keel", {900, -4}}});
        QCOMPARE(AirshipStudy(ship).read("supplyMs").size(), 7500);
        QCOMPARE(test::read<Airship>(kind(), ship->text())->items.size(), 14U);
    }

    void aWaivedAlertIsListedAndNotCounted() {
        const Report report = Analysis::run(edited(*without(soundShip(), 6), [](Airship& ship) {
            ship.waivers.push_back({.rule = "airship.too-heavy", .reason = "It is a wreck."});
        }));
        QVERIFY(report.alerts->at(0).waived);
        QCOMPARE(countAlerts(*report.alerts, Severity::Error), 0U);
    }

    void whatATypeListsTwiceCountsOnce() {
        const Ship ship = shipOf({{"odd", {0, 0}}}, R"("types": {"odd": {"w": 1, "h": 1, "moveMs": 5,
            "walkable": [[0, 0], [0, 0]], "needs": ["tea", "tea"]}},)");
        QCOMPARE(DeckPlan(*ship).paces().at(0).tileCount, 1U);
        QCOMPARE(test::alertsOf(ship, "airship.no-supply").size(), 1U);
    }

    void aModuleOfAnUnknownTypeIsNotInAFixesWay() {
        const Ship ship = with(soundShip(), {{"mystery", {21, 10}}});
        const Ship built = edited(*ship, [](Airship& copy) { build(copy, {"corridor", {21, 10}}); });
        QCOMPARE(built->items.size(), ship->items.size() + 1);
    }

    void waiversFollowWhenTheGridGrows() {
        const Ship ship = edited(*with(soundShip(), {{"armor", {30, 2}}}), [](Airship& copy) {
            copy.waivers = {{"airship.detached", "30,2"}, {"a", "1,-2--3,4"}, {"b", "30,2 aft"}, {"c", ""}};
            copy.growToHold(TileRect::of({-3, -1}));
        });
        QVERIFY(test::alertsOf(ship, "airship.detached").at(0).waived);
        QCOMPARE(ship->waivers[1].element, "4,-1-0,5");
        QCOMPARE(ship->waivers[2].element, "30,2 aft");
        QCOMPARE(ship->waivers[3].element, "");
    }

    void aLimitIsAPlainNumberUntilItNeedsBothEnds() {
        const auto withCost = [](const Document& ship, Limit limit) {
            return edited(ship, [&](Document& copy) {
                copy.setLimit(findExpected(kind().figures(), "cost", &Figure::id), limit);
            });
        };
        const auto plain = test::read<Airship>(kind(), withCost(*soundShip(), {.most = 5})->text());
        QCOMPARE(plain->root().get("requirements").get("cost").number(), 5);
        const auto both = test::read<Airship>(kind(), withCost(*plain, {1e6, 2e6})->text());
        QCOMPARE(both->root().get("requirements").get("cost").get("min").number(), 1e6);
        QCOMPARE(both->required("cost"), 2e6);
        QVERIFY(test::alertsOf(both, "airship.requirement")
                    .at(0)
                    .message.starts_with("Cost must be at least 1000000"));
    }

    void aStandardNeverLoosensTheUsualTrim() {
        const auto limitUnder = [](const char* term) {
            return Standard({term}, std::array{&kind()}).imposedOn(soundShip())->required("trimPercent");
        };
        QCOMPARE(limitUnder("trimPercent=90"), 10);
        QCOMPARE(limitUnder("trimPercent=3"), 3);
    }
};

SLIPWAY_SUITE(RulesTest);

}  // namespace
}  // namespace slipway::airship

#include "rules_test.moc"
