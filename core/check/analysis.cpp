#include "core/check/analysis.h"

#include <algorithm>
#include <future>

#include "core/base/expect.h"
#include "core/base/team.h"
#include "core/check/file_rules.h"
#include "core/document/kind.h"
#include "core/document/waivers.h"
#include "core/standards/regression_checks.h"
#include "core/standards/requirement_checks.h"
#include "core/standards/script_checks.h"
#include "core/standards/waiver_checks.h"

namespace slipway {

namespace {

/// Whether a trial that mostly finds warnings can find an error in this design.
bool needsEveryTrial(const Document& design) {
    const auto& levels = design.project->settings.levels;
    return design.requiresTrial() || std::ranges::any_of(design.kind().rules(), [&](const Rule* rule) {
               return rule->isOfTrial && levels.contains(rule->id) && levels.at(rule->id) == RuleLevel::Error;
           });
}

}  // namespace

std::vector<Reading> Study::readings(Figure::Listing least) const {
    std::vector<Reading> all;
    for (const Figure& figure : figures()) {
        if (figure.listing >= least) all.push_back(read(figure));
    }
    return all;
}

json::Draft Study::summary(const SummaryOptions& options) const {
    json::Draft result = draftOf(readings(Figure::Listing::OnRequest));
    addDetails(result, options);
    return result;
}

Analysis::Analysis(Snapshot document, const Job& job, const Listener& listener, TrialOrder order)
    : job_(job), listener_(listener), order_(std::move(order)), report_{std::move(document)} {
    order_.wantsWarnings = order_.wantsWarnings || needsEveryTrial(*report_.document);
}

Alerts Report::errors() const {
    Alerts found;
    std::ranges::copy_if(*alerts, std::back_inserter(found), &Alert::isError);
    return found;
}

Report Analysis::run(const Snapshot& document, const Job& job, const Listener& listener,
                     const TrialOrder& order) {
    return Analysis(document, job, listener, order).toTheEnd();
}

Report Analysis::runWithoutFixes(const Snapshot& document, const Job& job, const TrialOrder& order) {
    const Listener nobody;
    Analysis analysis(document, job, nobody, order);
    analysis.wantsFixes_ = false;
    return analysis.toTheEnd();
}

Report Analysis::runForVerdict(const Snapshot& document, const Job& job) {
    return runWithoutFixes(
        document, job,
        {.trials =
             document->kind().isTrialConclusive || document->requiresTrial() ? Trials::Brief : Trials::None,
         .wantsFigures = false});
}

void Analysis::checkText() {
    job_.throwIfCancelled();
    text_ = report_.document->root();
    job_.throwIfCancelled();
    fileAlerts_ = checkFile(*report_.document, text_);
}

Report Analysis::toTheEnd() {
    if (order_.threads > 1) textChecked_ = startBeside(true, [this] { checkText(); });
    report_.document->kind().analyze(report_.document, *this);
    return report_;
}

void Analysis::publish(std::shared_ptr<const Study> study) {
    report_.study = std::move(study);
    if (listener_) listener_(report_);
    job_.throwIfCancelled();
}

void Analysis::publish(std::shared_ptr<const Study> study, Alerts alerts) {
    complete(*study, alerts);
    if (report_.awaitsTrial) beforeTrial_ = alerts;
    adopt(std::move(alerts));
    publish(std::move(study));
}

void Analysis::finish(std::shared_ptr<const Study> study, Alerts alerts) {
    report_.isComplete = true;
    publish(std::move(study), std::move(alerts));
}

void Analysis::finishRules(std::shared_ptr<const Study> study, Alerts alerts) {
    report_.awaitsTrial = true;
    finish(std::move(study), std::move(alerts));
}

void Analysis::reportTrial(std::shared_ptr<const Study> study, Alerts more, bool isDone) {
    SLIPWAY_EXPECT(report_.awaitsTrial);
    report_.awaitsTrial = !isDone;

    if (!more.empty()) {
        settle(*study, more);
        std::ranges::move(more, std::back_inserter(beforeTrial_));
        adopt(beforeTrial_);
    }
    publish(std::move(study));
}

void Analysis::adopt(Alerts alerts) {
    foldAndSort(alerts);
    report_.alerts = std::make_shared<const Alerts>(std::move(alerts));
}

void Analysis::complete(const Study& study, Alerts& alerts) {
    const Document& document = *report_.document;
    if (textChecked_.valid()) textChecked_.get();
    // The scripts run beside the checks of the text, which take about as long, where both are due.
    const bool areBothDue = report_.isComplete && !text_ && !document.project->scripts.rules.empty();
    std::future<Alerts> scripted =
        startBeside(areBothDue, [&] { return checkScripts(document, study, job_); });
    if (!text_) checkText();
    alerts.insert(alerts.begin(), fileAlerts_.begin(), fileAlerts_.end());
    if (!report_.isComplete) return settle(study, alerts);

    addUnnamedMisses(document, study, alerts);
    std::ranges::move(scripted.get(), std::back_inserter(alerts));
    if (order_.baseline)
        std::ranges::move(checkRegressions(document, study, *order_.baseline), std::back_inserter(alerts));
    settle(study, alerts);
    Alerts unused = checkWaivers(document, alerts);
    settle(study, unused);
    std::ranges::move(unused, std::back_inserter(alerts));
}

void Analysis::settle(const Study& study, Alerts& alerts) const {
    applyStandards(*report_.document, study, alerts);
    markWaived(*report_.document, alerts, order_.baseline.get());
    for (Alert& alert : alerts) {
        job_.throwIfCancelled();
        if (wantsFixes_) alert.planFixes();
        alert.standAt(text_);
    }
}

}  // namespace slipway
