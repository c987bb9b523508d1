#include "core/sharing/impact.h"

#include <boost/algorithm/string/trim.hpp>

#include "core/document/load.h"
#include "core/sharing/project_designs.h"

namespace slipway {
namespace {

/// None if it uses none of the edit's definitions.
std::optional<std::string> nameInUse(const Document& design, const SharedEdit& edit) {
    if (std::ranges::count(design.kind().sections(), edit.section) == 0) return std::nullopt;
    const std::set<std::string> used = edit.section->namesInUse(design);
    const auto found = std::ranges::find_first_of(edit.definitions, used);
    return found == edit.definitions.end() ? std::nullopt : std::optional(*found);
}

/// Null if there is none.
const Alert* firstOnlyIn(const Alerts& alerts, const Alerts& others) {
    std::set<std::pair<std::string_view, std::string_view>> known;
    for (const Alert& other : others) known.emplace(other.rule, other.element);
    const auto found = std::ranges::find_if(alerts, [&](const Alert& alert) {
        return !alert.waived && !known.contains({alert.rule, alert.element});
    });
    return found == alerts.end() ? nullptr : &*found;
}

}  // namespace

void traceImpact(const SharedEdit& edit, const std::filesystem::path& folder, Kinds kinds,
                 const std::function<void(const std::vector<Impact>&)>& receive, const Job& job) {
    Projects before(kinds, {}, filesAfter(edit.reversed()));
    Projects after(kinds, {}, filesAfter(edit));
    std::vector<Impact> impacts;
    const auto note = [&](const std::filesystem::path& file, const Snapshot& design) {
        if (const auto name = nameInUse(*design, edit))
            impacts.push_back({file, edit.section->isOwn(*design, *name)});
    };
    forEachDesign(folder, before, note, job);
    receive(impacts);

    for (Impact& impact : impacts) {
        if (impact.overrides) continue;
        const auto check = [&](Projects& projects) {
            return checkDesign(loadDocument(impact.file, projects), impact.file, {},
                               {.trials = Trials::Brief, .wantsFigures = false, .file = impact.file}, job);
        };
        try {
            const CheckedFile was = check(before);
            const CheckedFile is = edit.files.empty() ? was : check(after);
            impact = {impact.file, false, true, was.verdict(), is.verdict()};
            if (const Alert* raised = firstOnlyIn(is.alerts(), was.alerts()))
                impact.news = "New: " + raised->firstSentence();
            if (const Alert* cleared = firstOnlyIn(was.alerts(), is.alerts()))
                impact.news.insert(impact.after < impact.before ? 0 : impact.news.size(),
                                   " Cleared: " + cleared->firstSentence() + ' ');
            boost::trim(impact.news);
        } catch (const Refusal& refusal) {
            impact = {impact.file, false, true, Verdict::Refused, Verdict::Refused, refusal.what()};
        }
        receive({impact});
    }
}

}  // namespace slipway
