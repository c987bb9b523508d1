#include "core/check/analysis.h"

#include <algorithm>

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

Analysis::Analysis(Snapshot saved, Snapshot document, const Job& job, const Listener& listener)
    : job_(job), listener_(listener), saved_(std::move(saved)), report_{std::move(document)} {}

Report Analysis::run(const Snapshot& document, const Job& job, const Listener& listener) {
    return Analysis(document, document, job, listener).toTheEnd();
}

Report Analysis::runWithoutFixes(const Snapshot& document, const Job& job) {
    const Listener nobody;
    Analysis analysis(document, document, job, nobody);
    analysis.wantsFixes_ = false;
    return analysis.toTheEnd();
}

Report Analysis::runInPlaceOf(const Snapshot& saved, const Snapshot& document, const Job& job) {
    return Analysis(saved, document, job, {}).toTheEnd();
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
    report_.alerts = std::make_shared<const Alerts>(std::move(alerts));
    publish(std::move(study));
}

void Analysis::finish(std::shared_ptr<const Study> study, Alerts alerts) {
    report_.isComplete = true;
    publish(std::move(study), std::move(alerts));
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
    for (Alert& alert : alerts) {
        job_.throwIfCancelled();
        if (wantsFixes_) alert.planFixes();
        alert.standAt(text_);
    }
    foldAndSort(alerts);
}

}  // namespace slipway
