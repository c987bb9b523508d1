#include "core/planet/rules/proof_rule.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/model/findings.h"
#include "core/planet/rules/facts.h"

namespace slipway::planet {
namespace {

/// Their errors say that the ship lacks what it takes, wherever it flies.
constexpr std::array<std::string_view, 4> shipFallsShort{"planet.weak-thrust", "planet.low-fuel",
                                                         "planet.cannot-turn", "planet.outside"};

/// Where reach has found no way out, one of their errors says why.
constexpr std::array<std::string_view, 6> noWayOut{"planet.no-ship",     "planet.no-orb",
                                                   "planet.unreachable", "planet.orb-touches",
                                                   "planet.no-escape",   "planet.buried"};

std::vector<std::string> causesOfNoProof() {
    std::vector<std::string> rules{"planet.unknown-vertex", "planet.degenerate", "planet.too-intricate"};
    rules.insert(rules.end(), noWayOut.begin(), noWayOut.end());
    rules.insert(rules.end(), shipFallsShort.begin(), shipFallsShort.end());
    return rules;
}

}  // namespace

std::string argumentOfLoss(const PlanetStudy& study, const Alerts& alerts) {
    const bool hasNoWayOut = !study.reach->wayOut && study.reach->status != Reach::Status::TooIntricate &&
                             std::ranges::all_of(study.level->outlines, &Outline::isWhole);
    std::vector<std::string_view> rules;
    if (hasNoWayOut) rules.assign(noWayOut.begin(), noWayOut.end());
    rules.insert(rules.end(), shipFallsShort.begin(), shipFallsShort.end());
    for (const std::string_view rule : rules) {
        const auto found = std::ranges::find_if(alerts, [&](const Alert& alert) {
            return alert.rule == rule && alert.isError() && alert.cause != causeOfRunUp;
        });
        if (found != alerts.end()) return found->message;
    }
    return {};
}

bool deniesAWin(const Alert& alert) {
    return alert.isError() && (std::ranges::count(noWayOut, alert.rule) > 0 ||
                               std::ranges::count(shipFallsShort, alert.rule) > 0);
}

void leaveDoubtsToTrial(const Level& level, Alerts& alerts) {
    if (!level.hasScripts() && !level.hasUnjudgedDoors()) return;
    const auto roams = [&](Role role) {
        return std::ranges::any_of(level.placed(role),
                                   [&](std::size_t entity) { return level.roams(entity); });
    };
    const bool isAllInDoubt = level.powers.wins || roams(Role::Ship) || roams(Role::Pedestal);
    const auto isInDoubt = [&](std::string_view rule) {
        if (rule == "planet.no-ship") return false;
        if (rule == "planet.no-orb") return level.powers.wins;
        const bool isOfEngine =
            rule == "planet.weak-thrust" || rule == "planet.low-fuel" || rule == "planet.cannot-turn";
        return isAllInDoubt || (isOfEngine && level.powers.pushes) ||
               (rule == "planet.low-fuel" && roams(Role::FuelPod));
    };
    for (Alert& alert : alerts) {
        if (!deniesAWin(alert) || !isInDoubt(alert.rule)) continue;
        alert.severity = Severity::Warning;
        alert.message += " A script or a mechanism may make up for that, so a flight has to decide.";
    }
}

const Rule unreadProofRule{.id = "planet.unreadable-proof",
                           .severity = Severity::Warning,
                           .summary = "The replay beside the planet cannot be read, so it proves nothing.",
                           .remedy = "Fix it, delete it, or save the proof again.",
                           .namesRecords = false,
                           .isOfTrial = true};

Alerts checkProofFile(const SavedProof& saved) {
    Alerts alerts;
    Findings::collect(unreadProofRule, alerts, [&](Findings& found) {
        if (saved.isUnreadable) found.push_back({.message = saved.problem});
    });
    return alerts;
}

const Rule unprovenRule{
    .id = "planet.unproven",
    .severity = Severity::Warning,
    .summary =
        "No flight is known that wins the planet. With --prove it is an error, and --quick does not look.",
    .remedy =
        "Ease the place where the autopilot fails, search harder, or save a win of your own beside the "
        "planet.",
    .namesRecords = false,
    .isOfTrial = true};

Alerts checkProof(const Solution& solution, Trials trials) {
    if (solution.isWon()) return {};
    Alert alert{.message = "No flight is known to win. "};
    if (solution.flight) {
        alert.message +=
            fmt::format("{} {},{} or win it yourself and save the replay beside the planet.", solution.reason,
                        solution.lacksFuel ? "Give it more fuel or a FuelPod" : "Ease that place",
                        trials == Trials::Full ? "" : " search harder,");
        alert.evidence = {Mark::point(solution.flight->last().ship.position)};
    } else {
        alert.message += solution.verdict == Solution::Verdict::Unwinnable
                             ? "The planet cannot be won as it is."
                             : solution.reason;
        alert.followsFrom = causesOfNoProof();
    }
    Alerts alerts;
    Findings::collect(unprovenRule, alerts, [&](Findings& found) {
        found.push_back(alert, trials == Trials::Full ? Severity::Error : Severity::Warning);
    });
    return alerts;
}

}  // namespace slipway::planet
