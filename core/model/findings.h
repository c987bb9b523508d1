#pragma once

#include <memory>

#include "core/model/alert.h"

namespace slipway {

/// Collects the alerts of one rule, up to the limits of their number and their evidence.
class Findings {
public:
    /// Adds to `alerts` what `search` finds. Past a limit it stops the search, and adds an alert that says
    /// so.
    static void collect(const Rule& rule, Alerts& alerts, const std::function<void(Findings&)>& search);

    /// `severity` is for an alert that is worse or milder than its rule says.
    void push_back(Alert alert, std::optional<Severity> severity = {});
    Alert& back() { return alerts_.back(); }
    std::size_t size() const { return alerts_.size() - first_; }

private:
    Findings(const Rule& rule, Alerts& alerts) : rule_(rule), alerts_(alerts), first_(alerts.size()) {}

    const Rule& rule_;
    Alerts& alerts_;
    std::size_t first_;
    std::size_t evidencePoints_ = 0;
};

/// A rule, with the function that looks for breaches of it in what a kind knows of a design.
template <class Facts>
struct Check {
    const Rule* rule;
    void (*run)(const Facts& facts, Findings& alerts);
};

template <class Facts>
using Checks = std::vector<Check<Facts>>;

/// An entry for a kind's list of checks. It declares the two names, which another file of that namespace
/// defines.
#define SLIPWAY_CHECK(rule, function)                        \
    [] {                                                     \
        extern const Rule rule;                              \
        void function(const Facts& facts, Findings& alerts); \
        return Check<Facts>{&(rule), function};              \
    }()

template <class Facts>
Alerts runChecks(const Checks<Facts>& checks, const std::shared_ptr<const Facts>& facts) {
    Alerts alerts;
    for (const Check<Facts>& check : checks)
        Findings::collect(*check.rule, alerts, [&](Findings& found) { check.run(*facts, found); });
    for (Alert& alert : alerts) {
        // A plan may refer to the facts, so it keeps them.
        if (alert.plan) alert.plan = [facts, plan = std::move(alert.plan)](Alert& planned) { plan(planned); };
    }
    return alerts;
}

template <class Facts>
std::vector<const Rule*> rulesOf(const Checks<Facts>& checks) {
    std::vector<const Rule*> rules;
    for (const Check<Facts>& check : checks) rules.push_back(check.rule);
    return rules;
}

}  // namespace slipway
