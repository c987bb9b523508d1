#include "tests/support/designs.h"

#include <QString>
#include <QStringList>
#include <algorithm>

#include <fmt/format.h>

namespace slipway::test {

std::string refusalOf(const Kind& kind, std::string text) {
    try {
        readAs(kind, json::parse(std::move(text)));
        return {};
    } catch (const Refusal& refusal) {
        return refusal.withPosition();
    }
}

Alerts alertsOf(const Snapshot& document, std::string_view rule) {
    Alerts alerts = *Analysis::run(document).alerts;
    std::erase_if(alerts, [&](const Alert& alert) { return alert.rule != rule; });
    return alerts;
}

std::vector<std::string> idsOfRules(const Kind& kind) {
    std::vector<std::string> ids;
    for (const Rule* rule : kind.rules()) ids.emplace_back(rule->id);
    return ids;
}

std::string allAlerts(const Snapshot& document) {
    const Report report = Analysis::run(document);
    std::string lines;
    for (const Alert& alert : *report.alerts) lines += fmt::format("{}: {}\n", alert.rule, alert.message);
    return lines;
}

Snapshot fixed(const Snapshot& document, std::string_view rule, std::size_t fix) {
    return alertsOf(document, rule).at(0).fixes.at(fix).apply(*document, {}).document;
}

std::size_t changedLines(std::string_view before, std::string_view after) {
    const auto linesOf = [](std::string_view text) {
        return QString::fromStdString(std::string(text)).split('\n');
    };
    QStringList a = linesOf(before);
    QStringList b = linesOf(after);
    for (; !a.empty() && !b.empty() && a.front() == b.front(); b.pop_front()) a.pop_front();
    for (; !a.empty() && !b.empty() && a.back() == b.back(); b.pop_back()) a.pop_back();
    return static_cast<std::size_t>(std::max(a.size(), b.size()));
}

}  // namespace slipway::test
