#include "core/exchange/baking.h"

#include <fmt/format.h>

#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/check/baker.h"
#include "core/document/load.h"
#include "core/document/products.h"
#include "core/json/parse.h"
#include "core/project/paths.h"
#include "core/system/paths.h"

namespace slipway {
namespace {

namespace fs = std::filesystem;

/// The folder that a path stands for. Empty for a design.
fs::path folderNamedBy(const fs::path& path) {
    if (path.filename() == projectFileName) return path.has_parent_path() ? path.parent_path() : ".";
    std::error_code ignored;
    return fs::is_directory(path, ignored) ? path : fs::path();
}

/// For a file that the user has not named. It replaces only one that Slipway baked.
Output bakedOutput(const fs::path& path) {
    return {.path = path,
            .isEarlierOutput = [](const std::string& bytes) { return isBaked(json::parse(bytes)); },
            .sparesAnyFile = true,
            .makesFolder = true};
}

/// "wren.airship.json" becomes "wren.airship.baked.json".
fs::path bakedNameOf(const fs::path& file) {
    fs::path name = file;
    if (hasJsonEnding(name)) name.replace_extension();
    return name += bakedEnding;
}

void requireBakeFolder(const Project& project) {
    if (project.settings.bakeFolder.empty() && !project.problem)
        throw std::runtime_error("Name an output with -o, or a folder under \"bakeTo\" in the project.");
}

/// `folders` are those among the paths.
Output outputFor(const CheckedFile& file, const Baking& baking, const std::vector<fs::path>& folders) {
    if (hasJsonEnding(baking.output)) return {.path = baking.output, .inputs = {file.path}};
    if (isStream(file.path))
        throw std::runtime_error(
            "A design from a pipe has no name to go by, so the output must be a .json file.");
    if (baking.output.empty()) return bakedOutput(bakeTargetIn(*file.report.document->project, file.path));
    for (const fs::path& folder : folders) {
        if (isUnder(file.path, folder))
            return bakedOutput(baking.output / bakedNameOf(file.path.lexically_relative(folder)));
    }
    return bakedOutput(baking.output / bakedNameOf(file.path.filename()));
}

}  // namespace

fs::path bakeTargetIn(const Project& project, const fs::path& file) {
    requireBakeFolder(project);
    const fs::path place = folderOf(file) / file.filename();
    const fs::path within =
        isUnder(place, project.folder()) ? place.lexically_relative(project.folder()) : place.filename();
    return tidied(linkedFile(project.folder(), project.settings.bakeFolder) / bakedNameOf(within));
}

std::string BakeTotals::text() const {
    std::string words = countOf(baked, "design") + " baked";
    if (withErrors > 0)
        words += fmt::format("; {} left out for {} errors", withErrors, withErrors == 1 ? "its" : "their");
    if (failed > 0) words += fmt::format("; {} failed", failed);
    return words;
}

BakeTotals bakeAll(const Baking& baking, const OutputGuard& guard,
                   const std::function<void(const BakedFile&)>& receive, const Job& job) {
    std::vector<fs::path> folders;
    for (const fs::path& path : baking.paths) {
        const fs::path folder = folderNamedBy(path);
        if (!folder.empty()) folders.push_back(folder);
        if (baking.output.empty())
            requireBakeFolder(
                *baking.projects->homeIn(folderOf(folder.empty() ? path : folder / "any")).project);
    }
    if (hasJsonEnding(baking.output) && (baking.paths.size() > 1 || !folders.empty()))
        throw std::runtime_error("A .json file holds one design. For several, name a folder as the output.");

    BakeTotals totals;
    std::map<fs::path, fs::path> sources;  // By their targets.
    const auto write = [&](const CheckedFile& file) {
        Output output = outputFor(file, baking, folders);
        output.isForced = baking.isForced;
        if (const fs::path& first = sources.try_emplace(output.path, file.path).first->second;
            !isSameFile(first, file.path) && first != file.path)
            throw std::runtime_error(
                fmt::format("It would go to {}, as {} does.", output.path.string(), first.string()));
        // The flag is mostly given for a design's errors, and nothing could bring the design back.
        if (isSameFile(output.path, file.path))
            throw std::runtime_error("It cannot be baked over itself. Name another output.");
        const std::string text = bakedText(file.report);
        job.throwIfCancelled();
        guard.write(output, text);
        return output.path;
    };
    const auto bake = [&](const CheckedFile& file) {
        BakedFile result{file};
        if (file.isRefused) {
            ++totals.failed;
        } else if (file.verdict() == Verdict::Fails && !baking.isForced && file.kind) {
            ++totals.withErrors;
        } else {
            try {
                if (!file.kind)
                    throw std::runtime_error(
                        "It is a catalog. Its definitions are baked into the designs that use them.");
                result.target = write(file);
                ++totals.baked;
            } catch (const std::runtime_error& error) {
                result.failure = error.what();
                ++totals.failed;
            }
        }
        receive(result);
    };
    const bool isFull = baking.trials == Trials::Full;
    checkFleet({.paths = baking.paths,
                .projects = baking.projects,
                .trials = baking.trials,
                .wantsFigures = isFull,
                .wantsWarnings = isFull},
               bake, job);
    return totals;
}

}  // namespace slipway
