#include "core/check/file_rules.h"

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/name_index.h"
#include "core/base/nearby_files.h"
#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/check/conflicts.h"
#include "core/check/key_checks.h"
#include "core/check/project_rules.h"
#include "core/document/catalog_links.h"
#include "core/document/load.h"
#include "core/document/own_properties.h"
#include "core/document/requirements.h"
#include "core/document/schema.h"
#include "core/document/waivers.h"
#include "core/model/findings.h"
#include "core/project/catalog.h"
#include "core/standards/regression_checks.h"
#include "core/standards/script_checks.h"
#include "core/standards/standard.h"
#include "core/standards/waiver_checks.h"
#include "core/system/paths.h"

namespace slipway {
namespace {

/// A design or a catalog.
struct File {
    const Kind& kind;
    json::Node text;
    const Project& project;
    const Document* design = nullptr;  ///< Null for a catalog.
};

json::Path pathOfLink(const Document& design, std::size_t link) {
    json::Path path = design.pathOf("catalogs");
    path.emplace_back(link);
    return path;
}

struct CatalogAlerts {
    std::mutex mutex;
    std::map<std::pair<const CatalogLink*, const Rule*>, Alerts> known;
};

/// A project's catalog may be far larger than a design, and is the same for each edit of each.
Alerts onceForProject(const File& file, const CatalogLink& link, const Rule& rule,
                      const std::function<Alerts()>& search) {
    const auto all = file.design->project->part<CatalogAlerts>([] { return CatalogAlerts(); });
    const std::scoped_lock lock(all->mutex);
    if (!all->known.contains({&link, &rule})) all->known[{&link, &rule}] = search();
    return all->known.at({&link, &rule});
}

/// Has `search` look at the file, and at each catalog that it has. An alert in one stands at its link.
void searchWithCatalogs(const File& file, const Rule& rule, Findings& alerts,
                        const std::function<void(const json::Node& root, const OnAlert&)>& search) {
    search(file.text, [&](Alert alert) {
        if (!file.design) alert.fixes.clear();
        alerts.push_back(std::move(alert));
    });
    if (!file.design) return;
    const std::vector<CatalogFile> catalogs = catalogFilesOf(*file.design);
    for (std::size_t i = 0; i < catalogs.size(); ++i) {
        const CatalogLink& link = catalogs[i].link;
        if (!link.isSound()) continue;
        const auto inCatalog = [&] {
            Alerts found;
            search(link.root, [&](const Alert& alert) {
                found.push_back(
                    {.message = fmt::format("In the catalog {}, line {}: {}", quote(link.path),
                                            link.root.nearest(alert.path).position().line, alert.message),
                     .element = link.path + ':' + alert.element});
            });
            return found;
        };
        for (Alert alert :
             catalogs[i].isOfProject ? onceForProject(file, link, rule, inCatalog) : inCatalog()) {
            if (!catalogs[i].isOfProject) alert.path = pathOfLink(*file.design, i);
            alerts.push_back(std::move(alert));
        }
    }
}

const Rule duplicateKeyRule{.id = "json.duplicate-key",
                            .severity = Severity::Warning,
                            .summary = "An object has one key twice. The last value counts.",
                            .remedy = "Rename it to a key that is missing, or remove the earlier one.",
                            .effect = Rule::Effect::HidesFaults};

const Rule misspelledKeyRule{.id = "json.misspelled-key",
                             .severity = Severity::Warning,
                             .summary = "An unknown key is close to a known one that is absent.",
                             .remedy = "Rename it.",
                             .effect = Rule::Effect::HidesFaults};

json::Node schemaFor(const File& file, const json::Node& root) {
    return file.design && &root == &file.text ? schemaOf(file.kind) : catalogSchemaOf(file.kind);
}

void checkDuplicateKeys(const File& file, Findings& alerts) {
    searchWithCatalogs(file, duplicateKeyRule, alerts, [&](const json::Node& root, const OnAlert& found) {
        findDuplicateKeys(root, schemaFor(file, root), found);
    });
}

void checkMisspelledKeys(const File& file, Findings& alerts) {
    searchWithCatalogs(file, misspelledKeyRule, alerts, [&](const json::Node& root, const OnAlert& found) {
        findMisspelledKeys(root, schemaFor(file, root), [&](Alert alert) {
            if (std::ranges::count(file.project.settings.properties, alert.element,
                                   &DeclaredProperty::name) == 0)
                found(std::move(alert));
        });
    });
}

const Rule unusedValueRule{
    .id = "file.unused-value",
    .severity = Severity::Warning,
    .summary = "A setting holds something that does not fit it, which is kept but not used.",
    .remedy = "Fix the value, or give a key of your own another name."};

void checkUnusedValues(const File& file, Findings& alerts) {
    searchWithCatalogs(file, unusedValueRule, alerts, [&](const json::Node& root, const OnAlert& found) {
        for (const Misfit& misfit : misfitsIn(root, file.kind)) {
            const std::string& key = misfit.path.back().key;
            found({.message =
                       fmt::format("The value of {} is kept, but not used. {}", quote(key), misfit.reason),
                   .element = key,
                   .path = misfit.path});
        }
    });
}

const Rule unknownRequirementRule{
    .id = "file.unknown-requirement",
    .severity = Severity::Warning,
    .summary = "A key under the requirements is not known, so it has no effect.",
    .remedy = "Use one of the keys that the alert lists."};

void checkRequirementKeys(const File& file, Findings& alerts) {
    if (!file.design) return;
    const json::Path path = file.design->pathOf("requirements");
    const json::Node requirements = file.text.nearest(path);
    if (requirements.key() != "requirements" || !requirements.is(json::Type::Object)) return;

    const std::vector<std::string> known = requirementKeys(std::array{&file.kind});
    const std::string advice = known.empty()
                                   ? fmt::format("{} takes none.", capitalized(withArticle(file.kind.id)))
                                   : fmt::format("The keys are {}.", fmt::join(known, ", "));
    for (const json::Node& member : requirements.members()) {
        const std::string key(member.key());
        const auto isMeant = [&](const std::string& other) {
            return key == other || (looksLike(key, other) && !requirements.find(other));
        };
        const bool hasNoEnd = member.is(json::Type::Object) && !member.find("min") && !member.find("max") &&
                              std::ranges::count(known, key) > 0;
        if (!hasNoEnd && std::ranges::any_of(known, isMeant))
            continue;  // Known, or left to json.misspelled-key.
        Alert alert{
            .message = hasNoEnd
                           ? fmt::format(R"(The requirement {} has no effect. Give it a "min" or a "max".)",
                                         quote(key))
                           : fmt::format("The requirement {} is not known, so it has no effect. {}",
                                         quote(key), advice),
            .element = key,
            .path = path};
        alert.path.emplace_back(key);
        alerts.push_back(std::move(alert));
    }
}

Fix relinking(const std::string& link, const std::filesystem::path& file,
              const std::filesystem::path& folder) {
    const std::string path = linkTo(file, folder);
    return Fix::of<Document>("Link " + quote(path), [link, path](Document& document) {
        for (CatalogLink& each : document.catalogs) {
            if (each.path == link) each.path = path;
        }
        loadCatalogs(document);
    });
}

const Rule lostCatalogRule{.id = "file.catalog",
                           .severity = Severity::Error,
                           .summary = "A catalog that the design names cannot be read.",
                           .remedy = "Link the file where it is now, fix it, or unlink it.",
                           .effect = Rule::Effect::HidesFaults};

void checkProjectCatalogs(const Document& design, Findings& alerts) {
    for (const CatalogFile& file : catalogFilesOf(design)) {
        if (!file.isOfProject || !file.link.problem) continue;
        alerts.push_back({.message = fmt::format("The project's catalog {} is not used. {}",
                                                 quote(file.link.path), *file.link.problem),
                          .element = file.link.path,
                          .fixes = {pointingTo(file.path)}});
    }
}

void checkCatalogs(const File& file, Findings& alerts) {
    if (file.design) checkProjectCatalogs(*file.design, alerts);
    const auto nearby = std::make_shared<std::optional<NearbyFiles>>();
    for (std::size_t i = 0; file.design && i < file.design->catalogs.size(); ++i) {
        if (!file.design->catalogs[i].problem) continue;
        const std::string& link = file.design->catalogs[i].path;
        const std::filesystem::path& folder = file.design->folder;
        Alert alert{.message = fmt::format("The catalog {} is not used. {}", quote(link),
                                           *file.design->catalogs[i].problem),
                    .element = link,
                    .path = pathOfLink(*file.design, i)};
        const auto unlink = [link](Document& document) {
            std::erase_if(document.catalogs, [&](const CatalogLink& each) { return each.path == link; });
        };
        alert.fixes = {pointingTo(tidied(linkedFile(folder, link))),
                       Fix::of<Document>("Unlink the catalog", unlink).choice()};
        if (!folder.empty() && !file.design->project->files().locate(linkedFile(folder, link))) {
            alert.plan = [nearby, link, folder](Alert& planned) {
                if (!*nearby) nearby->emplace(folder);
                const std::vector<std::filesystem::path> found =
                    (*nearby)->named(linkedFile(folder, link).filename());
                for (const std::filesystem::path& candidate : found)
                    planned.fixes.insert(planned.fixes.end() - 2, relinking(link, candidate, folder))
                        ->isChoice = found.size() > 1;
            };
        }
        alerts.push_back(std::move(alert));
    }
}

const Checks<File> checks{
    {&conflictRule,
     [](const File& file, Findings& alerts) {
         if (file.design) findConflicts(file.text, alerts);
     }},
    {&duplicateKeyRule, checkDuplicateKeys},
    {&misspelledKeyRule, checkMisspelledKeys},
    {&lostCatalogRule, checkCatalogs},
    {&unknownRequirementRule, checkRequirementKeys},
    {&unusedValueRule, checkUnusedValues},
};

/// In the order of Refusal::Cause.
const std::array<Rule, 8> refusals{{
    {"json.syntax", Severity::Error, "The file is not JSON.", "Fix the text at the line that is named."},
    {"json.shape", Severity::Error, "A value has the wrong type or range, or a required key is missing.",
     "Fix the value at the line that is named."},
    {"file.unreadable", Severity::Error, "The file is missing or cannot be read.",
     "Check its path and its permissions."},
    {"file.limit", Severity::Error, "The file is past one of the limits.", "Split the design."},
    {"file.newer-version", Severity::Error, "The file was written by a newer Slipway.", "Update Slipway."},
    {"file.out-of-memory", Severity::Error, "There was not enough memory to read or check the file.",
     "Allow Slipway more memory, or split the design."},
    {"file.failed", Severity::Error, "Slipway failed on the file, so it is not checked.",
     "Report the failure, with the file."},
    {"file.project", Severity::Error,
     "The design's project file cannot be read, so the design is not checked.",
     "Fix the project file at the line that is named.", Rule::Effect::NotChecked},
}};

}  // namespace

Alerts checkFile(const Document& document, const json::Node& text) {
    Alerts alerts;
    try {
        document.project->requireReadable();
    } catch (const Refusal& refusal) {
        // The project of a design that is open has broken. It has no catalogs then.
        alerts = {alertFor(refusal)};
        alerts.back().cause = lostCatalogRule.id;
    }
    std::ranges::move(runChecks(checks, std::make_shared<const File>(
                                            File{document.kind(), text, *document.project, &document})),
                      std::back_inserter(alerts));
    for (const Check<Document>& check : projectChecks())
        Findings::collect(*check.rule, alerts, [&](Findings& found) { check.run(document, found); });
    return alerts;
}

Alerts checkCatalog(const json::Node& root, const Kind& kind, const Project& project) {
    requireCatalog(root, kind);
    Alerts alerts = runChecks(checks, std::make_shared<const File>(File{kind, root, project}));
    for (Alert& alert : alerts) alert.standAt(root);
    return alerts;
}

Alert alertFor(const Refusal& refusal) {
    Alert alert{.message = refusal.what(), .position = refusal.position()};
    alert.belongTo(refusals.at(static_cast<std::size_t>(refusal.cause())));
    return alert;
}

std::vector<const Rule*> rulesOfAll(Kinds kinds, const Project& project) {
    std::vector<const Rule*> rules = rulesOf(checks);
    std::ranges::copy(rulesOf(projectChecks()), std::back_inserter(rules));
    rules.insert(rules.end(), {&unusedWaiver, &scriptRule, &regressionRule});
    for (const Rule& rule : refusals) rules.push_back(&rule);
    std::stable_partition(rules.begin(), rules.end(),
                          [](const Rule* rule) { return rule->id.starts_with("json."); });
    for (const Kind* kind : kinds) std::ranges::copy(kind->rules(), std::back_inserter(rules));
    for (const script::OwnRule& own : project.scripts.rules) rules.push_back(&own.rule);
    return rules;
}

const Rule& ruleNamed(const std::string& id, Kinds kinds, const Project& project) {
    std::vector<std::string> known;
    std::string meant = id;
    for (const Rule* rule : rulesOfAll(kinds, project)) {
        if (rule->id == id) return *rule;
        if (rule->id.ends_with('.' + id)) meant = rule->id;
        known.emplace_back(rule->id);
    }
    throw std::runtime_error(fmt::format("There is no rule {}.{}", quote(id), suggestion(meant, known)));
}

bool canHaveLevel(const Rule& rule) {
    return rule.effect != Rule::Effect::NotChecked && &rule != &conflictRule &&
           std::ranges::count(refusals, rule.id, &Rule::id) == 0;
}

}  // namespace slipway
