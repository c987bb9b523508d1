#include "core/document/alert.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/limits.h"

namespace slipway {
namespace {

struct TooManyAlerts : std::exception {};

}  // namespace

std::string_view nameOf(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

Box Alert::place() const {
    Box box;
    for (const Mark& mark : evidence) box.include(boundsOf(mark.points));
    return box;
}

std::size_t countAlerts(const Alerts& alerts, Severity severity) {
    return static_cast<std::size_t>(std::ranges::count_if(
        alerts, [&](const Alert& alert) { return !alert.waived && alert.rule->severity == severity; }));
}

void Findings::collect(const Rule& rule, Alerts& alerts, const std::function<void(Findings&)>& search) {
    Findings findings(rule, alerts);
    try {
        search(findings);
    } catch (const TooManyAlerts&) {
        alerts.push_back(
            {.message = fmt::format("This rule has more than {} alerts, and the rest are not listed. "
                                    "Mend these, and check again.",
                                    findings.size()),
             .rule = &rule,
             .standsForMore = true});
    }
}

void Findings::push_back(Alert alert) {
    if (size() == limits::alertsOfRule || evidencePoints_ > limits::evidencePoints) throw TooManyAlerts();
    for (const Mark& mark : alert.evidence) evidencePoints_ += mark.points.size();
    alert.rule = &rule_;
    alerts_.push_back(std::move(alert));
}

}  // namespace slipway
