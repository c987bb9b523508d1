#include "core/base/nearby_files.h"

#include <algorithm>
#include <deque>

namespace slipway {

namespace {

constexpr int mostEntriesSeen = 3000;
constexpr std::size_t mostNamesakes = 3;

}  // namespace

NearbyFiles::NearbyFiles(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    for (const fs::path& top : {folder, folder.parent_path()}) {
        ByName& files = rings_.emplace_back();
        std::deque<fs::path> folders{top};
        std::error_code error;
        for (int seen = 0; !folders.empty() && seen < mostEntriesSeen; folders.pop_front()) {
            for (fs::directory_iterator entry(folders.front(), error), end;
                 entry != end && ++seen < mostEntriesSeen; entry.increment(error)) {
                const fs::path& path = entry->path();
                if (path == folder || path.filename().string().starts_with('.')) continue;
                if (entry->is_regular_file(error)) files.emplace(path.filename(), path);
                if (entry->is_directory(error) && !entry->is_symlink(error)) folders.push_back(path);
            }
        }
    }
}

std::vector<std::filesystem::path> NearbyFiles::named(const std::filesystem::path& name) const {
    std::vector<std::filesystem::path> found;
    for (auto ring = rings_.begin(); ring != rings_.end() && found.empty(); ++ring) {
        for (auto [file, end] = ring->equal_range(name); file != end; ++file) found.push_back(file->second);
    }
    std::ranges::sort(found);
    found.resize(std::min(found.size(), mostNamesakes));
    return found;
}

}  // namespace slipway
