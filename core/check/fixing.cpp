#include "core/check/fixing.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/check/fix_attempt.h"

namespace slipway {

namespace {

/// Each costs an analysis. After this many in a row that mend nothing, a run gives up.
constexpr int mostVainAttempts = 100;

class Fixer {
public:
    using Wanted = std::function<bool(const Alert&)>;

    Fixer(const Snapshot& document, Wanted wanted, const Job& job) : wanted_(std::move(wanted)), job_(job) {
        adopt(Analysis::runForVerdict(document, job));
    }

    FixRun run() {
        // What is stuck gets another try after any other fix, which may have made way for it.
        std::size_t applied = 0;
        do {
            applied = run_.log.size();
            objections_.clear();
            pass();
        } while (run_.log.size() > applied && !objections_.empty());

        for (const Alert& alert : *report_.alerts) {
            if (!isWanted(alert)) continue;
            ++run_.alertsLeft;
            const auto tried = objections_.find(nameOf(alert));
            const std::string reason = tried == objections_.end() ? barTo(alert) : tried->second;
            if (!reason.empty())
                run_.stuck.push_back(fmt::format("{}: {} {}", alert.rule, alert.firstSentence(), reason));
        }
        if (vainAttempts_ == mostVainAttempts)
            run_.stuck.push_back(
                fmt::format("The rest were not tried, after {} attempts that failed.", mostVainAttempts));
        run_.document = report_.document;
        run_.errorsLeft = countAlerts(*report_.alerts, Severity::Error);
        return std::move(run_);
    }

private:
    static std::string nameOf(const Alert& alert) { return fmt::format("{} {}", alert.rule, alert.message); }

    bool isWanted(const Alert& alert) const { return !alert.waived && wanted_(alert); }

    void adopt(const Report& report) {
        report_ = report;
        Alerts alerts = *report.alerts;
        for (Alert& alert : alerts) {
            if (isWanted(alert)) alert.planFixes();
        }
        report_.alerts = std::make_shared<const Alerts>(std::move(alerts));
    }

    /// Why an alert's fix is not even tried. Empty if it is.
    std::string barTo(const Alert& alert) const {
        if (alert.foldedUnder)
            return fmt::format("It waits for {}.", (*report_.alerts)[*alert.foldedUnder].rule);
        if (alert.fixes.empty()) return "It has no fix.";
        return alert.fixes.front().isChoice ? "Its fix is a choice to make in the window." : "";
    }

    /// Those of one rule that are yet to be tried.
    std::vector<const Alert*> nextAlerts() const {
        std::vector<const Alert*> next;
        for (const Alert& alert : *report_.alerts) {
            if (!isWanted(alert) || (!next.empty() && next.front()->rule != alert.rule)) continue;
            if (barTo(alert).empty() && !objections_.contains(nameOf(alert))) next.push_back(&alert);
        }

        return next;
    }

    /// Tries many fixes at once, and half as many where that does not mend them all.
    void pass() {
        vainAttempts_ = 0;
        std::size_t most = report_.alerts->size();
        for (std::vector<const Alert*> next;
             vainAttempts_ < mostVainAttempts && !(next = nextAlerts()).empty();) {
            const std::span<const Alert* const> batch = std::span(next).last(std::min(most, next.size()));
            const FixAttempt attempt = tryFirstFixes(report_, batch, job_);
            const bool mends = attempt.outcome == FixAttempt::Outcome::Mends;
            if (mends && seen_.insert(std::hash<std::string>()(attempt.after.document->text())).second) {
                keep(attempt, batch);
                most = 2 * batch.size();
                continue;
            }
            ++vainAttempts_;
            most = std::max<std::size_t>(batch.size() / 2, 1);
            if (batch.size() > 1) continue;
            objections_[nameOf(*batch.front())] =
                fmt::format("{} was not applied. {}", quote(batch.front()->fixes.front().title),
                            mends ? "It undoes another fix." : attempt.objection());
        }
    }

    void keep(const FixAttempt& attempt, std::span<const Alert* const> batch) {
        for (std::size_t i = 0; i < batch.size(); ++i) {
            run_.log.push_back(fmt::format("{}: {}{}{}", batch[i]->rule, batch[i]->fixes.front().title,
                                           attempt.remarks[i].empty() ? "" : ". ", attempt.remarks[i]));
        }
        if (!attempt.otherNews.empty())
            run_.log.back() = asSentence(run_.log.back()) + ' ' + attempt.aftermath();
        vainAttempts_ = 0;
        adopt(attempt.after);
    }

    Wanted wanted_;
    const Job& job_;
    Report report_;
    FixRun run_;
    std::map<std::string, std::string> objections_;
    std::set<std::size_t> seen_;  ///< Digests of the states so far, since two fixes may undo each other.
    int vainAttempts_ = 0;
};

}  // namespace

std::string FixRun::summary() const {
    const std::string applied = countOf(log.size(), "fix", "fixes") + " applied.";
    if (alertsLeft > 0) return fmt::format("{} Stuck, with {} left.", applied, countOf(alertsLeft, "alert"));
    if (errorsLeft == 0) return applied + " Done.";
    return fmt::format("{} Done, but the design has {} of other rules.", applied,
                       countOf(errorsLeft, "error"));
}

FixRun applyFixes(const Snapshot& document, const std::vector<std::string>& ruleIds, const Job& job) {
    const auto isNamed = [&](const Alert& alert) { return std::ranges::count(ruleIds, alert.rule) > 0; };
    return Fixer(document, isNamed, job).run();
}

FixRun applySafeFixes(const Snapshot& document, const Job& job) {
    const auto isSafe = [](const Alert& alert) { return !alert.fixes.empty() && alert.fixes.front().isSafe; };
    return Fixer(document, isSafe, job).run();
}

}  // namespace slipway
