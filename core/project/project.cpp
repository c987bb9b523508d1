#include "core/project/project.h"

#include <fmt/format.h>

#include "core/base/embedded.h"
#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/json/parse.h"
#include "core/system/paths.h"

namespace slipway {

const std::shared_ptr<const Project>& Project::plain() {
    static const auto project = std::make_shared<const Project>(FileSource::disk());
    return project;
}

void Project::remember(const std::filesystem::path& path) const {
    const FileSource::Stamp stamp = files_->stampOf(path);
    const std::scoped_lock lock(stampsMutex_);
    stamps_.try_emplace(path, stamp);
}

std::string Project::read(const std::filesystem::path& path) const {
    remember(path);
    return files_->read(path);
}

bool Project::has(const std::filesystem::path& path) const {
    remember(path);
    return files_->locate(path).has_value();
}

bool Project::isCurrent() const {
    std::unique_lock lock(stampsMutex_);
    const auto stamps = stamps_;
    lock.unlock();
    return std::ranges::all_of(
        stamps, [&](const auto& known) { return files_->stampOf(known.first) == known.second; });
}

std::string Project::title() const {
    return settings.name.empty() ? folder().filename().string() : settings.name;
}

std::span<const CatalogLink> Project::catalogsOf(std::string_view kindId) const {
    const auto found = catalogs.find(kindId);
    return found == catalogs.end() ? std::span<const CatalogLink>() : found->second;
}

bool Project::consistsOf(const std::filesystem::path& path) const {
    for (const auto& [kind, links] : catalogs) {
        if (std::ranges::any_of(links, [&](const CatalogLink& link) {
                return isSameFile(linkedFile(folder(), link.path), path);
            }))
            return true;
    }
    return isSameFile(file, path);
}

void Project::requireReadable() const {
    if (!problem) return;
    const std::optional<TextPosition> at = problem->position();
    const std::string place = at ? fmt::format(", at line {}, column {}", at->line, at->column) : "";
    throw Refusal(Refusal::Cause::Project, fmt::format("The project {} cannot be read{}. {}", file.string(),
                                                       place, asSentence(problem->what())));
}

json::Node Project::builtInCatalog(std::string_view kindId) const {
    return json::parse(std::string(embeddedText(fmt::format("resources/{}/catalog.json", kindId))));
}

}  // namespace slipway
