#include "widgets/panels/fix_advisor.h"

#include "core/base/text.h"
#include "widgets/paint/convert.h"

namespace slipway {

namespace {

constexpr std::size_t mostAlertsAdvised = 12;
/// Each fix costs an analysis. Where that is slower, a fix is tried at its click.
constexpr std::chrono::milliseconds slowestAdvised{250};

}  // namespace

FixAdvice::FixAdvice(const Report& before, const FixAttempt& attempt)
    : outcome(attempt.outcome),
      result{attempt.after.document, attempt.remarks.front()},
      cost((toQt(attempt.objection()) + ' ' + toQt(attempt.aftermath())).trimmed()),
      changes(std::make_shared<const Comparison>(before, attempt.after)) {
    if (!attempt.otherNews.empty())
        result.remark = (result.remark.empty() ? "" : asSentence(result.remark) + ' ') + attempt.aftermath();
}

FixAdvisor::FixAdvisor(const Session& session) : session_(session) {
    rest_.setSingleShot(true);
    rest_.setInterval(std::chrono::milliseconds(400));
    connect(&rest_, &QTimer::timeout, this, &FixAdvisor::start);
    connect(&session, &Session::alertsChanged, this, &FixAdvisor::forget);
    connect(&session, &Session::analyzingChanged, this, [this] {
        work_.cancel();
        rest_.start();
    });
}

const FixAdvice* FixAdvisor::adviceOn(Key key) const {
    const auto found = advice_.find(key);
    return found == advice_.end() ? nullptr : &found->second;
}

void FixAdvisor::keep(Key key, FixAdvice advice) {
    advice_.insert_or_assign(key, std::move(advice));
    emit advised();
}

void FixAdvisor::request(Key key) {
    if (adviceOn(key) || session_.checking() != Session::Checking::Done || !session_.alertsAreCurrent())
        return;
    requested_.start(
        [this, key, report = session_.report()](const Job& job, const BackgroundWork::Deliver& deliver) {
            const Alert& alert = report.alerts->at(key.first);
            FixAdvice advice(report, tryFix(report, alert, alert.fixes.at(key.second), job));
            advice.isShown = true;
            deliver([this, key, advice] {
                if (!adviceOn(key)) keep(key, advice);
            });
        });
}

void FixAdvisor::forget() {
    work_.cancel();
    requested_.cancel();
    advice_.clear();
    rest_.start();
}

void FixAdvisor::start() {
    const Report& report = session_.report();
    if (session_.checking() != Session::Checking::Done || !session_.alertsAreCurrent() ||
        session_.lastWait() > slowestAdvised)
        return;
    work_.start([this, report](const Job& job, const BackgroundWork::Deliver& deliver) {
        std::size_t advised = 0;
        for (std::size_t index = 0; index < report.alerts->size() && advised < mostAlertsAdvised; ++index) {
            const Alert& alert = (*report.alerts)[index];
            if (alert.waived || alert.foldedUnder || alert.fixes.empty() ||
                !alert.fixes.front().lostFile.empty())
                continue;
            ++advised;
            FixAdvice advice(report, tryFix(report, alert, alert.fixes.front(), job));
            advice.isShown = true;
            deliver([this, index, advice] { keep({index, 0}, advice); });
        }
    });
}

}  // namespace slipway
