#include "core/airship/rules.h"

#include <map>

#include "core/airship/planner.h"
#include "core/document/standard.h"
#include "tests/airship/ships.h"
#include "tests/support/suite.h"

namespace slipway::airship {
namespace {

Ship without(const Ship& ship, std::size_t module) {
    return edited(*ship, [&](Airship& copy) { copy.modules.erase(module); });
}

Ship requiring(const Ship& ship, const Performance& requirements) {
    return edited(*ship, [&](Airship& copy) { copy.requirements = requirements; });
}

/// Its ammunition comes the length of the gondola.
Ship gunboat() {
    return with(gondola(), {{"cannon", {20, 10}}, {"ammo_store", {8, 10}}});
}

/// For each rule, a ship that breaks it.
std::map<std::string_view, Ship> breaches() {
    return {
        {"airship.unknown-type", with(gondola(), {{"coridor", {14, 11}}})},
        {"airship.overlap", with(gondola(), {{"armor", {14, 10}}})},
        {"airship.out-of-bounds", with(gondola(), {{"armor", {-2, 10}}})},
        {"airship.detached", with(gondola(), {{"armor", {20, 11}}})},
        {"airship.placement", with(gondola(), {{"prow", {7, 10}}})},
        {"airship.unreachable", without(gondola(), 2)},
        {"airship.no-supply", with(gondola(), {{"cannon", {20, 10}}})},
        {"airship.too-heavy", without(gondola(), 6)},
        {"airship.slow-supply", requiring(gunboat(), {.supplyMs = 5000})},
        {"airship.undercrewed", without(gondola(), 5)},
        {"airship.no-bridge", without(gondola(), 0)},
        {"airship.arc-blocked", with(gondola(), {{"cannon", {8, 10}}})},
        {"airship.trim", with(gondola(), {{"cargo_hold", {20, 10}}})},
        {"airship.requirement", requiring(gondola(), {.cost = 10})},
        {"airship.duplicate-id",
         with(gondola(), {{"armor", {14, 11}, false, "twin"}, {"armor", {15, 11}, false, "twin"}})},
    };
}

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void theStarterAndTheSamplesHaveNoAlerts() {
        QCOMPARE(test::allAlerts(gondola()), "");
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
            QVERIFY2(alerts.size() == 1, rule->id.data());
            QVERIFY2(!alerts[0].evidence.empty() && alerts[0].position, rule->id.data());
            const bool isTheDesignersCall = rule->id == "airship.trim" || rule->id == "airship.requirement";
            QVERIFY2(alerts[0].fixes.empty() == isTheDesignersCall, rule->id.data());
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
        const Ship ship = requiring(gunboat(), {.supplyMs = 5000});
        const auto mended = std::static_pointer_cast<const Airship>(test::fixed(ship, "airship.slow-supply"));
        QCOMPARE(AirshipStudy(ship).performance().supplyMs, 7500);
        QCOMPARE(AirshipStudy(mended).performance().supplyMs, 1500);
        QVERIFY(test::alertsOf(ship, "airship.slow-supply").at(0).message.ends_with("saves 6 s."));
    }

    void aNarrowMissDoesNotReadLikeItsLimit() {
        const Alert alert =
            test::alertsOf(requiring(gunboat(), {.supplyMs = 7499}), "airship.slow-supply").at(0);
        QVERIFY(alert.message.find("waits 7.5 s for ammo, and the limit is 7.499 s") != std::string::npos);
    }

    void faultyModulesStayInTheFileAndTheRestIsStillAnalyzed() {
        const Ship ship = with(gunboat(), {{"mystery", {3, 3}}, {"armor", {14, 10}}, {"keel", {900, -4}}});
        QCOMPARE(AirshipStudy(ship).performance().supplyMs, 7500);
        QCOMPARE(test::read<Airship>(kind(), ship->text())->modules.size(), 12U);
    }

    void aWaivedAlertIsListedAndNotCounted() {
        const Report report = Analysis::run(edited(*without(gondola(), 6), [](Airship& ship) {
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
        const Ship ship = with(gondola(), {{"mystery", {21, 10}}});
        const Ship built = edited(*ship, [](Airship& copy) { build(copy, {"corridor", {21, 10}}); });
        QCOMPARE(built->modules.size(), ship->modules.size() + 1);
    }

    void waiversFollowWhenTheGridGrows() {
        const Ship ship = edited(*with(gondola(), {{"armor", {30, 2}}}), [](Airship& copy) {
            copy.waivers = {{"airship.detached", "30,2"}, {"a", "1,-2--3,4"}, {"b", "30,2 aft"}, {"c", ""}};
            copy.growToHold(TileRect::of({-3, -1}));
        });
        QVERIFY(test::alertsOf(ship, "airship.detached").at(0).waived);
        QCOMPARE(ship->waivers[1].element, "4,-1-0,5");
        QCOMPARE(ship->waivers[2].element, "30,2 aft");
        QCOMPARE(ship->waivers[3].element, "");
    }

    void aStandardNeverLoosensTheUsualTrim() {
        const auto limitUnder = [](const char* term) {
            return Standard({term}, std::array{&kind()}).imposedOn(gondola())->limitOn("trimPercent");
        };
        QCOMPARE(limitUnder("trimPercent=90"), usualTrimPercent);
        QCOMPARE(limitUnder("trimPercent=3"), 3);
    }
};

SLIPWAY_SUITE(RulesTest);

}  // namespace
}  // namespace slipway::airship

#include "core/airship/planner.h"
#include "core/document/standard.h"
#include "rules_test.moc"
