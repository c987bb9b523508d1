#include "core/document/fixing.h"

#include <algorithm>
#include <map>

#include <boost/range/adaptor/reversed.hpp>
#include <fmt/format.h>

#include "core/document/analysis.h"

namespace slipway {
namespace {

/// Two fixes may undo each other, and one may fall short for ever.
constexpr int mostRoundsForRule = 8;

/// Returns whether the text changed.
bool fixAll(const Alerts& alerts, const std::function<bool(const Alert&)>& chosen, FixRun& run,
            const Job& job) {
    const Snapshot before = run.document;
    std::vector<std::string> log;
    for (const Alert& alert : boost::adaptors::reverse(alerts)) {
        if (!chosen(alert)) continue;
        job.throwIfCancelled();
        const Fix& fix = alert.fixes.front();
        const FixResult result = fix.apply(*run.document, job);
        run.document = result.document;
        log.push_back(fmt::format("{}: {}{}{}", alert.rule->id, fix.title, result.remark.empty() ? "" : ". ",
                                  result.remark));
    }
    if (Snapshot next = run.document->following(*before)) run.document = std::move(next);
    const bool hasChanged = run.document->text() != before->text();
    std::ranges::reverse_copy(log, std::back_inserter(hasChanged ? run.log : run.failures));
    return hasChanged;
}

}  // namespace

FixRun applyFixes(Snapshot document, const std::function<bool(const Alert&)>& wanted, const Job& job) {
    FixRun run{std::move(document)};
    std::map<const Rule*, int> rounds;
    const auto isFixable = [&](const Alert& alert) {
        return !alert.waived && !alert.fixes.empty() && rounds[alert.rule] < mostRoundsForRule &&
               wanted(alert);
    };
    while (true) {
        const std::shared_ptr<const Alerts> alerts = Analysis::run(run.document, job).alerts;
        const auto first = std::ranges::find_if(*alerts, isFixable);
        if (first == alerts->end()) return run;
        const Rule* rule = first->rule;
        const auto isChosen = [&](const Alert& alert) { return alert.rule == rule && isFixable(alert); };
        rounds[rule] = fixAll(*alerts, isChosen, run, job) ? rounds[rule] + 1 : mostRoundsForRule;
    }
}

}  // namespace slipway
