#include "core/check/fix_attempt.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "core/base/expect.h"
#include "core/base/text.h"
#include "core/check/file_rules.h"
#include "core/document/waivers.h"

namespace slipway {

namespace {

/// How often one fix goes on to the next obstacle.
constexpr int mostFollowUps = 12;

/// Tells which alerts a changed design shares with the one that it was, though elements have moved.
class AlertMatching {
public:
    using Key = std::tuple<std::string, std::string, Severity>;

    AlertMatching(const Report& before, const Document& after)
        : after_(after), names_(renamingOf(before.document->records(), after.records())) {
        for (const Alert& alert : *before.alerts) {
            if (!alert.waived) ++unmatched_[keyAfter(alert)];
        }
    }

    /// Of an alert of the earlier design.
    Key keyAfter(const Alert& alert) const {
        const auto name = after_.isAboutRecords(alert.rule) ? names_.find(alert.element) : names_.end();
        return {alert.rule, name == names_.end() ? alert.element : name->second, alert.severity};
    }

    /// Uses up one earlier alert with that key. False if none is left.
    bool match(const Key& key) {
        int& count = unmatched_[key];
        return count > 0 && count-- > 0;
    }

private:
    const Document& after_;
    Renaming names_;
    std::map<Key, int> unmatched_;
};

AlertMatching::Key keyOf(const Alert& alert) {
    return {alert.rule, alert.element, alert.severity};
}

std::size_t countOfRule(const Report& report, const std::string& rule) {
    return static_cast<std::size_t>(std::ranges::count_if(
        *report.alerts, [&](const Alert& alert) { return alert.rule == rule && !alert.waived; }));
}

/// Fills in the outcome and the news. `attempt.after` differs from `before`.
void judge(FixAttempt& attempt, const Report& before, std::span<const Alert* const> alerts) {
    const std::array kind{&before.document->kind()};
    const Rule& rule = ruleNamed(alerts.front()->rule, kind, *before.document->project);
    const Document& after = *attempt.after.document;
    AlertMatching matching(before, after);
    attempt.harms.clear();
    attempt.otherNews.clear();
    for (const Alert& alert : *attempt.after.alerts) {
        if (alert.waived || matching.match(keyOf(alert))) continue;
        // A piece of wall or terrain may just go by another name now.
        if (alert.rule == rule.id && !after.isAboutRecords(rule.id)) continue;
        const bool wasHidden =
            rule.effect != Rule::Effect::None ||
            (alert.isError() &&
             std::ranges::count(ruleNamed(alert.rule, kind, *after.project).follows, rule.id) > 0);
        Alerts& list = alert.isError() && !wasHidden ? attempt.harms : attempt.otherNews;
        list.push_back(alert);
    }

    const bool areGone = std::ranges::all_of(
        alerts, [&](const Alert* alert) { return matching.match(matching.keyAfter(*alert)); });
    const bool areFewer = countOfRule(attempt.after, rule.id) < countOfRule(before, rule.id);
    using Outcome = FixAttempt::Outcome;
    attempt.outcome = !areGone || (!areFewer && rule.effect == Rule::Effect::None) ? Outcome::LeavesAlert
                      : attempt.harms.empty()                                      ? Outcome::Mends
                                                                                   : Outcome::Harms;
}

/// "an error: The ship sinks."
std::string listed(const Alerts& alerts) {
    const Alert& worst = *std::ranges::min_element(alerts, {}, &Alert::severity);
    return fmt::format("{}: {}",
                       alerts.size() == 1 ? withArticle(nameOf(worst.severity))
                                          : countOf(alerts.size(), "alert") + ", such as",
                       worst.firstSentence());
}

/// Null if the text stays as it is.
Snapshot changed(const Snapshot& before, const Snapshot& after) {
    if (after->saysTheSameAs(*before)) return nullptr;
    const Snapshot next = after->following(*before);
    return next ? next : after;
}

/// What has become of an alert that a fix has left, if it now says something else and has a fix for that.
std::optional<Alert> nextObstacle(const Report& before, const Alert& alert, const Report& now,
                                  const std::string& said) {
    const auto found =
        std::ranges::find(*now.alerts, AlertMatching(before, *now.document).keyAfter(alert), keyOf);
    if (found == now.alerts->end()) return std::nullopt;
    Alert next = *found;
    next.planFixes();
    const bool goesOn = next.message != said && !next.fixes.empty() && !next.fixes.front().isChoice;
    return goesOn ? std::optional(next) : std::nullopt;
}

}  // namespace

std::string FixAttempt::objection() const {
    if (outcome == Outcome::Mends) return {};
    std::string words = outcome == Outcome::ChangesNothing ? "It changes nothing."
                        : outcome == Outcome::LeavesAlert  ? "It does not clear the alert."
                                                           : "";
    if (!words.empty() && !remarks.front().empty()) words += ' ' + asSentence(remarks.front());
    if (harms.empty()) return words;
    return fmt::format("{}{}It raises {}", words, words.empty() ? "" : " ", listed(harms));
}

std::string FixAttempt::aftermath() const {
    return otherNews.empty() ? "" : "It also reveals " + listed(otherNews);
}

FixAttempt tryFix(const Report& before, const Alert& alert, const Fix& fix, const Job& job) {
    SLIPWAY_EXPECT(before.isComplete);
    FixAttempt attempt{.after = before, .remarks = {""}};
    std::string& remark = attempt.remarks.front();
    Fix step = fix;
    std::string said = alert.message;
    for (int followUps = 0; followUps <= mostFollowUps; ++followUps) {
        const FixResult result = step.apply(*attempt.after.document, job);
        const Snapshot document = changed(attempt.after.document, result.document);
        if (followUps == 0) remark = result.remark;
        if (!document) break;
        if (followUps > 0) remark += fmt::format("{}Then: {}", remark.empty() ? "" : ". ", step.title);

        attempt.after = Analysis::runForVerdict(document, job);
        judge(attempt, before, std::array{&alert});
        const std::optional<Alert> next = attempt.outcome == FixAttempt::Outcome::LeavesAlert
                                              ? nextObstacle(before, alert, attempt.after, said)
                                              : std::nullopt;
        if (!next) break;
        step = next->fixes.front();
        said = next->message;
    }
    return attempt;
}

FixAttempt tryFirstFixes(const Report& before, std::span<const Alert* const> alerts, const Job& job) {
    SLIPWAY_EXPECT(before.isComplete && !alerts.empty());
    if (alerts.size() == 1) return tryFix(before, *alerts.front(), alerts.front()->fixes.front(), job);
    FixAttempt attempt{.after = before, .remarks = std::vector<std::string>(alerts.size())};
    std::map<std::type_index, std::vector<const Fix::Joint*>> jointsBySort;
    for (const Alert* alert : alerts) {
        if (const Fix::Joint* joint = alert->fixes.front().joint.get())
            jointsBySort[joint->sort].push_back(joint);
    }
    Snapshot document = before.document;
    for (std::size_t i = alerts.size(); i-- > 0;) {
        job.throwIfCancelled();
        const Fix& fix = alerts[i]->fixes.front();
        if (fix.joint && !jointsBySort.contains(fix.joint->sort)) continue;
        FixResult result =
            fix.joint ? fix.joint->applyAll(*document, jointsBySort.extract(fix.joint->sort).mapped())
                      : fix.apply(*document, job);
        document = std::move(result.document);
        attempt.remarks[i] = std::move(result.remark);
    }
    document = changed(before.document, document);
    if (!document) return attempt;
    attempt.after = Analysis::runForVerdict(document, job);
    judge(attempt, before, alerts);
    return attempt;
}

}  // namespace slipway
