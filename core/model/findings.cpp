#include "core/model/findings.h"

#include <fmt/format.h>

namespace slipway {
namespace {

struct TooManyAlerts : std::exception {};

}  // namespace

void Findings::collect(const Rule& rule, Alerts& alerts, const std::function<void(Findings&)>& search) {
    Findings findings(rule, alerts);
    try {
        search(findings);
    } catch (const TooManyAlerts&) {
        alerts.push_back({.message = fmt::format("This rule has more than {} alerts, and the rest are not "
                                                 "listed. Fix these, and check again.",
                                                 findings.size()),
                          .standsForMore = true});
        alerts.back().belongTo(rule);
    }
}

void Findings::push_back(Alert alert, std::optional<Severity> severity) {
    if (size() == limits::alertsOfRule || evidencePoints_ > limits::evidencePoints) throw TooManyAlerts();
    for (const Mark& mark : alert.evidence) evidencePoints_ += mark.points.size();
    alert.belongTo(rule_);
    alert.severity = severity.value_or(rule_.severity);
    alerts_.push_back(std::move(alert));
}

}  // namespace slipway
