#include "core/document/checking.h"

#include <algorithm>

#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/document/analysis.h"
#include "core/document/file_rules.h"
#include "core/document/load.h"
#include "core/json/parse.h"

namespace slipway {
namespace {

namespace fs = std::filesystem;

/// A folder that cannot be listed is itself among the results, so that it is reported and not skipped.
void findJsonFiles(const fs::path& folder, std::vector<fs::path>& found) {
    std::error_code error;
    std::vector<fs::directory_entry> entries(fs::directory_iterator(folder, error), {});
    if (error) found.push_back(folder);
    std::ranges::sort(entries);
    for (const fs::directory_entry& entry : entries) {
        if (!entry.is_directory(error)) {
            if (entry.path().extension() == ".json" || entry.path().extension() == ".JSON")
                found.push_back(entry.path());
        } else if (!entry.is_symlink(error) && !entry.path().filename().string().starts_with('.')) {
            findJsonFiles(entry.path(), found);
        }
    }
}

/// A design with its `format` mistyped is a broken design, and not some other program's file.
bool claimsToBeOurs(const json::Node& root) {
    if (!root.is(json::Type::Object)) return false;
    return std::ranges::any_of(root.members(), [](const json::Node& member) {
        return looksLike(member.key(), "format") && member.is(json::Type::String) &&
               looksLike(member.text().substr(0, 7), "slipway");
    });
}

/// None for a file that was only found in a folder, and is JSON but no design.
std::optional<CheckedFile> checkOne(const fs::path& path, Kinds kinds, bool wasNamed) {
    CheckedFile file{path};
    try {
        const json::Node root = json::parse(readFile(path));
        file.kind = kindOf(root, kinds);
        if (!file.kind && !wasNamed && !claimsToBeOurs(root)) return std::nullopt;
        file.alerts = *Analysis::run(readDocument(root, kinds, folderOf(path))).alerts;
    } catch (const Refusal& refusal) {
        file.alerts = {alertFor(refusal)};
        file.isRefused = true;
    }
    return file;
}

}  // namespace

CheckTotals checkPaths(const std::vector<fs::path>& paths, Kinds kinds,
                       const std::function<void(const CheckedFile&)>& report) {
    CheckTotals totals;
    for (const fs::path& path : paths) {
        std::error_code ignored;
        std::vector<fs::path> found;
        fs::is_directory(path, ignored) ? findJsonFiles(path, found) : found.push_back(path);
        for (const fs::path& each : found) {
            const std::optional<CheckedFile> file = checkOne(each, kinds, each == path);
            ++(file ? totals.files : totals.passedOver);
            if (!file) continue;
            totals.refused += file->isRefused ? 1 : 0;
            totals.errors += countAlerts(file->alerts, Severity::Error);
            totals.warnings += countAlerts(file->alerts, Severity::Warning);
            report(*file);
        }
    }
    return totals;
}

}  // namespace slipway
