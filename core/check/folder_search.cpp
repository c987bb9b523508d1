#include "core/check/folder_search.h"

#include <algorithm>
#include <deque>
#include <set>

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>

#include "core/document/load.h"
#include "core/document/markup_format.h"
#include "core/document/products.h"
#include "core/document/schema.h"
#include "core/json/schema.h"
#include "core/system/paths.h"

namespace slipway {

namespace {

struct FolderSearch {
    void search(const std::filesystem::path& folder) {
        namespace fs = std::filesystem;
        std::error_code error;
        if (const std::optional<fs::path> real = realPathOf(folder); real && !searched.insert(*real).second)
            return;

        std::vector<fs::directory_entry> entries(fs::directory_iterator(folder, error), {});
        if (error) files.push_back(folder);
        std::ranges::sort(entries);
        for (const fs::directory_entry& entry : entries) {
            const fs::path path = slashed(entry.path());  // So that results read the same on every system.
            // A link that leads nowhere may have been to a folder of designs.
            const bool isFolder =
                entry.is_directory(error) || (!entry.exists(error) && !path.has_extension());
            if (!isFolder && hasJsonEnding(path)) files.push_back(path);
            if (!isFolder || path.filename().string().starts_with('.')) continue;
            if (entry.is_symlink(error)) {
                waiting.push_back(path);
            } else {
                search(path);
            }
        }
    }

    std::deque<std::filesystem::path> waiting;  ///< Links come last, so that a folder goes by its own name.
    std::set<std::filesystem::path> searched;
    std::vector<std::filesystem::path> files;
};

}  // namespace

std::vector<std::filesystem::path> jsonFilesUnder(const std::filesystem::path& folder) {
    FolderSearch search{.waiting = {folder}};
    for (; !search.waiting.empty(); search.waiting.pop_front()) search.search(search.waiting.front());
    return std::move(search.files);
}

bool isMeantAsDesign(const json::Node& root, const std::filesystem::path& path, Kinds kinds) {
    const std::string ending = boost::to_lower_copy(path.stem().extension().string());
    if (root.is(json::Type::Object) && hasFormat(root, projectFormat)) return false;
    if (isBaked(root) || isExport(root, path) || isPrefab(root)) return false;
    const Kind* kind = kindOf(root, kinds);
    return (kind && kind->isSureOf(root)) || claimsToBeOurs(root) ||
           std::ranges::any_of(kinds,
                               [&](const Kind* named) { return ending == fmt::format(".{}", named->id); });
}

const Kind* kindOfCatalog(const json::Node& root, Kinds kinds) {
    const Kind* best = nullptr;
    std::size_t most = 0;
    for (const Kind* kind : kinds) {
        std::size_t known = 0;
        json::visitObjects(root, catalogSchemaOf(*kind),
                           [&](const json::Node& object, const json::Path&, const json::Node& properties) {
                               for (const json::Node& member : object.members())
                                   known += properties.find(member.key()) ? 1 : 0;
                           });
        if (known > most) best = kind;
        most = std::max(most, known);
    }
    return best;
}

}  // namespace slipway
