#include "core/check/analysis.h"

#include <algorithm>

#include "core/base/expect.h"
#include "core/check/file_rules.h"
#include "core/check/waiver_checks.h"
#include "core/document/kind.h"
#include "core/document/waivers.h"

namespace slipway {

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

Analysis::Analysis(Snapshot saved, Snapshot document, const Job& job, const Listener& listener,
                   const TrialOrder& order)
    : job_(job), listener_(listener), order_(order), saved_(std::move(saved)), report_{std::move(document)} {}

Alerts Report::errors() const {
    Alerts found;
    std::ranges::copy_if(*alerts, std::back_inserter(found), &Alert::isError);
    return found;
}

Report Analysis::run(const Snapshot& document, const Job& job, const Listener& listener,
                     const TrialOrder& order) {
    return Analysis(document, document, job, listener, order).toTheEnd();
}

Report Analysis::runWithoutFixes(const Snapshot& document, const Job& job, const TrialOrder& order) {
    const Listener nobody;
    Analysis analysis(document, document, job, nobody, order);
    analysis.wantsFixes_ = false;
    return analysis.toTheEnd();
}

Report Analysis::runForVerdict(const Snapshot& document, const Job& job) {
    return runWithoutFixes(
        document, job,
        {.trials = document->kind().isTrialConclusive ? Trials::Brief : Trials::None, .wantsFigures = false});
}

Report Analysis::runInPlaceOf(const Snapshot& saved, const Snapshot& document, const Job& job,
                              const TrialOrder& order) {
    return Analysis(saved, document, job, {}, order).toTheEnd();
}

Report Analysis::toTheEnd() {
    saved_->kind().analyze(report_.document, *this);
    return report_;
}

void Analysis::publish(std::shared_ptr<const Study> study) {
    report_.study = std::move(study);
    if (listener_) listener_(report_);
    job_.throwIfCancelled();
}

void Analysis::publish(std::shared_ptr<const Study> study, Alerts alerts) {
    complete(alerts);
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
        markWaived(*saved_, more);
        locate(more);
        std::ranges::move(more, std::back_inserter(beforeTrial_));
        adopt(beforeTrial_);
    }
    publish(std::move(study));
}

void Analysis::adopt(Alerts alerts) {
    foldAndSort(alerts);
    report_.alerts = std::make_shared<const Alerts>(std::move(alerts));
}

void Analysis::complete(Alerts& alerts) {
    const Document& document = *saved_;
    if (!text_) {
        job_.throwIfCancelled();
        text_ = document.root();
        job_.throwIfCancelled();
        fileAlerts_ = checkFile(document, text_);
    }
    alerts.insert(alerts.begin(), fileAlerts_.begin(), fileAlerts_.end());
    markWaived(document, alerts);
    if (report_.isComplete) std::ranges::move(checkWaivers(document, alerts), std::back_inserter(alerts));
    locate(alerts);
}

void Analysis::locate(Alerts& alerts) const {
    for (Alert& alert : alerts) {
        job_.throwIfCancelled();
        if (wantsFixes_) alert.planFixes();
        alert.standAt(text_);
    }
}

}  // namespace slipway
