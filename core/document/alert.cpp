#include "core/document/alert.h"

#include <algorithm>

namespace slipway {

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

}  // namespace slipway
