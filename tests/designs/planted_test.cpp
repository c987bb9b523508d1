// Damages the samples in small ways, and holds the verdict to what happens in play, and each first fix to its
// word. SLIPWAY_PLANTED sets the number of designs of each kind, and SLIPWAY_PLANTED_FROM the first one's
// seed.

#include "tests/designs/planted.h"

#include <QTest>
#include <map>

#include <fmt/format.h>

#include "core/check/fix_attempt.h"
#include "core/document/load.h"
#include "core/json/parse.h"
#include "tests/designs/kinds.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

using Counts = std::map<std::string, int>;

Report reportOnSaved(const Document& design) {
    return Analysis::run(readAs(design.kind(), json::parse(design.text())));
}

/// By rule, and for a requirement by its key too.
Counts errorsOf(const Report& report) {
    Counts counts;
    for (const Alert& alert : *report.alerts) {
        const bool hasKey = alert.rule.ends_with(".requirement");
        if (alert.isError()) ++counts[std::string(alert.rule) + (hasKey ? alert.element : "")];
    }
    return counts;
}

/// Empty if the saved result is what the trial says of it.
std::string brokenWordOf(const FixAttempt& trial, const Report& before, const Alert& alert) {
    if (trial.outcome != FixAttempt::Outcome::Mends)
        return trial.objection().empty() ? "It does not say what it costs." : "";
    const Report after = reportOnSaved(*trial.after.document);
    const auto isTheSame = [&](const Alert& other) {
        return other.rule == alert.rule && other.message == alert.message;
    };
    if (std::ranges::count_if(*after.alerts, isTheSame) >= std::ranges::count_if(*before.alerts, isTheSame))
        return "The alert is still there.";

    Counts errorsBefore = errorsOf(before);
    for (const Alert& told : trial.otherNews) errorsBefore[std::string(told.rule)] += told.isError() ? 1 : 0;
    for (const auto& [rule, count] : errorsOf(after)) {
        if (count > errorsBefore[rule]) return "It raises " + rule + " without a word.";
    }
    return {};
}

std::string wordFor(const FixAttempt& trial) {
    using Outcome = FixAttempt::Outcome;
    if (trial.outcome == Outcome::ChangesNothing) return "is not offered";
    if (trial.outcome != Outcome::Mends) return "says what it costs";
    return countAlerts(trial.otherNews, Severity::Error) > 0 ? "mends, and names an error that was hidden"
                                                             : "mends";
}

void tryFirstFixesOf(const Report& report, Counts& counts, std::vector<std::string>& faults) {
    for (const Alert& alert : *report.alerts) {
        ++counts[alert.foldedUnder ? "alerts that follow from another" : "alerts"];
        if (alert.foldedUnder || alert.fixes.empty()) continue;
        const FixAttempt trial = tryFix(report, alert, alert.fixes.front());
        ++counts["first fix " + wordFor(trial)];
        if (qEnvironmentVariableIsSet("SLIPWAY_PLANTED")) {
            const auto news = std::ranges::find_if(trial.otherNews, &Alert::isError);
            ++counts[fmt::format("{}: {} {}", alert.rule, wordFor(trial),
                                 news == trial.otherNews.end() ? "" : news->rule)];
        }
        if (const std::string fault = brokenWordOf(trial, report, alert); !fault.empty())
            faults.push_back(
                fmt::format("{} [{}] {}: {}", alert.message, alert.rule, alert.fixes.front().title, fault));
    }
}

void plantFaults(const Kind& kind, const test::Planting& planting) {
    const std::vector<Snapshot> samples = samplesOf(kind);
    const int first = qEnvironmentVariableIntValue("SLIPWAY_PLANTED_FROM");
    const int designs =
        qEnvironmentVariableIsSet("SLIPWAY_PLANTED") ? qEnvironmentVariableIntValue("SLIPWAY_PLANTED") : 60;

    Counts counts;
    std::string failures;
    for (int seed = first; seed < first + designs; ++seed) {
        test::Dice dice(static_cast<unsigned>(seed));
        const Document& sample = *samples[static_cast<std::size_t>(seed) % samples.size()];
        const Snapshot damaged = edited(sample, [&](Document& design) {
            planting.damage(design, static_cast<test::Harm>(seed / 5 % 6), dice);
            if (dice.below(4) == 0) planting.damage(design, static_cast<test::Harm>(dice.below(6)), dice);
        });
        const Report report = reportOnSaved(*damaged);
        ++counts[countAlerts(*report.alerts, Severity::Error) > 0 ? "designs that fail"
                 : report.alerts->empty()                         ? "designs that pass"
                                                                  : "designs that warn"];

        std::vector<std::string> seen;
        std::vector<std::string> faults = planting.disagreements(sample, report, seen);
        for (const std::string& event : seen) ++counts["in play, " + event];
        tryFirstFixesOf(report, counts, faults);
        for (const std::string& fault : faults) failures += fmt::format("Seed {}: {}\n", seed, fault);
        if (designs == 1) fmt::print(stderr, "{}", damaged->text());
    }

    for (const auto& [what, count] : counts) qInfo("%6d %s", count, what.c_str());
    fmt::print("{}", failures);
    QVERIFY(failures.empty());
    QVERIFY(designs < 30 || (counts["designs that fail"] > 0 && counts["first fix mends"] > 0));
}

class PlantedTest : public QObject {
    Q_OBJECT

private slots:
    void inAirships() { plantFaults(airship::kind(), test::airshipPlanting()); }
    void inSubmarines() { plantFaults(submarine::kind(), test::submarinePlanting()); }
    void inPlanets() { plantFaults(planet::kind(), test::planetPlanting()); }
};

SLIPWAY_SUITE(PlantedTest);

}  // namespace
}  // namespace slipway

#include "planted_test.moc"
