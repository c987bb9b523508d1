#include <QTest>

#include <fmt/format.h>

#include "core/check/fleet_check.h"
#include "core/submarine/analysis/study.h"
#include "core/submarine/kind.h"
#include "tests/submarine/boats.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace slipway::submarine {
namespace {

Boat briefed(const std::string& requirements, const Rows& rows = boxRows(9, 9)) {
    return boatOf(rows, R"("requirements": )" + requirements);
}

std::vector<std::string> missesOf(const Snapshot& boat, const char* rule = "submarine.requirement") {
    std::vector<std::string> elements;
    for (const Alert& alert : test::alertsOf(boat, rule)) elements.push_back(alert.element);
    std::ranges::sort(elements);
    return elements;
}

using Names = std::vector<std::string>;

class BriefTest : public QObject {
    Q_OBJECT

private slots:
    void wallsStrutsAndPartsHaveACost() {
        const Boat boat =
            boatOf(boxRows(9, 9), R"("struts": [{"from": [4, 0], "to": [4, 8], "material": "titanium"}], )" +
                                      partsOf({{"pump", {1, 7}}}));
        QCOMPARE(SubmarineStudy(boat).read("cost").size(), 32 * 30 + 8 * 0.4 * 150 + 120);
    }

    void anyFigureCanBeRequiredFromEitherSide() {
        const Boat boat = boatOf(boxRows(9, 9));
        const TrialOrder dives{.trials = Trials::Brief};
        const Report report = Analysis::run(boat, {}, {}, dives);
        int checked = 0;
        for (const Figure& figure : figureTable()) {
            const std::optional<double> value = report.study->read(figure).size();
            if (figure.form != Figure::Form::Number || !value) continue;
            const auto misses = [&](const char* end, double limit) {
                const Report held = Analysis::runWithoutFixes(
                    briefed(fmt::format(R"({{"{}": {{"{}": {}}}}})", figure.id, end, limit)), {}, dives);
                return std::ranges::any_of(*held.alerts, [&](const Alert& alert) {
                    return alert.figure == figure.id && alert.isError();
                });
            };
            QVERIFY2(misses("min", *value + 1) && misses("max", *value - 1), figure.id.data());
            QVERIFY2(!misses("min", *value - 1) && !misses("max", *value + 1), figure.id.data());
            ++checked;
        }
        QVERIFY(checked >= 15);
    }

    void aFigureThatIsNotWorkedOutMeetsNothing() {
        QCOMPARE(missesOf(briefed(R"({"collapseDepth": {"min": 1}, "escapeMs": {"max": 1e6}})")),
                 (Names{"collapseDepth", "escapeMs"}));
    }

    void noWaiverExcusesALimitThatWasNotChecked() {
        const Boat boat = edited(*briefed(R"({"collapseDepth": {"min": 9000}})"),
                                 [](Submarine& copy) { copy.waivers = {{"submarine.requirement"}}; });
        QVERIFY(test::alertsOf(boat, "submarine.requirement").at(0).isError());
        QCOMPARE(countAlerts(*Analysis::runForVerdict(boat, {}).alerts, Severity::Error), 0U);
    }

    void aRequirementThatDoesNotFitIsKeptAndWarnedOf() {
        const Boat boat = briefed(R"({"cost": 5, "survivesFlooding": "yes", "mass": {"most": 3}})");
        QCOMPARE(missesOf(boat, "file.unused-value"), (Names{"cost", "survivesFlooding"}));
        QCOMPARE(missesOf(boat, "file.unknown-requirement"), Names{"mass"});
        QCOMPARE(missesOf(boat), Names{});
        const std::string text =
            edited(*boat, [](Submarine& copy) { copy.require("ratedDepth", 20); })->text();
        QVERIFY2(text.find(R"({"cost": 5, "survivesFlooding": "yes", "mass": {"most": 3}, "depth": 20})") !=
                     std::string::npos,
                 text.c_str());
    }

    void anEditKeepsALimitUnderTheKeyThatHasIt() {
        const auto deepened = [](const Boat& boat) {
            return edited(*boat, [](Submarine& copy) { copy.require("ratedDepth", 70); })->text();
        };
        QCOMPARE(deepened(briefed(R"({"depth": 50})")), briefed(R"({"depth": 70})")->text());
        QCOMPARE(deepened(briefed(R"({"ratedDepth": {"min": 50, "max": 900}})")),
                 briefed(R"({"ratedDepth": {"min": 70, "max": 900}})")->text());
        QCOMPARE(briefed(R"({"depth": 50, "ratedDepth": {"min": 60}})")->requiredDepth(), 60);
    }

    void eachRoomThatMustNotFloodIsNamed() {
        const Boat boat =
            edited(*starterBoat(), [](Submarine& copy) { copy.require("survivesFlooding", 1); });
        QCOMPARE(missesOf(boat, "submarine.flooding"), (Names{"Control room", "Engine room"}));
        QVERIFY(boat->text().find(R"("survivesFlooding": true)") != std::string::npos);
        QCOMPARE(missesOf(starterBoat(), "submarine.flooding"), Names{});
        QCOMPARE(Analysis::run(boat).study->read("survivesFlooding").text(), "no");
    }

    void aStandardTakesBoundsButAPlainNumberOnlyForTheDepth() {
        const auto misses = [](const std::string& term) {
            return checkDesign(starterBoat(), {}, Standard({term}, std::array{&kind()})).missesStandard;
        };
        for (const char* term :
             {"cost<=100", "depth=999", "ratedDepth>=999", "survivesFlooding", "escapeMs<=1000"})
            QVERIFY2(misses(term), term);
        for (const char* term : {"cost<=1e5", "depth>=100", "trim<=2"}) QVERIFY2(!misses(term), term);
        for (const char* term :
             {"cost=100", "cost<100", "cost", "survivesFlooding=2", "trim<=", "failsAs>=1"})
            QVERIFY_THROWS_EXCEPTION(std::runtime_error, misses(term));
    }
};

SLIPWAY_SUITE(BriefTest);

}  // namespace

}  // namespace slipway::submarine

#include "brief_test.moc"
