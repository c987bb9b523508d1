#include "core/check/waiver_checks.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/document/kind.h"
#include "core/model/findings.h"

namespace slipway {
namespace {

Alert aboutUnused(const Document& document, std::size_t index) {
    const Waiver& waiver = document.waivers[index];
    json::Path path = document.pathOf("waivers");
    path.emplace_back(index);
    const auto remove = [waiver](Document& edited) {
        std::erase_if(edited.waivers, [&](const Waiver& other) {
            return other.rule == waiver.rule && other.element == waiver.element;
        });
    };
    return {.message = fmt::format(
                "The waiver of {}{} matches no alert. Remove it, or it may hide a new fault.",
                quote(waiver.rule), waiver.element.empty() ? "" : " for " + quote(waiver.element)),
            .element = waiver.rule,
            .path = std::move(path),
            .fixes = {Fix::of<Document>("Remove the waiver", remove)}};
}

}  // namespace

const Waiver* waiverOf(const Document& document, const Alert& alert) {
    const auto found = std::ranges::find_if(document.waivers, [&](const Waiver& waiver) {
        return waiver.rule == alert.rule && (waiver.element.empty() || waiver.element == alert.element);
    });
    return found == document.waivers.end() ? nullptr : &*found;
}

void markWaived(const Document& document, Alerts& alerts) {
    std::set<std::pair<std::string_view, std::string_view>> waived;
    for (const Waiver& waiver : document.waivers) waived.emplace(waiver.rule, waiver.element);
    for (Alert& alert : alerts) {
        const bool isNamed =
            waived.contains({alert.rule, alert.element}) || waived.contains({alert.rule, ""});
        alert.waived = isNamed && alert.canBeWaived();
    }
}

Alerts checkWaivers(const Document& document, const Alerts& alerts) {
    std::set<std::pair<std::string_view, std::string_view>> raised;
    std::set<std::string_view> notListedWhole{unusedWaiver.id};
    for (const Rule* rule : document.kind().rules()) {
        if (rule->isOfTrial) notListedWhole.insert(rule->id);
    }
    for (const Alert& alert : alerts) {
        raised.insert({{alert.rule, alert.element}, {alert.rule, ""}});
        if (alert.standsForMore) notListedWhole.insert(alert.rule);
    }

    // What a waiver is for may be among the faults that are hidden.
    const auto hiding = std::ranges::find_if(
        alerts, [&](const Alert& alert) { return alert.effect != Rule::Effect::None && !alert.waived; });

    Alerts unused;
    Findings::collect(unusedWaiver, unused, [&](Findings& found) {
        for (std::size_t i = 0; i < document.waivers.size(); ++i) {
            const Waiver& waiver = document.waivers[i];
            if (!notListedWhole.contains(waiver.rule) && !raised.contains({waiver.rule, waiver.element}))
                found.push_back(aboutUnused(document, i));
        }
    });
    for (Alert& alert : unused) {
        if (hiding != alerts.end()) alert.followsFrom.emplace_back(hiding->rule);
    }
    markWaived(document, unused);
    return unused;
}

}  // namespace slipway
