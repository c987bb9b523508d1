#include "core/sharing/impact.h"

#include "core/document/load.h"
#include "core/sharing/project_designs.h"

namespace slipway {
namespace {

bool usesShared(const Document& design, const SharedEdit& edit) {
    if (std::ranges::count(design.kind().sections(), edit.section) == 0) return false;
    const std::set<std::string> used = edit.section->namesInUse(design);
    return std::ranges::any_of(edit.definitions, [&](const std::string& name) {
        return used.contains(name) && !edit.section->isOwn(design, name);
    });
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
        if (usesShared(*design, edit)) impacts.push_back({file});
    };
    forEachDesign(folder, before, note, job);
    receive(impacts);

    for (Impact& impact : impacts) {
        const auto check = [&](Projects& projects) {
            return checkDesign(loadDocument(impact.file, projects), impact.file, {},
                               {.trials = Trials::Brief, .wantsFigures = false, .file = impact.file}, job);
        };
        try {
            const CheckedFile was = check(before);
            const CheckedFile is = edit.files.empty() ? was : check(after);
            impact = {impact.file, true, was.verdict(), is.verdict()};
            if (const Alert* cleared = firstOnlyIn(was.alerts(), is.alerts()))
                impact.news = "Cleared: " + cleared->firstSentence();
            if (const Alert* raised = firstOnlyIn(is.alerts(), was.alerts()))
                impact.news = raised->firstSentence();
        } catch (const Refusal& refusal) {
            impact = {impact.file, true, Verdict::Refused, Verdict::Refused, refusal.what()};
        }
        receive({impact});
    }
}

}  // namespace slipway
