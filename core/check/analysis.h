#pragma once

#include <functional>
#include <future>
#include <memory>
#include <vector>

#include "core/base/expect.h"
#include "core/check/trial.h"
#include "core/document/document.h"
#include "core/json/draft.h"
#include "core/model/alert.h"
#include "core/model/figure.h"

namespace slipway {

/// The choices that the `analyze` command offers.
struct SummaryOptions {
    double depth = 100;   ///< m, for loads that depend on it.
    bool damage = false;  ///< Adds what happens as each room floods, which costs a solve for each.
};

/// What a kind has worked out about one snapshot. Overlays, rules and commands all read the same one.
class Study {
public:
    virtual ~Study() = default;

    /// Its kind's table.
    virtual Figures figures() const = 0;
    Reading read(const Figure& figure) const { return {&figure, figure.measure(*this)}; }
    /// The table has that id.
    Reading read(std::string_view id) const { return read(findExpected(figures(), id, &Figure::id)); }
    /// Of the figures that are listed at least that widely.
    std::vector<Reading> readings(Figure::Listing least = Figure::Listing::Usual) const;
    /// Adds to the result of the `analyze` command what is no figure, such as a list of rooms.
    virtual void addDetails(json::Draft& summary, const SummaryOptions& options) const = 0;
    /// The result of the `analyze` command.
    json::Draft summary(const SummaryOptions& options) const;
    /// Whether a later trial can go on from it.
    virtual bool hasTrialResult() const { return false; }

    /// The result of the `probe` command. None for a kind that has nothing to say about a point.
    virtual std::optional<json::Draft> probe(Vec2 /*point*/) const { return std::nullopt; }
};

struct Report {
    Snapshot document;
    std::shared_ptr<const Study> study;
    std::shared_ptr<const Alerts> alerts;  ///< Null until the rules have run. As `foldAndSort` leaves them.
    bool isComplete = false;               ///< All rules have run.
    bool awaitsTrial = false;              ///< Which may add figures and alerts.

    /// Those of its alerts, once the rules have run.
    Alerts errors() const;
};

/// One run of a kind's analysis: the kind publishes to it, and it completes the alerts and passes them on.
class Analysis {
public:
    using Listener = std::function<void(const Report&)>;

    /// Throws Cancelled if the job is stopped. The listener hears of each stage; the last is also returned.
    static Report run(const Snapshot& document, const Job& job = {}, const Listener& listener = {},
                      const TrialOrder& order = {});
    /// The same without running the alerts' plans, for a caller that needs few of their fixes or none. Those
    /// plans may be run while the report lives.
    static Report runWithoutFixes(const Snapshot& document, const Job& job = {},
                                  const TrialOrder& order = {});

    /// The same, with whatever trial can find an error in it: for judging a fix.
    static Report runForVerdict(const Snapshot& document, const Job& job);

    const Job& job() const { return job_; }
    const TrialOrder& order() const { return order_; }

    /// Results for the overlays, ahead of any alerts.
    void publish(std::shared_ptr<const Study> study);

    /// All that is known while slow work goes on.
    void publish(std::shared_ptr<const Study> study, Alerts alerts);

    /// The kind's last call.
    void finish(std::shared_ptr<const Study> study, Alerts alerts);

    /// In its place, where a trial follows. `reportTrial` then adds to the same alerts, until it is done.
    void finishRules(std::shared_ptr<const Study> study, Alerts alerts);
    void reportTrial(std::shared_ptr<const Study> study, Alerts more, bool isDone);

private:
    Analysis(Snapshot document, const Job& job, const Listener& listener, TrialOrder order);
    Report toTheEnd();
    void checkText();
    void complete(const Study& study, Alerts& alerts);
    /// Gives alerts their severities, their waivers, their fixes and their lines.
    void settle(const Study& study, Alerts& alerts) const;
    void adopt(Alerts alerts);

    const Job& job_;
    const Listener& listener_;
    TrialOrder order_;
    bool wantsFixes_ = true;
    Report report_;
    json::Node text_;  ///< The document as it would be saved, for the lines of alerts.
    Alerts fileAlerts_;
    Alerts beforeTrial_;  ///< Not yet folded.
    std::future<void>
        textChecked_;  ///< With a core to spare, that runs beside the study. It is last, and so ends first.
};

}  // namespace slipway
