#include "core/standards/projects.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/name_index.h"
#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/check/file_rules.h"
#include "core/document/catalog_links.h"
#include "core/document/load.h"
#include "core/document/requirements.h"
#include "core/document/schema.h"
#include "core/json/parse.h"
#include "core/standards/script_checks.h"

namespace slipway {
namespace {

/// What is ambiguous in a project would change every design under it without a word.
void refuseDoubtfulKeys(const json::Node& object, std::vector<std::string_view> keys, Properties properties,
                        std::string_view owner) {
    for (const Property& property : properties) keys.emplace_back(property.key);
    object.refuseMisspellings(keys, owner);
    for (std::size_t i = 0; object.members().size() < object.childCount(); ++i) {
        const json::Node last = object.find(object.child(i).key());
        if (object.indexOf(last) != i)
            last.refuse(fmt::format("The key {} appears twice. Remove one.", quote(last.key())));
    }
}

void requireFreeKey(const DeclaredProperty& property, const Kind& kind) {
    const bool isTaken =
        (property.isOn(DeclaredProperty::Holder::Design) && isKeyOfDesign(kind, property.name)) ||
        (property.isOn(kind.itemHolder) && (isKeyOf(kind, kind.itemsKey, property.name) ||
                                            isKeyOf(kind, kind.sections().back()->key, property.name)));
    if (isTaken)
        property.origin.refuse(fmt::format("{} has a meaning already in {}. Give the property another name.",
                                           quote(property.name), withArticle(kind.id)));
}

void requireSound(const DeclaredProperty& property, Kinds kinds) {
    const json::Node& node = property.origin;
    refuseDoubtfulKeys(node, {"default"}, declaredPropertyTable().properties(), "a property");
    if (property.name.empty()) node.refuse("A property needs a name.");
    for (const Kind* kind : kinds) requireFreeKey(property, *kind);
    if (property.type == DeclaredProperty::Type::Enum && property.values.empty())
        node.refuse(fmt::format("The enum {} needs at least one value.", quote(property.name)));
    if (property.least && property.most && *property.least > *property.most)
        node.refuse(fmt::format("The least value of {} is above its greatest.", quote(property.name)));
    if (const std::string misfit = property.misfitOf(property.defaultValue()); !misfit.empty())
        property.defaultValue().refuse(
            fmt::format("The default of {} does not fit it. {}", quote(property.name), misfit));
}

void requireKind(const json::Node& where, std::string_view id, Kinds kinds) {
    if (std::ranges::count(kinds, id, &Kind::id) > 0) return;
    std::vector<std::string_view> ids;
    for (const Kind* kind : kinds) ids.push_back(kind->id);
    where.refuse(fmt::format("{} is no kind of design. The kinds are {}.", quote(id), fmt::join(ids, ", ")));
}

/// It is written as among a design's requirements.
Limit readLimit(const json::Node& value, const Figure& figure) {
    Limit limit;
    if (value.is(json::Type::Boolean) && figure.form == Figure::Form::YesOrNo) {
        limit.least = value.boolean() ? 1 : 0;
    } else if (value.is(json::Type::Number) && value.key() == figure.shortKey()) {
        limit.at(figure.requirement->bound) = value.number(json::notNegative);
    } else if (value.is(json::Type::Object)) {
        refuseDoubtfulKeys(value, {"min", "max"}, {}, "a limit");
        limit = {value.find("min").optionalNumber(), value.find("max").optionalNumber()};
    }
    if (!limit.isSet())
        value.refuse(fmt::format(R"({} needs a limit, such as {{"min": 300}} or {{"max": 300}}.)",
                                 quote(value.key())));
    if (limit.most && limit.least > limit.most)
        value.refuse(fmt::format("The min of {} is above its max.", quote(value.key())));
    return limit;
}

const Figure& figureNamedBy(const json::Node& member, const Demand& demand, Kinds kinds) {
    std::vector<const Kind*> covered(kinds.begin(), kinds.end());
    std::erase_if(covered, [&](const Kind* kind) { return !demand.kind.empty() && kind->id != demand.kind; });
    for (const Kind* kind : covered) {
        for (const Figure* figure : requirableFigures(*kind)) {
            if (member.key() == figure->id || (!member.key().empty() && member.key() == figure->shortKey()))
                return *figure;
        }
    }
    member.refuse(fmt::format("{} is no figure of {} that can be required.{}", quote(member.key()),
                              demand.kind.empty() ? "any design" : withArticle(demand.kind),
                              suggestion(member.key(), requirementKeys(covered))));
}

Demand readDemand(const json::Node& entry, Kinds kinds) {
    refuseDoubtfulKeys(entry, {"figures"}, demandTable().properties(), "a requirement");
    Demand demand = demandTable().read(entry);
    if (!demand.kind.empty()) requireKind(entry.get("kind"), demand.kind, kinds);

    refuseDoubtfulKeys(entry.get("figures"), {}, {}, {});
    for (const json::Node& member : entry.get("figures").members()) {
        const Figure& figure = figureNamedBy(member, demand, kinds);
        Limit& limit = demand.limits[std::string(figure.id)];
        limit = limit.tightenedBy(readLimit(member, figure));
    }
    demand.limitsAsRead = demand.limits;
    return demand;
}

void readStandards(ProjectSettings& settings, const json::Node& root, Kinds kinds) {
    for (const char* key : {"require", "scripts"})
        root.find(key).requireAtMost(limits::projectStandards, root.find(key).childCount(), "entries");
    settings.demands =
        root.find("require").readEach([&](const json::Node& entry) { return readDemand(entry, kinds); });
    settings.scripts = root.find("scripts").texts();

    refuseDoubtfulKeys(root.find("rules"), {}, {}, {});
    for (const json::Node& level : root.find("rules").members())
        settings.levels[std::string(level.key())] =
            static_cast<RuleLevel>(level.choice({ruleLevelNames.begin(), ruleLevelNames.end()}));
}

void requireKnownRules(const Project& project, Kinds kinds) {
    for (const json::Node& level : project.settings.origin.find("rules").members()) {
        const Rule* rule = nullptr;
        try {
            rule = &ruleNamed(std::string(level.key()), kinds, project);
        } catch (const std::runtime_error& unknown) {
            // It may be of a script that has failed, which fails each design anyway.
            if (project.scripts.failures.empty()) level.refuse(unknown.what());
        }
        if (rule && !canHaveLevel(*rule) && level.text() != "error")
            level.refuse(fmt::format("{} is always an error: a design that raises it cannot be trusted.",
                                     quote(rule->id)));
    }
}

/// The usual one where it will do, since that has read the built-in catalogs and art already.
std::shared_ptr<const Project> plainProject(const std::shared_ptr<const FileSource>& files) {
    const std::shared_ptr<const Project>& usual = Project::plain();
    return files.get() == &usual->files() && usual->isCurrent() ? usual
                                                                : std::make_shared<const Project>(files);
}

}  // namespace

ProjectSettings readProjectSettings(const json::Node& root, Kinds kinds) {
    if (root.get("format").text() != projectFormat)
        root.get("format").refuse(fmt::format("The format of a project is {}.", quote(projectFormat)));
    requireKnownVersion(root.find("version"));
    refuseDoubtfulKeys(root, {"format", "version", "catalogs", "properties", "require", "rules", "scripts"},
                       projectTable().properties(), "a project");
    ProjectSettings settings = projectTable().read(root);

    refuseDoubtfulKeys(root.find("catalogs"), {}, {}, {});
    for (const json::Node& list : root.find("catalogs").members()) {
        requireKind(list, list.key(), kinds);
        list.requireAtMost(limits::catalogLinks, list.childCount(), "catalog links");
        settings.catalogs[std::string(list.key())] = list.texts();
    }

    const json::Node properties = root.find("properties");
    properties.requireAtMost(limits::declaredProperties, properties.childCount(), "properties");
    refuseDoubtfulKeys(properties, {}, {}, {});
    settings.properties = readDefinitions(properties, declaredPropertyTable());
    for (const DeclaredProperty& property : settings.properties) requireSound(property, kinds);

    readStandards(settings, root, kinds);
    return settings;
}

std::shared_ptr<const Project> loadProject(const std::filesystem::path& file, Kinds kinds,
                                           const std::shared_ptr<const FileSource>& files) {
    auto project = std::make_shared<Project>(files);
    project->file = file;
    try {
        project->settings = readProjectSettings(json::parse(project->read(file)), kinds);
        project->scripts = loadScripts(*project, kinds);
        requireKnownRules(*project, kinds);
    } catch (const Refusal& refusal) {
        project->settings = {};
        project->scripts = {};
        project->problem = refusal;
        project->settings.hasBuiltIn =
            false;  // Nobody knows, and a design should get nothing that it may not have.
    }
    for (const auto& [id, paths] : project->settings.catalogs) {
        std::vector<CatalogLink>& links = project->catalogs[id];
        for (const std::string& path : paths) links.push_back({path});
        readLinks(links, {project->folder(), project}, *findExpected(kinds, id, &Kind::id));
    }
    return project;
}

Projects::Projects(Kinds kinds, ProjectChoice choice, std::shared_ptr<const FileSource> files)
    : kinds_(kinds.begin(), kinds.end()), choice_(std::move(choice)), files_(std::move(files)) {}

std::filesystem::path Projects::fileFor(const std::filesystem::path& folder) const {
    if (!choice_.file.empty()) return folderOf(choice_.file) / choice_.file.filename();
    for (std::filesystem::path place = folder; !place.empty() && !choice_.isNone;
         place = place.parent_path()) {
        if (files_->hasEntry(place / projectFileName)) return place / projectFileName;
        if (place == place.parent_path()) break;
    }
    return {};
}

Home Projects::homeIn(const std::filesystem::path& folder) {
    const std::scoped_lock lock(mutex_);
    const auto [known, isNew] = filesByFolder_.try_emplace(folder);
    if (isNew) known->second = fileFor(folder);
    const std::filesystem::path& file = known->second;
    std::shared_ptr<const Project>& project = projectsByFile_[file];
    if (!project) project = file.empty() ? plainProject(files_) : loadProject(file, kinds_, files_);
    return {folder, project};
}

Home Projects::homeOf(const std::filesystem::path& file) {
    Home home = homeIn(folderOf(file));
    if (!isStream(file)) home.fileName = file.filename();
    return home;
}

void Projects::refresh() {
    // On copies, so that nobody waits for the disk.
    std::unique_lock lock(mutex_);
    auto folders = filesByFolder_;
    auto projects = projectsByFile_;
    lock.unlock();
    std::erase_if(folders, [&](const auto& known) { return fileFor(known.first) == known.second; });
    std::erase_if(projects, [](const auto& known) { return known.second->isCurrent(); });

    lock.lock();
    for (const auto& [folder, file] : folders) filesByFolder_.erase(folder);
    std::erase_if(projectsByFile_, [&](const auto& known) {
        return projects.contains(known.first) && projects.at(known.first) == known.second;
    });
    if (!folders.empty() || !projects.empty()) ++generation_;
}

void Projects::forgetAll() {
    const std::scoped_lock lock(mutex_);
    filesByFolder_.clear();
    projectsByFile_.clear();
    ++generation_;
}

Snapshot loadDocument(const std::filesystem::path& path, Projects& projects) {
    const json::Node root = parseDesign(isStream(path) ? readInput(path) : projects.files().read(path), path);
    const Home home = projects.homeOf(path);
    home.project->requireReadable();
    return readDocument(root, projects.kinds(), home);
}

}  // namespace slipway
