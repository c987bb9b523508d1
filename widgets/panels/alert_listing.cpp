#include "widgets/panels/alert_listing.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/document/waivers.h"
#include "widgets/paint/convert.h"

namespace slipway {

namespace {

using Does = ListedAlert::Button::Does;

/// The list is laid out anew on each step of a drag. The status bar counts them all.
constexpr std::size_t mostRows = 300;

/// One that would change nothing is not offered.
void offerFixes(const FixAdvisor& advisor, ListedAlert& row) {
    for (std::size_t fix = 0; fix < row.alert.fixes.size(); ++fix) {
        const QString title = toQt(row.alert.fixes[fix].title);
        const FixAdvice* advice = advisor.adviceOn({row.index, fix});
        const FixAttempt::Outcome outcome = advice ? advice->outcome : FixAttempt::Outcome::Mends;
        if (advice && !advice->cost.isEmpty()) row.notes.append(title + ": " + advice->cost);
        if (outcome == FixAttempt::Outcome::ChangesNothing) continue;
        const bool mends = outcome == FixAttempt::Outcome::Mends;
        row.buttons.push_back({mends ? title : title + " anyway", Does::Fix, fix,
                               mends && fix == 0 && !row.alert.fixes[fix].isChoice});
    }
}

QString captionFor(std::span<const Alert> followers, bool isUnfolded) {
    const auto errors = static_cast<std::size_t>(std::ranges::count_if(followers, &Alert::isError));
    const std::size_t warnings = followers.size() - errors;
    QStringList counts;
    if (errors > 0) counts.append(toQt(countOf(errors, "error")));
    if (warnings > 0) counts.append(toQt(countOf(warnings, "warning")));
    return QString("%1 %2 %3 from it")
        .arg(isUnfolded ? "▾" : "▸", counts.join(" and "), followers.size() == 1 ? "follows" : "follow");
}

}  // namespace

AlertListing::AlertListing(const Session& session, const FixAdvisor& advisor,
                           const std::set<Name>& unfolded) {
    const Alerts& all = session.alerts();
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Alert& alert = all[index];
        if (alert.foldedUnder && !unfolded.contains(nameOf(all[*alert.foldedUnder]))) continue;
        if (rows.size() == mostRows) {
            leftOut = all.size() - index;
            break;
        }

        ListedAlert& row =
            rows.emplace_back(ListedAlert{.alert = alert, .index = index, .isStale = !session.isChecked()});
        if (session.path().empty()) row.alert.position.reset();  // A line of no file.
        if (!alert.waiverReason.empty()) row.alert.message += " Waived: " + alert.waiverReason;
        if (!alert.foldedUnder) offerFixes(advisor, row);
        if (!alert.waived && alert.canBeWaived())
            row.buttons.push_back({alert.waiver ? "Waive again…" : "Waive…", Does::Waive});

        const auto first = all.begin() + static_cast<std::ptrdiff_t>(index) + 1;
        const auto end =
            std::find_if(first, all.end(), [&](const Alert& other) { return other.foldedUnder != index; });
        if (end != first)
            row.buttons.push_back({captionFor({first, end}, unfolded.contains(nameOf(alert))), Does::Unfold});
    }
}

}  // namespace slipway
