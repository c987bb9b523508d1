#include "core/standards/script_checks.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/check/baker.h"
#include "core/document/links.h"
#include "core/grid/grid_design.h"
#include "core/model/findings.h"
#include "core/standards/requirement_checks.h"
#include "core/system/paths.h"

namespace slipway {

namespace {

/// Without those of trials, which would make a rule's verdict depend on how hard a check tries.
std::vector<Reading> figuresForScripts(const Study& study) {
    std::vector<Reading> readings = study.readings(Figure::Listing::OnRequest);
    std::erase_if(readings, [](const Reading& reading) { return reading.figure->isOfTrial; });
    return readings;
}

/// An alert about an item stands at that item's line, and selects it.
void tieToItems(const Document& design, Alerts& alerts) {
    if (alerts.empty()) return;
    const ItemsByElement items(design);
    for (Alert& alert : alerts) {
        if (const std::optional<std::size_t> item =
                alert.element.empty() ? std::nullopt : items.find(alert.element)) {
            alert.record = design.refOfItem(*item);
            alert.path = {design.kind().itemsKey, *item};
        }
    }
}

Alert aboutFailure(const std::string& subject, const std::string& element, const std::string& reason) {
    Alert alert{.message = fmt::format("The {} {} failed, so the design is not checked in full. {}", subject,
                                       quote(element), asSentence(reason)),
                .element = element};
    alert.belongTo(scriptRule);
    return alert;
}

}  // namespace

const Rule scriptRule{.id = "file.script",
                      .severity = Severity::Error,
                      .summary = "One of the project's scripts cannot be read, fails, or passes a limit.",
                      .remedy = "Fix the script at the line that is named.",
                      .effect = Rule::Effect::NotChecked};

ProjectScripts loadScripts(const Project& project, Kinds kinds) {
    ProjectScripts scripts;
    if (project.settings.scripts.empty()) return scripts;
    for (const Kind* kind : kinds) scripts.kinds.emplace_back(kind->id);
    for (const std::string& name : project.settings.scripts) {
        try {
            scripts.files.push_back({name, project.read(linkedFile(project.folder(), name))});
        } catch (const Refusal& refusal) {
            scripts.failures.emplace_back(name, refusal.what());
        }
    }
    const script::RuleScripts loaded(scripts.files, scripts.kinds);
    scripts.rules = loaded.rules();
    for (const auto& failure : loaded.failures()) {
        scripts.failures.push_back(failure);
        std::erase_if(scripts.files, [&](const script::File& file) { return file.name == failure.first; });
    }
    return scripts;
}

Alerts checkScripts(const Document& design, const Study& study, const Job& job) {
    const Project& project = *design.project;
    Alerts failures;
    for (const auto& [name, reason] : project.scripts.failures)
        failures.push_back(aboutFailure("script", name, reason));
    const auto applies = [&](const script::OwnRule& own) {
        return (own.kind.empty() || own.kind == design.kind().id) && !isOff(project, own.rule.id);
    };
    if (std::ranges::none_of(project.scripts.rules, applies)) return failures;

    const Baker baker(design);
    const script::LazyObject baked = bakedForm(study, baker, figuresForScripts(study));
    // A new Lua each time, so that nothing is left over from another design or an earlier edit.
    script::RuleScripts scripts(project.scripts.files, project.scripts.kinds, job);
    for (const auto& [name, reason] : scripts.failures())
        failures.push_back(aboutFailure("script", name, reason));
    scripts.showDesign(baked, dynamic_cast<const GridDesign*>(&design) != nullptr);
    Alerts alerts;
    for (const script::OwnRule& own : scripts.rules()) {
        if (!applies(own)) continue;
        try {
            Findings::collect(own.rule, alerts, [&](Findings& found) { scripts.check(own, found); });
        } catch (const std::runtime_error& failure) {
            failures.push_back(aboutFailure("rule", own.rule.id, failure.what()));
            if (own.kind.empty())
                failures.back().message += " It has no \"kind\", so it runs on every design.";
        }
    }
    tieToItems(design, alerts);
    std::ranges::move(alerts, std::back_inserter(failures));
    return failures;
}

}  // namespace slipway
