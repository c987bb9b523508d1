#include "core/standards/waiver_checks.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/document/kind.h"
#include "core/model/findings.h"
#include "core/standards/regression_checks.h"
#include "core/standards/requirement_checks.h"

namespace slipway {
namespace {

Alert aboutUnused(const Document& document, std::size_t index) {
    const Waiver& waiver = document.waivers[index];
    json::Path path = document.pathOf("waivers");
    path.emplace_back(index);
    using Name = std::pair<std::string, std::string>;
    const auto remove = [](const Document& design, const std::vector<Name>& names) {
        const std::set<Name> unused(names.begin(), names.end());
        return edited(design, [&](Document& copy) {
            std::erase_if(copy.waivers, [&](const Waiver& each) {
                return unused.contains({each.rule, each.element});
            });
        });
    };
    return {.message = fmt::format(
                "The waiver of {}{} matches no alert. Remove it, or it may hide a new fault.",
                quote(waiver.rule), waiver.element.empty() ? "" : " for " + quote(waiver.element)),
            .element = waiver.rule,
            .path = std::move(path),
            .fixes = {Fix::jointly("Remove the waiver", Name(waiver.rule, waiver.element), remove)}};
}

/// False for an alert that has no measure.
bool isWorse(const Alert& alert, double than) {
    if (alert.better == Figure::Better::Neither) return false;
    return !alert.number ||
           (alert.better == Figure::Better::Higher ? *alert.number < than : *alert.number > than);
}

Unit unitOf(const Document& design, const Alert& alert) {
    const Figures figures = design.kind().figures();
    const auto figure =
        std::ranges::find(figures, alert.figure.empty() ? alert.element : alert.figure, &Figure::id);
    return figure == figures.end() ? Unit() : figure->unit;
}

std::string sentenceOnLapse(const Document& design, const Alert& alert, double accepted) {
    const Unit unit = unitOf(design, alert);
    return fmt::format(
        " Its waiver has lapsed: it accepted {}{}.", spellBeside(accepted, alert.number.value_or(0), unit),
        alert.number ? ", and the figure is now " + spellBeside(*alert.number, accepted, unit) : "");
}

/// A regression is of one change. Without a figure to go by, its waiver is for the change that it came with.
bool isSpent(const Waiver& waiver, const Baseline* baseline) {
    if (waiver.rule != regressionRule.id || waiver.at || !baseline || !baseline->report) return false;
    return std::ranges::any_of(baseline->report->document->waivers, [&](const Waiver& old) {
        return std::tie(old.rule, old.element, old.reason) ==
               std::tie(waiver.rule, waiver.element, waiver.reason);
    });
}

/// Whether it may have a use that not every check shows.
bool isDormant(const Document& design, const Waiver& waiver) {
    const auto isItsRule = [&](const Rule* rule) { return rule->isOfTrial && rule->id == waiver.rule; };
    const auto isItsFigure = [&](const Figure& figure) {
        return figure.isOfTrial && figure.id == waiver.element;
    };
    return waiver.rule == regressionRule.id || isOff(*design.project, waiver.rule) ||
           std::ranges::any_of(design.kind().rules(), isItsRule) ||
           std::ranges::any_of(design.kind().figures(), isItsFigure);
}

}  // namespace

void markWaived(const Document& document, Alerts& alerts, const Baseline* baseline) {
    std::multimap<std::pair<std::string_view, std::string_view>, std::size_t> byName;
    for (std::size_t i = 0; i < document.waivers.size(); ++i)
        byName.insert({{document.waivers[i].rule, document.waivers[i].element}, i});
    for (Alert& alert : alerts) {
        for (const std::string_view element : {std::string_view(alert.element), std::string_view()}) {
            for (auto [entry, end] = byName.equal_range({alert.rule, element}); entry != end && !alert.waived;
                 ++entry) {
                const Waiver& waiver = document.waivers[entry->second];
                alert.waived = alert.canBeWaived() &&
                               !(waiver.at ? isWorse(alert, *waiver.at) : isSpent(waiver, baseline));
                if (alert.waived || !alert.waiver) alert.waiver = entry->second;
            }
        }
        if (alert.waived) {
            alert.waiverReason = document.waivers[*alert.waiver].reason;
        } else if (alert.waiver && alert.canBeWaived()) {
            const std::optional<double> accepted = document.waivers[*alert.waiver].at;
            alert.message += accepted ? sentenceOnLapse(document, alert, *accepted)
                                      : " Its waiver was for an earlier change.";
        }
    }
}

Alerts checkWaivers(const Document& document, const Alerts& alerts) {
    std::set<std::pair<std::string_view, std::string_view>> raised;
    std::set<std::string_view> notListedWhole{unusedWaiver.id};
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
            const bool mayHaveUse = raised.contains({waiver.rule, waiver.element}) ||
                                    notListedWhole.contains(waiver.rule) || isDormant(document, waiver);
            if (!mayHaveUse) found.push_back(aboutUnused(document, i));
        }
    });
    for (Alert& alert : unused) {
        if (hiding != alerts.end()) alert.followsFrom.emplace_back(hiding->rule);
    }

    return unused;
}

void waive(Document& design, const Alert& alert, const Alerts& all, const std::string& reason) {
    std::optional<double> worst = alert.better == Figure::Better::Neither ? std::nullopt : alert.number;
    for (const Alert& other : all) {
        if (worst && other.rule == alert.rule && other.element == alert.element && other.number &&
            isWorse(other, *worst))
            worst = other.number;
    }
    // Three places, on the side on which the alert is still within it.
    if (worst)
        worst =
            (alert.better == Figure::Better::Higher ? std::floor(*worst * 1000) : std::ceil(*worst * 1000)) /
            1000;
    const auto earlier = std::ranges::find_if(design.waivers, [&](const Waiver& waiver) {
        return waiver.rule == alert.rule && waiver.element == alert.element;
    });
    Waiver& waiver = earlier != design.waivers.end() ? *earlier : design.waivers.emplace_back();
    waiver = {alert.rule, alert.element, reason, worst, waiver.origin};
}

std::string_view WaiverUse::stateName() const {
    constexpr std::array names{"dormant", "holds", "unused", "lapsed", "overruled"};
    return names.at(static_cast<std::size_t>(state));
}

std::vector<WaiverUse> usesOfWaivers(const Document& design, const Alerts& alerts) {
    using enum WaiverUse::State;
    std::vector<WaiverUse> uses;
    for (const Waiver& waiver : design.waivers)
        uses.push_back({.waiver = waiver,
                        .state = isDormant(design, waiver) ? Dormant : Unused,
                        .position = waiver.origin ? waiver.origin.position() : TextPosition()});
    for (const Alert& alert : alerts) {
        if (!alert.waiver || *alert.waiver >= uses.size()) continue;
        WaiverUse& use = uses[*alert.waiver];
        const WaiverUse::State state = alert.waived ? Holds : alert.canBeWaived() ? Lapsed : Overruled;
        use.state = use.state == Unused ? state : std::max(use.state, state);
        if (alert.better != Figure::Better::Neither && (!use.now || isWorse(alert, *use.now)))
            use.now = alert.number;
        use.unit = unitOf(design, alert);
    }
    // They would keep the whole text of the design in memory.
    for (WaiverUse& use : uses) use.waiver.origin = {};
    return uses;
}

}  // namespace slipway
