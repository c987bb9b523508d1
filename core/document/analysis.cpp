#include "core/document/analysis.h"

#include <algorithm>

#include "core/document/file_rules.h"
#include "core/document/kind.h"
#include "core/document/waivers.h"

namespace slipway {

Analysis::Analysis(Snapshot document, const Job& job, const Listener& listener)
    : job_(job), listener_(listener), report_{std::move(document)} {}

Report Analysis::run(const Snapshot& document, const Job& job, const Listener& listener) {
    Analysis analysis(document, job, listener);
    document->kind().analyze(document, analysis);
    return analysis.report_;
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
    const Document& document = *report_.document;
    if (!text_) {
        job_.throwIfCancelled();
        text_ = document.root();
        job_.throwIfCancelled();
        fileAlerts_ = checkFile(document, text_);
    }
    alerts.insert(alerts.begin(), fileAlerts_.begin(), fileAlerts_.end());
    if (report_.isComplete) std::ranges::move(checkWaivers(document, alerts), std::back_inserter(alerts));
    for (Alert& alert : alerts) {
        alert.position = text_.nearest(alert.path).position();
        alert.waived = waiverOf(document, alert) != nullptr;
    }
    std::ranges::stable_sort(
        alerts, {}, [](const Alert& alert) { return std::pair(alert.waived, alert.rule->severity); });
}

}  // namespace slipway
