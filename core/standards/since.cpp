#include "core/standards/since.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/read_file.h"
#include "core/document/catalog_links.h"
#include "core/project/paths.h"
#include "core/system/paths.h"

namespace slipway {

Since::Since(std::string revision, const std::vector<std::filesystem::path>& paths, const Projects& projects,
             double worseByPercent)
    : revision_(std::move(revision)), tolerance_(worseByPercent / 100) {
    for (const std::filesystem::path& path : paths) {
        if (isStream(path))
            throw std::runtime_error("A design from a pipe has no earlier revision. Name its file.");
        if (!isThere(path)) continue;  // The check says so.
        const std::filesystem::path folder =
            std::filesystem::is_directory(path) ? realPathOf(path).value_or(path) : folderOf(path);
        if (treeOf(folder)) continue;
        const auto files = std::make_shared<const Revision>(folder, revision_);
        trees_.push_back({files, std::make_shared<Projects>(projects.kinds(), projects.choice(), files)});
    }
}

const Since::Tree* Since::treeOf(const std::filesystem::path& folder) const {
    const auto tree =
        std::ranges::find_if(trees_, [&](const Tree& each) { return isUnder(folder, each.files->top()); });
    return tree == trees_.end() ? nullptr : &*tree;
}

bool Since::isUnchanged(const Document& design) const {
    const Tree* tree = treeOf(design.folder);
    const std::filesystem::path file = design.folder / design.fileName;
    if (!tree || tree->files->differsAt(file)) return false;
    const Project& project = *design.project;
    if (tree->projects->homeIn(design.folder).project->file != project.file) return false;

    std::vector<std::filesystem::path> needed = assetsOf(design);
    if (project.hasFile()) needed.push_back(project.file);
    for (const std::string& script : project.settings.scripts)
        needed.push_back(linkedFile(project.folder(), script));
    for (const CatalogFile& catalog : catalogFilesOf(design)) needed.push_back(catalog.path);
    if (design.kind().proofPath) needed.push_back(design.kind().proofPath(file));
    return std::ranges::none_of(
        needed, [&](const std::filesystem::path& path) { return tree->files->differsAt(path); });
}

Snapshot Since::earlierStateOf(const Document& design) const {
    const Tree* tree = treeOf(design.folder);
    if (!tree) return nullptr;
    const std::filesystem::path file = tree->files->formerPathOf(design.folder / design.fileName);
    return tree->files->locate(file) ? loadDocument(file, *tree->projects) : nullptr;
}

Baseline Since::baselineOf(const Document& design, const Standard& standard, const Job& job) const {
    Baseline baseline{revision_, tolerance_};
    try {
        if (const Snapshot earlier = earlierStateOf(design))
            baseline.report = Analysis::runWithoutFixes(standard.imposedOn(earlier), job);
    } catch (const Refusal& refusal) {
        baseline.problem = refusal.withPosition();
    }
    return baseline;
}

}  // namespace slipway
