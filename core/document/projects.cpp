#include "core/document/projects.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/document/catalog_links.h"
#include "core/document/load.h"
#include "core/document/schema.h"
#include "core/json/parse.h"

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
    refuseDoubtfulKeys(root, {"format", "version", "catalogs", "properties"}, projectTable().properties(),
                       "a project");
    ProjectSettings settings = projectTable().read(root);

    refuseDoubtfulKeys(root.find("catalogs"), {}, {}, {});
    for (const json::Node& list : root.find("catalogs").members()) {
        if (std::ranges::count(kinds, list.key(), &Kind::id) == 0) {
            std::vector<std::string_view> ids;
            for (const Kind* kind : kinds) ids.push_back(kind->id);
            list.refuse(fmt::format("{} is no kind of design. The kinds are {}.", quote(list.key()),
                                    fmt::join(ids, ", ")));
        }
        list.requireAtMost(limits::catalogLinks, list.childCount(), "catalog links");
        settings.catalogs[std::string(list.key())] = list.texts();
    }

    const json::Node properties = root.find("properties");
    properties.requireAtMost(limits::declaredProperties, properties.childCount(), "properties");
    refuseDoubtfulKeys(properties, {}, {}, {});
    settings.properties = readDefinitions(properties, declaredPropertyTable());
    for (const DeclaredProperty& property : settings.properties) requireSound(property, kinds);
    return settings;
}

std::shared_ptr<const Project> loadProject(const std::filesystem::path& file, Kinds kinds,
                                           const std::shared_ptr<const FileSource>& files) {
    auto project = std::make_shared<Project>(files);
    project->file = file;
    try {
        project->settings = readProjectSettings(json::parse(project->read(file)), kinds);
    } catch (const Refusal& refusal) {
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

}  // namespace slipway
